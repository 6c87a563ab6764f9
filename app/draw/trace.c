/* Paths that stay near the viewport. Cairo keeps coordinates in 24.8 fixed point, so a wall that is
 * zoomed far enough would wrap around, and it dashes every off-screen pixel of a line. */
#include "paint.h"

#include <glib.h>

/* Wider than any stroke, so what runs along the fence is never seen. */
#define FENCE_MARGIN 32.0
#define LEAST_STEP_PIXELS 0.4
#define ARC_STEPS 128

typedef struct {
    cairo_t *cr;
    CaromBounds fence;
    CaromVec position; /* Where the true line has got to. */
    CaromVec drawn;    /* The last point given to cairo. */
} Pen;

static CaromBounds get_fence(const CaromViewport *viewport)
{
    CaromBounds screen = {{0, 0}, {viewport->width, viewport->height}};
    return carom_bounds_grow(screen, FENCE_MARGIN);
}

static CaromVec hold_within(CaromBounds fence, CaromVec point)
{
    return vec(CLAMP(point.x, fence.min.x, fence.max.x), CLAMP(point.y, fence.min.y, fence.max.y));
}

static Pen pen_start(cairo_t *cr, const CaromViewport *viewport, CaromVec point)
{
    Pen pen = {.cr = cr, .fence = get_fence(viewport), .position = point};
    pen.drawn = hold_within(pen.fence, point);
    cairo_move_to(cr, pen.drawn.x, pen.drawn.y);
    return pen;
}

static void pen_emit(Pen *pen, CaromVec point)
{
    point = hold_within(pen->fence, point);
    if (fabs(point.x - pen->drawn.x) + fabs(point.y - pen->drawn.y) < LEAST_STEP_PIXELS)
        return;
    cairo_line_to(pen->cr, point.x, point.y);
    pen->drawn = point;
}

/* Splits the line where it crosses a side of the fence, and presses the outer parts onto the fence.
 * What is inside, and what a closed path encloses there, stays the same. */
static void pen_line_to(Pen *pen, CaromVec to)
{
    CaromVec from = pen->position, step = vec_sub(to, from);
    if (!carom_bounds_contain(pen->fence, carom_bounds_between(from, to))) {
        const double crossings[] = {
            (pen->fence.min.x - from.x) / step.x, (pen->fence.max.x - from.x) / step.x,
            (pen->fence.min.y - from.y) / step.y, (pen->fence.max.y - from.y) / step.y};
        for (double done = 0; done < 1;) {
            double next = 1;
            for (size_t i = 0; i < G_N_ELEMENTS(crossings); i++)
                if (crossings[i] > done && crossings[i] < next)
                    next = crossings[i];
            pen_emit(pen, vec_add_scaled(from, step, next));
            done = next;
        }
    }
    pen_emit(pen, to);
    pen->position = to;
}

void carom_paint_trace_points(cairo_t *cr, const CaromViewport *viewport, const CaromVec *points,
                              size_t count, bool closed)
{
    if (count == 0)
        return;
    CaromVec first = carom_viewport_to_screen(viewport, points[0]);
    Pen pen = pen_start(cr, viewport, first);
    for (size_t i = 1; i < count; i++)
        pen_line_to(&pen, carom_viewport_to_screen(viewport, points[i]));
    if (closed) {
        pen_line_to(&pen, first);
        cairo_close_path(cr);
    } else {
        cairo_line_to(cr, pen.drawn.x,
                      pen.drawn.y); /* A line shorter than a step is still a dot. */
    }
}

static void trace_circle(cairo_t *cr, const CaromViewport *viewport, CaromVec centre, double radius)
{
    CaromBounds fence = get_fence(viewport);
    CaromVec to_view = vec_sub(carom_bounds_centre(fence), centre);
    double distance = vec_length(to_view), reach = vec_length(carom_bounds_size(fence)) / 2;
    if (distance - reach > radius)
        return;
    if (distance + reach < radius) {
        carom_paint_trace_rounded(cr, fence, 0);
    } else if (radius < 3 * reach) {
        cairo_new_sub_path(cr);
        cairo_arc(cr, centre.x, centre.y, radius, 0, 2 * CAROM_PI);
        cairo_close_path(cr);
    } else {
        /* Only the slice that faces the view. */
        double facing = atan2(to_view.y, to_view.x), spread = asin(reach / distance);
        Pen pen = pen_start(cr, viewport, centre);
        for (int i = 0; i <= ARC_STEPS; i++) {
            double angle = facing + spread * (2.0 * i / ARC_STEPS - 1);
            pen_line_to(&pen, vec_add_scaled(centre, vec(cos(angle), sin(angle)), radius));
        }
        pen_line_to(&pen, centre);
        cairo_close_path(cr);
    }
}

void carom_paint_trace(cairo_t *cr, const CaromViewport *viewport, const CaromObject *object)
{
    CaromVec centre = object->motion.position;
    if (carom_kind_is_outline(object->kind)) {
        carom_paint_trace_points(cr, viewport, object->points, object->point_count,
                                 object->kind == CAROM_POLYGON);
    } else if (carom_object_has_radius(object)) {
        trace_circle(cr, viewport, carom_viewport_to_screen(viewport, centre),
                     object->radius * viewport->zoom);
    } else {
        CaromBounds box = carom_bounds_around(centre, vec(object->width / 2, object->height / 2));
        const CaromVec corners[] = {
            box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
        carom_paint_trace_points(cr, viewport, corners, G_N_ELEMENTS(corners), true);
    }
}

void carom_paint_trace_rounded(cairo_t *cr, CaromBounds box, double radius)
{
    CaromBounds inner = carom_bounds_grow(box, -radius);
    cairo_new_sub_path(cr);
    cairo_arc(cr, inner.max.x, inner.max.y, radius, 0, CAROM_PI / 2);
    cairo_arc(cr, inner.min.x, inner.max.y, radius, CAROM_PI / 2, CAROM_PI);
    cairo_arc(cr, inner.min.x, inner.min.y, radius, CAROM_PI, 3 * CAROM_PI / 2);
    cairo_arc(cr, inner.max.x, inner.min.y, radius, 3 * CAROM_PI / 2, 2 * CAROM_PI);
    cairo_close_path(cr);
}
