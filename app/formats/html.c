/* One offline page that plays the scene. The player itself lives in data/web. */
#include "format.h"

#include "draw/paint.h"
#include "draw/scene-analysis.h"
#include "js.h"
#include "json.h"
#include "web/page.h"

/* As the canvas shades a body's details and the inside of a coloured wall. */
#define DETAIL_SHADE 0.38
#define WALL_TINT 0.25
#define NO_SHADE UINT32_MAX

static const char *get_unavailable_reason(void)
{
    return carom_page_start[0] ? NULL
                               : "the HTML export is missing, as this Carom was built without "
                                 "clang, lld and wasi-libc";
}

static void write_colors(FILE *stream, const CaromObject *object,
                         const CaromSceneAnalysis *analysis, const CaromPalette *palette)
{
    uint32_t ink = carom_object_get_color(object), shade = NO_SHADE;
    if (carom_kind_is_body(object->kind))
        shade = carom_paint_mix(ink, carom_paint_legible(palette, ink) == ink ? 0 : 0xffffff,
                                DETAIL_SHADE);
    else if (object->kind == CAROM_SENSOR)
        ink = carom_paint_legible(palette, ink);
    else if (carom_scene_analysis_is_solid(analysis, object))
        shade = object->color == CAROM_COLOR_AUTO
                    ? palette->wall_fill
                    : carom_paint_mix(palette->background, ink, WALL_TINT);
    if (shade == NO_SHADE)
        fprintf(stream, "[\"#%06x\",\"\"]", ink);
    else
        fprintf(stream, "[\"#%06x\",\"#%06x\"]", ink, shade);
}

static void write_bounds(FILE *stream, CaromBounds bounds)
{
    if (carom_bounds_is_empty(bounds))
        bounds = carom_bounds_around(vec(0, 0), vec(1, 1));
    char text[4][CAROM_VALUE_TEXT_SIZE];
    fprintf(stream, "[%s, %s, %s, %s]", carom_number_format(bounds.min.x, text[0]),
            carom_number_format(bounds.min.y, text[1]), carom_number_format(bounds.max.x, text[2]),
            carom_number_format(bounds.max.y, text[3]));
}

/* What the editor works out about a scene's appearance, so that the player need not. */
static void write_look(FILE *stream, const CaromScene *scene)
{
    const CaromPalette *palette = carom_palette_get(CAROM_THEME_DARK);
    fputs("{\"bounds\": ", stream);
    write_bounds(stream, carom_scene_get_bounds(scene));
    fprintf(stream,
            ",\n\"palette\": {\"background\": \"#%06x\", \"grid\": \"#%06x\", \"wall\": \"#%06x\", "
            "\"text\": \"#%06x\", \"dim\": \"#%06x\", \"accent\": \"#%06x\", "
            "\"warning\": \"#%06x\"},\n\"colors\": [",
            palette->background, palette->grid, palette->wall, palette->text, palette->dim_text,
            palette->accent, palette->warning);
    CaromSceneAnalysis analysis = {0};
    carom_scene_analysis_update(&analysis, scene);
    for (size_t i = 0; i < carom_scene_get_count(scene); i++) {
        fputs(i > 0 ? "," : "", stream);
        write_colors(stream, carom_scene_get_objects(scene)[i], &analysis, palette);
    }
    carom_scene_analysis_clear(&analysis);
    fputs("]}\n", stream);
}

static bool write_page(const CaromExport *job, FILE *stream, CaromReport *report)
{
    const char *name = carom_scene_get_info(job->scene)->name;
    g_autofree char *title = g_markup_escape_text(name[0] ? name : "Carom scene", -1);
    fputs((const char *)carom_page_start, stream);
    fprintf(stream, "<title>%s</title>\n", title);
    fputs("<script type=\"application/json\" id=\"carom-scene\">\n", stream);
    if (!carom_json_write(job->scene, stream) || !carom_export_report_progress(job, 0.8))
        return false;
    fputs("</script>\n<script type=\"application/json\" id=\"carom-look\">\n", stream);
    write_look(stream, job->scene);
    fputs("</script>", stream);
    return fputs((const char *)carom_page_end, stream) != EOF;
}

const CaromFormat carom_format_html = {
    .name = "html",
    .label = "Playable web page",
    .extension = "html",
    .kind = CAROM_FORMAT_SCENE,
    .options = (const char *const[]){NULL},
    .read = carom_js_read,
    .write = write_page,
    .get_unavailable_reason = get_unavailable_reason,
};
