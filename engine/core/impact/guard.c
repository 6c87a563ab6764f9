/* Corrects and locks paths that would otherwise collide again at once. */
#include "impact/guard.h"

#include "geometry/bounce.h"
#include "state/lock.h"
#include "state/path.h"

static void correct_path(CaromWorld *world, uint32_t body, CaromVec velocity)
{
    CorePath *path = &world->paths.at[body];
    CoreRestingState *resting = &world->resting_states.at[body];
    resting->velocity_bias = vec_add(resting->velocity_bias, vec_sub(velocity, path->velocity));
    path->velocity = velocity;
    world->correction_count++;
    core_path_start_ticking(world, body);
}

static void join_lock(CaromWorld *world, uint32_t body, CaromVec velocity, uint32_t lock_id)
{
    correct_path(world, body, velocity);
    world->resting_states.at[body].lock_id = lock_id;
}

/* The lower id wins, so a cascade of locks ends. */
static void lock(CaromWorld *world, uint32_t body, uint32_t other)
{
    uint32_t lock_id = core_lock_of(world, body), other_lock_id = core_lock_of(world, other);
    CaromVec velocity = world->paths.at[body].velocity;
    CaromVec other_velocity = world->paths.at[other].velocity;
    if (!lock_id && !other_lock_id) {
        double own = world->bodies.at[body].inverse_mass;
        double share = own / (own + world->bodies.at[other].inverse_mass);
        CaromVec common = vec_add_scaled(velocity, vec_sub(other_velocity, velocity), share);
        lock_id = core_new_plain_lock(world);
        join_lock(world, body, common, lock_id);
        join_lock(world, other, common, lock_id);
    } else if (!lock_id || (other_lock_id && other_lock_id < lock_id)) {
        join_lock(world, body, other_velocity, other_lock_id);
    } else if (other) {
        join_lock(world, other, velocity, lock_id);
    }
}

void core_guard_paths(CaromWorld *world, uint32_t body, uint32_t other, CaromVec axis,
                      double chatter)
{
    if (chatter > CORE_LOCK_CHATTER) {
        lock(world, body, other);
        return;
    }
    CaromVec velocity = world->paths.at[body].velocity;
    CaromVec other_velocity = world->paths.at[other].velocity;
    CaromVec relative = vec_sub(velocity, other_velocity);
    double noise =
        CORE_SPEED_NOISE / 2 * (core_manhattan(velocity) + core_manhattan(other_velocity));
    if (vec_dot(relative, axis) >= -noise * vec_length(axis))
        return;
    double inverse_mass = core_lock_of(world, body) ? 0 : world->bodies.at[body].inverse_mass;
    double other_inverse_mass =
        core_lock_of(world, other) ? 0 : world->bodies.at[other].inverse_mass;
    if (inverse_mass + other_inverse_mass == 0) {
        lock(world, body, other);
        return;
    }
    CaromVec impulse = core_bounce(axis, relative, 0, inverse_mass + other_inverse_mass);
    correct_path(world, body, vec_add_scaled(velocity, impulse, inverse_mass));
    if (other)
        correct_path(world, other, vec_add_scaled(other_velocity, impulse, -other_inverse_mass));
}
