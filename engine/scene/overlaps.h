/* Bodies that start inside something solid. Touching does not count, nor does an overlap that a
 * hinge, slider or weld allows. */
#ifndef CAROM_OVERLAPS_H
#define CAROM_OVERLAPS_H

#include "scene.h"

/* Return false to end the search. */
typedef bool (*CaromOverlapFound)(const CaromObject *body, const CaromObject *other, void *data);

/* False when memory runs out. */
bool carom_scene_find_overlaps(const CaromScene *scene, CaromOverlapFound found, void *data);

/* The same for emitters whose bodies would start in a wall. */
bool carom_scene_find_emitter_overlaps(const CaromScene *scene, CaromOverlapFound found,
                                       void *data);

/* A body, and another body, a round wall or one edge of another wall. */
typedef struct {
    const CaromObject *body, *other;
    uint32_t edge;
    bool overlapping;
} CaromNeighbours;

typedef bool (*CaromNeighboursFound)(const CaromNeighbours *pair, void *data);

/* The same search, for every pair whose bounds overlap or almost touch. A body that is pinned to
 * the world has no walls among its neighbours. */
bool carom_scene_find_neighbours(const CaromScene *scene, CaromNeighboursFound found, void *data);

#endif
