/* The outline of a solid polygon: its mass properties, its faults and its convex parts. Outlines
 * may have either winding, and may repeat a point. */
#ifndef CORE_GEOMETRY_OUTLINE_H
#define CORE_GEOMETRY_OUTLINE_H

#include "vec.h"

typedef struct {
    double area; /* Negative if it runs clockwise. */
    double perimeter;
    CaromVec centroid;
    double unit_inertia; /* About the centroid, for a mass of 1. */
} CoreOutlineMeasures;

typedef enum {
    CORE_OUTLINE_SOLID,
    CORE_OUTLINE_TOO_MANY_POINTS,
    CORE_OUTLINE_NO_AREA,
    CORE_OUTLINE_CROSSES_ITSELF, /* Or touches itself. */
} CoreOutlineFault;

/* Indices of points, counter-clockwise. Parts follow one another, each ending at its `ends`. */
typedef struct {
    uint16_t corners[CAROM_MAX_BODY_POINTS]; /* Those at which the outline turns outwards. */
    uint16_t indices[3 * CAROM_MAX_BODY_POINTS];
    uint16_t ends[CAROM_MAX_BODY_POINTS];
    uint32_t corner_count, part_count;
} CoreDecomposition;

CoreOutlineMeasures core_outline_measure(const CaromVec *points, size_t count);

CoreOutlineFault core_outline_check(const CaromVec *points, size_t count);

/* For an outline without a fault. */
void core_outline_decompose(const CaromVec *points, size_t count, CoreDecomposition *result);

#endif
