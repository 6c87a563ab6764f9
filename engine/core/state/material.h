/* The restitution and friction of a pair: the world's unless an object has its own. If both have,
 * the larger restitution and the smaller friction apply. */
#ifndef CORE_STATE_MATERIAL_H
#define CORE_STATE_MATERIAL_H

#include "state/world.h"

static inline double core_restitution(const CaromWorld *world, uint32_t body, uint32_t partner)
{
    bool fixed = partner & CORE_FIXED;
    double own = core_max(world->bodies.at[body].restitution,
                          fixed ? core_partner_edge(world, partner)->restitution
                                : world->bodies.at[partner].restitution);
    if (own != CAROM_FROM_WORLD)
        return own;
    return fixed ? world->settings.wall_restitution : world->settings.restitution;
}

static inline double core_friction(const CaromWorld *world, uint32_t body, uint32_t partner)
{
    double first = world->bodies.at[body].friction;
    double second = partner & CORE_FIXED ? core_partner_edge(world, partner)->friction
                                         : world->bodies.at[partner].friction;
    if (first == CAROM_FROM_WORLD)
        return second == CAROM_FROM_WORLD ? world->settings.friction : second;
    return second == CAROM_FROM_WORLD ? first : core_min(first, second);
}

/* The change in a disc's rim speed that a unit of tangent impulse causes: radius squared over
 * inertia. */
static inline double core_rim_response(double inverse_mass)
{
    return 2 * inverse_mass;
}

#endif
