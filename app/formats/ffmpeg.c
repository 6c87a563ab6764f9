/* Runs ffmpeg, feeds it frames and collects the video. */
#include "ffmpeg.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#define PROGRAM "ffmpeg"
#define MAX_MESSAGE_SIZE 300
#define VIDEO_DESCRIPTOR 3
#define COPY_SIZE 65536

/* Frames go through a socket, as a pipe would raise SIGPIPE if ffmpeg died. The video and the log
 * go to files without names: MP4 and WebM need to seek, and a pipe could fill up unread. */
struct CaromFfmpeg {
    GSubprocess *process;
    GSocket *input;
    int video, log;
    cairo_surface_t *image;
    GCancellable *cancellable;
    gulong cancel_handler;
    bool stopped_reading; /* Before the last frame. */
};

const char *carom_ffmpeg_get_unavailable_reason(void)
{
    g_autofree char *program = g_find_program_in_path(PROGRAM);
    return program ? NULL
                   : _("video export needs ffmpeg, which is not installed; on Debian, run: sudo "
                       "apt install ffmpeg");
}

static GStrv make_command(cairo_surface_t *image, int frame_rate, const char *const *arguments)
{
    g_autofree char *size = g_strdup_printf("%dx%d", cairo_image_surface_get_width(image),
                                            cairo_image_surface_get_height(image));
    g_autofree char *rate = g_strdup_printf("%d", frame_rate);
    g_autoptr(GStrvBuilder) command = g_strv_builder_new();
    g_strv_builder_add_many(command, PROGRAM, "-nostdin", "-loglevel", "error", "-y", "-f",
                            "rawvideo", "-pixel_format",
                            G_BYTE_ORDER == G_LITTLE_ENDIAN ? "bgr0" : "0rgb", "-video_size", size,
                            "-framerate", rate, "-i", "pipe:0", NULL);
    for (; *arguments; arguments++)
        g_strv_builder_add(command, *arguments);
    g_strv_builder_add(command, "file:/dev/fd/" G_STRINGIFY(VIDEO_DESCRIPTOR));
    return g_strv_builder_end(command);
}

static bool open_unnamed_file(int *descriptor, GError **error)
{
    g_autofree char *path = NULL;
    *descriptor = g_file_open_tmp("carom-XXXXXX", &path, error);
    if (*descriptor >= 0)
        unlink(path);
    return *descriptor >= 0;
}

static bool launch(CaromFfmpeg *ffmpeg, const char *const *command, GError **error)
{
    if (!open_unnamed_file(&ffmpeg->video, error) || !open_unnamed_file(&ffmpeg->log, error))
        return false;
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED, g_strerror(errno));
        return false;
    }
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_SILENCE);
    g_subprocess_launcher_take_stdin_fd(launcher, ends[0]);
    g_subprocess_launcher_take_stderr_fd(launcher, dup(ffmpeg->log));
    g_subprocess_launcher_take_fd(launcher, dup(ffmpeg->video), VIDEO_DESCRIPTOR);
    ffmpeg->input = g_socket_new_from_fd(ends[1], error);
    if (!ffmpeg->input) {
        close(ends[1]);
        return false;
    }
    ffmpeg->process = g_subprocess_launcher_spawnv(launcher, command, error);
    return ffmpeg->process != NULL;
}

/* GLib sends the signal from another thread, so only the wait makes sure that it was sent. */
static void end_process(GCancellable *cancellable, GSubprocess *process)
{
    g_subprocess_force_exit(process);
    g_subprocess_wait(process, NULL, NULL);
}

