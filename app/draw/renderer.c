#include "renderer.h"

#include "hud.h"
#include "layers.h"

#include <glib.h>

/* Marks reach this many pixels beyond their objects. */
#define VIEW_MARGIN 8.0
/* Cairo's largest image. */
#define MAX_RASTER_SIDE 32767

typedef struct {
    CaromViewport viewport;
    double device_scale;
    CaromTheme theme;
    bool grid;
    unsigned revision;
} BackdropKey;

struct CaromRenderer {
    CaromSceneAnalysis analysis;
    CaromRaster backdrop, canvas;
    BackdropKey backdrop_key;
};

bool carom_picture_find_followed(const CaromFrame *frame, const CaromKey *keys, size_t count,
                                 CaromVec *centre)
{
    CaromBounds followed = carom_bounds_empty();
    for (size_t i = 0; i < count; i++) {
        const CaromFrameBody *body = carom_frame_find_body(frame, keys[i]);
        if (body)
            followed = carom_bounds_include(followed, body->motion.position);
    }
    if (carom_bounds_is_empty(followed))
        return false;
    *centre = carom_bounds_centre(followed);
    return true;
}

CaromRenderer *carom_renderer_new(void)
{
    return g_new0(CaromRenderer, 1);
}

void carom_renderer_free(CaromRenderer *renderer)
{
    if (!renderer)
        return;
    carom_scene_analysis_clear(&renderer->analysis);
    carom_raster_clear(&renderer->backdrop);
    carom_raster_clear(&renderer->canvas);
    g_free(renderer);
}

static void prepare(cairo_t *cr)
{
    cairo_new_path(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
}

/* The order is also that in which labels get their places. */
static void draw_moving_layers(const CaromDrawContext *base)
{
    const CaromViewport *viewport = &base->picture->viewport;
    g_autofree uint8_t *marks = carom_marks_new(base->picture);
    CaromDrawContext context = *base;
    context.marks = marks;
    context.labels = carom_labels_new(vec(viewport->width, viewport->height), context.text_size,
                                      context.palette);

    carom_layer_draw_sensors(&context);
    carom_layer_draw_trails(&context);
    carom_layer_draw_future_paths(&context);
    carom_layer_draw_bodies(&context);
    carom_layer_draw_marks(&context);
    carom_layer_draw_ghosts(&context);
    carom_layer_draw_velocities(&context);
    carom_layer_draw_debug(&context);
    carom_labels_finish(context.labels, context.cr);
    carom_hud_draw(context.cr, context.picture, context.analysis, true);
}

/* Copies `below` first, if there is one. */
static void draw_on_raster(CaromDrawContext context, const CaromRaster *raster,
                           const CaromRaster *below, void (*draw)(const CaromDrawContext *context))
{
    cairo_surface_flush(raster->surface);
    if (below)
        carom_raster_copy(raster, below);
    cairo_surface_set_device_scale(raster->surface, context.device_scale, context.device_scale);
    context.raster = raster;
    context.cr = cairo_create(raster->surface);
    prepare(context.cr);
    draw(&context);
    cairo_destroy(context.cr);
    cairo_surface_mark_dirty(raster->surface);
}

static bool keys_equal(const BackdropKey *a, const BackdropKey *b)
{
    return vec_equal(a->viewport.centre, b->viewport.centre) &&
           a->viewport.zoom == b->viewport.zoom && a->viewport.width == b->viewport.width &&
           a->viewport.height == b->viewport.height && a->device_scale == b->device_scale &&
           a->theme == b->theme && a->grid == b->grid && a->revision == b->revision;
}

/* False if there is no room for the pixels. */
static bool draw_as_pixels(CaromRenderer *renderer, CaromDrawContext context, double device_scale)
{
    const CaromPicture *picture = context.picture;
    double width = ceil(picture->viewport.width * device_scale),
           height = ceil(picture->viewport.height * device_scale);
    if (MAX(width, height) > MAX_RASTER_SIDE ||
        !carom_raster_resize(&renderer->backdrop, (int)width, (int)height) ||
        !carom_raster_resize(&renderer->canvas, (int)width, (int)height)) {
        renderer->backdrop_key = (BackdropKey){0};
        return false;
    }
    context.device_scale = device_scale;
    BackdropKey key = {picture->viewport, device_scale, picture->options.theme,
                       picture->options.grid, renderer->analysis.revision};
    if (!keys_equal(&key, &renderer->backdrop_key))
        draw_on_raster(context, &renderer->backdrop, NULL, carom_layer_draw_backdrop);
    renderer->backdrop_key = key;
    draw_on_raster(context, &renderer->canvas, &renderer->backdrop, draw_moving_layers);

    cairo_set_source_surface(context.cr, renderer->canvas.surface, 0, 0);
    cairo_paint(context.cr);
    return true;
}

void carom_renderer_draw(CaromRenderer *renderer, cairo_t *cr, const CaromPicture *picture,
                         double device_scale)
{
    const CaromViewport *viewport = &picture->viewport;
    if (!(viewport->width > 0 && viewport->height > 0 && viewport->zoom > 0))
        return;
    carom_scene_analysis_update(&renderer->analysis, picture->frame->scene);
    CaromDrawContext context = {
        .picture = picture,
        .palette = carom_palette_get(picture->options.theme),
        .analysis = &renderer->analysis,
        .view =
            carom_bounds_grow(carom_viewport_get_bounds(viewport), VIEW_MARGIN / viewport->zoom),
        .text_size = carom_hud_get_text_size(picture),
        .cr = cr,
        .device_scale = 1,
    };
    cairo_save(cr);
    prepare(cr);
    cairo_rectangle(cr, 0, 0, viewport->width, viewport->height);
    cairo_clip(cr);
    if (device_scale <= 0 || !draw_as_pixels(renderer, context, device_scale)) {
        carom_layer_draw_backdrop(&context);
        draw_moving_layers(&context);
    }
    cairo_restore(cr);
}
