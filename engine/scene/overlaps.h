/* Bodies that start inside something solid. Touching does not count, nor does an overlap that a
 * hinge, slider or weld allows. */
#ifndef CAROM_OVERLAPS_H
#define CAROM_OVERLAPS_H

#include "scene.h"

/* Return false to end the search. */
typedef bool (*CaromOverlapFound)(const CaromObject *body, const CaromObject *other, void *data);

/* False when memory runs out. */
bool carom_scene_find_overlaps(const CaromScene *scene, CaromOverlapFound found, void *data);

#endif
