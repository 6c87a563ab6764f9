/* Many convex bodies that were placed on top of each other. Their shallowest overlaps would all lie
 * along one line, on which they would jam between two walls. So they part as discs do. */
#ifndef CORE_SOLVER_RIGID_COINCIDENT_H
#define CORE_SOLVER_RIGID_COINCIDENT_H

#include "state/shape-pair.h"

bool core_nearly_coincide(const CaromWorld *world, CorePairId id, const CoreShapePair *pair,
                          const CoreManifold *manifold);

/* Makes the manifold one point, which pushes along the line of centres. */
void core_part_by_centres(const CoreContact *contact, const CoreShapePair *pair,
                          CoreManifold *manifold);

/* Lets such a pair sink a little below its shallowest overlap so far, on its way out. */
double core_stack_depth_limit(const CoreContact *contact);

#endif
