/* Paths that stay near the viewport. Cairo keeps coordinates in 24.8 fixed point, so a wall that is
 * zoomed far enough would wrap around, and it dashes every off-screen pixel of a line. */
#include "trace.h"

#include <glib.h>

/* Wider than any stroke, so what runs along the clip box is never seen. */
#define CLIP_MARGIN 32.0
#define LEAST_STEP_PIXELS 0.4
#define LEAST_SWELL_PIXELS 0.05
#define ARC_STEPS 128

typedef struct {
    CaromCanvas *canvas;
    CaromBounds clip;
    CaromVec position; /* Where the true line has got to. */
    CaromVec drawn;    /* The last point given to the canvas. */
} Pen;

static CaromBounds get_clip(const CaromViewport *viewport)
{
    CaromBounds screen = {{0, 0}, {viewport->width, viewport->height}};
    return carom_bounds_grow(screen, CLIP_MARGIN);
}

static CaromVec clamp_point(CaromBounds clip, CaromVec point)
{
    return vec(CLAMP(point.x, clip.min.x, clip.max.x), CLAMP(point.y, clip.min.y, clip.max.y));
}

static Pen pen_start(CaromCanvas *canvas, const CaromViewport *viewport, CaromVec point)
{
    Pen pen = {.canvas = canvas, .clip = get_clip(viewport), .position = point};
    pen.drawn = clamp_point(pen.clip, point);
    carom_canvas_move_to(canvas, pen.drawn);
    return pen;
}

static void pen_emit(Pen *pen, CaromVec point)
{
    point = clamp_point(pen->clip, point);
    if (fabs(point.x - pen->drawn.x) + fabs(point.y - pen->drawn.y) < LEAST_STEP_PIXELS)
        return;
    carom_canvas_line_to(pen->canvas, point);
    pen->drawn = point;
}

/* Splits the line where it crosses a side of the clip box, and projects the outer parts onto it.
 * What is inside, and what a closed path encloses there, stays the same. */
