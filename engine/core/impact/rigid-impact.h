/* An impact that involves a polygon, a joint, a moving wall, a kick, a hand or a tie. */
#ifndef CORE_IMPACT_RIGID_IMPACT_H
#define CORE_IMPACT_RIGID_IMPACT_H

#include "state/curves.h"
#include "state/rules.h"
#include "state/shape-pair.h"

/* Whether a pair needs more than core_impact, which is for two plain discs or a disc and a wall. */
static inline bool core_needs_rigid_impact(const CaromWorld *world, uint32_t body, uint32_t partner)
{
    if (!world->rigid_states.count)
        return false;
    uint32_t other = core_partner_body(partner);
    if ((world->paths.at[body].flags | world->paths.at[other].flags) &
            (CORE_ORIENTED | CORE_OWN_TICK) ||
        body == world->grabbed || partner == world->grabbed)
        return true;
    return core_is_conveyor(world, partner) || core_wall_is_dragged(world, partner) ||
           core_kick_of(world, partner) > 0 || core_follows_curves(world, body, partner);
}

/* Resolves one, or several that tie, and predicts for every body that they reached. False if memory
 * runs out. */
bool core_rigid_impact(CaromWorld *world, const CorePairId *ids, uint32_t count);

#endif
