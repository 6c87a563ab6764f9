/* A body that runs along a curve meets each next edge with no speed across it, but for what its
 * ticks leave. That is support, and no impact. */
#ifndef CORE_IMPACT_SMOOTH_JOIN_H
#define CORE_IMPACT_SMOOTH_JOIN_H

#include "state/shape-pair.h"

/* For a pair that has no persistent contact, and approaches at `speed`. */
bool core_joins_smoothly(const CaromWorld *world, CorePairId id, const CoreManifold *manifold,
                         const CoreTwist *velocity, double speed);

#endif
