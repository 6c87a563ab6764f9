/* Where a body is and how it moves between events. */
#ifndef CORE_STATE_PATH_H
#define CORE_STATE_PATH_H

#include "state/world.h"

/* A safe distance is a float, so each update scales it by this, to allow for rounding. */
#define CORE_SAFE_DISTANCE_KEPT 0.999999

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

/* The radius of a disc, or the smaller half-side of a box. */
static inline double core_body_size(const CaromWorld *world, uint32_t body)
{
    const CorePath *path = &world->paths.at[body];
    if (!(path->flags & CORE_BOX))
        return path->radius;
    return core_min(world->shapes.at[body].half.x, world->shapes.at[body].half.y);
}

/* Advances an angle and a spin by `elapsed`, against table friction and drag. */
void core_rotate_damped(const CaromWorld *world, double radius, double elapsed, double *angle,
                        double *spin);

static inline void core_rotate(const CaromWorld *world, double radius, double elapsed,
                               double *angle, double *spin)
{
    if (world->scales.table_deceleration + world->scales.drag > 0 && *spin != 0)
        core_rotate_damped(world, radius, elapsed, angle, spin);
    else
        *angle += *spin * elapsed;
}

/* Moves the path's start to the present, ready for a change. The caller must predict again. */
CORE_INLINE void core_path_restart(CaromWorld *world, uint32_t body)
{
    CorePath *path = &world->paths.at[body];
    CoreBody *record = &world->bodies.at[body];
    core_rotate(world, path->radius, world->now - path->time, &record->angle, &record->spin);
    CaromVec position = core_position(world, body);
    path->safe_distance = (float)core_max(path->safe_distance * CORE_SAFE_DISTANCE_KEPT -
                                              core_manhattan(vec_sub(position, path->position)),
                                          0);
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

/* The physical motion at present, with speeds by the world's clock. */
CaromMotion core_path_motion(const CaromWorld *world, uint32_t body);

/* The mean acceleration of a free body over one tick. */
CaromVec core_mean_acceleration(const CaromWorld *world, CaromVec velocity);

/* Gives a path that starts at present the acceleration that the forces cause at its velocity. */
void core_path_update_acceleration(CaromWorld *world, uint32_t body);

/* Whether a free body's parabola is an approximation that holds for one tick only. */
static inline bool core_path_needs_ticks(const CaromWorld *world, uint32_t body)
{
    return world->scales.approximate_paths &&
           (!core_is_zero(world->accelerations.at[body]) || world->bodies.at[body].spin != 0);
}

/* Puts a body on the tick list, and starts the tick if it has stopped. */
void core_path_start_ticking(CaromWorld *world, uint32_t body);

#endif
