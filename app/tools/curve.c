/* Generates the points of smoothed strokes, arcs and regular polygons. */
#include "curve.h"

#include "editor/decimal.h"
#include "scene/shape.h"

#define BEND_ANGLE (CAROM_PI / 180)
#define SAMPLE_PIXELS 2.0
#define MAX_SAMPLES 4000
/* Passes of (1, 2, 1) / 4 over the samples: a blur with a deviation of 24 pixels. */
#define SMOOTHING_PASSES 288
/* Rounding must bend a short segment by much less than BEND_ANGLE. */
#define ROUNDING_PIXELS 0.01
/* How far a body's outline may stray from the stroke. */
#define SOLID_TOLERANCE_PIXELS 0.4

static void append_rounded(GArray *points, CaromVec point, double pixel)
{
    point = carom_decimal_round_point(point, ROUNDING_PIXELS * pixel);
    g_array_append_val(points, point);
}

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

/* Keeps the samples at which the path has turned by BEND_ANGLE since the last one kept. */
static void simplify(GArray *points, const CaromVec *path, size_t count, double pixel)
{
    double turned = 0;
    for (size_t i = 1; i + 1 < count; i++) {
        CaromVec in = vec_sub(path[i], path[i - 1]), out = vec_sub(path[i + 1], path[i]);
        turned += fabs(atan2(vec_cross(in, out), vec_dot(in, out)));
        if (turned >= BEND_ANGLE * 0.75) {
            append_rounded(points, path[i], pixel);
            turned = 0;
        }
    }
}

void carom_curve_smooth(GArray *points, const GArray *stroke, bool closed, double pixel)
{
    g_autoptr(GArray) path = g_array_copy((GArray *)stroke);
    if (closed)
        g_array_append_vals(path, stroke->data, 1);
    g_autoptr(GArray) samples = resample((CaromVec *)path->data, path->len, pixel);
    CaromVec *smooth = (CaromVec *)samples->data;
    remove_jitter(smooth, samples->len, closed);

    g_array_set_size(points, 0);
    if (closed)
        append_rounded(points, smooth[0], pixel);
    else
        g_array_append_val(points, smooth[0]);
    simplify(points, smooth, samples->len, pixel);
    if (!closed)
        g_array_append_val(points, smooth[samples->len - 1]);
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

void carom_curve_make_solid(GArray *points, double pixel)
{
    double tolerance = SOLID_TOLERANCE_PIXELS * pixel;
    do {
        drop_vertices(points, tolerance);
        tolerance *= 2;
    } while (points->len > CAROM_MAX_BODY_POINTS);
    while (drop_loop(points))
        continue;
}

void carom_curve_arc(GArray *points, CaromVec from, CaromVec to, double sweep, double pixel)
{
    g_array_set_size(points, 0);
    g_array_append_val(points, from);
    CaromVec chord = vec_sub(to, from);
    int segments = (int)lround(fabs(sweep) / BEND_ANGLE);
    for (int i = 1; i < segments; i++) {
        /* The chord to this point, as a turned and shortened copy of the whole one. */
        double part = sweep * i / segments, turn = (part - sweep) / 2;
        CaromVec turned = vec_add_scaled(vec_scale(chord, cos(turn)), vec_perp(chord), sin(turn));
        append_rounded(points, vec_add_scaled(from, turned, sin(part / 2) / sin(sweep / 2)),
                       pixel / 10);
    }
    g_array_append_val(points, to);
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
