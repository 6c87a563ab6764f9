/* Moving bodies. Small discs, which may be very many, go to the rasteriser in batches. */
#include "layers.h"
#include "overdraw.h"
#include "solid-writer.h"

#include <glib.h>

#define BATCH_SIZE 512
#define PREFETCH_DISTANCE 16
/* In logical pixels. Circles below the first are plain discs. */
#define LEAST_DETAILED_RADIUS 5.0
#define MAX_SPIN_MARK_WIDTH 5.0
#define LEAST_ROUNDED_WIDTH 2.0
#define DETAIL_SHADE 0.38
#define ASLEEP_FADE 0.6
#define SELECTED_TINT 0.5
/* A colour this close to the background, per channel, needs an edge to be seen. */
#define SIMILAR_COLOR 40

/* For a body too small to be outlined in a crowd. */
static uint32_t tint(const CaromDrawContext *context, uint32_t color, unsigned marks)
{
    if (marks & CAROM_MARK_OVERLAPPING)
        return context->palette->warning;
    return marks & CAROM_MARK_SELECTED && context->picture->selected_count > CAROM_MAX_SPARSE_MARKS
               ? carom_paint_mix(color, context->palette->accent, SELECTED_TINT)
               : color;
}

static inline uint32_t get_color(const CaromDrawContext *context, const CaromFrameBody *body,
                                 double pixels_across)
{
    const CaromViewOptions *options = &context->picture->options;
    uint32_t color =
        options->color_by == CAROM_COLOR_BY_OBJECT
            ? body->color
            : carom_scene_analysis_get_body_color(context->analysis, body, options->color_by);
    if (options->debug && body->asleep)
        color = carom_paint_mix(color, context->palette->wall_fill, ASLEEP_FADE);
    if (context->marks && pixels_across < CAROM_LEAST_OUTLINED_SIZE)
        color = tint(context, color, carom_marks_get(context->marks, body->object));
    return color;
}

static uint32_t get_detail_color(uint32_t color)
{
    return carom_paint_mix(color, carom_paint_resembles(color, 0, 2 * SIMILAR_COLOR) ? 0xffffff : 0,
                           DETAIL_SHADE);
}

static void draw_spin_mark(const CaromDrawContext *context, const CaromShape *disc, uint32_t color)
{
    double radius = disc->radius * context->picture->viewport.zoom;
    CaromVec centre = carom_draw_context_project(context, disc->pose.position);
    CaromVec spoke =
        vec(radius * cosf((float)disc->pose.angle), -radius * sinf((float)disc->pose.angle));
    CaromStyle style = {color, 1, CLAMP(radius / 8, 1.25, MAX_SPIN_MARK_WIDTH)};
    CaromVec inner = vec_add_scaled(centre, spoke, 0.42),
             outer = vec_add_scaled(centre, spoke, 0.84);
    carom_draw_context_draw_line(context, inner, outer, style);
    if (style.width > LEAST_ROUNDED_WIDTH) {
        carom_draw_context_draw_dot(context, inner, style);
        carom_draw_context_draw_dot(context, outer, style);
    }
}

/* Edges tell stacked boxes of one colour apart. */
static bool needs_edge(const CaromDrawContext *context, const CaromShape *shape, uint32_t color)
{
    return shape->type != CAROM_SHAPE_DISC ||
           carom_paint_resembles(color, context->palette->background, SIMILAR_COLOR);
}

static void hand_over_body(const CaromDrawContext *context, const CaromObject *body,
                           const CaromShape *shape, uint32_t color, double pixels_across)
{
    bool is_detailed = pixels_across >= 2 * LEAST_DETAILED_RADIUS;
    /* A stroke keeps a tiny body in sight, and leaves it its true size. */
    CaromStyle stroke = {color, 1, 2 * CAROM_RASTER_MIN_RADIUS - pixels_across};
    if (is_detailed && needs_edge(context, shape, color))
        stroke = (CaromStyle){get_detail_color(color), 1, 1};
    const CaromSolidWriter *solids = context->picture->solids;
    solids->take(solids->data, body, shape, (CaromStyle){color, 1, 0}, stroke);
    if (is_detailed && shape->type == CAROM_SHAPE_DISC)
        draw_spin_mark(context, shape, get_detail_color(color));
}