static void pen_line_to(Pen *pen, CaromVec to)
{
    CaromVec from = pen->position, step = vec_sub(to, from);
    if (!carom_bounds_contain(pen->clip, carom_bounds_between(from, to))) {
        const double crossings[] = {
            (pen->clip.min.x - from.x) / step.x, (pen->clip.max.x - from.x) / step.x,
            (pen->clip.min.y - from.y) / step.y, (pen->clip.max.y - from.y) / step.y};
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

/* An arc is halved until it is within a sliver of a pixel of its chord, or out of sight. */
static void pen_curve_to(Pen *pen, CaromVec to, double bulge)
{
    CaromEdge arc = {pen->position, to, bulge};
    double swell = fabs(bulge) * vec_distance(arc.from, to) / 2;
    if (!(swell > LEAST_SWELL_PIXELS) ||
        !carom_bounds_overlap(pen->clip,
                              carom_bounds_grow(carom_bounds_between(arc.from, to), swell))) {
        pen_line_to(pen, to);
        return;
    }
    CaromEdge half = carom_edge_get_part(arc, 0, 0.5);
    pen_curve_to(pen, half.to, half.bulge);
    pen_curve_to(pen, to, half.bulge);
}

/* The screen's y runs down, which turns an arc the other way. */
static void pen_edge_to(Pen *pen, CaromVec to, const CaromShape *shape, uint32_t edge)
{
    if (edge < shape->bulge_count)
        pen_curve_to(pen, to, -shape->bulges[edge]);
    else
        pen_line_to(pen, to);
}

static void trace_vertices(CaromCanvas *canvas, const CaromViewport *viewport,
                           const CaromShape *shape)
{
    uint32_t count = carom_shape_get_vertex_count(shape);
    if (count == 0)
        return;
    CaromVec first = carom_viewport_to_screen(viewport, carom_shape_get_vertex(shape, 0));
    Pen pen = pen_start(canvas, viewport, first);
    for (uint32_t i = 1; i < count; i++)
        pen_edge_to(&pen, carom_viewport_to_screen(viewport, carom_shape_get_vertex(shape, i)),
                    shape, i - 1);
    if (shape->closed) {
        pen_edge_to(&pen, first, shape, count - 1);
        carom_canvas_close_path(canvas);
    } else {
        /* A line shorter than a step is still a dot. */
        carom_canvas_line_to(canvas, pen.drawn);
    }
}

void carom_trace_points(CaromCanvas *canvas, const CaromViewport *viewport, const CaromVec *points,
                        size_t count, bool closed)
{
    CaromShape path = carom_shape_path(points, (uint32_t)count, closed);
    trace_vertices(canvas, viewport, &path);
}

static void trace_clipped_circle(CaromCanvas *canvas, const CaromViewport *viewport,
                                 CaromVec centre, double radius)
{
    CaromBounds clip = get_clip(viewport);
    CaromVec to_view = vec_sub(carom_bounds_centre(clip), centre);
    double distance = vec_length(to_view), view_radius = vec_length(carom_bounds_size(clip)) / 2;
    if (distance - view_radius > radius)
        return;
    if (distance + view_radius < radius) {
        carom_trace_rounded_box(canvas, clip, 0);
    } else if (radius < 3 * view_radius) {
        carom_trace_circle(canvas, centre, radius);
    } else {
        /* Only the slice that faces the view. */
        double facing = atan2(to_view.y, to_view.x), spread = asin(view_radius / distance);
        Pen pen = pen_start(canvas, viewport, centre);
        for (int i = 0; i <= ARC_STEPS; i++) {
            double angle = facing + spread * (2.0 * i / ARC_STEPS - 1);
            pen_line_to(&pen, vec_add_scaled(centre, vec(cos(angle), sin(angle)), radius));
        }
        pen_line_to(&pen, centre);
        carom_canvas_close_path(canvas);
    }
}

void carom_trace_shape(CaromCanvas *canvas, const CaromViewport *viewport, const CaromShape *shape)
{
    if (shape->type == CAROM_SHAPE_DISC)
        trace_clipped_circle(canvas, viewport,
                             carom_viewport_to_screen(viewport, shape->pose.position),
                             shape->radius * viewport->zoom);
    else
        trace_vertices(canvas, viewport, shape);
}

void carom_trace_rounded_box(CaromCanvas *canvas, CaromBounds box, double radius)
{
    CaromBounds inner = carom_bounds_grow(box, -radius);
    carom_canvas_move_to(canvas, vec(inner.max.x + radius, inner.max.y));
    carom_canvas_arc(canvas, inner.max, radius, 0, CAROM_PI / 2);
    carom_canvas_arc(canvas, vec(inner.min.x, inner.max.y), radius, CAROM_PI / 2, CAROM_PI);
    carom_canvas_arc(canvas, inner.min, radius, CAROM_PI, 3 * CAROM_PI / 2);
    carom_canvas_arc(canvas, vec(inner.max.x, inner.min.y), radius, 3 * CAROM_PI / 2, 2 * CAROM_PI);
    carom_canvas_close_path(canvas);
}

void carom_trace_circle(CaromCanvas *canvas, CaromVec centre, double radius)
{
    carom_canvas_move_to(canvas, vec(centre.x + radius, centre.y));
    carom_canvas_arc(canvas, centre, radius, 0, 2 * CAROM_PI);
    carom_canvas_close_path(canvas);
}

void carom_trace_chevron(CaromCanvas *canvas, CaromVec tip, CaromVec heading, double length)
{
    CaromVec base = vec_add_scaled(tip, heading, -length), side = vec_perp(heading);
    carom_canvas_move_to(canvas, vec_add_scaled(base, side, 0.85 * length));
    carom_canvas_line_to(canvas, tip);
    carom_canvas_line_to(canvas, vec_add_scaled(base, side, -0.85 * length));
}
