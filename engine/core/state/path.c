/* Applies gravity, drag and table friction to the paths of free bodies. */
#include "state/path.h"
#include "state/own-tick.h"
#include "state/weight.h"

/* A fall whose acceleration has decayed to this share of gravity is at terminal velocity. */
#define TERMINAL_ACCELERATION 1e-12
/* A stopped tick starts again this share of its length later, so that the shock which woke a stack
 * crosses it as impacts before the solver can absorb it. */
#define TICK_DELAY 1e-9

void core_rotate_damped(const CaromWorld *world, double radius, double elapsed, double *angle,
                        double *spin)
{
    if (elapsed == 0)
        return;
    /* Under drag a spinning body is ticked, so `elapsed` is short enough for the trapezoid rule. */
    double speed = fabs(*spin), drag = world->scales.drag;
    double deceleration =
        (drag * speed + world->scales.table_deceleration / radius) / (1 + drag * elapsed / 2);
    double end = 0;
    if (deceleration * elapsed < speed)
        end = *spin - copysign(deceleration * elapsed, *spin);
    else
        elapsed = speed / deceleration;
    *angle += (*spin + end) / 2 * elapsed;
    *spin = fabs(end) * world->scales.tick < CORE_STILL_TRAVEL ? 0 : end;
}

void core_scale_tick_accelerations(CaromWorld *world, double factor)
{
    for (size_t body = 0; body < world->tick_accelerations.count; body++) {
        CoreTwist *acceleration = &world->tick_accelerations.at[body];
        *acceleration = core_twist_scale(*acceleration, factor);
    }
}

CoreTwist core_physical_twist_at(const CaromWorld *world, uint32_t body, double time)
{
    const CorePath *path = &world->paths.at[body];
    CoreTwist velocity = {vec_sub(core_path_velocity_at(world, body, time),
                                  world->resting_states.at[body].velocity_bias),
                          world->bodies.at[body].spin};
    double angle = 0;
    core_advance_angle(world, path, time, &angle, &velocity.angular);
    if (path->flags & CORE_TICKED)
        return core_twist_add_scaled(velocity, core_tick_acceleration(world, body),
                                     core_time_since_mid_tick(world, time));
    if (!(path->flags & CORE_OWN_TICK))
        return velocity;
    const CoreRigidState *state = &world->rigid_states.at[body];
    velocity.angular -= state->spin_bias;
    return core_twist_add_scaled(velocity, state->acceleration,
                                 state->tick_length / 2 - core_max(state->tick_end - time, 0));
}

CaromMotion core_path_motion(const CaromWorld *world, uint32_t body)
{
    const CorePath *path = &world->paths.at[body];
    CoreTwist velocity = core_physical_twist(world, body);
    CaromMotion motion = {core_position(world, body), velocity.linear, world->bodies.at[body].angle,
                          velocity.angular};
    double spin = world->bodies.at[body].spin;
    core_advance_angle(world, path, world->now, &motion.angle, &spin);
    if (path->flags & CORE_JOINTED) {
        /* A jointed body is reported on the parabola whose chord it follows. */
        const CoreRigidState *state = &world->rigid_states.at[body];
        double remains = core_clamp(state->tick_end - world->now, 0, state->tick_length);
        double sag = remains * (remains - state->tick_length) / 2;
        motion.position = vec_add_scaled(motion.position, state->acceleration.linear, sag);
        motion.angle += state->acceleration.angular * sag;
    }
    return motion;
}

static CaromVec stopping_acceleration(const CaromWorld *world, CaromVec velocity)
{
    return vec_scale(velocity, -1 / core_tick_length(world));
}

