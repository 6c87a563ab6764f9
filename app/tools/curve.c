/* Generates the points of smoothed strokes and regular polygons. */
#include "curve.h"

#include "editor/decimal.h"
#include "scene/shape.h"

#define SAMPLE_PIXELS 2.0
#define MAX_SAMPLES 4000
/* Passes of (1, 2, 1) / 4 over the samples: a blur with a deviation of 24 pixels. */
#define SMOOTHING_PASSES 288
/* Rounding must leave no kink between short arcs. */
#define ROUNDING_PIXELS 1e-4
#define BULGE_ROUNDING 1e-8
/* A stroke takes a heading within this cosine, about 25 degrees. */
#define NEAR_HEADING 0.9
/* How far arcs, and a body's outline, may stray from the smoothed stroke. */
#define ARC_TOLERANCE_PIXELS 0.3
#define SOLID_TOLERANCE_PIXELS 0.4

/* Evenly spaced along the path, from its first point to its last. */
static GArray *resample(const CaromVec *path, size_t count, double pixel)
{
    double length = 0;
    for (size_t i = 1; i < count; i++)
        length += vec_distance(path[i - 1], path[i]);
    size_t steps = (size_t)CLAMP(length / (SAMPLE_PIXELS * pixel), 1, MAX_SAMPLES);

    GArray *samples = g_array_sized_new(FALSE, FALSE, sizeof(CaromVec), steps + 1);
    g_array_append_val(samples, path[0]);
    double walked = 0;
    for (size_t i = 1; i < count; i++) {
        CaromVec edge = vec_sub(path[i], path[i - 1]);
        double edge_length = vec_length(edge);
        while (samples->len < steps && length * samples->len / steps < walked + edge_length) {
            double fraction = (length * samples->len / steps - walked) / edge_length;
            CaromVec sample = vec_add_scaled(path[i - 1], edge, fraction);
            g_array_append_val(samples, sample);
        }
        walked += edge_length;
    }
    g_array_append_val(samples, path[count - 1]);
    return samples;
}

static CaromVec blend(CaromVec before, CaromVec point, CaromVec after)
{
    return vec_scale(vec_add_scaled(vec_add(before, after), point, 2), 0.25);
}

/* A closed path ends in a copy of its first point. */
static void blur(CaromVec *path, size_t count, bool closed)
{
    CaromVec before = path[0];
    CaromVec seam = blend(path[count - 2], path[0], path[1]);
    for (size_t i = 1; i + 1 < count; i++) {
        CaromVec point = path[i];
        path[i] = blend(before, point, path[i + 1]);
        before = point;
    }
    if (closed)
        path[0] = path[count - 1] = seam;
}

/* A blur also pulls bends inwards. The residual is blurred too and added back, which
 * restores the bends and not the jitter. */
static void remove_jitter(CaromVec *path, size_t count, bool closed)
{
    /* A full blur would shrink a small loop to a point. */
    size_t passes = MIN(SMOOTHING_PASSES, count * count / 200);
    g_autofree CaromVec *residual = g_memdup2(path, count * sizeof *path);
    for (size_t pass = 0; pass < passes; pass++)
        blur(path, count, closed);
    for (size_t i = 0; i < count; i++)
        residual[i] = vec_sub(residual[i], path[i]);
    for (size_t pass = 0; pass < passes; pass++)
        blur(residual, count, closed);
    for (size_t i = 0; i < count; i++)
        path[i] = vec_add(path[i], residual[i]);
}

static GArray *smooth(const GArray *stroke, bool closed, double pixel)
{
    g_autoptr(GArray) path = g_array_copy((GArray *)stroke);
    if (closed)
        g_array_append_vals(path, stroke->data, 1);
    GArray *samples = resample((CaromVec *)path->data, path->len, pixel);
    remove_jitter((CaromVec *)samples->data, samples->len, closed);
    return samples;
}

typedef struct {
    const CaromVec *path;
    size_t last;
    CaromVec headings[2]; /* At its two ends. */
    double pixel;
} Samples;

static CaromVec get_heading(const Samples *samples, size_t i)
{
    if (i == 0 || i == samples->last)
        return samples->headings[i > 0];
    return vec_sub(samples->path[i + 1], samples->path[i - 1]);
}

/* Returns whether the arcs follow the samples between those two. */
static bool fit_biarc(const Samples *samples, size_t first, size_t last, CaromEdge arcs[2])
{
    const CaromVec *path = samples->path;
    carom_edge_make_biarc(path[first], get_heading(samples, first), vec(0, 0), path[last],
                          get_heading(samples, last), arcs);
    for (size_t i = first + 1; i < last; i++)
        if (!(fmin(vec_distance(path[i], carom_edge_get_nearest(arcs[0], path[i])),
                   vec_distance(path[i], carom_edge_get_nearest(arcs[1], path[i]))) <=
              ARC_TOLERANCE_PIXELS * samples->pixel))
            return false;
    return !vec_equal(path[first], path[last]);
}

/* The furthest sample that one pair of arcs reaches, by halving. Two short pairs are better than a
 * long one and a stub, which would turn sharply to reach the last heading. */
