#include "draw-context.h"

#include <glib.h>

/* Cairo is as quick for larger circles, and rounder than single precision allows. */
#define MAX_RASTER_RADIUS 200.0
#define OFF_SCREEN_MARGIN 16.0

CaromBounds carom_draw_context_project_bounds(const CaromDrawContext *sheet, CaromBounds world)
{
    return carom_bounds_between(carom_draw_context_project(sheet, world.min),
                                carom_draw_context_project(sheet, world.max));
}

static CaromBounds get_screen(const CaromDrawContext *sheet)
{
    const CaromViewport *viewport = &sheet->picture->viewport;
    return carom_bounds_grow((CaromBounds){{0, 0}, {viewport->width, viewport->height}},
                             OFF_SCREEN_MARGIN);
}

static void fill_path(const CaromDrawContext *sheet, CaromInk ink)
{
    carom_paint_color(sheet->cr, ink.color, ink.alpha);
    cairo_fill(sheet->cr);
}

void carom_draw_context_stroke_path(const CaromDrawContext *sheet, CaromInk ink, double dash)
{
    const double pattern[] = {dash, dash + ink.width};
    carom_paint_color(sheet->cr, ink.color, ink.alpha);
    cairo_set_line_width(sheet->cr, ink.width);
    cairo_set_dash(sheet->cr, pattern, dash > 0 ? G_N_ELEMENTS(pattern) : 0, 0);
    cairo_stroke(sheet->cr);
    cairo_set_dash(sheet->cr, NULL, 0, 0);
}

static bool raster_ring(const CaromDrawContext *sheet, CaromVec centre, double inner, double outer,
                        CaromInk ink)
{
    if (!sheet->raster || outer > MAX_RASTER_RADIUS)
        return false;
    double scale = sheet->device_scale;
    carom_raster_fill_ring(sheet->raster, vec_scale(centre, scale), inner * scale, outer * scale,
                           ink.color, ink.alpha);
    return true;
}

void carom_draw_context_fill(const CaromDrawContext *sheet, const CaromObject *object, CaromInk ink)
{
    const CaromViewport *viewport = &sheet->picture->viewport;
    CaromBounds bounds = carom_object_get_bounds(object);
    if (!carom_bounds_overlap(sheet->view, bounds))
        return;
    bool is_round = carom_object_has_radius(object);
    if (!is_round && !carom_kind_is_outline(object->kind)) {
        carom_draw_context_fill_box(sheet, carom_draw_context_project_bounds(sheet, bounds), ink);
    } else if (!is_round ||
               !raster_ring(sheet, carom_draw_context_project(sheet, object->motion.position), 0,
                            object->radius * viewport->zoom, ink)) {
        carom_paint_trace(sheet->cr, viewport, object);
        fill_path(sheet, ink);
    }
}

void carom_draw_context_stroke(const CaromDrawContext *sheet, const CaromObject *object, double gap,
                               CaromInk ink)
{
    const CaromViewport *viewport = &sheet->picture->viewport;
    CaromBounds bounds = carom_object_get_bounds(object);
    if (!carom_bounds_overlap(sheet->view, bounds))
        return;
    bool is_round = carom_object_has_radius(object);
    if (!is_round && !carom_kind_is_outline(object->kind)) {
        carom_draw_context_stroke_box(
            sheet, carom_bounds_grow(carom_draw_context_project_bounds(sheet, bounds), gap), ink);
        return;
    }
    double radius = object->radius * viewport->zoom + gap;
    if (is_round && raster_ring(sheet, carom_draw_context_project(sheet, object->motion.position),
                                radius - ink.width / 2, radius + ink.width / 2, ink))
        return;
    CaromObject grown = *object;
    grown.radius += gap / viewport->zoom;
    carom_paint_trace(sheet->cr, viewport, &grown);
    carom_draw_context_stroke_path(sheet, ink, 0);
}

static void trace_box(const CaromDrawContext *sheet, CaromBounds box)
{
    CaromBounds screen = get_screen(sheet);
    if (!carom_bounds_overlap(screen, box))
        return;
    double left = MAX(box.min.x, screen.min.x), top = MAX(box.min.y, screen.min.y);
    cairo_rectangle(sheet->cr, left, top, MIN(box.max.x, screen.max.x) - left,
                    MIN(box.max.y, screen.max.y) - top);
}

void carom_draw_context_fill_box(const CaromDrawContext *sheet, CaromBounds box, CaromInk ink)
{
    if (sheet->raster) {
        CaromBounds real = {vec_scale(box.min, sheet->device_scale),
                            vec_scale(box.max, sheet->device_scale)};
        carom_raster_fill_box(sheet->raster, real, ink.color, ink.alpha);
    } else {
        trace_box(sheet, box);
        fill_path(sheet, ink);
    }
}

void carom_draw_context_stroke_box(const CaromDrawContext *sheet, CaromBounds box, CaromInk ink)
{
    if (!sheet->raster) {
        trace_box(sheet, box);
        carom_draw_context_stroke_path(sheet, ink, 0);
        return;
    }
    CaromBounds outer = carom_bounds_grow(box, ink.width / 2),
                inner = carom_bounds_grow(box, -ink.width / 2);
    const CaromBounds sides[] = {
        {outer.min, {outer.max.x, inner.min.y}},
        {{outer.min.x, inner.max.y}, outer.max},
        {{outer.min.x, inner.min.y}, {inner.min.x, inner.max.y}},
        {{inner.max.x, inner.min.y}, {outer.max.x, inner.max.y}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++)
        carom_draw_context_fill_box(sheet, sides[i], ink);
}

void carom_draw_context_draw_line(const CaromDrawContext *sheet, CaromVec from, CaromVec to,
                                  CaromInk ink)
{
    CaromBounds screen = get_screen(sheet), bounds = carom_bounds_between(from, to);
    if (!carom_bounds_overlap(screen, bounds))
        return;
    CaromVec size = carom_bounds_size(bounds);
    double scale = sheet->device_scale;
    if (sheet->raster && (size.x + size.y) * scale < CAROM_RASTER_MAX_SIZE) {
        carom_raster_draw_line(sheet->raster, vec_scale(from, scale), vec_scale(to, scale),
                               ink.width * scale, ink.color, ink.alpha);
        return;
    }
    const CaromViewport *viewport = &sheet->picture->viewport;
    const CaromVec ends[] = {carom_viewport_to_world(viewport, from),
                             carom_viewport_to_world(viewport, to)};
    carom_paint_trace_points(sheet->cr, viewport, ends, G_N_ELEMENTS(ends), false);
    cairo_set_line_cap(sheet->cr, CAIRO_LINE_CAP_BUTT);
    carom_draw_context_stroke_path(sheet, ink, 0);
    cairo_set_line_cap(sheet->cr, CAIRO_LINE_CAP_ROUND);
}

void carom_draw_context_draw_dot(const CaromDrawContext *sheet, CaromVec centre, CaromInk ink)
{
    if (!carom_bounds_contain(get_screen(sheet), (CaromBounds){centre, centre}) ||
        raster_ring(sheet, centre, 0, ink.width / 2, ink))
        return;
    cairo_arc(sheet->cr, centre.x, centre.y, ink.width / 2, 0, 2 * CAROM_PI);
    fill_path(sheet, ink);
}
