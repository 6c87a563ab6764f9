/* Circular arcs stay exact. Béziers and ellipses are fitted with arcs that join smoothly. */
#include "svg-outline.h"

#include <math.h>

/* How far arcs may stray from a Bézier, as a fraction of its length. A quarter circle that is
 * drawn as one Bézier is then one arc. */
#define TOLERANCE 3e-4
#define MAX_HALVINGS 8
#define SAMPLES 8
#define LARGEST_FITTED_BULGE 0.6
/* Relative coordinates add up their rounding, so ends this near, against the outline's size, meet.
 */
#define CLOSING_GAP 1e-4
/* Nearer to a whole turn, an arc's ends would say little about its centre. */
#define LARGEST_TURN (1.75 * CAROM_PI)

static void add_edge(CaromPen *pen, CaromEdge edge)
{
    if (vec_equal(edge.from, edge.to) || pen->edges_left == 0)
        return;
    if (!pen->edges)
        pen->edges = g_array_new(FALSE, FALSE, sizeof edge);
    pen->edges_left--;
    g_array_append_val(pen->edges, edge);
}

static void end_outline(CaromPen *pen, bool closed)
{
    if (!pen->edges || pen->edges->len == 0)
        return;
    CaromEdge *edges = (CaromEdge *)pen->edges->data, *last = &edges[pen->edges->len - 1];
    double size = 0;
    for (guint i = 0; i < pen->edges->len; i++)
        size = fmax(size, vec_distance(edges[0].from, edges[i].to));
    if (vec_distance(last->to, edges[0].from) <= CLOSING_GAP * size) {
        last->to = edges[0].from;
        closed = true;
    } else if (closed || pen->closes) {
        closed = true;
        add_edge(pen, (CaromEdge){last->to, edges[0].from, 0});
    }
    pen->take((const CaromEdge *)pen->edges->data, pen->edges->len, closed, pen->data);
    g_array_set_size(pen->edges, 0);
}

void carom_pen_move(CaromPen *pen, CaromVec to)
{
    end_outline(pen, false);
    pen->start = pen->point = to;
}

void carom_pen_close(CaromPen *pen)
{
    end_outline(pen, true);
    pen->point = pen->start;
}

void carom_pen_finish(CaromPen *pen)
{
    end_outline(pen, false);
    g_clear_pointer(&pen->edges, g_array_unref);
}

static void bend_to(CaromPen *pen, CaromVec to, double bulge)
{
    add_edge(pen, (CaromEdge){carom_matrix_apply(&pen->matrix, pen->point),
                              carom_matrix_apply(&pen->matrix, to),
                              carom_matrix_mirrors(&pen->matrix) ? 0 - bulge : bulge});
    pen->point = to;
}

void carom_pen_line(CaromPen *pen, CaromVec to)
{
    bend_to(pen, to, 0);
}

static CaromVec mix(CaromVec a, CaromVec b, double share)
{
    return vec_add_scaled(a, vec_sub(b, a), share);
}

/* The two parts share their middle point. */
static void split_curve(const CaromVec curve[4], double share, CaromVec parts[7])
{
    CaromVec between = mix(curve[1], curve[2], share);
    parts[0] = curve[0];
    parts[1] = mix(curve[0], curve[1], share);
    parts[2] = mix(parts[1], between, share);
    parts[6] = curve[3];
    parts[5] = mix(curve[2], curve[3], share);
    parts[4] = mix(between, parts[5], share);
    parts[3] = mix(parts[2], parts[4], share);
}

static bool fits(const CaromVec curve[4], const CaromEdge *arcs, size_t count, double tolerance)
{
    for (size_t i = 0; i < count; i++)
        if (!(fabs(arcs[i].bulge) <= LARGEST_FITTED_BULGE) || vec_equal(arcs[i].from, arcs[i].to))
            return false;
    for (int i = 1; i < SAMPLES; i++) {
        CaromVec parts[7];
        split_curve(curve, (double)i / SAMPLES, parts);
        double distance = INFINITY;
        for (size_t j = 0; j < count; j++)
            distance =
                fmin(distance, vec_distance(carom_edge_get_nearest(arcs[j], parts[3]), parts[3]));
        if (distance > tolerance)
            return false;
    }
    return true;
}

/* Away from `end`, passing over handles that have no length. */
static CaromVec get_direction(CaromVec end, CaromVec near, CaromVec far, CaromVec other,
                              double least)
{
    return vec_sub(vec_distance(near, end) > least  ? near
                   : vec_distance(far, end) > least ? far
                                                    : other,
                   end);
}