CaromFfmpeg *carom_ffmpeg_start(cairo_surface_t *image, int frame_rate,
                                const char *const *arguments, GCancellable *cancellable,
                                CaromReport *report)
{
    CaromFfmpeg *ffmpeg = g_new(CaromFfmpeg, 1);
    *ffmpeg = (CaromFfmpeg){.video = -1, .log = -1, .image = image, .cancellable = cancellable};
    g_auto(GStrv) command = make_command(image, frame_rate, arguments);
    g_autoptr(GError) error = NULL;
    if (!launch(ffmpeg, (const char *const *)command, &error)) {
        carom_report_add(report, CAROM_ERROR, 0, _("cannot start ffmpeg: %s"), error->message);
        carom_ffmpeg_free(ffmpeg);
        return NULL;
    }
    if (cancellable)
        ffmpeg->cancel_handler =
            g_cancellable_connect(cancellable, G_CALLBACK(end_process), ffmpeg->process, NULL);
    return ffmpeg;
}

bool carom_ffmpeg_send(CaromFfmpeg *ffmpeg)
{
    const char *bytes = (const char *)cairo_image_surface_get_data(ffmpeg->image);
    size_t size = (size_t)cairo_image_surface_get_stride(ffmpeg->image) *
                  cairo_image_surface_get_height(ffmpeg->image);
    for (size_t done = 0; done < size && !ffmpeg->stopped_reading;) {
        gssize sent =
            g_socket_send(ffmpeg->input, bytes + done, size - done, ffmpeg->cancellable, NULL);
        ffmpeg->stopped_reading = sent <= 0;
        done += MAX(sent, 0);
    }
    return !ffmpeg->stopped_reading;
}

/* Quotes the first line of ffmpeg's log, or else `cause`. Returns false. */
static bool report_failure(const CaromFfmpeg *ffmpeg, const char *cause, CaromReport *report)
{
    char line[MAX_MESSAGE_SIZE] = "";
    if (pread(ffmpeg->log, line, sizeof line - 1, 0) > 0) {
        line[strcspn(line, "\n")] = '\0';
        cause = g_strstrip(line);
    }
    g_autofree char *text = g_utf8_make_valid(cause, -1);
    if (strstr(text, "Unknown encoder '" CAROM_FFMPEG_H264_ENCODER "'"))
        carom_report_add(report, CAROM_ERROR, 0,
                         _("an MP4 needs H.264 to play in browsers, but this ffmpeg lacks the "
                           "encoder %s: install one that has it, or export WebM"),
                         CAROM_FFMPEG_H264_ENCODER);
    else
        carom_report_add(report, CAROM_ERROR, 0, _("ffmpeg failed: %s"), text);
    return false;
}

static bool copy_video(const CaromFfmpeg *ffmpeg, FILE *stream, CaromReport *report)
{
    char bytes[COPY_SIZE];
    off_t done = 0;
    ssize_t count;
    while ((count = pread(ffmpeg->video, bytes, sizeof bytes, done)) > 0) {
        if (fwrite(bytes, 1, (size_t)count, stream) != (size_t)count)
            return false;
        done += count;
    }
    if (count < 0)
        return carom_report_errno(report, "read the video");
    return done > 0 || report_failure(ffmpeg, _("it wrote no video"), report);
}

bool carom_ffmpeg_finish(CaromFfmpeg *ffmpeg, FILE *stream, CaromReport *report)
{
    g_socket_shutdown(ffmpeg->input, FALSE, TRUE, NULL);
    g_autoptr(GError) error = NULL;
    if (g_subprocess_wait_check(ffmpeg->process, NULL, &error) && !ffmpeg->stopped_reading)
        return copy_video(ffmpeg, stream, report);
    if (g_cancellable_is_cancelled(ffmpeg->cancellable))
        return false;
    return report_failure(ffmpeg, error ? error->message : _("it stopped before the last frame"),
                          report);
}

void carom_ffmpeg_free(CaromFfmpeg *ffmpeg)
{
    if (ffmpeg->process)
        end_process(NULL, ffmpeg->process);
    g_cancellable_disconnect(ffmpeg->cancellable, ffmpeg->cancel_handler);
    g_clear_object(&ffmpeg->process);
    g_clear_object(&ffmpeg->input);
    if (ffmpeg->video >= 0)
        close(ffmpeg->video);
    if (ffmpeg->log >= 0)
        close(ffmpeg->log);
    g_free(ffmpeg);
}
