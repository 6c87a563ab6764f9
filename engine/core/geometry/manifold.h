/* Where two shapes touch: at most two points with one normal, and one row of friction. */
#ifndef CORE_GEOMETRY_MANIFOLD_H
#define CORE_GEOMETRY_MANIFOLD_H

#include "base/constants.h"
#include "geometry/convex.h"
#include "geometry/manifold-data.h"

/* With the pair's shapes at `a` and `b`. */
void core_manifold(const CoreShapePair *pair, const CorePose *a, const CorePose *b, double margin,
                   CoreManifold *manifold);

/* Whether it has a second point, within slop of the first. */
static inline bool core_manifold_is_flat(const CoreManifold *manifold, double size)
{
    return manifold->count == 2 &&
           manifold->points[1].gap <= core_max(manifold->points[0].gap, 0) + CORE_SLOP * size;
}

/* The second derivative of a point's gap while both velocities stay as they are. With a `step`, it
 * is the mean over that time, which keeps a rope from creeping. */
double core_gap_acceleration(const CoreManifold *manifold, uint32_t point, const CoreTwist *a,
                             const CoreTwist *b, double step);

/* Likewise for the slip along the tangent. */
double core_slip_acceleration(const CoreManifold *manifold, uint32_t point, const CoreTwist *a,
                              const CoreTwist *b);

#endif
