/* The tick of an island that has its own. */
#ifndef CORE_SOLVER_RIGID_TICK_H
#define CORE_SOLVER_RIGID_TICK_H

#include "state/world.h"

/* Ticks the island of a body that is due, and predicts for all of it. False if memory runs out. */
bool core_rigid_tick(CaromWorld *world, uint32_t body);

/* The same for the heap, and all that touches it. */
bool core_heap_tick(CaromWorld *world);

#endif
