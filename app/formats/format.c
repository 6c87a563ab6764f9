/* The table of formats, and reading and writing a file in any of them. */
#include "format.h"

#include "files/image-paths.h"
#include "files/output-file.h"
#include "scene/buffer.h"
#include "scene/flatten.h"
#include "scene/io/file.h"
#include "scene/io/xml.h"

#include <glib/gi18n.h>
#include <string.h>

extern const CaromFormat carom_format_xml;
extern const CaromFormat carom_format_html;
extern const CaromFormat carom_format_json;
extern const CaromFormat carom_format_js;
extern const CaromFormat carom_format_tmx;
extern const CaromFormat carom_format_tmj;
extern const CaromFormat carom_format_godot;
extern const CaromFormat carom_format_png;
extern const CaromFormat carom_format_svg;
extern const CaromFormat carom_format_pdf;
extern const CaromFormat carom_format_gif;
extern const CaromFormat carom_format_webm;
extern const CaromFormat carom_format_mp4;
extern const CaromFormat carom_format_states;
extern const CaromFormat carom_format_joints;
extern const CaromFormat carom_format_events;

/* clang-format off */
const CaromFormat *const carom_formats[] = {
    &carom_format_html,
    &carom_format_json,
    &carom_format_js,
    &carom_format_tmx,
    &carom_format_tmj,
    &carom_format_godot,
    &carom_format_xml,
    &carom_format_png,
    &carom_format_svg,
    &carom_format_pdf,
    &carom_format_gif,
    &carom_format_webm,
    &carom_format_mp4,
    &carom_format_states,
    &carom_format_joints,
    &carom_format_events,
    NULL,
};
/* clang-format on */

const CaromFormat *carom_format_find(const char *name)
{
    for (const CaromFormat *const *format = carom_formats; *format; format++)
        if (g_ascii_strcasecmp((*format)->name, name) == 0)
            return *format;
    return NULL;
}

GStrv carom_format_get_extensions(const CaromFormat *format)
{
    static const struct {
        const char *name, *extension;
    } aliases[] = {{"xml", "carom"}, {"html", "htm"}, {"js", "mjs"}};
    g_autoptr(GStrvBuilder) extensions = g_strv_builder_new();
    g_strv_builder_add(extensions, format->extension);
    for (size_t i = 0; i < G_N_ELEMENTS(aliases); i++)
        if (g_str_equal(aliases[i].name, format->name))
            g_strv_builder_add(extensions, aliases[i].extension);
    return g_strv_builder_end(extensions);
}

const CaromFormat *carom_format_find_for_path(const char *path)
{
    const char *dot = strrchr(path, '.');
    if (!dot)
        return NULL;
    g_autofree char *extension = g_ascii_strdown(dot + 1, -1);
    for (const CaromFormat *const *format = carom_formats; *format; format++) {
        g_auto(GStrv) extensions = carom_format_get_extensions(*format);
        if (g_strv_contains((const char *const *)extensions, extension))
            return *format;
    }
    return NULL;
}

bool carom_format_uses_option(const CaromFormat *format, const char *key)
{
    return format->options && g_strv_contains(format->options, key);
}

static const CaromFormat *find_reader(const char *path, CaromReport *report)
{
    const CaromFormat *format = carom_format_find_for_path(path);
    if (!format || format->read)
        return format ? format : &carom_format_xml;
    carom_report_add(report, CAROM_ERROR, 0, _("Carom writes .%s files, but cannot open them"),
                     format->extension);
    return NULL;
}

static CaromScene *read_bytes(const CaromFormat *format, const char *bytes, size_t size,
                              const CaromImport *import, const char *folder, CaromReport *report)
{
    CaromScene *scene = format->import ? format->import(bytes, size, import, report)
                                       : format->read(bytes, size, report);
    if (scene)
        carom_scene_resolve_images(scene, folder);
    return scene;
}

