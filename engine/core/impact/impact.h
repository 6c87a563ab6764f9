/* Resolves one impact, and hands the pair to the solver if a force presses it together. */
#ifndef CORE_IMPACT_IMPACT_H
#define CORE_IMPACT_IMPACT_H

#include "state/world.h"

/* Needs room for a contact and an event. Predicts again for both. */
void core_impact(CaromWorld *world, uint32_t body, uint32_t partner);

#endif
