/* The rules of rebound that every kind of impact shares. */
#ifndef CORE_IMPACT_REBOUND_H
#define CORE_IMPACT_REBOUND_H

#include "state/scales.h"

/* A pair becomes persistent if the force on it would undo its rebound within this many ticks. */
#define CORE_REBOUND_TICKS 2.0
/* Elastic bounces never die down, so they stay exact until they are far smaller. */
#define CORE_ELASTIC_REBOUND_TICKS (1.0 / 32)
/* As a share of the body's size. */
#define CORE_ROUNDING_GAP 1e-9

/* Above the speed cap an impact must lose energy: were it merely elastic, slower pairs would keep
 * adding more. `fastest` is the speed of the faster body. */
static inline double core_capped_restitution(const CaromWorld *world, double restitution,
                                             double fastest)
{
    return restitution > 1 && fastest > core_speed_cap(world) ? 1 / restitution : restitution;
}

/* A body that was placed at rest may first fall through a gap that is only rounding. That landing
 * is not reported as an impact. */
static inline bool core_landing_is_rounding(const CaromWorld *world, double speed, double size)
{
    return speed * speed < 2 * world->scales.gravity * CORE_ROUNDING_GAP * size;
}

/* Whether a pair that `acceleration` presses together should become a persistent contact. If either
 * has one already, a rebound may last `factor` times as long. */
CORE_INLINE bool core_rebound_is_brief(const CaromWorld *world, uint32_t body, uint32_t other,
                                       double restitution, double speed, double acceleration,
                                       double factor)
{
    double ticks = restitution < 1 ? CORE_REBOUND_TICKS : CORE_ELASTIC_REBOUND_TICKS;
    if (world->bodies.at[body].first_contact | world->bodies.at[other].first_contact) {
        acceleration = core_max(acceleration, world->scales.gravity);
        ticks = CORE_REBOUND_TICKS * factor;
    }
    return restitution * speed <= ticks * core_max(acceleration, 0) * world->scales.tick;
}

#endif
