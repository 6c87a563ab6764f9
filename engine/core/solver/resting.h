/* The states that a tick leaves a body in: constrained to a straight path, free again, or
 * asleep. */
#ifndef CORE_SOLVER_RESTING_H
#define CORE_SOLVER_RESTING_H

#include "state/contact.h"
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

/* Whether table friction stops a body within a tick of this length. Its acceleration, carried on,
 * would then seem to drive it back. */
static inline bool core_stops_within(const CaromWorld *world, CaromVec velocity,
                                     CaromVec acceleration, double length)
{
    return world->scales.table_deceleration > 0 && world->scales.gravity == 0 &&
           vec_length(velocity) < vec_length(acceleration) * length / 2;
}

/* What table friction takes from a velocity, if it can take `most` of a speed. A plain disc's path
 * slows its spin by itself. */
static inline CoreTwist core_table_loss(const CorePath *path, CoreTwist velocity, double most)
{
    double most_spin = path->flags & CORE_ORIENTED ? most / path->radius : 0;
    return (CoreTwist){core_limit(velocity.linear, most),
                       core_clamp(velocity.angular, -most_spin, most_spin)};
}

/* Notes the rate at which the solver's last sub-step changed a body's velocity. A hand's pull, or a
 * rate that would be a shock within a tick, is not one that lasts. */
static inline void core_store_acceleration(CaromWorld *world, uint32_t body, CaromVec linear,
                                           double rim)
{
    bool lasts =
        (body != world->grabbed) & ((core_manhattan(linear) + fabs(rim)) * world->scales.tick <
                                    CORE_SHOCK_FACTOR * world->scales.slow_speed);
    world->tick_accelerations.at[body] =
        core_twist_scale((CoreTwist){linear, rim / world->paths.at[body].radius}, lasts);
}

/* The acceleration that may be only the solver's error, if its last sweep in a sub-step of length
 * `step` changed a speed by `residual`. A body with more is slow but not at rest. */
static inline double core_balance_tolerance(const CaromWorld *world, double residual, double step)
{
    return CORE_BALANCE * world->scales.gravity + CORE_RESIDUAL_FACTOR * residual / step;
}

/* Frees a ticked body with no contact. It may lose its place on the tick list. */
void core_unconstrain(CaromWorld *world, uint32_t body);

/* Puts a constrained body to sleep. The caller takes it off the tick list and predicts for it. */
void core_sleep(CaromWorld *world, uint32_t body);

/* Whether nothing slows or feels the body's spin, which then need not keep it awake. */
bool core_spins_for_ever(const CaromWorld *world, uint32_t body);

#endif
