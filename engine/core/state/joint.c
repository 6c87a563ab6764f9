/* Lists joints with their bodies, and measures them. */
#include "state/joint.h"

#include "state/contact.h"
#include "state/slot.h"

uint32_t core_joint_insert(CaromWorld *world, const CoreJoint *joint)
{
    uint32_t index = world->free_joint;
    if (index)
        world->free_joint = world->joints.at[index].next[0];
    else
        index = world->joints.count++;
    world->joints.at[index] = *joint;
    for (int side = 0; side < 2 && joint->bodies[side]; side++) {
        CoreRigidState *state = &world->rigid_states.at[joint->bodies[side]];
        world->joints.at[index].next[side] = state->first_joint;
        state->first_joint = index;
        world->paths.at[joint->bodies[side]].flags |= CORE_JOINTED;
    }
    world->joint_count++;
    world->mechanisms_stale = true;
    return index;
}

void core_joint_erase(CaromWorld *world, CoreJoint *joint)
{
    uint32_t index = joint - world->joints.at;
    for (int side = 0; side < 2 && joint->bodies[side]; side++) {
        uint32_t body = joint->bodies[side];
        CoreRigidState *state = &world->rigid_states.at[body];
        uint32_t *link = &state->first_joint;
        while (*link != index)
            link = &world->joints.at[*link].next[world->joints.at[*link].bodies[0] != body];
        *link = joint->next[side];
        if (!state->first_joint)
            world->paths.at[body].flags &= ~CORE_JOINTED;
    }
    world->joint_count--;
    world->mechanisms_stale = true;
    core_slot_release(world, joint->slot);
    joint->slot = 0;
    joint->next[0] = world->free_joint;
    world->free_joint = index;
}

CoreContact *core_joint_engage_limit(CoreJoint *joint, int side, const CoreManifold *manifold,
                                     double size)
{
    joint->limits[side] = (CoreContact){
        .body = joint->bodies[0],
        .partner = joint->bodies[1],
        .gap = manifold->separation,
        .depth_limit = core_depth_limit(manifold->separation, size, CORE_SKIN),
        .size = size,
        .open_point = CORE_FAST_POINT,
    };
    return &joint->limits[side];
}

bool core_joint_exempts(const CaromWorld *world, uint32_t body, uint32_t other)
{
    CORE_EACH_JOINT (world, body, joint)
        if (core_joint_other(joint, body) == other && !core_joint_is_link(joint->def.kind))
            return true;
    return false;
}

/* Returns the offset of the first anchor from the second. */
static CaromVec measure_anchors(const CoreJoint *joint, const CorePose *a, const CorePose *b,
                                CaromVec arms[2])
{
    arms[0] = core_rotate(a->rotation, joint->anchors[0]);
    arms[1] = core_rotate(b->rotation, joint->anchors[1]);
    return vec_add(vec_sub(a->position, b->position), vec_sub(arms[0], arms[1]));
}

/* A slider's offset along an axis in the second body's frame. */
static double measure_along(const CoreJoint *joint, const CorePose *a, const CorePose *b,
                            CaromVec local_axis, CoreJacobian *row)
{
    CaromVec arms[2], axis = core_rotate(b->rotation, local_axis);
    if (row)
        *row = core_jacobian(axis, vec(0, 0), vec_sub(a->position, b->position));
    return vec_dot(axis, measure_anchors(joint, a, b, arms));
}

double core_joint_position(const CoreJoint *joint, const CorePose *a, const CorePose *b,
                           CoreJacobian *row)
{
    if (joint->def.kind == CAROM_SLIDER)
        return measure_along(joint, a, b, joint->axis, row);
    if (!core_joint_is_link(joint->def.kind)) {
        if (row)
            *row = core_angular_jacobian(1);
        return a->angle - b->angle - joint->rest_angle;
    }
    CaromVec arms[2], offset = measure_anchors(joint, a, b, arms);
    double length = vec_length(offset);
    if (row)
        *row = core_jacobian(vec_scale(offset, length < CORE_COINCIDENT ? 0 : 1 / length), arms[0],
                             arms[1]);
    return length;
}

void core_joint_errors(const CaromWorld *world, const CoreJoint *joint, const CorePose *a,
                       const CorePose *b, double *errors, CoreJacobian *rows)
{
    CaromJointKind kind = joint->def.kind;
    if (kind == CAROM_ROD) {
        errors[0] = core_joint_position(joint, a, b, rows) - joint->anchor_distance;
        return;
    }
    if (kind == CAROM_SLIDER) {
        errors[0] = measure_along(joint, a, b, vec_perp(joint->axis), rows);
    } else {
        CaromVec arms[2], offset = measure_anchors(joint, a, b, arms);
        errors[0] = offset.x;
        errors[1] = offset.y;
        if (rows) {
            rows[0] = core_jacobian(vec(1, 0), arms[0], arms[1]);
            rows[1] = core_jacobian(vec(0, 1), arms[0], arms[1]);
        }
    }
    if (kind == CAROM_HINGE)
        return;
    uint32_t last = core_joint_row_count(kind) - 1;
    double lever = core_joint_lever(world, joint);
    errors[last] = (a->angle - b->angle - joint->rest_angle) * lever;
    if (rows)
        rows[last] = core_angular_jacobian(lever);
}

double core_joint_motor_speed(const CaromWorld *world, const CoreJoint *joint)
{
    const CaromJointDef *def = &joint->def;
    double speed = joint->direction ? joint->direction * fabs(def->motor_speed) : def->motor_speed;
    if (def->key == CAROM_KEY_NONE && def->reverse_key == CAROM_KEY_NONE)
        return speed;
    if (world->keys_down[def->key])
        return speed;
    return world->keys_down[def->reverse_key] ? -speed : def->idle_speed;
}

double core_joint_turn_rate(const CaromWorld *world, const CoreJoint *joint, const CorePose *a,
                            const CorePose *b, CoreTwist velocity_a, CoreTwist velocity_b)
{
    double rate = core_is_zero(joint->anchors[0]) ? 0 : fabs(velocity_a.angular);
    if (!core_is_zero(joint->anchors[1]) || joint->def.kind == CAROM_SLIDER)
        rate = core_max(rate, fabs(velocity_b.angular));
    if (!core_joint_is_link(joint->def.kind))
        return rate;
    CaromVec arms[2], offset = measure_anchors(joint, a, b, arms);
    CaromVec velocity =
        vec_sub(core_point_velocity(velocity_a, arms[0]), core_point_velocity(velocity_b, arms[1]));
    /* A slack rope or a squeezed spring would seem to turn fast as its ends pass each other. */
    double least = core_max(core_joint_length(joint), world->paths.at[joint->bodies[0]].radius);
    return core_max(rate, fabs(vec_cross(offset, velocity)) /
                              core_max(vec_dot(offset, offset), least * least));
}
