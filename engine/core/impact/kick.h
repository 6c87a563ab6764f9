/* The extra push of a wall that kicks. */
#ifndef CORE_IMPACT_KICK_H
#define CORE_IMPACT_KICK_H

#include "impact/simultaneous.h"

/* The kick of a wall on an impact whose speeds are measured, or 0 if the body leaves faster. */
double core_kick_for(const CaromWorld *world, const CoreImpactConstraint *constraint,
                     uint32_t partner);

/* For impacts whose impulses are already in the system. Adds the least normal impulses with which
 * each body leaves as fast as its `kick`, and updates the system. */
void core_add_kicks(CaromWorld *world, CoreImpactConstraint *const *constraints, uint32_t count);

#endif
