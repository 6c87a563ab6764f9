/* Fixed objects, as runs of features. Any change to one leaves the world stale. */
#ifndef CORE_WALL_H
#define CORE_WALL_H

#include "world.h"

/* Makes room to add or update a wall by `def`. */
bool core_wall_reserve(CaromWorld *world, const CaromObjectDef *def);

void core_wall_add(CaromWorld *world, uint32_t slot, const CaromObjectDef *def);

void core_wall_update(CaromWorld *world, uint32_t slot, const CaromObjectDef *def);

void core_wall_remove(CaromWorld *world, uint32_t slot);

/* Takes out the features of removed walls, with their contacts. */
void core_walls_sweep(CaromWorld *world);

CoreBox core_walls_box(const CaromWorld *world);

/* Moves the bodies that `count` features meet on their way from `before` to `after`, so that each
 * ends against them on its old side. */
void core_wall_shove(CaromWorld *world, const CoreFeature *before, const CoreFeature *after,
                     uint32_t count);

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
