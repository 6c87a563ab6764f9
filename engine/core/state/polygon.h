/* The convex parts of polygon bodies, and the poses of all bodies. */
#ifndef CORE_STATE_POLYGON_H
#define CORE_STATE_POLYGON_H

#include "state/path.h"

/* Makes room for one more polygon of so many points. */
bool core_polygon_reserve(CaromWorld *world, size_t point_count);

/* Gives a body the outline, about `centroid`, in place of any that it had. Returns its bounding
 * radius. */
double core_polygon_define(CaromWorld *world, uint32_t body, const CaromVec *points, size_t count,
                           CaromVec centroid);

/* Does nothing for a disc. */
void core_polygon_release(CaromWorld *world, uint32_t body);

static inline const CorePart *core_parts(const CaromWorld *world, uint32_t body)
{
    return &world->parts.at[world->rigid_states.at[body].first_part];
}

/* A disc has one. */
static inline uint32_t core_part_count(const CaromWorld *world, uint32_t body)
{
    return world->paths.at[body].flags & CORE_POLYGON ? world->rigid_states.at[body].part_count : 1;
}

static inline const CorePart *core_corners(const CaromWorld *world, uint32_t polygon)
{
    return core_parts(world, polygon) + world->rigid_states.at[polygon].part_count;
}

static inline CoreConvex core_convex_of(const CaromWorld *world, uint32_t body, uint32_t index)
{
    const CorePath *path = &world->paths.at[body];
    if (!(path->flags & CORE_POLYGON))
        return (CoreConvex){.radius = path->radius, .extent = path->radius};
    const CorePart *part = core_parts(world, body) + index;
    return (CoreConvex){&world->vertices.at[part->first_vertex], part->count, 0, part->extent};
}

/* Of the path. A body with none of the flags in `turning` is given no angle or spin, which saves
 * their sines where they make no difference. */
static inline CorePose core_pose_at(const CaromWorld *world, uint32_t body, uint32_t turning,
                                    double time)
{
    const CorePath *path = &world->paths.at[body];
    CorePose pose = core_fixed_pose(core_position_at(world, body, time));
    pose.velocity.linear = core_path_velocity_at(world, body, time);
    pose.acceleration = world->accelerations.at[body];
    if (path->flags & turning) {
        const CoreRigidState *state = &world->rigid_states.at[body];
        pose.velocity.angular = world->bodies.at[body].spin;
        pose.angle = world->bodies.at[body].angle + pose.velocity.angular * (time - path->time);
        if (pose.angle != 0)
            pose.rotation = pose.angle == state->cached_angle ? state->cached_rotation
                                                              : core_rotation(pose.angle);
    }
    return pose;
}

static inline CorePose core_pose(const CaromWorld *world, uint32_t body)
{
    return core_pose_at(world, body, CORE_ORIENTED, world->now);
}

/* Where a caller sees the body, as core_path_motion has it. */
static inline CorePose core_reported_pose(const CaromWorld *world, uint32_t body)
{
    CaromMotion motion = core_path_motion(world, body);
    return (CorePose){.position = motion.position,
                      .angle = motion.angle,
                      .rotation = core_rotation(motion.angle)};
}

/* Restarts the path, and spares later poses of this moment their sines. */
static inline void core_path_restart_pose(CaromWorld *world, uint32_t body)
{
    core_path_restart(world, body);
    CoreRigidState *state = &world->rigid_states.at[body];
    double angle = world->bodies.at[body].angle;
    if (world->paths.at[body].flags & CORE_ORIENTED && angle != state->cached_angle) {
        state->cached_angle = angle;
        state->cached_rotation = core_rotation(angle);
    }
}

#endif
