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

static uint32_t get_color(const CaromDrawContext *context, const CaromFrameBody *body,
                          double pixels_across)
{
    const CaromViewOptions *options = &context->picture->options;
    if (context->marks && pixels_across < CAROM_LEAST_OUTLINED_SIZE &&
        context->marks[body->object->key])
        return carom_mark_get_color(context->palette, context->marks[body->object->key]);
    uint32_t color =
        options->color_by == CAROM_COLOR_BY_OBJECT
            ? body->color
            : carom_scene_analysis_get_body_color(context->analysis, body, options->color_by);
    if (options->debug && body->asleep)
        color = carom_paint_mix(color, context->palette->wall_fill, ASLEEP_FADE);
    return color;
}

static uint32_t get_detail_color(uint32_t color)
{
    return carom_paint_mix(color, carom_paint_resembles(color, 0, 2 * CAMOUFLAGE) ? 0xffffff : 0,
                           DETAIL_SHADE);
}

static void draw_spin_mark(const CaromDrawContext *context, const CaromFrameBody *body,
                           uint32_t color)
{
    double radius = body->object->radius * context->picture->viewport.zoom;
    CaromVec centre = carom_draw_context_project(context, body->motion.position);
    CaromVec spoke =
        vec(radius * cosf((float)body->motion.angle), -radius * sinf((float)body->motion.angle));
    CaromStyle style = {color, 1, CLAMP(radius / 8, 1.25, MAX_SPIN_MARK_WIDTH)};
    CaromVec inner = vec_add_scaled(centre, spoke, 0.42),
             outer = vec_add_scaled(centre, spoke, 0.84);
    carom_draw_context_draw_line(context, inner, outer, style);
    if (style.width > LEAST_ROUNDED_WIDTH) {
        carom_draw_context_draw_dot(context, inner, style);
        carom_draw_context_draw_dot(context, outer, style);
    }
}

static void draw_body(const CaromDrawContext *context, const CaromFrameBody *body, uint32_t color,
                      double pixels_across)
{
    CaromObject placed = carom_body_place(body->object, body->motion.position);
    double least = 2 * CAROM_RASTER_MIN_RADIUS / context->picture->viewport.zoom;
    placed.radius = MAX(placed.radius, least / 2);
    placed.width = MAX(placed.width, least);
    placed.height = MAX(placed.height, least);
    carom_draw_context_fill(context, &placed, (CaromStyle){color, 1, 0});
    if (pixels_across < 2 * LEAST_DETAILED_RADIUS)
        return;

    uint32_t detail = get_detail_color(color);
    /* Edges tell stacked boxes of one colour apart. */
    if (placed.kind == CAROM_BOX ||
        carom_paint_resembles(color, context->palette->background, CAMOUFLAGE))
        carom_draw_context_stroke(context, &placed, -0.5, (CaromStyle){detail, 1, 1});
    if (placed.kind == CAROM_CIRCLE)
        draw_spin_mark(context, body, detail);
}

void carom_layer_draw_bodies(const CaromDrawContext *context)
{
    const CaromFrame *frame = context->picture->frame;
    double zoom = context->picture->viewport.zoom, real_zoom = zoom * context->device_scale;
    CaromBounds exact = carom_viewport_get_bounds(&context->picture->viewport);
    CaromDisc batch[BATCH_SIZE];
    size_t batched = 0;
    for (size_t i = 0; i < frame->body_count; i++) {
        const CaromObject *soon =
            frame->bodies[MIN(i + PREFETCH_DISTANCE, frame->body_count - 1)].object;
        __builtin_prefetch(&soon->kind);
        __builtin_prefetch(&soon->radius);

        const CaromFrameBody *body = &frame->bodies[i];
        CaromVec centre = body->motion.position, half = carom_body_get_half_size(body->object);
        if (!carom_bounds_overlap(context->view, carom_bounds_around(centre, half)))
            continue;
        double pixels_across = 2 * MAX(half.x, half.y) * zoom;
        uint32_t color = get_color(context, body, pixels_across);
        if (!context->raster || body->object->kind != CAROM_CIRCLE ||
            pixels_across >= 2 * LEAST_DETAILED_RADIUS) {
            draw_body(context, body, color, pixels_across);
            continue;
        }
        batch[batched++] = (CaromDisc){(float)((centre.x - exact.min.x) * real_zoom),
                                       (float)((exact.max.y - centre.y) * real_zoom),
                                       (float)(half.x * real_zoom), color};
        if (batched == BATCH_SIZE) {
            carom_raster_fill_discs(context->raster, batch, batched);
            batched = 0;
        }
    }
    if (batched > 0)
        carom_raster_fill_discs(context->raster, batch, batched);
}
