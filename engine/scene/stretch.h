/* The image of a curved path under uneven scaling, which would make ellipses of its arcs. Each is
 * replaced by arcs with the ellipse's ends and directions, so smooth joins stay smooth. */
#ifndef CAROM_SCENE_STRETCH_H
#define CAROM_SCENE_STRETCH_H

#include "transform.h"

/* One edge becomes at most so many. */
#define CAROM_MAX_STRETCHED_EDGES 8

/* Writes the image, and returns its count of points. */
uint32_t carom_stretch_path(const CaromShape *path, const CaromTransform *transform,
                            CaromVec *points, double *bulges);

#endif