CaromVec core_mean_acceleration(const CaromWorld *world, uint32_t body, CaromVec velocity)
{
    const CoreScales *scales = &world->scales;
    double tick = core_tick_length(world);
    CaromVec acceleration = core_weight(world, body);
    if (scales->drag > 0)
        acceleration = vec_scale(vec_add_scaled(acceleration, velocity, -scales->drag),
                                 1 / (1 + scales->drag * tick / 2));
    if (scales->table_deceleration == 0)
        return acceleration;
    CaromVec end = vec_add_scaled(velocity, acceleration, tick);
    double speed = vec_length(end);
    if (speed <= scales->table_deceleration * tick)
        return stopping_acceleration(world, velocity);
    return vec_add_scaled(acceleration, end, -scales->table_deceleration / speed);
}

/* Near the top of a throw, the tick's mean resistance points upwards while the body still rises,
 * and would lift it for nothing. That part is left out, or the body stops at once if table friction
 * holds it. */
static CaromVec without_energy_gain(CaromWorld *world, uint32_t body, CaromVec velocity,
                                    CaromVec acceleration)
{
    double power = vec_dot(vec_sub(acceleration, core_weight(world, body)), velocity);
    if (power <= 0)
        return acceleration;
    if (!vec_equal(acceleration, stopping_acceleration(world, velocity)))
        return vec_add_scaled(acceleration, velocity, -power / vec_dot(velocity, velocity));
    world->paths.at[body].velocity = world->resting_states.at[body].velocity_bias;
    return vec(0, 0);
}

static CaromVec acceleration_for_tick(CaromWorld *world, uint32_t body)
{
    CorePath *path = &world->paths.at[body];
    double still = CORE_STILL_TRAVEL * path->radius / world->scales.tick;
    if (fabs(path->velocity.x) < still)
        path->velocity.x = 0;
    if (fabs(path->velocity.y) < still)
        path->velocity.y = 0;
    CaromVec velocity = vec_sub(path->velocity, world->resting_states.at[body].velocity_bias);
    CaromVec acceleration =
        without_energy_gain(world, body, velocity, core_mean_acceleration(world, body, velocity));
    if (world->scales.table_deceleration == 0 &&
        core_manhattan(acceleration) < TERMINAL_ACCELERATION * world->scales.gravity)
        acceleration = vec(0, 0);
    return acceleration;
}

void core_path_update_acceleration(CaromWorld *world, uint32_t body)
{
    const CorePath *path = &world->paths.at[body];
    CaromVec acceleration = core_weight(world, body);
    if (path->flags & (CORE_CONSTRAINED | CORE_ASLEEP) ||
        (path->flags & (CORE_TICKED | CORE_OWN_TICK) && world->resting_states.at[body].lock_id)) {
        acceleration = vec(0, 0);
    } else if (world->scales.approximate_paths) {
        acceleration = acceleration_for_tick(world, body);
    } else if (world->scales.table_deceleration > 0 &&
               core_is_zero(world->resting_states.at[body].velocity_bias)) {
        /* A path with a velocity bias gets no friction until the tick: slowing it could speed the
         * body up. */
        double speed = vec_length(path->velocity);
        if (speed > 0)
            acceleration = vec_scale(path->velocity, -world->scales.table_deceleration / speed);
    }
    world->accelerations.at[body] = acceleration;
    if (core_path_needs_ticks(world, body) && !(path->flags & CORE_ASLEEP))
        core_path_start_ticking(world, body);
}

void core_path_start_ticking(CaromWorld *world, uint32_t body)
{
    CorePath *path = &world->paths.at[body];
    if (path->flags & CORE_TICKED)
        return;
    if (path->flags & (CORE_ORIENTED | CORE_OWN_TICK)) {
        if (!(path->flags & CORE_OWN_TICK) || world->rigid_states.at[body].next_tick == CORE_NEVER)
            core_own_tick_by(world, body, core_next_tick_at_level(world, 0));
        return;
    }
    path->flags |= CORE_TICKED;
    world->ticked.at[world->ticked.count++] = body;
    if (world->next_tick == CORE_NEVER)
        world->next_tick =
            core_max(core_later(world->now, TICK_DELAY * world->scales.tick), world->earliest_tick);
}
