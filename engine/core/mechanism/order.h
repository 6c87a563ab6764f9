/* Finds the mechanisms of a world, and orders their joints so that their matrices are narrow. */
#ifndef CORE_MECHANISM_ORDER_H
#define CORE_MECHANISM_ORDER_H

#include "state/world.h"

/* Does nothing unless joints have come or gone. False if memory runs out. */
bool core_mechanisms_update(CaromWorld *world);

/* How many joints the mechanisms of two bodies have between them. Accepts the ground. */
uint32_t core_mechanism_size(CaromWorld *world, uint32_t body, uint32_t other);

#endif
