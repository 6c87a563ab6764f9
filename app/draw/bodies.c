#include "layers.h"

#include <glib.h>

#define BATCH_SIZE 512
#define PREFETCH_DISTANCE 16
/* In logical pixels. Circles below the first are plain discs. */
#define LEAST_DETAILED_RADIUS 5.0
#define MAX_SPIN_MARK_WIDTH 5.0
#define LEAST_ROUNDED_WIDTH 2.0
#define DETAIL_SHADE 0.38
#define ASLEEP_FADE 0.6
/* A colour this close to the background, per channel, needs an edge to be seen. */
#define CAMOUFLAGE 40

static uint32_t get_color(const CaromDrawContext *sheet, const CaromFrameBody *body,
                          double pixels_across)
{
    const CaromViewOptions *options = &sheet->picture->options;
    if (sheet->marks && pixels_across < CAROM_LEAST_OUTLINED_SIZE &&
        sheet->marks[body->object->key])
        return carom_mark_get_color(sheet->palette, sheet->marks[body->object->key]);
    uint32_t color =
        options->color_by == CAROM_COLOR_BY_OBJECT
            ? body->color
            : carom_scene_analysis_get_body_color(sheet->survey, body, options->color_by);
    if (options->debug && body->asleep)
        color = carom_paint_mix(color, sheet->palette->wall_fill, ASLEEP_FADE);
    return color;
}

static uint32_t get_detail_color(uint32_t color)
{
    return carom_paint_mix(color, carom_paint_resembles(color, 0, 2 * CAMOUFLAGE) ? 0xffffff : 0,
                           DETAIL_SHADE);
}

static void draw_spin_mark(const CaromDrawContext *sheet, const CaromFrameBody *body,
                           uint32_t color)
{
    double radius = body->object->radius * sheet->picture->viewport.zoom;
    CaromVec centre = carom_draw_context_project(sheet, body->motion.position);
    CaromVec spoke =
        vec(radius * cosf((float)body->motion.angle), -radius * sinf((float)body->motion.angle));
    CaromInk ink = {color, 1, CLAMP(radius / 8, 1.25, MAX_SPIN_MARK_WIDTH)};
    CaromVec inner = vec_add_scaled(centre, spoke, 0.42),
             outer = vec_add_scaled(centre, spoke, 0.84);
    carom_draw_context_draw_line(sheet, inner, outer, ink);
    if (ink.width > LEAST_ROUNDED_WIDTH) {
        carom_draw_context_draw_dot(sheet, inner, ink);
        carom_draw_context_draw_dot(sheet, outer, ink);
    }
}

static void draw_body(const CaromDrawContext *sheet, const CaromFrameBody *body, uint32_t color,
                      double pixels_across)
{
    CaromObject placed = carom_body_place(body->object, body->motion.position);
    double least = 2 * CAROM_RASTER_MIN_RADIUS / sheet->picture->viewport.zoom;
    placed.radius = MAX(placed.radius, least / 2);
    placed.width = MAX(placed.width, least);
    placed.height = MAX(placed.height, least);
    carom_draw_context_fill(sheet, &placed, (CaromInk){color, 1, 0});
    if (pixels_across < 2 * LEAST_DETAILED_RADIUS)
        return;

    uint32_t detail = get_detail_color(color);
    /* Edges tell stacked boxes of one colour apart. */
    if (placed.kind == CAROM_BOX ||
        carom_paint_resembles(color, sheet->palette->background, CAMOUFLAGE))
        carom_draw_context_stroke(sheet, &placed, -0.5, (CaromInk){detail, 1, 1});
    if (placed.kind == CAROM_CIRCLE)
        draw_spin_mark(sheet, body, detail);
}

void carom_layer_draw_bodies(const CaromDrawContext *sheet)
{
    const CaromFrame *frame = sheet->picture->frame;
    double zoom = sheet->picture->viewport.zoom, real_zoom = zoom * sheet->device_scale;
    CaromBounds exact = carom_viewport_get_bounds(&sheet->picture->viewport);
    CaromDisc batch[BATCH_SIZE];
    size_t batched = 0;
    for (size_t i = 0; i < frame->body_count; i++) {
        const CaromObject *soon =
            frame->bodies[MIN(i + PREFETCH_DISTANCE, frame->body_count - 1)].object;
        __builtin_prefetch(&soon->kind);
        __builtin_prefetch(&soon->radius);

        const CaromFrameBody *body = &frame->bodies[i];
        CaromVec centre = body->motion.position, half = carom_body_get_half_size(body->object);
        if (!carom_bounds_overlap(sheet->view, carom_bounds_around(centre, half)))
            continue;
        double pixels_across = 2 * MAX(half.x, half.y) * zoom;
        uint32_t color = get_color(sheet, body, pixels_across);
        if (!sheet->raster || body->object->kind != CAROM_CIRCLE ||
            pixels_across >= 2 * LEAST_DETAILED_RADIUS) {
            draw_body(sheet, body, color, pixels_across);
            continue;
        }
        batch[batched++] = (CaromDisc){(float)((centre.x - exact.min.x) * real_zoom),
                                       (float)((exact.max.y - centre.y) * real_zoom),
                                       (float)(half.x * real_zoom), color};
        if (batched == BATCH_SIZE) {
            carom_raster_fill_discs(sheet->raster, batch, batched);
            batched = 0;
        }
    }
    if (batched > 0)
        carom_raster_fill_discs(sheet->raster, batch, batched);
}
