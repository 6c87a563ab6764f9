/* Every cast comes down to a disc, often of no radius, that moves against a segment or a circle. An
 * arc is the part of its circle that is in its span. */
#include "geometry/cast.h"

/* Edges are longer by this share of the coordinates, so that no ray slips between two. */
#define ROUNDING (8 * DBL_EPSILON)

typedef struct {
    CaromVec origin, translation;
    double radius;
} Ray;

static CoreCastHit earlier(CoreCastHit a, CoreCastHit b)
{
    return b.fraction < a.fraction ? b : a;
}

static CoreCastHit hit_at(Ray ray, double fraction, CaromVec normal)
{
    if (!(fraction >= 0 && fraction <= 1))
        return CORE_MISS;
    CaromVec centre = vec_add_scaled(ray.origin, ray.translation, fraction);
    return (CoreCastHit){fraction, vec_add_scaled(centre, normal, -ray.radius), normal};
}

/* `side` is 1 to meet the circle from outside, and -1 from inside. */
static CoreCastHit cast_at_circle(Ray ray, CaromVec centre, double radius, double side)
{
    double length = vec_length(ray.translation), reach = radius + side * ray.radius;
    if (length == 0 || reach <= 0)
        return CORE_MISS;
    CaromVec direction = vec_scale(ray.translation, 1 / length);
    CaromVec offset = vec_sub(ray.origin, centre);
    double aside = vec_cross(direction, offset);
    if (fabs(aside) > reach)
        return CORE_MISS;
    double along = -side * sqrt((reach - aside) * (reach + aside));
    CaromVec outward = vec_add_scaled(vec_scale(direction, along), vec_perp(direction), aside);
    return hit_at(ray, (along - vec_dot(offset, direction)) / length,
                  vec_scale(outward, side / reach));
}

static CoreCastHit cast_at_ends(Ray ray, const CoreEdge *edge)
{
    return earlier(cast_at_circle(ray, edge->start, 0, 1),
                   cast_at_circle(ray, vec_add(edge->start, edge->delta), 0, 1));
}

/* For a ray that runs along the segment's line. */
static CoreCastHit cast_lengthwise(Ray ray, const CoreEdge *edge)
{
    double speed = vec_dot(ray.translation, edge->direction);
    double along = vec_dot(vec_sub(ray.origin, edge->start), edge->direction);
    if (speed == 0)
        return CORE_MISS;
    return hit_at(ray, (core_clamp(along, 0, edge->length) - along) / speed,
                  vec_scale(edge->direction, speed > 0 ? -1 : 1));
}

static CoreCastHit cast_at_segment(Ray ray, const CoreEdge *edge)
{
    CaromVec offset = vec_sub(ray.origin, edge->start), normal = vec_perp(edge->direction);
    if (vec_dot(ray.translation, normal) > 0)
        normal = vec_scale(normal, -1);
    double gap = vec_dot(offset, normal) - ray.radius, speed = -vec_dot(ray.translation, normal);
    double slack =
        ROUNDING * (core_manhattan(ray.origin) + core_manhattan(edge->start) + edge->length);
    if (ray.radius == 0 && fabs(gap) <= slack && speed <= ROUNDING * vec_length(ray.translation))
        return cast_lengthwise(ray, edge);
    CoreCastHit hit = speed > 0 ? hit_at(ray, gap / speed, normal) : CORE_MISS;
    double along = vec_dot(vec_sub(hit.point, edge->start), edge->direction);
    if (hit.fraction < CORE_NEVER && along >= -slack && along <= edge->length + slack)
        return hit;
    return cast_at_ends(ray, edge);
}

static bool is_in_span(const CoreArc *arc, CaromVec point)
{
    return core_arc_past_span(arc, point) <=
           ROUNDING * (core_manhattan(arc->centre) + 2 * arc->radius + core_manhattan(point));
}

static CoreCastHit cast_at_arc(Ray ray, const CoreEdge *edge)
{
    const CoreArc arc = core_edge_arc(edge);
    CoreCastHit first = cast_at_ends(ray, edge);
    for (int side = -1; side <= 1; side += 2) {
        CoreCastHit hit = cast_at_circle(ray, arc.centre, arc.radius, side);
        if (is_in_span(&arc, hit.point))
            first = earlier(first, hit);
    }
    return first;
}

