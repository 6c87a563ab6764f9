#include "draw-context.h"

#include <glib.h>

/* Cairo is as quick for larger circles, and rounder than single precision allows. */
#define MAX_RASTER_RADIUS 200.0
#define OFF_SCREEN_MARGIN 16.0

CaromBounds carom_draw_context_project_bounds(const CaromDrawContext *context, CaromBounds world)
{
    return carom_bounds_between(carom_draw_context_project(context, world.min),
                                carom_draw_context_project(context, world.max));
}

static CaromBounds get_screen(const CaromDrawContext *context)
{
    const CaromViewport *viewport = &context->picture->viewport;
    return carom_bounds_grow((CaromBounds){{0, 0}, {viewport->width, viewport->height}},
                             OFF_SCREEN_MARGIN);
}

static void fill_path(const CaromDrawContext *context, CaromStyle style)
{
    carom_paint_color(context->cr, style.color, style.alpha);
    cairo_fill(context->cr);
}

void carom_draw_context_stroke_path(const CaromDrawContext *context, CaromStyle style, double dash)
{
    const double pattern[] = {dash, dash + style.width};
    carom_paint_color(context->cr, style.color, style.alpha);
    cairo_set_line_width(context->cr, style.width);
    cairo_set_dash(context->cr, pattern, dash > 0 ? G_N_ELEMENTS(pattern) : 0, 0);
    cairo_stroke(context->cr);
    cairo_set_dash(context->cr, NULL, 0, 0);
}

static bool raster_ring(const CaromDrawContext *context, CaromVec centre, double inner,
                        double outer, CaromStyle style)
{
    if (!context->raster || outer > MAX_RASTER_RADIUS)
        return false;
    double scale = context->device_scale;
    carom_raster_fill_ring(context->raster, vec_scale(centre, scale), inner * scale, outer * scale,
                           style.color, style.alpha);
    return true;
}

void carom_draw_context_fill(const CaromDrawContext *context, const CaromObject *object,
                             CaromStyle style)
{
    const CaromViewport *viewport = &context->picture->viewport;
    CaromBounds bounds = carom_object_get_bounds(object);
    if (!carom_bounds_overlap(context->view, bounds))
        return;
    bool is_round = carom_object_has_radius(object);
    if (!is_round && !carom_kind_is_outline(object->kind)) {
        carom_draw_context_fill_box(context, carom_draw_context_project_bounds(context, bounds),
                                    style);
    } else if (!is_round ||
               !raster_ring(context, carom_draw_context_project(context, object->motion.position),
                            0, object->radius * viewport->zoom, style)) {
        carom_paint_trace(context->cr, viewport, object);
        fill_path(context, style);
    }
}

void carom_draw_context_stroke(const CaromDrawContext *context, const CaromObject *object,
                               double gap, CaromStyle style)
{
    const CaromViewport *viewport = &context->picture->viewport;
    CaromBounds bounds = carom_object_get_bounds(object);
    if (!carom_bounds_overlap(context->view, bounds))
        return;
    bool is_round = carom_object_has_radius(object);
    if (!is_round && !carom_kind_is_outline(object->kind)) {
        carom_draw_context_stroke_box(
            context, carom_bounds_grow(carom_draw_context_project_bounds(context, bounds), gap),
            style);
        return;
    }
    double radius = object->radius * viewport->zoom + gap;
    if (is_round &&
        raster_ring(context, carom_draw_context_project(context, object->motion.position),
                    radius - style.width / 2, radius + style.width / 2, style))
        return;
    CaromObject grown = *object;
    grown.radius += gap / viewport->zoom;
    carom_paint_trace(context->cr, viewport, &grown);
    carom_draw_context_stroke_path(context, style, 0);
}

static void trace_box(const CaromDrawContext *context, CaromBounds box)
{
    CaromBounds screen = get_screen(context);
    if (!carom_bounds_overlap(screen, box))
        return;
    double left = MAX(box.min.x, screen.min.x), top = MAX(box.min.y, screen.min.y);
    cairo_rectangle(context->cr, left, top, MIN(box.max.x, screen.max.x) - left,
                    MIN(box.max.y, screen.max.y) - top);
}

void carom_draw_context_fill_box(const CaromDrawContext *context, CaromBounds box, CaromStyle style)
{
    if (context->raster) {
        CaromBounds real = {vec_scale(box.min, context->device_scale),
                            vec_scale(box.max, context->device_scale)};
        carom_raster_fill_box(context->raster, real, style.color, style.alpha);
    } else {
        trace_box(context, box);
        fill_path(context, style);
    }
}

void carom_draw_context_stroke_box(const CaromDrawContext *context, CaromBounds box,
                                   CaromStyle style)
{
    if (!context->raster) {
        trace_box(context, box);
        carom_draw_context_stroke_path(context, style, 0);
        return;
    }
    CaromBounds outer = carom_bounds_grow(box, style.width / 2),
                inner = carom_bounds_grow(box, -style.width / 2);
    const CaromBounds sides[] = {
        {outer.min, {outer.max.x, inner.min.y}},
        {{outer.min.x, inner.max.y}, outer.max},
        {{outer.min.x, inner.min.y}, {inner.min.x, inner.max.y}},
        {{inner.max.x, inner.min.y}, {outer.max.x, inner.max.y}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++)
        carom_draw_context_fill_box(context, sides[i], style);
}

void carom_draw_context_draw_line(const CaromDrawContext *context, CaromVec from, CaromVec to,
                                  CaromStyle style)
{
    CaromBounds screen = get_screen(context), bounds = carom_bounds_between(from, to);
    if (!carom_bounds_overlap(screen, bounds))
        return;
    CaromVec size = carom_bounds_size(bounds);
    double scale = context->device_scale;
    if (context->raster && (size.x + size.y) * scale < CAROM_RASTER_MAX_SIZE) {
        carom_raster_draw_line(context->raster, vec_scale(from, scale), vec_scale(to, scale),
                               style.width * scale, style.color, style.alpha);
        return;
    }
    const CaromViewport *viewport = &context->picture->viewport;
    const CaromVec ends[] = {carom_viewport_to_world(viewport, from),
                             carom_viewport_to_world(viewport, to)};
    carom_paint_trace_points(context->cr, viewport, ends, G_N_ELEMENTS(ends), false);
    cairo_set_line_cap(context->cr, CAIRO_LINE_CAP_BUTT);
    carom_draw_context_stroke_path(context, style, 0);
    cairo_set_line_cap(context->cr, CAIRO_LINE_CAP_ROUND);
}

void carom_draw_context_draw_dot(const CaromDrawContext *context, CaromVec centre, CaromStyle style)
{
    if (!carom_bounds_contain(get_screen(context), (CaromBounds){centre, centre}) ||
        raster_ring(context, centre, 0, style.width / 2, style))
        return;
    cairo_arc(context->cr, centre.x, centre.y, style.width / 2, 0, 2 * CAROM_PI);
    fill_path(context, style);
}
