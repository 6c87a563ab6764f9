/* The fast path of the rigid solver for a chain of hinges that touches nothing. */
#ifndef CORE_SOLVER_CHAIN_TICK_H
#define CORE_SOLVER_CHAIN_TICK_H

#include "state/world.h"

/* Ticks the island of `body`, and leaves to core_rigid_tick any that is not such a chain, or in
 * which something happens: a blow, a break, sleep, strain or a second try. False if memory runs
 * out. */
bool core_own_tick(CaromWorld *world, uint32_t body);

#endif
