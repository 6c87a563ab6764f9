/* A time range of a run as GIF, WebM or MP4. */
#include "export-renderer.h"
#include "ffmpeg.h"

/* GIF delays are hundredths of a second, and browsers slow down anything below two. */
#define MAX_GIF_RATE 50
#define MAX_FRAMES 1000000
#define PALETTE_FRAMES 6
#define PALETTE_SHARE 0.2
#define LAST_FRAME_SHARE 0.98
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
} Film;

/* True also when ffmpeg has stopped, as its own message is then the one to give. */
static bool send_frames(const Film *film, size_t count, double interval, double share,
                        double end_share)
{
    const CaromExport *job = film->job;
    g_autoptr(CaromExportRenderer) shoot =
        carom_export_renderer_new(job, cairo_image_surface_get_width(film->image),
                                  cairo_image_surface_get_height(film->image), film->report);
    double step = (end_share - share) / (double)count;
    for (size_t i = 0; shoot && i < count; i++) {
        if (!carom_export_renderer_advance(shoot, job->options.from + (double)i * interval,
                                           share + (double)i * step,
                                           share + (double)(i + 1) * step) ||
            !carom_export_renderer_draw(shoot, film->image))
            return false;
        if (!carom_ffmpeg_send(film->ffmpeg, job->cancellable))
            break;
    }
    return shoot != NULL;
}

static bool encode(Film film, const Codec *codec, int frame_rate, const char *path)
{
    const CaromExport *job = film.job;
    double seconds = job->options.to - job->options.from;
    if (!(seconds > 0)) {
        carom_report_add(film.report, CAROM_ERROR, 0, "a video must end after it starts");
        return false;
    }
    if (seconds * frame_rate > MAX_FRAMES) {
        carom_report_add(film.report, CAROM_ERROR, 0,
                         "a video can have at most %d frames; choose a shorter range", MAX_FRAMES);
        return false;
    }
    g_autoptr(CaromFfmpeg) ffmpeg =
        carom_ffmpeg_start(film.image, frame_rate, codec->arguments, path, film.report);
    if (!ffmpeg)
        return false;
    film.ffmpeg = ffmpeg;
    double share = codec->has_palette ? PALETTE_SHARE : 0;
    if (codec->has_palette &&
        !send_frames(&film, PALETTE_FRAMES, seconds / (PALETTE_FRAMES - 1), 0, share))
        return false;
    size_t count = (size_t)fmax(round(seconds * frame_rate), 1);
    return send_frames(&film, count, 1.0 / frame_rate, share, LAST_FRAME_SHARE) &&
           carom_ffmpeg_finish(ffmpeg, job->cancellable, film.report);
}

static bool write_video(const CaromExport *job, const Codec *codec, const char *path,
                        CaromReport *report)
{
    int width = job->options.width, height = job->options.height, rate = job->options.frame_rate;
    if (codec->has_palette && rate > MAX_GIF_RATE) {
        rate = MAX_GIF_RATE;
        carom_report_add(report, CAROM_WARNING, 0,
                         "a GIF plays at most %d frames a second, so this one has that many", rate);
    }
    if (!codec->has_palette && (width % 2 || height % 2)) {
        width += width % 2;
        height += height % 2;
        carom_report_add(report, CAROM_WARNING, 0,
                         "players need even sizes, so the video is %d x %d", width, height);
    }
    Film film = {job, report, cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height), NULL};
    bool written = encode(film, codec, rate, path);
    cairo_surface_destroy(film.image);
    return written;
}

static bool write_gif(const CaromExport *job, FILE *stream, const char *path, CaromReport *report)
{
    g_autofree char *filters =
        g_strdup_printf("split[a][b];[a]trim=end_frame=%d,palettegen[palette];"
                        "[b]trim=start_frame=%d,setpts=PTS-STARTPTS[frames];"
                        "[frames][palette]paletteuse=dither=none:diff_mode=rectangle",
                        PALETTE_FRAMES, PALETTE_FRAMES);
    const char *const arguments[] = {"-filter_complex", filters, "-f", "gif", NULL};
    return write_video(job, &(Codec){arguments, true}, path, report);
}

static bool write_webm(const CaromExport *job, FILE *stream, const char *path, CaromReport *report)
{
    static const char *const arguments[] = {TO_BT709, "-crf",      "28",       "-b:v",
                                            "0",      "-deadline", "realtime", "-cpu-used",
                                            "6",      "-f",        "webm",     NULL};
    return write_video(job, &(Codec){arguments, false}, path, report);
}

static bool write_mp4(const CaromExport *job, FILE *stream, const char *path, CaromReport *report)
{
    static const char *const arguments[] = {TO_BT709,     "-crf", "18",  "-movflags",
                                            "+faststart", "-f",   "mp4", NULL};
    return write_video(job, &(Codec){arguments, false}, path, report);
}

static const char *const options[] = {"from", "to", "width", "height", "frame-rate", NULL};

const CaromFormat carom_format_gif = {
    .name = "gif",
    .label = "GIF animation",
    .extension = "gif",
    .kind = CAROM_FORMAT_VIDEO,
    .options = options,
    .write = write_gif,
    .get_obstacle = carom_ffmpeg_get_obstacle,
};

const CaromFormat carom_format_webm = {
    .name = "webm",
    .label = "WebM video",
    .extension = "webm",
    .kind = CAROM_FORMAT_VIDEO,
    .options = options,
    .write = write_webm,
    .get_obstacle = carom_ffmpeg_get_obstacle,
};

const CaromFormat carom_format_mp4 = {
    .name = "mp4",
    .label = "MP4 video",
    .extension = "mp4",
    .kind = CAROM_FORMAT_VIDEO,
    .options = options,
    .write = write_mp4,
    .get_obstacle = carom_ffmpeg_get_obstacle,
};
