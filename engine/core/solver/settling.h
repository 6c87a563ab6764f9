/* Damping and waking for the bodies of a large heap. A few warm-started sweeps act as weak springs
 * between them, so a heap that is truly rigid would sway and ring for ever. */
#ifndef CORE_SOLVER_SETTLING_H
#define CORE_SOLVER_SETTLING_H

#include "solver/tuning.h"
#include "state/contact.h"
#include "state/wake.h"

/* The share of its speed that a ringing body loses in a tick. */
#define CORE_RINGING_LOSS 0.25
/* Less than this share of gravity is rounding, or the drag on a steady slide. */
#define CORE_RINGING_DECELERATION 1e-3

/* A sleeper wakes once the force left over on it, or a change of load, is this share of its weight
 * or of its largest load. Past the next share its support is giving way. */
#define CORE_UNBALANCED 0.125
#define CORE_COLLAPSE 0.5

/* Bodies woken for a small imbalance, and for a collapse. */
enum { CORE_FEW_WOKEN = 4, CORE_MANY_WOKEN = 64 };

/* As an impulse per sub-step. */
static inline double core_weight_impulse(const CaromWorld *world, uint32_t body)
{
    return world->scales.gravity * world->scales.tick / CORE_SUB_STEPS /
           world->bodies.at[body].inverse_mass;
}

static inline CaromVec core_contact_impulse(CaromVec normal, double normal_impulse,
                                            double friction_impulse)
{
    return vec_add_scaled(vec_scale(normal, normal_impulse), vec_perp(normal), friction_impulse);
}

static inline void core_wake_if_unbalanced(CaromWorld *world, uint32_t sleeper, double imbalance)
{
    if (imbalance > CORE_UNBALANCED)
        core_pile_wake(world, sleeper,
                       imbalance > CORE_COLLAPSE ? CORE_MANY_WOKEN : CORE_FEW_WOKEN);
}

static inline bool core_is_wedged(const CaromWorld *world, uint32_t body)
{
    return (core_partner_count(&world->partners.at[body]) > 1) &
           !(world->paths.at[body].flags & CORE_JOINTED);
}

/* A slow, wedged body that is slowing down does so sooner. One that gathers speed is left alone, so
 * nothing that should slide or collapse is held back. */
static inline bool core_is_ringing(const CaromWorld *world, uint32_t body, CaromVec velocity,
                                   CaromVec acceleration)
{
    double slow = world->scales.slow_speed;
    bool slowing = vec_dot(velocity, acceleration) <
                   -CORE_RINGING_DECELERATION * world->scales.gravity * core_manhattan(velocity);
    bool is_slow = vec_dot(velocity, velocity) < slow * slow, wedged = core_is_wedged(world, body);
    return slowing & is_slow & wedged; /* A branch here would be unpredictable. */
}

static inline CaromVec core_velocity_without_ringing(const CaromWorld *world, uint32_t body,
                                                     CaromVec velocity, CaromVec acceleration)
{
    return vec_scale(velocity,
                     1 - CORE_RINGING_LOSS * core_is_ringing(world, body, velocity, acceleration));
}

#endif
