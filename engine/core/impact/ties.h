/* Ties: impacts that come at one instant and share a body or a mechanism. Taken one by one, the
 * first would win, and a ball that met two pegs dead centre would leave sideways. */
#ifndef CORE_IMPACT_TIES_H
#define CORE_IMPACT_TIES_H

#include "state/shape-pair.h"

enum {
    CORE_MAX_TIES = 64, /* Any more follow as impacts of their own. */
    CORE_SMALL_WORLD = 256,
};

/* Looking for ties costs half as much again as an impact. They come from line-ups that the user
 * made, which few bodies keep after three deflections by anything but a straight wall. So a
 * large world then stops looking. */
static inline bool core_may_tie(const CaromWorld *world, uint32_t body, uint32_t other)
{
    return ((world->paths.at[body].flags & CORE_DEFLECTIONS) != CORE_DEFLECTIONS &&
            (world->paths.at[other].flags & CORE_DEFLECTIONS) != CORE_DEFLECTIONS) ||
           world->body_count <= CORE_SMALL_WORLD;
}

/* Counts an impact that had no tie. */
void core_count_deflection(CaromWorld *world, uint32_t body, uint32_t partner);

/* Adds to the impact in `ties[0]` those that tie with it. Returns how many there then are. */
uint32_t core_ties_find(CaromWorld *world, CorePairId ties[CORE_MAX_TIES]);

#endif
