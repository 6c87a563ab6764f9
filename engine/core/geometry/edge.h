/* The edges that walls are made of. */
#ifndef CORE_GEOMETRY_EDGE_H
#define CORE_GEOMETRY_EDGE_H

#include "base/constants.h"
#include "geometry/arc.h"

/* A segment or an arc of a wall, or a ring. */
typedef struct {
    /* A segment or arc ends at start + delta. A ring's centre is `start`. */
    CaromVec start, delta;
    CaromVec direction; /* The unit vector along `delta`. */
    double length;
    /* Of a ring; or how far an arc swells from its chord. So quick tests can take any edge for its
     * chord, grown by this. */
    double radius;
    double bulge; /* Zero but for an arc. */
    double restitution, friction, surface_speed;
    uint32_t slot;       /* The slot of its wall; 0 once removed. */
    uint32_t new_index;  /* Used while removed edges are compacted away. */
    uint32_t side_count; /* Of its wall: the edges that are no `is_arc_end`. */
    /* A point where arcs end and no segment does. Such edges follow their wall's others, and their
     * `direction` is the wall's. */
    bool is_arc_end;
    bool marked; /* Scratch for one pass, which clears it again. */
} CoreEdge;

static inline CoreEdge core_edge_new(CaromVec start, CaromVec delta, double radius)
{
    if (vec_length(delta) < CORE_COINCIDENT)
        delta = vec(0, 0);
    double length = vec_length(delta);
    return (CoreEdge){
        .start = start,
        .delta = delta,
        .direction = length > 0 ? vec(delta.x / length, delta.y / length) : vec(1, 0),
        .length = length,
        .radius = radius,
    };
}

static inline CoreEdge core_edge_translated(CoreEdge edge, CaromVec shift)
{
    edge.start = vec_add(edge.start, shift);
    return edge;
}

/* A segment, if it is flat or has no length. */
static inline CoreEdge core_edge_new_arc(CaromVec start, CaromVec delta, double bulge)
{
    CoreEdge edge = core_edge_new(start, delta, 0);
    if (fabs(bulge) >= CORE_MIN_BULGE && edge.length > 0) {
        edge.bulge = bulge;
        edge.radius = fabs(bulge) * edge.length / 2;
    }
    return edge;
}

static inline bool core_edge_is_ring(const CoreEdge *edge)
{
    return edge->radius > 0 && edge->bulge == 0;
}

static inline CoreArc core_edge_arc(const CoreEdge *edge)
{
    return core_arc_new(edge->start, edge->delta, edge->bulge);
}

/* The direction in which a segment or arc runs at its start, or at its end. */
static inline CaromVec core_edge_heading(const CoreEdge *edge, bool at_end)
{
    return edge->bulge == 0 ? edge->direction
                            : vec_scale(core_edge_arc(edge).exits[at_end], at_end ? 1 : -1);
}

static inline CoreAabb core_edge_aabb(const CoreEdge *edge)
{
    if (edge->bulge != 0) {
        const CoreArc arc = core_edge_arc(edge);
        return core_arc_aabb(&arc);
    }
    return core_aabb_union(core_aabb_around(edge->start, edge->radius),
                           core_aabb_around(vec_add(edge->start, edge->delta), 0));
}

static inline double core_edge_distance(const CoreEdge *edge, CaromVec point)
{
    if (edge->bulge != 0) {
        const CoreArc arc = core_edge_arc(edge);
        return core_arc_distance(&arc, point);
    }
    CaromVec nearest =
        vec_nearest_on_segment(point, edge->start, vec_add(edge->start, edge->delta));
    return fabs(vec_distance(point, nearest) - edge->radius);
}

#endif
