/* Whether two solids overlap. A polygon may be concave, so it is tested by its convex parts. */
#ifndef CAROM_SCENE_CONVEX_PARTS_H
#define CAROM_SCENE_CONVEX_PARTS_H

#include "shape.h"

typedef struct {
    CaromShape shape;
    CaromBounds bounds;
} CaromConvexPart;

typedef struct {
    const CaromConvexPart *at;
    size_t count;
} CaromConvexParts;

/* Splits the outline of a moving polygon, which is costly. The caller frees `at`, which is NULL
 * when memory runs out. */
CaromConvexParts carom_convex_parts_split(const CaromShape *polygon);

/* Whether a part of one lies more than `depth` inside a part of the other. A part is a rectangle,
 * a segment or a convex polygon. */
bool carom_convex_parts_overlap(CaromConvexParts a, CaromConvexParts b, double depth);

/* The same against a segment or an arc. */
bool carom_convex_parts_overlap_edge(CaromConvexParts parts, CaromEdge edge, double depth);

#endif
