/* Parts many bodies that were placed on top of each other.
 *
 * Contacts would part them only at a cost that grows as the square of their number. So each gets a
 * free place round the stack, and is shifted there in small steps over a few dozen ticks, with
 * no change to its velocity. Meanwhile they pass through each other, though not through walls or
 * large bodies. Contacts remove whatever overlap is then left. */
#ifndef CORE_API_SPREADING_H
#define CORE_API_SPREADING_H

#include "state/world.h"

/* Spreads the stack round the world's `seed`, if there is one. False if memory runs out. */
bool core_spreading_start(CaromWorld *world);

void core_spreading_step(CaromWorld *world);

#endif
