/* Resolves a joint's values, restates it for other poses, and counts joints against the limits. */
#include "joint.h"

#include "buffer.h"
#include "motor-keys.h"

#include <stdio.h>
#include <stdlib.h>

const CaromKindClass *carom_kind_from_joint_type(CaromJointKind type)
{
    for (size_t i = 0; i < carom_kind_count; i++)
        if (carom_kinds[i]->role == CAROM_ROLE_JOINT && carom_kinds[i]->joint_type == type)
            return carom_kinds[i];
    return NULL;
}

void carom_joint_get_poses(const CaromObject *joint, const CaromScene *scene, CaromPose poses[2])
{
    for (int end = 0; end < 2; end++) {
        const CaromObject *body = carom_scene_find(scene, joint->links[end]);
        poses[end] = body ? carom_motion_get_pose(&body->motion) : (CaromPose){{0, 0}, 0};
    }
}

static void fill_drive(CaromJointDef *def, const CaromJointValues *values)
{
    def->axis = values->axis;
    def->min = values->min;
    def->max = values->max;
    def->motor_speed = values->motor_speed;
    def->motor_strength = values->motor_strength;
    def->idle_speed = values->idle_speed;
    def->key = carom_motor_key_from_choice(values->key);
    def->reverse_key = carom_motor_key_from_choice(values->reverse_key);
    def->shuttle = values->shuttle;
}

CaromJointDef carom_joint_get_def_at(const CaromObject *joint, const CaromPose poses[2])
{
    const CaromJointValues *values = &joint->joint;
    CaromJointDef def = carom_joint_def_default(carom_joint_get_type(joint));
    def.tag = joint->key;
    def.restitution = values->restitution;
    def.break_force = values->break_force;
    def.anchor_a = def.anchor_b = def.kind == CAROM_HINGE ? values->anchor_a : poses[0].position;
    if (carom_joint_can_drive(joint))
        fill_drive(&def, values);
    if (!carom_joint_has_two_ends(joint))
        return def;
    def.anchor_a = carom_anchor_is_given(values->anchor_a) ? values->anchor_a : poses[0].position;
    def.anchor_b = carom_anchor_is_given(values->anchor_b) ? values->anchor_b : poses[1].position;
    bool has_length = def.kind != CAROM_ROD && values->length != CAROM_LENGTH_FROM_ANCHORS;
    def.length = has_length ? values->length
                            : fmin(vec_distance(def.anchor_a, def.anchor_b), CAROM_MAX_MAGNITUDE);
    def.stiffness = values->stiffness;
    def.damping = values->damping;
    return def;
}

CaromJointDef carom_joint_get_def(const CaromObject *joint, const CaromScene *scene)
{
    CaromPose poses[2];
    carom_joint_get_poses(joint, scene, poses);
    return carom_joint_get_def_at(joint, poses);
}

double carom_joint_get_position(const CaromObject *joint, const CaromPose from[2],
                                const CaromPose to[2])
{
    double turn_b = to[1].angle - from[1].angle;
    if (carom_joint_get_type(joint) != CAROM_SLIDER)
        return to[0].angle - from[0].angle - turn_b;
    CaromVec zero = carom_pose_carry(from[1], to[1], from[0].position);
    return vec_dot(carom_vec_rotate(vec(1, 0), joint->joint.axis + turn_b),
                   vec_sub(to[0].position, zero));
}

