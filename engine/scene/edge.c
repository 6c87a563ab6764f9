/* Measures an arc from its midpoint, since the centre of a flat one is too far away to use. */
#include "edge.h"

#include "geometry/rotation.h"

#define DEGREE (CAROM_PI / 180)
/* Radians. Files that were typed, or rounded by another program, miss by about a tenth of this. */
#define LARGEST_SMOOTH_KINK 1e-3

static CaromVec get_chord(CaromEdge edge)
{
    return vec_sub(edge.to, edge.from);
}

static bool is_straight(CaromEdge edge)
{
    return edge.bulge == 0 || vec_equal(edge.from, edge.to);
}

static CaromVec normalise(CaromVec a)
{
    double length = vec_length(a);
    return length > 0 ? vec(a.x / length, a.y / length) : vec(1, 0);
}

static double get_angle_between(CaromVec from, CaromVec to)
{
    return atan2(vec_cross(from, to), vec_dot(from, to));
}

/* The tangent of half the angle from `a` to `b`, in the form that does not cancel. */
static double get_half_tangent(CaromVec a, CaromVec b)
{
    double sine = vec_cross(a, b), cosine = vec_dot(a, b), size = vec_length(a) * vec_length(b);
    if (fabs(sine) <= size / CAROM_MAX_MAGNITUDE)
        return 0;
    return cosine > 0 ? sine / (size + cosine) : (size - cosine) / sine;
}

CaromEdge carom_edge_through(CaromVec from, CaromVec via, CaromVec to)
{
    return (CaromEdge){from, to, get_half_tangent(vec_sub(via, from), vec_sub(to, via))};
}

CaromEdge carom_edge_leaving(CaromVec from, CaromVec direction, CaromVec to)
{
    return (CaromEdge){from, to, get_half_tangent(direction, vec_sub(to, from))};
}

void carom_edge_make_biarc(CaromVec from, CaromVec start, CaromVec middle, CaromVec to,
                           CaromVec end, CaromEdge arcs[2])
{
    /* Angles are against the chord. Each arc's chord bisects the directions at its ends. */
    CaromVec chord = vec_sub(to, from);
    double first = get_angle_between(chord, start), last = get_angle_between(chord, end);
    double joint = get_angle_between(chord, middle);
    double a = (first + joint) / 2, b = (joint + last) / 2;
    double reach = sin(b) / sin(b - a);
    if (vec_equal(middle, vec(0, 0)) || !(a * b < 0) || fabs(a) > 8 * fabs(b) ||
        fabs(b) > 8 * fabs(a)) {
        /* Equal chords suit any pair of directions. */
        a = (first - last) / 4;
        reach = 0.5 / cos(a);
    }
    CaromVec meeting = vec_add_scaled(from, core_rotate(core_rotation(a), chord), reach);
    arcs[0] = carom_edge_leaving(from, start, meeting);
    arcs[1] = carom_edge_reverse(carom_edge_leaving(to, vec_scale(end, -1), meeting));
}

double carom_bulge_from_turn(double turn)
{
    return fabs(fabs(turn) - CAROM_PI) < 1e-14 ? copysign(1, turn) : tan(turn / 4) + 0.0;
}

double carom_edge_get_turn(CaromEdge edge)
{
    return is_straight(edge) ? 0 : 4 * atan(edge.bulge);
}

double carom_edge_get_curvature(CaromEdge edge)
{
    return is_straight(edge)
               ? 0
               : 4 * edge.bulge / ((1 + edge.bulge * edge.bulge) * vec_length(get_chord(edge)));
}

static CaromVec get_midpoint(CaromEdge edge)
{
    return vec_add_scaled(vec_scale(vec_add(edge.from, edge.to), 0.5), vec_perp(get_chord(edge)),
                          -edge.bulge / 2);
}

CaromVec carom_edge_get_centre(CaromEdge arc)
{
    return vec_add_scaled(vec_scale(vec_add(arc.from, arc.to), 0.5), vec_perp(get_chord(arc)),
                          (1 / arc.bulge - arc.bulge) / 4);
}

