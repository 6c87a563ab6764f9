/* The states that a tick leaves a body in: constrained to a straight path, free again, or
 * asleep. */
#ifndef CORE_SOLVER_RESTING_H
#define CORE_SOLVER_RESTING_H

#include "state/world.h"

/* Gives a body the solver's result. Its path must start at present. */
static inline void core_constrain(CaromWorld *world, uint32_t body, CaromVec path_velocity,
                                  CaromVec velocity, double rim_speed)
{
    CorePath *path = &world->paths.at[body];
    if (!(path->flags & CORE_CONSTRAINED))
        world->accelerations.at[body] = vec(0, 0);
    path->flags |= CORE_CONSTRAINED | CORE_UNDISTURBED;
    path->velocity = path_velocity;
    world->resting_states.at[body].velocity_bias = vec_sub(path_velocity, velocity);
    world->bodies.at[body].spin = rim_speed / path->radius;
}

/* Sweeps stop a heavy body among light ones only slowly. A lock stopped this body's fall for a tick
 * but not its velocity, so subtract that gain. */
static inline CaromVec core_velocity_without_blocked_fall(const CaromWorld *world,
                                                          CaromVec velocity, CaromVec bias,
                                                          double tick)
{
    CaromVec gravity = world->settings.gravity;
    double blocked = -vec_dot(bias, gravity);
    double minimum = world->scales.slow_speed * world->scales.gravity;
    if (blocked <= minimum)
        return velocity;
    double power = vec_dot(velocity, gravity);
    if (power <= minimum)
        return velocity;
    return vec_add_scaled(velocity, gravity, -tick * core_min(blocked / power, 1));
}

/* Frees a ticked body with no contact. It may lose its place on the tick list. */
void core_unconstrain(CaromWorld *world, uint32_t body);

/* Puts a constrained body to sleep. The caller takes it off the tick list and predicts for it. */
void core_sleep(CaromWorld *world, uint32_t body);

/* Whether nothing slows or feels the body's spin, which then need not keep it awake. */
bool core_spins_for_ever(const CaromWorld *world, uint32_t body);

#endif