static void draw_body(const CaromDrawContext *context, CaromShape shape, uint32_t color,
                      double pixels_across)
{
    double least = CAROM_RASTER_MIN_RADIUS / context->picture->viewport.zoom;
    if (shape.type == CAROM_SHAPE_PATH && pixels_across < 2 * CAROM_RASTER_MIN_RADIUS)
        shape = carom_shape_disc(shape.pose, least);
    shape.radius = MAX(shape.radius, least);
    shape.half_size = vec(MAX(shape.half_size.x, least), MAX(shape.half_size.y, least));
    carom_draw_context_fill(context, &shape, (CaromStyle){color, 1, 0});
    if (pixels_across < 2 * LEAST_DETAILED_RADIUS)
        return;

    uint32_t detail = get_detail_color(color);
    if (needs_edge(context, &shape, color))
        carom_draw_context_stroke(context, &shape, -0.5, (CaromStyle){detail, 1, 1});
    if (shape.type == CAROM_SHAPE_DISC)
        draw_spin_mark(context, &shape, detail);
}

static void draw_in_full(const CaromDrawContext *context, const CaromFrameBody *body,
                         CaromOverdraw *overdraw)
{
    CaromShape shape = carom_frame_body_get_shape(body);
    CaromBounds bounds = carom_shape_get_bounds(&shape);
    if (!carom_bounds_overlap(context->view, bounds) ||
        !carom_overdraw_admit(overdraw, &shape, bounds))
        return;
    double pixels_across = carom_body_get_size(body->object) * context->picture->viewport.zoom;
    uint32_t color = get_color(context, body, pixels_across);
    if (context->picture->solids)
        hand_over_body(context, body->object, &shape, color, pixels_across);
    else
        draw_body(context, shape, color, pixels_across);
}

void carom_layer_draw_bodies(const CaromDrawContext *context)
{
    const CaromFrame *frame = context->picture->frame;
    double zoom = context->picture->viewport.zoom, real_zoom = zoom * context->device_scale;
    CaromBounds exact = carom_viewport_get_bounds(&context->picture->viewport);
    CaromOverdraw overdraw = {.view = context->view};
    CaromDisc batch[BATCH_SIZE];
    size_t batched = 0;
    const CaromSolidWriter *solids = context->picture->solids;
    if (solids)
        solids->begin(solids->data, context->canvas, &context->picture->viewport);
    for (size_t i = 0; i < frame->body_count; i++) {
        const CaromObject *ahead =
            frame->bodies[MIN(i + PREFETCH_DISTANCE, frame->body_count - 1)].object;
        /* The kind lies beside the colour. */
        __builtin_prefetch(&ahead->color);
        __builtin_prefetch(&ahead->radius);
        if (context->marks)
            __builtin_prefetch(&ahead->key);

        const CaromFrameBody *body = &frame->bodies[i];
        double radius = body->object->radius;
        if (!context->raster || !carom_body_is_disc(body->object) ||
            radius * zoom >= LEAST_DETAILED_RADIUS) {
            draw_in_full(context, body, &overdraw);
            continue;
        }
        CaromVec centre = body->motion.position;
        if (!carom_bounds_overlap(context->view, carom_bounds_around(centre, vec(radius, radius))))
            continue;
        batch[batched++] =
            (CaromDisc){(float)((centre.x - exact.min.x) * real_zoom),
                        (float)((exact.max.y - centre.y) * real_zoom), (float)(radius * real_zoom),
                        get_color(context, body, 2 * radius * zoom)};
        if (batched == BATCH_SIZE) {
            carom_raster_fill_discs(context->raster, batch, batched);
            batched = 0;
        }
    }
    if (batched > 0)
        carom_raster_fill_discs(context->raster, batch, batched);
}