void carom_joint_restate(CaromObject *draft, const CaromPose from[2], const CaromPose to[2])
{
    CaromJointValues *values = &draft->joint;
    CaromJointKind type = carom_joint_get_type(draft);
    if (carom_joint_can_drive(draft)) {
        double position = carom_joint_get_position(draft, from, to);
        values->min -= position;
        values->max -= position;
        if (type == CAROM_HINGE)
            values->anchor_a = carom_pose_carry(from[0], to[0], values->anchor_a);
        else
            values->axis += to[1].angle - from[1].angle;
    } else if (carom_joint_has_two_ends(draft)) {
        double length = carom_joint_get_def_at(draft, from).length;
        if (carom_anchor_is_given(values->anchor_a))
            values->anchor_a = carom_pose_carry(from[0], to[0], values->anchor_a);
        if (carom_anchor_is_given(values->anchor_b))
            values->anchor_b = carom_pose_carry(from[1], to[1], values->anchor_b);
        if (type != CAROM_ROD && carom_joint_get_def_at(draft, to).length != length)
            values->length = length;
    }
}

/* Subtracting from zero gives no -0, which a file would show. */
void carom_joint_mirror(CaromObject *draft)
{
    if (carom_joint_get_type(draft) != CAROM_HINGE)
        return;
    CaromJointValues *values = &draft->joint;
    double min = values->min;
    values->min = 0 - values->max;
    values->max = 0 - min;
    values->motor_speed = 0 - values->motor_speed;
    values->idle_speed = 0 - values->idle_speed;
}

/* A body in a union-find forest, whose trees are the mechanisms. */
typedef struct {
    CaromKey parent; /* CAROM_NO_KEY for a root. */
    uint32_t joints, mechanism_joints;
} Node;

static Node *find_root(Node *nodes, CaromKey key)
{
    CaromKey root = key;
    while (nodes[root].parent != CAROM_NO_KEY)
        root = nodes[root].parent;
    if (root != key)
        nodes[key].parent = root;
    return &nodes[root];
}

static bool count_joint(Node *nodes, const CaromObject *joint, char reason[CAROM_REASON_SIZE])
{
    const CaromKey *bodies = joint->links;
    for (int end = 0; end < 2; end++) {
        if (bodies[end] != CAROM_NO_KEY && ++nodes[bodies[end]].joints > CAROM_MAX_BODY_JOINTS) {
            snprintf(reason, CAROM_REASON_SIZE, "one body has more joints than the limit of %d",
                     CAROM_MAX_BODY_JOINTS);
            return false;
        }
    }
    CaromJointKind type = carom_joint_get_type(joint);
    if (type == CAROM_ROPE || type == CAROM_SPRING)
        return true;
    Node *root = find_root(nodes, bodies[0]);
    Node *other = bodies[1] != CAROM_NO_KEY ? find_root(nodes, bodies[1]) : root;
    if (other != root) {
        root->parent = (CaromKey)(other - nodes);
        other->mechanism_joints += root->mechanism_joints;
    }
    if (++other->mechanism_joints <= CAROM_MAX_MECHANISM_JOINTS)
        return true;
    snprintf(reason, CAROM_REASON_SIZE,
             "one mechanism has more hinges, sliders, welds and rods than the limit of %d",
             CAROM_MAX_MECHANISM_JOINTS);
    return false;
}

const CaromObject *carom_joints_find_excess(const CaromObject *const *objects, size_t count,
                                            char reason[CAROM_REASON_SIZE])
{
    const CaromObject *joint = NULL;
    CaromKey last_body = CAROM_NO_KEY;
    for (size_t i = 0; i < count; i++) {
        if (!carom_object_is_joint(objects[i]))
            continue;
        joint = objects[i];
        for (int end = 0; end < 2; end++)
            last_body = joint->links[end] > last_body ? joint->links[end] : last_body;
    }
    if (!joint)
        return NULL;
    Node *nodes = calloc((size_t)last_body + 1, sizeof *nodes);
    if (!nodes) {
        snprintf(reason, CAROM_REASON_SIZE, CAROM_OUT_OF_MEMORY);
        return joint;
    }
    const CaromObject *excess = NULL;
    for (size_t i = 0; i < count && !excess; i++)
        if (carom_object_is_joint(objects[i]) && !count_joint(nodes, objects[i], reason))
            excess = objects[i];
    free(nodes);
    return excess;
}
