/* Replaces arcs by straight segments, for whatever has no arcs. A `tolerance` is how far a segment
 * may stray from its arc, or CAROM_FINE_SEGMENTS. */
#ifndef CAROM_SCENE_FLATTEN_H
#define CAROM_SCENE_FLATTEN_H

#include "scene.h"

/* Writes the vertices of a path or rectangle and the points between them, and returns their count.
 * A closed shape does not repeat its first. With NULL `points` it only counts. */
size_t carom_shape_flatten(const CaromShape *shape, double tolerance, CaromVec *points);

/* These give a new reference, to the same thing if it has no arc. NULL when memory runs out. */
const CaromObject *carom_object_flatten(const CaromObject *object, double tolerance);
const CaromScene *carom_scene_flatten(const CaromScene *scene, double tolerance);

#endif
