/* The options and the progress of an export. */
#include "format.h"

#include <glib/gi18n.h>

#define OPTION(field) .offset = offsetof(CaromExportOptions, field)
#define SECONDS .unit = "s", .max = CAROM_MAX_MAGNITUDE
#define PIXELS .unit = "px", .type = CAROM_PROPERTY_INTEGER, .min = 16, .max = 16384

/* clang-format off */
static const CaromProperty rows[] = {
    {.key = "from", .label = N_("from"), OPTION(from), SECONDS,
     .help = N_("When the time range starts")},
    {.key = "to", .label = N_("to"), OPTION(to), SECONDS, .fallback = 10,
     .help = N_("When the time range ends")},
    {.key = "every", .label = N_("every"), OPTION(every), SECONDS, .above_min = true, .fallback = 0.1,
     .help = N_("The time between rows of a table")},
    {.key = "width", .label = N_("width"), OPTION(width), PIXELS, .fallback = 1280,
     .help = N_("The width of the picture")},
    {.key = "height", .label = N_("height"), OPTION(height), PIXELS, .fallback = 800,
     .help = N_("The height of the picture")},
    {.key = "frame-rate", .label = N_("frame rate"), .unit = "1/s", OPTION(frame_rate),
     .type = CAROM_PROPERTY_INTEGER, .min = 1, .max = 240, .fallback = 30,
     .help = N_("Pictures in each second of video")},
    {.key = "speed", .label = N_("speed"), .unit = "×", OPTION(speed), .min = 0.001, .max = 100,
     .fallback = 1, .help = N_("How fast the video plays: 0.25 slows it to a quarter")},
    {.key = "pixels-per-metre", .label = N_("scale"), .unit = "px/m", OPTION(pixels_per_metre),
     .min = 1e-6, .max = 1e6, .unset = N_("auto"),
     .help = N_("Pixels for each metre; auto is 100, or the scale of the map that was opened")},
    {.key = "godot", .label = N_("Godot"), OPTION(godot),
     .type = CAROM_PROPERTY_CHOICE, .choices = (const char *const[]){"4", "3", NULL}, .max = 1,
     .help = N_("The version of Godot that is to open the scene")},
    {.key = "fit-canvas", .label = N_("fit canvas"), OPTION(fit_canvas),
     .type = CAROM_PROPERTY_BOOL, .max = 1,
     .help = N_("Centre the scene and scale it to a canvas of 400 by 400")},
};
/* clang-format on */

const CaromPropertyTable carom_export_properties = {rows, G_N_ELEMENTS(rows)};

CaromExport carom_export_default(const CaromScene *scene, const CaromRun *run)
{
    CaromExport job = {
        .scene = scene,
        .run = run,
        .view = carom_view_options_default(),
        .region = carom_bounds_empty(),
    };
    carom_property_reset_all(&carom_export_properties, &job.options);
    return job;
}

bool carom_export_report_progress(const CaromExport *job, double fraction)
{
    if (job->progress)
        job->progress(CLAMP(fraction, 0, 1), job->progress_data);
    return !g_cancellable_is_cancelled(job->cancellable);
}

CaromImageFile *carom_export_get_image(const CaromExport *job, const CaromObject *image,
                                       CaromReport *report)
{
    const char *file = carom_object_get_image_file(image);
    g_autofree char *path = g_canonicalize_filename(file, job->folder);
    g_autoptr(GError) error = NULL;
    CaromImageFile *picture = carom_image_file_get(path, &error);
    if (!picture)
        carom_report_add(report, CAROM_WARNING, 0, _("the picture \"%s\" is left out: %s"), file,
                         error->message);
    return picture;
}
