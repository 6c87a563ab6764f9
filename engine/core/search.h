/* One body's search for its next event, in any kind of world.
 *
 * A search by a ticked body also finds its leeway: how far it can move, on any path, before it must
 * search again. It takes at most half of each gap to a neighbour, and trims that neighbour's leeway
 * to the rest, so bodies in a quiet pile skip most searches. */
#ifndef CORE_SEARCH_H
#define CORE_SEARCH_H

#include "world.h"

typedef struct {
    CaromWorld *world;
    uint32_t body;
    CaromVec position, velocity, acceleration; /* Of the path, at present. */
    double travel;                             /* The most that it moves before the next tick. */
    double leeway;
    double delay; /* Until the best event so far. */
    CoreEventKind kind;
    uint32_t partner;
} CoreSearch;

/* Visits loose neighbours; a CoreVisitor whose context is the search. */
void core_search_bodies(void *context, const uint32_t *bodies, uint32_t count);

/* Looks at the features near `cell_box`, and at the bodies of other levels. */
void core_search_surroundings(CoreSearch *search, CoreBox cell_box);

void core_search_contacts(CoreSearch *search);

/* The most that a body moves between the present and the next tick; unlimited if it moves without
 * being ticked. */
static inline double core_travel(const CaromWorld *world, uint32_t flags, CaromVec velocity,
                                 CaromVec acceleration)
{
    double speed = core_taxicab(velocity), gain = core_taxicab(acceleration);
    if (!(flags & CORE_TICKED))
        return speed + gain > 0 ? CORE_NEVER : 0;
    double remains = world->next_tick - world->now;
    return (speed + gain * remains / 2) * remains;
}

static inline void core_search_offer(CoreSearch *search, double delay, CoreEventKind kind,
                                     uint32_t partner)
{
    if (delay < search->delay) {
        search->delay = delay;
        search->kind = kind;
        search->partner = partner;
    }
}

#endif