static size_t find_reach(const Samples *samples, size_t first)
{
    CaromEdge arcs[2];
    size_t reach = first + 1, too_far = samples->last;
    if (fit_biarc(samples, first, too_far, arcs))
        return too_far;
    while (reach + 1 < too_far) {
        size_t middle = MIN((reach + too_far) / 2, 2 * reach - first + 16);
        *(fit_biarc(samples, first, middle, arcs) ? &reach : &too_far) = middle;
    }
    size_t half = (first + samples->last + 1) / 2;
    return half < reach && fit_biarc(samples, first, half, arcs) ? half : reach;
}

static CaromVec choose_heading(CaromVec own, CaromVec offered)
{
    return vec_dot(own, offered) > NEAR_HEADING * vec_length(own) ? offered : own;
}

void carom_curve_fit_arcs(GArray *points, GArray *bulges, const GArray *stroke, bool closed,
                          const CaromVec headings[2], double pixel)
{
    g_autoptr(GArray) smoothed = smooth(stroke, closed, pixel);
    const CaromVec *path = (CaromVec *)smoothed->data;
    size_t last = smoothed->len - 1;
    Samples samples = {path,
                       last,
                       {choose_heading(vec_sub(path[1], path[0]), headings[0]),
                        choose_heading(vec_sub(path[last], path[last - 1]), headings[1])},
                       pixel};
    if (closed)
        samples.headings[0] = samples.headings[1] = vec_sub(path[1], path[last - 1]);
    g_array_set_size(points, 0);
    g_array_set_size(bulges, 0);
    for (size_t first = 0, reach; first < last; first = reach) {
        CaromEdge arcs[2];
        reach = find_reach(&samples, first);
        fit_biarc(&samples, first, reach, arcs);
        for (int i = 0; i < 2; i++) {
            CaromVec point = points->len == 0 && !closed
                                 ? path[0]
                                 : carom_decimal_round_point(arcs[i].from, ROUNDING_PIXELS * pixel);
            double bulge = carom_decimal_round(arcs[i].bulge, BULGE_ROUNDING);
            g_array_append_val(points, point);
            g_array_append_val(bulges, bulge);
        }
    }
    if (!closed)
        g_array_append_val(points, path[last]);
}

static bool follows_chord(const CaromVec *path, size_t first, size_t last, double tolerance)
{
    for (size_t i = first + 1; i < last; i++)
        if (vec_distance(path[i], vec_nearest_on_segment(path[i], path[first], path[last])) >
            tolerance)
            return false;
    return true;
}

/* Drops the vertices that lie within `tolerance` of the edge that replaces them. */
static void drop_vertices(GArray *points, double tolerance)
{
    CaromVec *path = (CaromVec *)points->data;
    size_t kept = 1, first = 0;
    for (size_t i = 1; i < points->len; i++) {
        if (i + 1 == points->len || !follows_chord(path, first, i + 1, tolerance)) {
            path[kept++] = path[i];
            first = i;
        }
    }
    g_array_set_size(points, MIN(kept, points->len));
}

static bool straddles(CaromEdge edge, CaromEdge line)
{
    CaromVec along = vec_sub(line.to, line.from);
    return (vec_cross(along, vec_sub(edge.from, line.from)) > 0) !=
           (vec_cross(along, vec_sub(edge.to, line.from)) > 0);
}

/* Where two edges cross, the outline has two loops: this drops the smaller. False if none cross. */
static bool drop_loop(GArray *points)
{
    CaromShape outline = carom_shape_path((CaromVec *)points->data, points->len, true);
    for (uint32_t j = 2; j < outline.point_count; j++) {
        for (uint32_t i = j + 1 == outline.point_count ? 1 : 0; i + 1 < j; i++) {
            CaromEdge a = carom_shape_get_edge(&outline, i), b = carom_shape_get_edge(&outline, j);
            if (!straddles(a, b) || !straddles(b, a))
                continue;
            CaromShape between = carom_shape_path(&outline.points[i + 1], j - i, true);
            g_autoptr(GArray) rest = g_array_remove_range(g_array_copy(points), i + 1, j - i);
            CaromShape around = carom_shape_path((CaromVec *)rest->data, rest->len, true);
            if (carom_shape_get_area(&between) > carom_shape_get_area(&around))
                g_array_remove_range(g_array_set_size(points, j + 1), 0, i + 1);
            else
                g_array_remove_range(points, i + 1, j - i);
            return true;
        }
    }
    return false;
}

void carom_curve_make_solid(GArray *points, const GArray *stroke, double pixel)
{
    g_autoptr(GArray) samples = smooth(stroke, true, pixel);
    g_array_set_size(points, 0);
    for (size_t i = 0; i + 1 < samples->len; i++) {
        CaromVec point =
            carom_decimal_round_point(g_array_index(samples, CaromVec, i), pixel / 100);
        g_array_append_val(points, point);
    }
    double tolerance = SOLID_TOLERANCE_PIXELS * pixel;
    do {
        drop_vertices(points, tolerance);
        tolerance *= 2;
    } while (points->len > CAROM_MAX_BODY_POINTS);
    while (drop_loop(points))
        continue;
}

void carom_curve_regular(GArray *points, CaromVec centre, CaromVec vertex, int sides, double pixel)
{
    g_array_set_size(points, 0);
    CaromVec arm = vec_sub(vertex, centre);
    for (int i = 0; i < sides; i++) {
        double angle = 2 * CAROM_PI * i / sides;
        CaromVec point =
            vec_add_scaled(vec_add_scaled(centre, arm, cos(angle)), vec_perp(arm), sin(angle));
        point = carom_decimal_clean_point(point, pixel);
        g_array_append_val(points, point);
    }
}
