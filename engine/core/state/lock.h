/* Locks: bodies whose paths move as one until their tick, as impacts would otherwise never end.
 *
 * Of two locks that meet, that with the lower id leads. The ground is always locked, and has the
 * lowest. Next are the carried locks, which move and turn with a large body that keeps its own
 * path, their carrier. Last are the plain ones, which share one velocity. */
#ifndef CORE_STATE_LOCK_H
#define CORE_STATE_LOCK_H

#include "state/world.h"

#define CORE_FIRST_PLAIN_LOCK (1U << 31)
/* Straight paths follow a turning carrier only nearly, so its lock's contacts may sink this far. */
#define CORE_MAX_CARRIED_DEPTH (CORE_MAX_DEPTH + 2 * CORE_SKIN)

enum { CORE_GROUND_LOCK = 1 };

/* Accepts the ground. 0 for a body that is not locked. */
static inline uint32_t core_lock_of(const CaromWorld *world, uint32_t body)
{
    return body ? world->resting_states.at[body].lock_id : CORE_GROUND_LOCK;
}

static inline uint32_t core_new_plain_lock(CaromWorld *world)
{
    return CORE_FIRST_PLAIN_LOCK | ++world->last_lock_id;
}

/* For a mechanism, `carrier` is its first body. */
static inline uint32_t core_lock_carried_by(uint32_t carrier)
{
    return CORE_GROUND_LOCK + carrier;
}

static inline bool core_lock_is_carried(uint32_t lock_id)
{
    return lock_id > CORE_GROUND_LOCK && lock_id < CORE_FIRST_PLAIN_LOCK;
}

/* Whether any carried lock would lead this one. */
static inline bool core_lock_is_plain_or_none(uint32_t lock_id)
{
    return !lock_id || lock_id >= CORE_FIRST_PLAIN_LOCK;
}

/* The lock that two bodies share, or 0. They then have no impact, whatever rounding makes of their
 * gap. */
static inline uint32_t core_shared_lock(const CaromWorld *world, uint32_t body, uint32_t partner)
{
    uint32_t lock_id = world->resting_states.at[body].lock_id;
    return lock_id && lock_id == core_lock_of(world, core_partner_body(partner)) ? lock_id : 0;
}

#endif
