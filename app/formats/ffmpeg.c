#include "ffmpeg.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#define PROGRAM "ffmpeg"
#define MAX_COMPLAINT 300

/* Frames go through a socket and complaints into a file: a pipe would raise SIGPIPE if ffmpeg died,
 * and a second one could fill up while nobody reads it. */
struct CaromFfmpeg {
    GSubprocess *process;
    GSocket *input;
    FILE *complaints;
    cairo_surface_t *image;
    bool starved; /* It stopped reading before the last frame. */
};

const char *carom_ffmpeg_get_obstacle(void)
{
    g_autofree char *program = g_find_program_in_path(PROGRAM);
    return program ? NULL
                   : "video export needs ffmpeg, which is not installed; on Debian, run: sudo apt "
                     "install ffmpeg";
}

static GStrv make_command(cairo_surface_t *image, int frame_rate, const char *const *arguments,
                          const char *path)
{
    g_autofree char *size = g_strdup_printf("%dx%d", cairo_image_surface_get_width(image),
                                            cairo_image_surface_get_height(image));
    g_autofree char *rate = g_strdup_printf("%d", frame_rate);
    /* The prefix keeps a name such as "-x" or "rtp:a" a file name. */
    g_autofree char *output = g_strconcat("file:", path, NULL);
    g_autoptr(GStrvBuilder) command = g_strv_builder_new();
    g_strv_builder_add_many(command, PROGRAM, "-nostdin", "-loglevel", "error", "-y", "-f",
                            "rawvideo", "-pixel_format",
                            G_BYTE_ORDER == G_LITTLE_ENDIAN ? "bgr0" : "0rgb", "-video_size", size,
                            "-framerate", rate, "-i", "pipe:0", NULL);
    for (; *arguments; arguments++)
        g_strv_builder_add(command, *arguments);
    g_strv_builder_add(command, output);
    return g_strv_builder_end(command);
}

static bool launch(CaromFfmpeg *ffmpeg, const char *const *command, GError **error)
{
    int ends[2];
    ffmpeg->complaints = tmpfile();
    if (!ffmpeg->complaints || socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED, g_strerror(errno));
        return false;
    }
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_SILENCE);
    g_subprocess_launcher_take_stdin_fd(launcher, ends[0]);
    g_subprocess_launcher_take_stderr_fd(launcher, dup(fileno(ffmpeg->complaints)));
    ffmpeg->input = g_socket_new_from_fd(ends[1], error);
    if (!ffmpeg->input) {
        close(ends[1]);
        return false;
    }
    ffmpeg->process = g_subprocess_launcher_spawnv(launcher, command, error);
    return ffmpeg->process != NULL;
}

CaromFfmpeg *carom_ffmpeg_start(cairo_surface_t *image, int frame_rate,
                                const char *const *arguments, const char *path, CaromReport *report)
{
    CaromFfmpeg *ffmpeg = g_new0(CaromFfmpeg, 1);
    g_auto(GStrv) command = make_command(image, frame_rate, arguments, path);
    g_autoptr(GError) error = NULL;
    ffmpeg->image = image;
    if (launch(ffmpeg, (const char *const *)command, &error))
        return ffmpeg;
    carom_report_add(report, CAROM_ERROR, 0, "cannot start ffmpeg: %s", error->message);
    carom_ffmpeg_free(ffmpeg);
    return NULL;
}

bool carom_ffmpeg_send(CaromFfmpeg *ffmpeg, GCancellable *cancellable)
{
    const char *bytes = (const char *)cairo_image_surface_get_data(ffmpeg->image);
    size_t size = (size_t)cairo_image_surface_get_stride(ffmpeg->image) *
                  cairo_image_surface_get_height(ffmpeg->image);
    for (size_t done = 0; done < size && !ffmpeg->starved;) {
        gssize sent = g_socket_send(ffmpeg->input, bytes + done, size - done, cancellable, NULL);
        ffmpeg->starved = sent <= 0;
        done += MAX(sent, 0);
    }
    return !ffmpeg->starved;
}

bool carom_ffmpeg_finish(CaromFfmpeg *ffmpeg, GCancellable *cancellable, CaromReport *report)
{
    g_socket_shutdown(ffmpeg->input, FALSE, TRUE, NULL);
    g_autoptr(GError) error = NULL;
    if (g_subprocess_wait_check(ffmpeg->process, cancellable, &error) && !ffmpeg->starved)
        return true;
    if (g_cancellable_is_cancelled(cancellable))
        return false;

    char line[MAX_COMPLAINT];
    rewind(ffmpeg->complaints);
    if (!fgets(line, sizeof line, ffmpeg->complaints))
        g_strlcpy(line, error ? error->message : "it stopped before the last frame", sizeof line);
    g_autofree char *cause = g_utf8_make_valid(g_strstrip(line), -1);
    carom_report_add(report, CAROM_ERROR, 0, "ffmpeg failed: %s", cause);
    return false;
}

void carom_ffmpeg_free(CaromFfmpeg *ffmpeg)
{
    if (ffmpeg->process) {
        /* Waiting makes sure that it cannot write the file again after the caller removes it. */
        g_subprocess_force_exit(ffmpeg->process);
        g_subprocess_wait(ffmpeg->process, NULL, NULL);
    }
    g_clear_object(&ffmpeg->process);
    g_clear_object(&ffmpeg->input);
    if (ffmpeg->complaints)
        fclose(ffmpeg->complaints);
    g_free(ffmpeg);
}
