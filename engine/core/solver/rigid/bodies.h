/* What a rigid tick does with each body before and after it is solved. */
#ifndef CORE_SOLVER_RIGID_BODIES_H
#define CORE_SOLVER_RIGID_BODIES_H

#include "solver/resting.h"
#include "solver/rigid/island.h"
#include "solver/settling.h"
#include "state/attraction.h"
#include "state/path.h"

/* Effort fades by this factor a tick. */
#define CORE_EFFORT_DECAY 0.95
/* A slow body that is wedged in a large island loses this share of its spin a tick, or it would
 * rock for ever. */
#define CORE_WEDGED_SPIN_LOSS (1.0 / 64)
/* A body that has kept its direction for so many ticks is not ringing, but riding on something. */
#define CORE_STEADY_TICKS 40

/* In the heap, more than this many times gravity is a shock or the sweeps' error, and does not
 * last. */
#define CORE_MAX_HEAP_ACCELERATION 2.0

/* Counts an awake body into its island, and returns its physical velocity. */
static inline CoreTwist core_rigid_load_body(CoreRigidIsland *island, uint32_t body)
{
    CaromWorld *world = island->world;
    CoreRigidState *state = &world->rigid_states.at[body];
    const CoreRestingState *resting = &world->resting_states.at[body];
    if (world->attraction.pulls.count)
        core_attraction_refresh(world, body);
    CoreTwist velocity = core_physical_twist(world, body);
    if (resting->lock_id)
        velocity.linear = core_velocity_without_blocked_fall(
            world, velocity.linear, resting->velocity_bias, state->tick_length);
    if (world->paths.at[body].flags & CORE_CONSTRAINED && state->tick_end >= world->now) {
        /* A tick that was brought forward cut the last one short. */
        bool agrees = state->tick_end == world->now &&
                      (island->last_length < 0 || island->last_length == state->tick_length);
        island->last_length = agrees ? state->tick_length : 0;
    }
    island->smallest = core_min(island->smallest, world->shapes.at[body].size);
    island->effort += state->effort;
    state->effort *= CORE_EFFORT_DECAY;
    return velocity;
}

static inline bool core_moves_steadily(CoreRigidState *state, CaromVec velocity)
{
    if (!(vec_dot(velocity, vec(state->heading[0], state->heading[1])) > 0)) {
        state->heading[0] = (float)velocity.x;
        state->heading[1] = (float)velocity.y;
        state->steady_ticks = 0;
    }
    state->steady_ticks += state->steady_ticks < CORE_STEADY_TICKS;
    return state->steady_ticks == CORE_STEADY_TICKS;
}

/* Where a mechanism may carry the body, only the part of its velocity that is slowing is damped. */
static inline CoreTwist core_damped_if_wedged(const CoreRigidIsland *island, uint32_t body,
                                              CoreTwist velocity)
{
    CaromWorld *world = island->world;
    if (core_moves_steadily(&world->rigid_states.at[body], velocity.linear))
        return velocity;
    double rim_speed = fabs(velocity.angular) * world->paths.at[body].radius;
    if (core_is_wedged(world, body) &&
        rim_speed < CORE_SLOW_TICKS * world->scales.gravity * world->scales.tick)
        velocity.angular *= 1 - CORE_WEDGED_SPIN_LOSS;
    CaromVec slowing = world->rigid_states.at[body].acceleration.linear;
    if (!island->joint_count)
        velocity.linear = core_velocity_without_ringing(world, body, velocity.linear, slowing);
    else if (core_is_ringing(world, body, velocity.linear, slowing))
        velocity.linear = vec_add_scaled(velocity.linear, slowing,
                                         -CORE_RINGING_LOSS * vec_dot(velocity.linear, slowing) /
                                             vec_dot(slowing, slowing));
    return velocity;
}

/* A member of the heap may lie as deep as any contact allows, as lanes do not say how deep. */
static inline void core_reset_resting_state(CaromWorld *world, uint32_t body)
{
    double margin = world->paths.at[body].flags & CORE_IN_HEAP
                        ? (CORE_MAX_DEPTH + CORE_SKIN) * world->shapes.at[body].size
                        : 0;
    world->resting_states.at[body] = (CoreRestingState){.seam_margin = margin};
}

/* Gives a body the path `along`. Its velocity in the middle of the tick is `velocity`, which the
 * last sub-step changed by `change`. */
static inline void core_rigid_constrain(const CoreRigidIsland *island, uint32_t body,
                                        CoreTwist along, CoreTwist velocity, CoreTwist change)
{
    CaromWorld *world = island->world;
    CorePath *path = &world->paths.at[body];
    CoreRigidState *state = &world->rigid_states.at[body];
    path->flags |= CORE_CONSTRAINED | CORE_UNDISTURBED;
    path->velocity = along.linear;
    world->bodies.at[body].spin = along.angular;
    world->accelerations.at[body] = vec(0, 0);
    world->resting_states.at[body].velocity_bias = vec_sub(along.linear, velocity.linear);
    state->spin_bias = along.angular - velocity.angular;
    state->acceleration = core_twist_scale(change, CORE_SUB_STEPS / island->length);
    if (!(path->flags & CORE_JOINTED) &&
        core_stops_within(world, velocity.linear, state->acceleration.linear, island->length))
        state->acceleration.linear = vec(0, 0);
    if (island->is_heap && !(path->flags & CORE_JOINTED) &&
        core_speed_bound(state->acceleration, path->radius) >
            CORE_MAX_HEAP_ACCELERATION * (world->scales.gravity + world->scales.table_deceleration))
        state->acceleration = (CoreTwist){{0, 0}, 0};
    state->next_tick = state->tick_end = island->end;
    state->tick_length = island->length;
    state->solved_epoch = path->epoch;
    state->in_large_island = island->kind != CORE_SMALL_ISLAND;
    state->struck = false;
    double sleep_speed = island->sleep_speed;
    bool still =
        vec_dot(along.linear, along.linear) < sleep_speed * sleep_speed &&
        (fabs(along.angular) * path->radius < sleep_speed || core_spins_for_ever(world, body));
    state->still_time = still ? state->still_time + island->length : 0;
}

/* Lets a body that nothing holds fly on with this velocity. */
void core_rigid_free(CaromWorld *world, uint32_t body, CoreTwist velocity);

#endif
