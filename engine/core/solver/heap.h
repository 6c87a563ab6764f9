/* Damping for the bodies of a large heap. A few warm-started sweeps act as weak springs between
 * them, so a heap that is truly rigid would sway and ring for ever. */
#ifndef CORE_SOLVER_HEAP_H
#define CORE_SOLVER_HEAP_H

#include "state/world.h"

/* The share of its speed that a ringing body loses in a tick. */
#define CORE_RINGING_LOSS 0.25
/* Less than this share of gravity is rounding, or the drag on a steady slide. */
#define CORE_RINGING_DECELERATION 1e-3

static inline bool core_is_wedged(const CaromWorld *world, uint32_t body)
{
    const CoreContact *first = &world->contacts.at[world->bodies.at[body].first_contact];
    return first->body && first->next[first->body != body] &&
           !(world->paths.at[body].flags & CORE_JOINTED);
}

/* A slow, wedged body that is slowing down does so sooner. One that gathers speed is left alone, so
 * nothing that should slide or collapse is held back. */
static inline CaromVec core_velocity_without_ringing(const CaromWorld *world, uint32_t body,
                                                     CaromVec velocity, CaromVec acceleration)
{
    double slow = world->scales.slow_speed;
    bool slowing = vec_dot(velocity, acceleration) <
                   -CORE_RINGING_DECELERATION * world->scales.gravity * core_manhattan(velocity);
    if (!slowing || vec_dot(velocity, velocity) >= slow * slow || !core_is_wedged(world, body))
        return velocity;
    return vec_scale(velocity, 1 - CORE_RINGING_LOSS);
}

#endif
