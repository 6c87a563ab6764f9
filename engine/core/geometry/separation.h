/* The gap between a disc and another shape, which reduces to a point and one grown shape. This is
 * the fast path for discs; manifold.h takes any two shapes. */
#ifndef CORE_GEOMETRY_SEPARATION_H
#define CORE_GEOMETRY_SEPARATION_H

#include "geometry/edge.h"

typedef enum {
    CORE_PAIR_ROUND,   /* A disc of `radius`. */
    CORE_PAIR_CAPSULE, /* `segment`, grown by `radius`. */
    CORE_PAIR_INSIDE,  /* Everything outside a disc of `radius`. */
} CorePairKind;

typedef struct {
    CorePairKind kind;
    CaromVec offset; /* From the shape's centre, or the segment's start, to the point. */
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

/* From a rectangle of `half`, grown by `radius`. */
static inline CoreSeparation core_box_separation(CaromVec offset, CaromVec half, double radius)
{
    CaromVec out = vec(fabs(offset.x) - half.x, fabs(offset.y) - half.y);
    if (out.x > 0 && out.y > 0)
        return core_round_separation(vec(copysign(out.x, offset.x), copysign(out.y, offset.y)),
                                     radius);
    CaromVec normal = out.x > out.y ? vec(offset.x < 0 ? -1 : 1, 0) : vec(0, offset.y < 0 ? -1 : 1);
    return (CoreSeparation){normal, normal, core_max(out.x, out.y) - radius};
}

#endif
