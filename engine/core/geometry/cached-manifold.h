/* A manifold between two polygons, fixed to them. While they barely move against each other, it
 * gives their contact points for far less than a new one costs. */
#ifndef CORE_GEOMETRY_CACHED_MANIFOLD_H
#define CORE_GEOMETRY_CACHED_MANIFOLD_H

#include "geometry/manifold.h"

typedef struct {
    CoreRelativePose pose; /* Of a, from b. */
    CoreManifoldKind kind;
    uint32_t count;
    CaromVec normal;    /* Of the face, in its body's frame... */
    double level;       /* ...and how far along it the face lies. */
    CaromVec points[2]; /* In the other body's frame. */
    double overhang;    /* The first point's gap, less the separation. */
} CoreCachedManifold;

/* The manifold's normal must belong to a face. */
void core_manifold_cache(const CoreManifold *manifold, const CorePose *a, const CorePose *b,
                         CoreCachedManifold *cached);

void core_manifold_restore(const CoreCachedManifold *cached, const CorePose *a, const CorePose *b,
                           CoreManifold *manifold);

#endif