double carom_edge_get_length(CaromEdge edge)
{
    double chord = vec_length(get_chord(edge)), bulge = edge.bulge;
    return bulge == 0 ? chord : chord * (1 + bulge * bulge) * atan(bulge) / bulge;
}

CaromVec carom_edge_get_point(CaromEdge edge, double share)
{
    if (share == 0 || share == 1)
        return share == 0 ? edge.from : edge.to;
    if (is_straight(edge))
        return vec_add_scaled(edge.from, get_chord(edge), share);
    CoreRotation half = core_rotation((share - 0.5) * carom_edge_get_turn(edge) / 2);
    return vec_add_scaled(get_midpoint(edge), core_rotate(half, normalise(get_chord(edge))),
                          2 * half.sin / carom_edge_get_curvature(edge));
}

CaromVec carom_edge_get_direction(CaromEdge edge, double share)
{
    return core_rotate(core_rotation((share - 0.5) * carom_edge_get_turn(edge)),
                       normalise(get_chord(edge)));
}

CaromEdge carom_edge_get_part(CaromEdge edge, double from_share, double to_share)
{
    return (CaromEdge){carom_edge_get_point(edge, from_share), carom_edge_get_point(edge, to_share),
                       carom_bulge_from_turn((to_share - from_share) * carom_edge_get_turn(edge))};
}

double carom_edge_locate(CaromEdge edge, CaromVec point)
{
    CaromVec along = normalise(get_chord(edge)), offset = vec_sub(point, get_midpoint(edge));
    double curvature = carom_edge_get_curvature(edge), ahead = vec_dot(along, offset);
    double share = is_straight(edge)
                       ? ahead / vec_length(get_chord(edge))
                       : atan2(curvature * ahead, 1 - curvature * vec_cross(along, offset)) /
                             carom_edge_get_turn(edge);
    return fmin(fmax(0.5 + share, 0), 1);
}

CaromVec carom_edge_get_nearest(CaromEdge edge, CaromVec point)
{
    return is_straight(edge) ? vec_nearest_on_segment(point, edge.from, edge.to)
                             : carom_edge_get_point(edge, carom_edge_locate(edge, point));
}

CaromVec carom_edge_get_extreme(CaromEdge edge, CaromVec direction)
{
    if (!is_straight(edge)) {
        CaromVec swell = vec_scale(vec_perp(get_chord(edge)), edge.bulge > 0 ? -1 : 1);
        double share = get_angle_between(swell, direction) / carom_edge_get_turn(edge);
        if (fabs(share) < 0.5)
            return carom_edge_get_point(edge, 0.5 + share);
    }
    return vec_dot(direction, get_chord(edge)) > 0 ? edge.to : edge.from;
}

CaromBounds carom_edge_get_bounds(CaromEdge edge)
{
    static const CaromVec axes[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    CaromBounds bounds = carom_bounds_between(edge.from, edge.to);
    for (size_t i = 0; i < sizeof axes / sizeof *axes && edge.bulge != 0; i++)
        bounds = carom_bounds_include(bounds, carom_edge_get_extreme(edge, axes[i]));
    return bounds;
}

bool carom_edges_join_smoothly(CaromEdge before, CaromEdge after)
{
    return vec_distance(carom_edge_get_direction(before, 1), carom_edge_get_direction(after, 0)) <=
           LARGEST_SMOOTH_KINK;
}

uint32_t carom_edge_count_segments(CaromEdge edge, double tolerance)
{
    if (is_straight(edge))
        return 1;
    double step =
        tolerance > 0 ? sqrt(8 * tolerance * fabs(carom_edge_get_curvature(edge))) : 2 * DEGREE;
    step = fmin(fmax(step, DEGREE / 4), 45 * DEGREE);
    /* A quarter circle is 45 steps of two degrees, whichever way its bulge was rounded. */
    return (uint32_t)fmax(ceil(fabs(carom_edge_get_turn(edge)) / step - 1e-6), 1);
}
