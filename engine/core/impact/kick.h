/* The extra push of a wall that kicks. */
#ifndef CORE_IMPACT_KICK_H
#define CORE_IMPACT_KICK_H

#include "impact/simultaneous.h"

/* The kick of a wall on a blow whose speeds are measured, or 0 if the body leaves faster. */
double core_kick_for(const CaromWorld *world, const CoreBlow *blow, uint32_t partner);

/* For blows that are solved and spread. Adds the least normal impulses with which each leaves as
 * fast as its `kick`, and spreads them again. */
void core_add_kicks(CaromWorld *world, CoreBlow *const *blows, uint32_t count);

#endif
