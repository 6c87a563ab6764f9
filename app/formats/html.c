/* One offline page that plays the scene. The player itself lives in data/web. */
#include "format.h"

#include "js.h"
#include "json.h"
#include "scene/groups.h"
#include "web/page.h"

#include <glib/gi18n.h>

static const char *get_unavailable_reason(void)
{
    return carom_page_start[0] ? NULL
                               : _("the HTML export is missing, as this Carom was built without "
                                   "clang, lld and wasi-libc");
}

/* Each picture once, whatever number of images show it. */
static void write_pictures(const CaromExport *job, FILE *stream, CaromReport *report)
{
    g_autoptr(GHashTable) written = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < carom_scene_get_count(job->scene); i++) {
        const CaromObject *image = carom_scene_get_objects(job->scene)[i];
        const char *file = carom_object_get_image_file(image);
        if (!file || carom_object_is_hidden(image, job->scene) ||
            !g_hash_table_add(written, (char *)file))
            continue;
        CaromImageFile *picture = carom_export_get_image(job, image, report);
        if (!picture)
            continue;
        g_autofree char *name = g_markup_escape_text(file, -1);
        g_autofree char *address = carom_image_file_make_data_uri(picture);
        fprintf(stream, "\n<template class=\"carom-picture\" data-file=\"%s\">%s</template>", name,
                address);
    }
}

static bool write_page(const CaromExport *job, FILE *stream, CaromReport *report)
{
    const char *name = carom_scene_get_info(job->scene)->name;
    g_autofree char *title = g_markup_escape_text(name[0] ? name : "Carom scene", -1);
    fputs((const char *)carom_page_start, stream);
    fprintf(stream, "<title>%s</title>\n", title);
    char seconds[CAROM_VALUE_TEXT_SIZE];
    if (job->view.trails)
        fprintf(stream, "<meta name=\"carom-trail-seconds\" content=\"%s\">\n",
                carom_number_format(job->view.trail_seconds, seconds));
    if (job->view.forces)
        fputs("<meta name=\"carom-forces\">\n", stream);
    fputs("<script type=\"application/json\" id=\"carom-scene\">\n", stream);
    if (!carom_json_write(job->scene, stream) || !carom_export_report_progress(job, 0.8))
        return false;
    fputs("</script>", stream);
    write_pictures(job, stream, report);
    return fputs((const char *)carom_page_end, stream) != EOF;
}

const CaromFormat carom_format_html = {
    .name = "html",
    .label = N_("Playable web page"),
    .extension = "html",
    .kind = CAROM_FORMAT_SCENE,
    .options = (const char *const[]){NULL},
    .read = carom_js_read,
    .write = write_page,
    .get_unavailable_reason = get_unavailable_reason,
};
