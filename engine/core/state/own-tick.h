/* Islands that tick by themselves. One with a polygon, a joint or a conveyor belongs to the rigid
 * solver, and its next tick is an event of each of its bodies. No contact links a body that has its
 * own tick to one that has not. */
#ifndef CORE_STATE_OWN_TICK_H
#define CORE_STATE_OWN_TICK_H

#include "state/world.h"

enum {
    /* An island's tick is the world's, halved up to so many times. */
    CORE_MAX_LEVEL = 10,
    /* A tick that is brought forward comes within this many more halvings. */
    CORE_EARLY_LEVELS = 4,
    /* Ticks of twice the world's. */
    CORE_DOUBLE_LEVEL = -1,
};

static inline double core_level_length(const CaromWorld *world, int level)
{
    return 2 * world->scales.tick / (1 << (level - CORE_DOUBLE_LEVEL));
}

/* The first level from `coarsest` on whose ticks are no longer than `length`. */
static inline int core_level_for(const CaromWorld *world, int coarsest, double length)
{
    int level = coarsest;
    while (level < CORE_MAX_LEVEL && core_level_length(world, level) > length)
        level++;
    return level;
}

/* The next multiple of a level's length, so that islands of one level tick together. */
double core_next_tick_at_level(const CaromWorld *world, int level);

/* Gives a body its own tick if it has none, and makes the next no later than `time`. The body must
 * be awake, and not on the world's tick list. */
void core_own_tick_by(CaromWorld *world, uint32_t body, double time);

/* Takes a body's own tick away, with the state that goes with it. */
void core_own_tick_end(CaromWorld *world, uint32_t body);

#endif
