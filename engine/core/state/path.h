/* Where a body is and how it moves between events. */
#ifndef CORE_STATE_PATH_H
#define CORE_STATE_PATH_H

#include "state/world.h"

static inline CaromVec core_position_at(const CaromWorld *world, uint32_t body, double time)
{
    const CorePath *path = &world->paths.at[body];
    return core_parabola(path->position, path->velocity, world->accelerations.at[body],
                         time - path->time);
}

static inline CaromVec core_position(const CaromWorld *world, uint32_t body)
{
    return core_position_at(world, body, world->now);
}

static inline CaromVec core_path_velocity_at(const CaromWorld *world, uint32_t body, double time)
{
    const CorePath *path = &world->paths.at[body];
    return vec_add_scaled(path->velocity, world->accelerations.at[body], time - path->time);
}

static inline double core_body_size(const CaromWorld *world, uint32_t body)
{
    return world->shapes.at[body].size;
}

/* Advances an angle and a spin by `elapsed`, against table friction and drag. */
void core_rotate_damped(const CaromWorld *world, double radius, double elapsed, double *angle,
                        double *spin);

/* The same along a path. One that is oriented has an even spin, which its ticks slow. */
static inline void core_advance_angle(const CaromWorld *world, const CorePath *path, double time,
                                      double *angle, double *spin)
{
    if (world->scales.table_deceleration + world->scales.drag > 0 && *spin != 0 &&
        !(path->flags & CORE_ORIENTED))
        core_rotate_damped(world, path->radius, time - path->time, angle, spin);
    else
        *angle += *spin * (time - path->time);
}

/* Moves the path's start to the present, ready for a change. The caller must predict again. */
CORE_INLINE void core_path_restart(CaromWorld *world, uint32_t body)
{
    CorePath *path = &world->paths.at[body];
    CoreBody *record = &world->bodies.at[body];
    core_advance_angle(world, path, world->now, &record->angle, &record->spin);
    CaromVec position = core_position(world, body);
    path->velocity = core_path_velocity_at(world, body, world->now);
    path->position = position;
    path->time = world->now;
    path->epoch++;
}

/* The same for a body that is not ticked, in a force-free world. */
static inline void core_path_restart_straight(CaromWorld *world, uint32_t body)
{
    CorePath *path = &world->paths.at[body];
    double elapsed = world->now - path->time;
    world->bodies.at[body].angle += world->bodies.at[body].spin * elapsed;
    path->position = vec_add_scaled(path->position, path->velocity, elapsed);
    path->time = world->now;
    path->epoch++;
}

/* For a path that starts at present. */
static inline CoreTwist core_path_twist(const CaromWorld *world, uint32_t body)
{
    return (CoreTwist){world->paths.at[body].velocity, world->bodies.at[body].spin};
}

static inline double core_tick_length(const CaromWorld *world)
{
    return world->scales.tick * world->tick_multiple;
}

/* Negative in the first half of the world's tick. */
static inline double core_time_since_mid_tick(const CaromWorld *world, double time)
{
    double length = core_tick_length(world);
    return length / 2 - core_min(world->next_tick - time, length);
}

static inline CoreTwist core_tick_acceleration(const CaromWorld *world, uint32_t body)
{
    return body < world->tick_accelerations.count ? world->tick_accelerations.at[body]
                                                  : (CoreTwist){{0, 0}, 0};
}

static inline void core_clear_tick_acceleration(CaromWorld *world, uint32_t body)
{
    if (body < world->tick_accelerations.count)
        world->tick_accelerations.at[body] = (CoreTwist){{0, 0}, 0};
}

/* Scales the accelerations that the last tick found, once they no longer hold. */
void core_scale_tick_accelerations(CaromWorld *world, double factor);

/* The velocity that carries momentum, by the world's clock. */
CoreTwist core_physical_twist_at(const CaromWorld *world, uint32_t body, double time);

static inline CoreTwist core_physical_twist(const CaromWorld *world, uint32_t body)
{
    return core_physical_twist_at(world, body, world->now);
}

/* The physical motion at present, with speeds by the world's clock. */
CaromMotion core_path_motion(const CaromWorld *world, uint32_t body);

/* The mean acceleration of a free body over one tick. */
CaromVec core_mean_acceleration(const CaromWorld *world, uint32_t body, CaromVec velocity);

/* Gives a path that starts at present the acceleration that the forces cause at its velocity. */
void core_path_update_acceleration(CaromWorld *world, uint32_t body);

/* Whether a free body's parabola is an approximation that holds for one tick only. */
static inline bool core_path_needs_ticks(const CaromWorld *world, uint32_t body)
{
    bool spins = world->bodies.at[body].spin != 0;
    if (world->scales.approximate_paths)
        return spins || !core_is_zero(world->accelerations.at[body]);
    return spins && world->scales.table_deceleration > 0 &&
           world->paths.at[body].flags & CORE_POLYGON;
}

/* Sees that a tick comes for a body: its own, or the world's, which starts again if it has stopped.
 */
void core_path_start_ticking(CaromWorld *world, uint32_t body);

#endif
