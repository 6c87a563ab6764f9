/* Takes a body out of play, for a sensor or a rule. */
#ifndef CORE_API_TAKE_OUT_H
#define CORE_API_TAKE_OUT_H

#include "state/world.h"

/* A body that would respawn this close to what took it, as a share of its size, is removed
 * instead: it would respawn without end. */
#define CORE_RESPAWN_MARGIN 0.01

/* Reports that the object in the slot `taker` removes the body, and that the body leaves its
 * sensors; the caller has made room for those events. With `may_respawn`, a body that respawns
 * goes back to its start. */
void core_body_take_out(CaromWorld *world, uint32_t body, uint32_t taker, bool may_respawn);

#endif