static CoreCastHit cast_at_edge(Ray ray, const CoreEdge *edge)
{
    if (!core_edge_is_ring(edge))
        return edge->bulge != 0 ? cast_at_arc(ray, edge) : cast_at_segment(ray, edge);
    return earlier(cast_at_circle(ray, edge->start, edge->radius, 1),
                   cast_at_circle(ray, edge->start, edge->radius, -1));
}

/* Where a polygon's moving side meets a fixed point. */
static CoreCastHit cast_side_at_point(const CoreEdge *side, CaromVec translation, CaromVec point)
{
    CoreCastHit hit = cast_at_segment((Ray){point, vec_scale(translation, -1), 0}, side);
    return (CoreCastHit){hit.fraction, point, vec_scale(hit.normal, -1)};
}

/* A side first meets an edge at an end of one of them, or at a tangent. Its own ends are left out.
 */
static CoreCastHit cast_side(const CoreEdge *side, CaromVec translation, const CoreEdge *edge)
{
    bool is_ring = core_edge_is_ring(edge);
    CoreCastHit hit = CORE_MISS;
    if (!is_ring)
        hit = earlier(cast_side_at_point(side, translation, edge->start),
                      cast_side_at_point(side, translation, vec_add(edge->start, edge->delta)));
    if (edge->radius == 0)
        return hit;
    const CoreArc arc =
        is_ring ? (CoreArc){.centre = edge->start, .radius = edge->radius} : core_edge_arc(edge);
    for (int sign = -1; sign <= 1; sign += 2) {
        CaromVec tangent = vec_add_scaled(arc.centre, vec_perp(side->direction), sign * arc.radius);
        if (is_ring || is_in_span(&arc, tangent))
            hit = earlier(hit, cast_side_at_point(side, translation, tangent));
    }
    return hit;
}

static CaromVec next_point(const CoreProbe *probe, size_t index)
{
    return probe->points[(index + 1) % probe->count];
}

static CoreEdge side_of(const CoreProbe *probe, size_t index)
{
    return core_edge_new(probe->points[index],
                         vec_sub(next_point(probe, index), probe->points[index]), 0);
}

CoreCastHit core_probe_cast(const CoreProbe *probe, CaromVec translation, const CoreEdge *edge)
{
    CoreCastHit hit = CORE_MISS;
    for (size_t i = 0; i < probe->count; i++) {
        hit = earlier(hit, cast_at_edge((Ray){probe->points[i], translation, probe->radius}, edge));
        if (probe->count > 1) {
            CoreEdge side = side_of(probe, i);
            hit = earlier(hit, cast_side(&side, translation, edge));
        }
    }
    return hit;
}

/* Exactly the opposite for the line's other direction, also for a point that is on it. */
static bool is_left_of(CaromVec from, CaromVec to, CaromVec point)
{
    bool rises = to.y > from.y || (to.y == from.y && to.x < from.x);
    CaromVec low = rises ? from : to, high = rises ? to : from;
    return (vec_cross(vec_sub(high, low), vec_sub(point, low)) > 0) == rises;
}

/* Whether the segment crosses the line from `point` to the right. */
static bool passes_right_of(CaromVec from, CaromVec to, CaromVec point)
{
    return (from.y > point.y) != (to.y > point.y) && is_left_of(from, to, point) == (to.y > from.y);
}

bool core_edge_encloses(const CoreEdge *edge, CaromVec end, CaromVec point)
{
    if (core_edge_is_ring(edge))
        return vec_distance(point, edge->start) < edge->radius;
    bool encloses = passes_right_of(edge->start, end, point);
    if (edge->bulge == 0)
        return encloses;
    /* An arc adds or takes away what lies between it and its chord. */
    const CoreArc arc = core_edge_arc(edge);
    return encloses != (vec_distance(point, arc.centre) < arc.radius &&
                        is_left_of(edge->start, end, point) == (edge->bulge < 0));
}

bool core_probe_touches(const CoreProbe *probe, const CoreEdge *edge)
{
    if (probe->count == 1)
        return core_edge_distance(edge, probe->points[0]) <= probe->radius;
    CaromVec on_edge = vec_add(edge->start, vec(core_edge_is_ring(edge) ? edge->radius : 0, 0));
    bool inside = false;
    for (size_t i = 0; i < probe->count; i++) {
        CaromVec from = probe->points[i], to = next_point(probe, i);
        if (cast_at_edge((Ray){from, vec_sub(to, from), 0}, edge).fraction < CORE_NEVER)
            return true;
        inside ^= passes_right_of(from, to, on_edge);
    }
    return inside;
}
