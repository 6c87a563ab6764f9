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

/* At most the distance from a point in a polygon's own frame to that polygon. */
double core_polygon_clearance(const CaromWorld *world, uint32_t body, CaromVec point);

/* Whether a body is so much larger than another that it may have hundreds such within reach. */
static inline bool core_is_far_larger(const CaromWorld *world, uint32_t body, uint32_t other)
{
    return world->paths.at[body].radius > 4 * world->paths.at[other].radius;
}

static inline const CorePart *core_parts(const CaromWorld *world, uint32_t body)
{
    return &world->parts.at[world->paths.at[body].first_part];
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

/* As they were given, so in either winding. */
static inline const CorePart *core_polygon_outline(const CaromWorld *world, uint32_t polygon)
{
    return core_corners(world, polygon) + 1;
}

static inline void core_write_convex(const CaromWorld *world, uint32_t body, uint32_t index,
                                     CoreConvex *shape)
{
    const CorePath *path = &world->paths.at[body];
    const CorePart *part = path->flags & CORE_POLYGON ? core_parts(world, body) + index : NULL;
    shape->vertices = part ? &world->vertices.at[part->first_vertex] : NULL;
    shape->count = part ? part->count : 0;
    shape->radius = part ? 0 : path->radius;
    shape->extent = part ? part->extent : path->radius;
}

/* A pose of the path, but for its `rotation`. A body with none of the flags in `turning` is given
 * no angle or spin, which saves their sines where they make no difference. */
static inline void core_write_motion(const CaromWorld *world, uint32_t body, uint32_t turning,
                                     double time, CorePose *pose)
{
    const CorePath *path = &world->paths.at[body];
    pose->position = core_position_at(world, body, time);
    pose->velocity.linear = core_path_velocity_at(world, body, time);
    pose->acceleration = world->accelerations.at[body];
    pose->angle = pose->velocity.angular = 0;
    if (!(path->flags & turning))
        return;
    pose->velocity.angular = world->bodies.at[body].spin;
    pose->angle = world->bodies.at[body].angle + pose->velocity.angular * (time - path->time);
}

static inline void core_write_pose(const CaromWorld *world, uint32_t body, uint32_t turning,
                                   double time, CorePose *pose)
{
    core_write_motion(world, body, turning, time, pose);
    pose->rotation = CORE_NO_ROTATION;
    if (pose->angle == 0)
        return;
    const CoreRigidState *state = &world->rigid_states.at[body];
    pose->rotation =
        pose->angle == state->cached_angle ? state->cached_rotation : core_rotation(pose->angle);
}

/* The same, returned. That costs a copy, which hot loops avoid. */
static inline CorePose core_pose_at(const CaromWorld *world, uint32_t body, uint32_t turning,
                                    double time)
{
    CorePose pose;
    core_write_pose(world, body, turning, time, &pose);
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
