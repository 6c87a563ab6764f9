/* Locks: bodies whose paths move as one until their tick, as impacts would otherwise never end.
 *
 * When two locks meet, the one of higher priority leads, and the other body joins it. The ground is
 * always locked, and has the highest. Next are the carried locks, which move and turn with a large
 * body, their carrier; a larger carrier has priority. Last are the plain ones, which share one
 * velocity. */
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

static inline uint32_t core_lock_carried_by(uint32_t carrier)
{
    return CORE_GROUND_LOCK + carrier;
}

static inline bool core_lock_is_carried(uint32_t lock_id)
{
    return lock_id > CORE_GROUND_LOCK && lock_id < CORE_FIRST_PLAIN_LOCK;
}

static inline uint32_t core_lock_carrier(uint32_t carried_lock)
{
    return carried_lock - CORE_GROUND_LOCK;
}

/* Whether `lock_id` has priority over `other`. Either may be 0, for no lock. A body only moves to a
 * lock of higher priority, so it cannot change locks for ever. */
static inline bool core_lock_leads(const CaromWorld *world, uint32_t lock_id, uint32_t other)
{
    if (core_lock_is_carried(lock_id) && core_lock_is_carried(other)) {
        double radius = world->paths.at[core_lock_carrier(lock_id)].radius;
        double other_radius = world->paths.at[core_lock_carrier(other)].radius;
        if (radius != other_radius)
            return radius > other_radius;
    }
    return lock_id && (!other || lock_id < other);
}

/* Whether a lock that `carrier` began would lead that of `body`. */
static inline bool core_lock_would_lead(const CaromWorld *world, uint32_t carrier, uint32_t body)
{
    return core_lock_leads(world, core_lock_carried_by(carrier), core_lock_of(world, body));
}

/* Deepens a pair's depth limit if the lock that they share, which may be 0, is carried. */
static inline double core_lock_depth_limit(uint32_t lock_id, double limit, double size)
{
    return core_lock_is_carried(lock_id) ? core_min(limit, -CORE_MAX_CARRIED_DEPTH * size) : limit;
}

/* The lock that two bodies share, or 0. Whatever rounding makes of their gap, they then have no
 * impact, unless the lock is carried and a contact or a polygon sinks to its limit. */
static inline uint32_t core_shared_lock(const CaromWorld *world, uint32_t body, uint32_t partner)
{
    uint32_t lock_id = world->resting_states.at[body].lock_id;
    return lock_id && lock_id == core_lock_of(world, core_partner_body(partner)) ? lock_id : 0;
}

#endif
