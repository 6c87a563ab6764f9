/* A disc that strikes a touching rack. Taken pair by pair, a straight break would be lopsided and
 * two balls would get nearly all the energy, so the rack is resolved at once, as Hertz springs.
 *
 * An event cannot pause, so an oversized rack does go pair by pair. The discs that were found in it
 * are flagged, which spares each later impact the same search. */
#ifndef CORE_IMPACT_RACK_H
#define CORE_IMPACT_RACK_H

#include "state/path.h"

/* A disc with any of these is no part of a rack. */
#define CORE_NOT_IN_RACK                                                                           \
    (CORE_POLYGON | CORE_JOINTED | CORE_OWN_TICK | CORE_CONSTRAINED | CORE_ASLEEP)

static inline bool core_path_is_still(const CaromWorld *world, uint32_t body)
{
    return core_is_zero(world->paths.at[body].velocity) &&
           core_is_zero(core_path_velocity_at(world, body, world->now));
}

/* Whether two free discs collide, one of them still. */
static inline bool core_may_break_rack(const CaromWorld *world, uint32_t body, uint32_t other)
{
    return core_path_is_still(world, body) != core_path_is_still(world, other) &&
           !((world->paths.at[body].flags | world->paths.at[other].flags) & CORE_NOT_IN_RACK) &&
           body != world->grabbed && other != world->grabbed;
}

/* False if memory runs out. */
bool core_rack_reserve(CaromWorld *world);

/* If the still one of two such discs is part of a rack, resolves that, predicts again and returns
 * true. Needs core_rack_reserve. */
bool core_rack_break(CaromWorld *world, uint32_t body, uint32_t other);

#endif
