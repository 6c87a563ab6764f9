/* The edges that walls are made of. */
#ifndef CORE_GEOMETRY_EDGE_H
#define CORE_GEOMETRY_EDGE_H

#include "base/constants.h"
#include "base/scalar.h"

/* A segment of a wall, or a ring. */
typedef struct {
    /* A segment ends at start + delta. A ring's centre is `start`. */
    CaromVec start, delta;
    CaromVec direction; /* The unit vector along `delta`. */
    double length;
    double radius; /* Positive for a ring. */
    double restitution, friction, surface_speed;
    uint32_t slot;      /* The slot of its wall; 0 once removed. */
    uint32_t new_index; /* Used while removed edges are compacted away. */
    bool marked;        /* Scratch for one pass, which clears it again. */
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

static inline CoreAabb core_edge_aabb(const CoreEdge *edge)
{
    return core_aabb_union(core_aabb_around(edge->start, edge->radius),
                           core_aabb_around(vec_add(edge->start, edge->delta), 0));
}

static inline double core_edge_distance(const CoreEdge *edge, CaromVec point)
{
    CaromVec nearest =
        vec_nearest_on_segment(point, edge->start, vec_add(edge->start, edge->delta));
    return fabs(vec_distance(point, nearest) - edge->radius);
}

#endif
