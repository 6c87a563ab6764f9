/* The place and motion of a rigid body, and the Jacobian that ties two bodies' motions to a speed.
 */
#ifndef CORE_GEOMETRY_POSE_H
#define CORE_GEOMETRY_POSE_H

#include "base/scalar.h"
#include "geometry/rotation.h"

/* A velocity with its spin, or a change or rate of both. */
typedef struct {
    CaromVec linear;
    double angular;
} CoreTwist;

/* The centre follows a parabola, and the angle changes evenly. */
typedef struct {
    CaromVec position;
    double angle;
    CoreRotation rotation;
    CoreTwist velocity;
    CaromVec acceleration;
} CorePose;

/* One row of a constraint on bodies a and b. An impulse along it pushes a by `axis` and turns it by
 * `lever_a`, and does the opposite to b with `lever_b`. */
typedef struct {
    CaromVec axis;
    double lever_a, lever_b;
} CoreJacobian;

static inline CoreTwist core_twist_add_scaled(CoreTwist a, CoreTwist b, double factor)
{
    return (CoreTwist){vec_add_scaled(a.linear, b.linear, factor), a.angular + b.angular * factor};
}

static inline CoreTwist core_twist_sub(CoreTwist a, CoreTwist b)
{
    return (CoreTwist){vec_sub(a.linear, b.linear), a.angular - b.angular};
}

static inline CoreTwist core_twist_scale(CoreTwist a, double factor)
{
    return (CoreTwist){vec_scale(a.linear, factor), a.angular * factor};
}

/* The velocity of the point at `arm` from the centre. */
static inline CaromVec core_point_velocity(CoreTwist velocity, CaromVec arm)
{
    return vec_add_scaled(velocity.linear, vec_perp(arm), velocity.angular);
}

/* At least the speed of any point within `radius` of the centre. */
static inline double core_speed_bound(CoreTwist velocity, double radius)
{
    return core_manhattan(velocity.linear) + fabs(velocity.angular) * radius;
}

static inline CorePose core_fixed_pose(CaromVec position)
{
    return (CorePose){.position = position, .rotation = CORE_NO_ROTATION};
}

static inline CorePose core_pose_after(const CorePose *pose, double delay)
{
    double angle = pose->angle + pose->velocity.angular * delay;
    CoreRotation rotation = angle != pose->angle ? core_rotation(angle) : pose->rotation;
    return (CorePose){
        .position = core_parabola(pose->position, pose->velocity.linear, pose->acceleration, delay),
        .angle = angle,
        .rotation = rotation,
        .velocity = {vec_add_scaled(pose->velocity.linear, pose->acceleration, delay),
                     pose->velocity.angular},
        .acceleration = pose->acceleration,
    };
}

static inline CaromVec core_to_world(const CorePose *pose, CaromVec local)
{
    return vec_add(pose->position, core_rotate(pose->rotation, local));
}

static inline CaromVec core_to_local(const CorePose *pose, CaromVec point)
{
    return core_unrotate(pose->rotation, vec_sub(point, pose->position));
}

/* For the speed along `axis` of a's point at `arm_a`, relative to b's at `arm_b`. */
static inline CoreJacobian core_jacobian(CaromVec axis, CaromVec arm_a, CaromVec arm_b)
{
    return (CoreJacobian){axis, vec_cross(arm_a, axis), vec_cross(arm_b, axis)};
}

/* For the spin of a relative to b, times `scale`. */
static inline CoreJacobian core_angular_jacobian(double scale)
{
    return (CoreJacobian){{0, 0}, scale, scale};
}

static inline double core_row_speed(const CoreJacobian *row, const CoreTwist *a, const CoreTwist *b)
{
    return vec_dot(row->axis, vec_sub(a->linear, b->linear)) + row->lever_a * a->angular -
           row->lever_b * b->angular;
}

#endif
