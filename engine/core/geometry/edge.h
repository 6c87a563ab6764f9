/* The edges that walls are made of. */
#ifndef CORE_GEOMETRY_EDGE_H
#define CORE_GEOMETRY_EDGE_H

#include "base/constants.h"
#include "base/scalar.h"

/* A segment of a wall, or a ring. */
typedef struct {
    CaromVec start, edge; /* A ring's centre is `start`. */
    CaromVec direction;   /* Of the edge. */
    double length;
    double radius; /* Positive for a ring. */
    double restitution, friction;
    uint32_t slot;      /* 0 once removed. */
    uint32_t new_index; /* While the removed ones are swept out. */
} CoreFeature;

static inline CoreFeature core_feature_new(CaromVec start, CaromVec edge, double radius)
{
    if (vec_length(edge) < CORE_COINCIDENT)
        edge = vec(0, 0);
    double length = vec_length(edge);
    return (CoreFeature){
        .start = start,
        .edge = edge,
        .direction = length > 0 ? vec(edge.x / length, edge.y / length) : vec(1, 0),
        .length = length,
        .radius = radius,
    };
}

static inline CoreBox core_feature_box(const CoreFeature *feature)
{
    return core_box_union(core_box_around(feature->start, feature->radius),
                          core_box_around(vec_add(feature->start, feature->edge), 0));
}

static inline double core_feature_distance(const CoreFeature *feature, CaromVec point)
{
    CaromVec nearest =
        vec_nearest_on_segment(point, feature->start, vec_add(feature->start, feature->edge));
    return fabs(vec_distance(point, nearest) - feature->radius);
}

#endif
