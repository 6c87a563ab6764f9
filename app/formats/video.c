/* A time range of a run as GIF, WebM or MP4. */
#include "export-renderer.h"
#include "ffmpeg.h"

#include <glib/gi18n.h>

/* GIF delays are hundredths of a second, and browsers slow down anything below two. */
#define MAX_GIF_RATE 50
#define MAX_FRAMES 1000000
#define PALETTE_FRAMES 6
#define PROGRESS_AFTER_PALETTE 0.2
#define PROGRESS_AFTER_FRAMES 0.98
#define TO_BT709                                                                                   \
    "-vf", "scale=out_color_matrix=bt709", "-pix_fmt", "yuv420p", "-colorspace", "bt709",          \
        "-color_primaries", "bt709", "-color_trc", "iec61966-2-1"

typedef struct {
    const char *const *arguments;
    /* A GIF's colours come from a few frames of the whole range, sent first. Choosing from all the
     * frames would make ffmpeg keep them all in memory. */
    bool has_palette;
} Codec;

typedef struct {
    const CaromExport *job;
    CaromReport *report;
    cairo_surface_t *image;
    CaromFfmpeg *ffmpeg;
} Video;

/* True also when ffmpeg has stopped, as its own message is then the one to give. */
static bool send_frames(const Video *video, size_t count, double interval, double progress,
                        double end_progress)
{
    const CaromExport *job = video->job;
    g_autoptr(CaromExportRenderer) renderer =
        carom_export_renderer_new(job, cairo_image_surface_get_width(video->image),
                                  cairo_image_surface_get_height(video->image), video->report);
    double step = (end_progress - progress) / (double)count;
    for (size_t i = 0; renderer && i < count; i++) {
        if (!carom_export_renderer_advance(renderer, job->options.from + (double)i * interval,
                                           progress + (double)i * step,
                                           progress + (double)(i + 1) * step) ||
            !carom_export_renderer_draw(renderer, video->image))
            return false;
        if (!carom_ffmpeg_send(video->ffmpeg))
            break;
    }
    return renderer != NULL;
}

static bool encode(Video video, const Codec *codec, int frame_rate, FILE *stream)
{
    const CaromExport *job = video.job;
    double seconds = job->options.to - job->options.from;
    if (!(seconds > 0)) {
        carom_report_add(video.report, CAROM_ERROR, 0, _("a video must end after it starts"));
        return false;
    }
    double frames = seconds / job->options.speed * frame_rate;
    if (frames > MAX_FRAMES) {
        carom_report_add(
            video.report, CAROM_ERROR, 0,
            _("a video can have at most %d frames; choose a shorter range or a higher speed"),
            MAX_FRAMES);
        return false;
    }
    g_autoptr(CaromFfmpeg) ffmpeg = carom_ffmpeg_start(video.image, frame_rate, codec->arguments,
                                                       job->cancellable, video.report);
    if (!ffmpeg)
        return false;
    video.ffmpeg = ffmpeg;
    double progress = codec->has_palette ? PROGRESS_AFTER_PALETTE : 0;
    if (codec->has_palette &&
        !send_frames(&video, PALETTE_FRAMES, seconds / (PALETTE_FRAMES - 1), 0, progress))
        return false;
    size_t count = (size_t)fmax(round(frames), 1);
    return send_frames(&video, count, job->options.speed / frame_rate, progress,
                       PROGRESS_AFTER_FRAMES) &&
           carom_ffmpeg_finish(ffmpeg, stream, video.report);
}

static bool write_video(const CaromExport *job, const Codec *codec, FILE *stream,
                        CaromReport *report)
{
    int width = job->options.width, height = job->options.height, rate = job->options.frame_rate;
    if (codec->has_palette && rate > MAX_GIF_RATE) {
        rate = MAX_GIF_RATE;
        carom_report_add(report, CAROM_WARNING, 0,
                         _("a GIF plays at most %d frames a second, so this one has that many"),
                         rate);
    }
    if (!codec->has_palette && (width % 2 || height % 2)) {
        width += width % 2;
        height += height % 2;
        carom_report_add(report, CAROM_WARNING, 0,
                         _("players need even sizes, so the video is %d x %d"), width, height);
    }
    Video video = {job, report, cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height),
                   NULL};
    bool written = encode(video, codec, rate, stream);
    cairo_surface_destroy(video.image);
    return written;
}

static bool write_gif(const CaromExport *job, FILE *stream, CaromReport *report)
{
    g_autofree char *filters =
        g_strdup_printf("split[a][b];[a]trim=end_frame=%d,palettegen[palette];"
                        "[b]trim=start_frame=%d,setpts=PTS-STARTPTS[frames];"
                        "[frames][palette]paletteuse=dither=none:diff_mode=rectangle",
                        PALETTE_FRAMES, PALETTE_FRAMES);
    const char *const arguments[] = {"-filter_complex", filters, "-f", "gif", NULL};
    return write_video(job, &(Codec){arguments, true}, stream, report);
}

static bool write_webm(const CaromExport *job, FILE *stream, CaromReport *report)
{
    static const char *const arguments[] = {TO_BT709, "-crf",      "28",       "-b:v",
                                            "0",      "-deadline", "realtime", "-cpu-used",
                                            "6",      "-f",        "webm",     NULL};
    return write_video(job, &(Codec){arguments, false}, stream, report);
}

/* Unless the encoder is named, an ffmpeg that lacks it picks MPEG-4 Part 2, which browsers refuse.
 */
static bool write_mp4(const CaromExport *job, FILE *stream, CaromReport *report)
{
    static const char *const arguments[] = {
        TO_BT709, "-c:v", CAROM_FFMPEG_H264_ENCODER, "-crf", "18", "-movflags", "+faststart", "-f",
        "mp4",    NULL};
    return write_video(job, &(Codec){arguments, false}, stream, report);
}

static const char *const options[] = {"from", "to", "width", "height", "frame-rate", "speed", NULL};

const CaromFormat carom_format_gif = {
    .name = "gif",
    .label = N_("GIF animation"),
    .extension = "gif",
    .kind = CAROM_FORMAT_VIDEO,
    .options = options,
    .write = write_gif,
    .get_unavailable_reason = carom_ffmpeg_get_unavailable_reason,
};

const CaromFormat carom_format_webm = {
    .name = "webm",
    .label = N_("WebM video"),
    .extension = "webm",
    .kind = CAROM_FORMAT_VIDEO,
    .options = options,
    .write = write_webm,
    .get_unavailable_reason = carom_ffmpeg_get_unavailable_reason,
};

const CaromFormat carom_format_mp4 = {
    .name = "mp4",
    .label = N_("MP4 video"),
    .extension = "mp4",
    .kind = CAROM_FORMAT_VIDEO,
    .options = options,
    .write = write_mp4,
    .get_unavailable_reason = carom_ffmpeg_get_unavailable_reason,
};
