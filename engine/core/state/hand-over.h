/* Moves discs between the world's tick and the rigid solver. */
#ifndef CORE_STATE_HAND_OVER_H
#define CORE_STATE_HAND_OVER_H

#include "state/world.h"

/* Gives a body, and every disc that contacts link to it, its own tick. Accepts the ground. */
void core_hand_to_rigid_solver(CaromWorld *world, uint32_t body);

/* Puts an awake disc and the contacts that it owns back on the world's tick. The caller does so for
 * its whole island, and predicts. */
void core_hand_to_disc_solver(CaromWorld *world, uint32_t body);

#endif
