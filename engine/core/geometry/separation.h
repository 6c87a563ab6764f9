/* The gap between a disc and another shape, which reduces to a point and one grown shape. This is
 * the fast path for discs; manifold.h takes any two shapes. */
#ifndef CORE_GEOMETRY_SEPARATION_H
#define CORE_GEOMETRY_SEPARATION_H

#include "geometry/edge.h"

typedef enum {
    CORE_PAIR_ROUND,       /* A disc of `radius`. */
    CORE_PAIR_ROUNDED_BOX, /* A sensor's rectangle of `half`, grown by `radius`. */
    CORE_PAIR_CAPSULE,     /* `segment`, grown by `radius`. */
    CORE_PAIR_INSIDE,      /* Everything outside a disc of `radius`. */
} CorePairKind;

typedef struct {
    CorePairKind kind;
    CaromVec offset; /* From the shape's centre, or the segment's start, to the point. */
    CaromVec half;
    double radius;
    const CoreEdge *segment;
    double size; /* The size of the smaller body. */
    /* Corners and ends shrink by this much, so that seams cause no bump. */
    double seam_margin;
} CorePair;

typedef struct {
    CaromVec axis;   /* Along the normal, and free of the rounding of a square root. */
    CaromVec normal; /* Pushes the point out. */
    double gap;
} CoreSeparation;

/* The separation with the point at `offset`. Except inside a ring, the shape lies wholly behind the
 * plane found. */
CoreSeparation core_separation(const CorePair *pair, CaromVec offset);

/* Coincident centres part along x. */
static inline CoreSeparation core_round_separation(CaromVec offset, double radius)
{
    double distance = vec_length(offset);
    if (distance < CORE_COINCIDENT)
        return (CoreSeparation){{1, 0}, {1, 0}, -radius};
    return (CoreSeparation){offset, vec_scale(offset, 1 / distance), distance - radius};
}

#endif
