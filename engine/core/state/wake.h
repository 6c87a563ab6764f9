/* Waking sleeping bodies. A pile here is any heap that sleeps body by body, in either solver. */
#ifndef CORE_STATE_WAKE_H
#define CORE_STATE_WAKE_H

#include "state/world.h"

/* Still ticks before sleep, for a body in a pile that others hold in place. */
enum { CORE_PILE_WEDGED_TICKS = 48 };

/* Wakes a body and every sleeper that touches it, directly or through sleepers. */
void core_wake(CaromWorld *world, uint32_t body);

/* Wakes a body that an impact involves, if it sleeps: with its island, or in a pile with its
 * nearest neighbours. */
void core_wake_struck(CaromWorld *world, uint32_t body);

/* Wakes a sleeper in a pile and those nearest to it, up to `maximum` in all. */
void core_pile_wake(CaromWorld *world, uint32_t body, size_t maximum);

#endif