CaromScene *carom_format_read_scaled_file(const char *path, double pixels_per_metre,
                                          CaromReport *report)
{
    const CaromFormat *format = find_reader(path, report);
    g_autofree char *folder = carom_path_get_real_folder(path);
    CaromBuffer content = {0};
    CaromScene *scene = format && carom_file_read(path, &content, report)
                            ? read_bytes(format, content.bytes, content.size,
                                         &(CaromImport){folder, pixels_per_metre}, folder, report)
                            : NULL;
    carom_buffer_clear(&content);
    return scene;
}

CaromScene *carom_format_read_file(const char *path, CaromReport *report)
{
    return carom_format_read_scaled_file(path, 0, report);
}

CaromScene *carom_format_read_bytes(const char *file_name, GBytes *contents, CaromReport *report)
{
    const CaromFormat *format = find_reader(file_name, report);
    g_autofree char *folder = carom_path_get_real_folder(file_name);
    CaromImport import = {.folder = g_path_is_absolute(file_name) ? folder : NULL};
    size_t size;
    const char *bytes = g_bytes_get_data(contents, &size);
    return format ? read_bytes(format, bytes ? bytes : "", size, &import, folder, report) : NULL;
}

static bool check_job(const CaromFormat *format, const CaromExport *job, CaromReport *report)
{
    const char *refusal = format->get_unavailable_reason ? format->get_unavailable_reason() : NULL;
    char reason[CAROM_REASON_SIZE];
    for (size_t i = 0; i < carom_export_properties.count && !refusal; i++) {
        const CaromProperty *option = &carom_export_properties.rows[i];
        if (carom_format_uses_option(format, option->key) &&
            !carom_property_check(option, carom_property_get(option, &job->options), reason))
            refusal = reason;
    }
    if (!refusal && carom_format_uses_option(format, "from") && job->options.from > job->options.to)
        refusal = _("the time range ends before it starts");
    if (refusal)
        carom_report_add(report, CAROM_ERROR, 0, "%s", refusal);
    return !refusal;
}

/* The formats that cannot hold every scene have no arcs. */
static bool write_stream(const CaromFormat *format, const CaromExport *job, FILE *stream,
                         CaromReport *report)
{
    if (!format->carries)
        return format->write(job, stream, report);
    CaromExport flat = *job;
    flat.scene = carom_scene_flatten(job->scene, CAROM_FINE_SEGMENTS);
    if (!flat.scene)
        carom_report_add(report, CAROM_ERROR, 0, CAROM_OUT_OF_MEMORY);
    bool is_written = flat.scene && format->write(&flat, stream, report);
    carom_scene_unref(flat.scene);
    return is_written;
}

static bool write_for_path(const CaromFormat *format, const CaromExport *job, const char *path,
                           FILE *stream, CaromReport *report)
{
    g_autofree char *folder = carom_path_get_real_folder(path);
    CaromExport placed = *job;
    placed.folder = folder;
    placed.scene = format->kind == CAROM_FORMAT_SCENE
                       ? carom_scene_relate_images(job->scene, folder)
                       : carom_scene_ref(job->scene);
    bool is_written = write_stream(format, &placed, stream, report);
    carom_scene_unref(placed.scene);
    return is_written;
}

bool carom_format_write_file(const CaromFormat *format, const CaromExport *job, const char *path,
                             CaromReport *report)
{
    if (!check_job(format, job, report))
        return false;
    g_autoptr(GError) error = NULL;
    g_autoptr(CaromOutputFile) file = carom_output_file_open(path, job->cancellable, &error);
    if (file) {
        FILE *stream = carom_output_file_get_stream(file);
        bool is_written = write_for_path(format, job, path, stream, report) &&
                          carom_export_report_progress(job, 1);
        /* Committing a stream that failed is refused, with the system's own reason. */
        if ((is_written || ferror(stream)) && carom_output_file_commit(file, NULL, NULL, &error)) {
            if (format->carries)
                carom_coverage_report_omissions(format->carries, job->scene, report);
            return true;
        }
    }
    if (g_cancellable_is_cancelled(job->cancellable))
        carom_report_add(report, CAROM_ERROR, 0, _("the export was cancelled"));
    else if (!carom_report_get_error(report))
        carom_report_add(report, CAROM_ERROR, 0, "%s",
                         error ? error->message : _("the export failed"));
    return false;
}