static void fit_curve(CaromPen *pen, const CaromVec curve[4], double tolerance, int halvings)
{
    CaromVec start = get_direction(curve[0], curve[1], curve[2], curve[3], tolerance / 1000);
    CaromVec back = get_direction(curve[3], curve[2], curve[1], curve[0], tolerance / 1000);
    CaromEdge arcs[2] = {carom_edge_leaving(curve[0], start, curve[3])};
    CaromEdge beyond = {curve[3], vec_sub(curve[3], back), 0};
    if (fits(curve, arcs, 1, tolerance) && carom_edges_join_smoothly(arcs[0], beyond)) {
        add_edge(pen, arcs[0]);
        return;
    }
    CaromVec parts[7];
    split_curve(curve, 0.5, parts);
    carom_edge_make_biarc(curve[0], start, vec_sub(parts[4], parts[2]), curve[3],
                          vec_scale(back, -1), arcs);
    if (fits(curve, arcs, 2, tolerance)) {
        add_edge(pen, arcs[0]);
        add_edge(pen, arcs[1]);
    } else if (halvings < MAX_HALVINGS && pen->edges_left > 0) {
        fit_curve(pen, parts, tolerance, halvings + 1);
        fit_curve(pen, parts + 3, tolerance, halvings + 1);
    } else {
        add_edge(pen, (CaromEdge){curve[0], curve[3], 0});
    }
}

void carom_pen_curve(CaromPen *pen, CaromVec first, CaromVec second, CaromVec to)
{
    CaromVec curve[] = {pen->point, first, second, to};
    double length = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(curve); i++) {
        curve[i] = carom_matrix_apply(&pen->matrix, curve[i]);
        length += i > 0 ? vec_distance(curve[i - 1], curve[i]) : 0;
    }
    if (!(length > 0 && isfinite(length))) {
        carom_pen_line(pen, to);
        return;
    }
    fit_curve(pen, curve, TOLERANCE * length, 0);
    pen->point = to;
}

/* `frame` leads from the unit circle to the ellipse. */
static void draw_ellipse(CaromPen *pen, cairo_matrix_t frame, double from, double turn, CaromVec to)
{
    cairo_matrix_t whole = carom_matrix_then(frame, pen->matrix);
    bool is_circle = carom_matrix_gives_circle(&whole, vec(1, 1));
    int count = (int)ceil(fabs(turn) / (is_circle ? LARGEST_TURN : CAROM_PI / 4) - 1e-9);
    count = MAX(count, 1);
    double step = turn / count, handle = tan(step / 4) * 4 / 3;
    for (int i = 1; i <= count; i++) {
        CaromVec a = vec(cos(from + (i - 1) * step), sin(from + (i - 1) * step));
        CaromVec b = vec(cos(from + i * step), sin(from + i * step));
        CaromVec end = i == count ? to : carom_matrix_apply(&frame, b);
        if (is_circle)
            bend_to(pen, end, tan(step / 4));
        else
            carom_pen_curve(pen, carom_matrix_apply(&frame, vec_add_scaled(a, vec_perp(a), handle)),
                            carom_matrix_apply(&frame, vec_add_scaled(b, vec_perp(b), -handle)),
                            end);
    }
}

void carom_pen_arc(CaromPen *pen, CaromVec radii, double degrees, bool is_large, bool sweeps,
                   CaromVec to)
{
    /* Worked out where the ellipse is the unit circle, with the chord's middle as the origin. */
    radii = vec(fabs(radii.x), fabs(radii.y));
    cairo_matrix_t unturn = carom_matrix_turn(-degrees);
    CaromVec half = carom_matrix_apply(&unturn, vec_scale(vec_sub(to, pen->point), 0.5));
    half = vec(half.x / radii.x, half.y / radii.y);
    double length = vec_length(half);
    if (!(length > 0 && isfinite(length))) {
        carom_pen_line(pen, to);
        return;
    }
    /* Radii that are too small grow until they reach, and rounding must not spoil a half circle. */
    if (length > 1 - 1e-10) {
        radii = vec_scale(radii, length);
        half = vec_scale(half, 1 / length);
        length = 1;
    }
    double height = sqrt(1 - length * length) / length;
    CaromVec centre = vec_scale(vec_perp(half), is_large == sweeps ? -height : height);
    double turn = is_large ? 2 * CAROM_PI - 2 * asin(length) : 2 * asin(length);
    cairo_matrix_t frame = carom_matrix_then(
        carom_matrix_then(carom_matrix_move(centre), carom_matrix_scale(radii.x, radii.y)),
        carom_matrix_then(carom_matrix_turn(degrees), carom_matrix_move(mix(pen->point, to, 0.5))));
    draw_ellipse(pen, frame, atan2(-half.y - centre.y, -half.x - centre.x), sweeps ? turn : -turn,
                 to);
}
