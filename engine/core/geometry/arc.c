/* Finds an arc's circle from its chord and bulge, with no trigonometry, and measures against it. */
#include "geometry/arc.h"

#include "base/constants.h"
#include "geometry/rotation.h"

CoreArc core_arc_new(CaromVec start, CaromVec chord, double bulge)
{
    double length = vec_length(chord), square = bulge * bulge;
    CaromVec along = vec(chord.x / length, chord.y / length);
    CoreRotation half_turn = {(1 - square) / (1 + square), 2 * bulge / (1 + square)};
    return (CoreArc){
        .centre = vec_add_scaled(vec_add_scaled(start, chord, 0.5), vec_perp(chord),
                                 (1 - square) / (4 * bulge)),
        .radius = length * (1 + square) / (4 * fabs(bulge)),
        .ends = {start, vec_add(start, chord)},
        .exits = {vec_scale(core_unrotate(half_turn, along), -1), core_rotate(half_turn, along)},
        .swell = vec_scale(vec_perp(along), bulge > 0 ? -1 : 1),
        .major = square > 1,
    };
}

double core_arc_distance(const CoreArc *arc, CaromVec point)
{
    if (core_arc_past_span(arc, point) <= 0)
        return fabs(vec_distance(point, arc->centre) - arc->radius);
    return core_min(vec_distance(point, arc->ends[0]), vec_distance(point, arc->ends[1]));
}

CoreAabb core_arc_aabb(const CoreArc *arc)
{
    CoreAabb box =
        core_aabb_union(core_aabb_around(arc->ends[0], 0), core_aabb_around(arc->ends[1], 0));
    CaromVec arm = vec(arc->radius, 0);
    for (int i = 0; i < 4; i++, arm = vec_perp(arm))
        if (core_arc_past_span(arc, vec_add(arc->centre, arm)) < 0)
            box = core_aabb_union(box, core_aabb_around(vec_add(arc->centre, arm), 0));
    return box;
}

bool core_arc_is_crossed(const CoreArc *arc, CaromVec inner, CaromVec outer, double margin)
{
    CaromVec offset = vec_sub(inner, arc->centre), way = vec_sub(outer, inner);
    double room = arc->radius * arc->radius - vec_dot(offset, offset);
    if (room <= 0 || vec_distance(outer, arc->centre) <= arc->radius)
        return false;
    double share = core_time_to_close(room, -2 * vec_dot(offset, way), -2 * vec_dot(way, way));
    return core_arc_past_span(arc, vec_add_scaled(inner, way, share)) < -margin;
}

CaromVec core_arc_guard(const CoreArc *arc, int end, double size)
{
    CaromVec middle = vec_add_scaled(arc->centre, arc->swell, arc->radius);
    double reach =
        core_min(1.25 * CORE_MAX_SEAM_MARGIN * size, vec_distance(arc->ends[end], middle) / 2);
    double sine = reach / (2 * arc->radius);
    return vec_add_scaled(
        vec_add_scaled(arc->ends[end], arc->exits[end], -reach * sqrt(1 - sine * sine)),
        vec_sub(arc->centre, arc->ends[end]), reach * sine / arc->radius);
}

double core_arc_time_to_span(const CoreArc *arc, CaromVec point, CaromVec velocity,
                             CaromVec acceleration)
{
    double times[2];
    for (int end = 0; end < 2; end++) {
        double past = core_arc_past_end(arc, end, point);
        times[end] = past <= 0 ? 0
                               : core_time_to_close(past, vec_dot(arc->exits[end], velocity),
                                                    vec_dot(arc->exits[end], acceleration));
    }
    return arc->major ? core_min(times[0], times[1]) : core_max(times[0], times[1]);
}
