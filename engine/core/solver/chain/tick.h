/* The fast path of the rigid solver for a chain of hinges that touches nothing. */
#ifndef CORE_SOLVER_CHAIN_TICK_H
#define CORE_SOLVER_CHAIN_TICK_H

#include "state/world.h"

typedef enum { CORE_CHAIN_TICKED, CORE_CHAIN_DECLINED, CORE_CHAIN_NO_MEMORY } CoreChainResult;

/* Ticks the island of `body`. It declines one that is not such a chain, or in which something
 * happens: an impact, a break, sleep, strain or a second try. Either way, other chains that are due
 * may tick with it. */
CoreChainResult core_chain_tick(CaromWorld *world, uint32_t body);

#endif
