/* The values that several kinds of joint have, and how a joint is checked, moved and simulated. */
#include "joint-class.h"

#include "scene/motor-keys.h"

#include <stdio.h>

#define BODY(index)                                                                                \
    .type = CAROM_PROPERTY_REFERENCE, FIELD(links[index]),                                         \
    .targets = CAROM_ROLE_BIT(CAROM_ROLE_BODY)
#define END(field)                                                                                 \
    FIELD(joint.field), .unit = "m", .fallback = CAROM_AT_CENTRE, .unset = N_("centre"), SIGNED,   \
                        SLIDER(-1, 1, LENGTH)
#define KEY(field)                                                                                 \
    FIELD(joint.field), .type = CAROM_PROPERTY_CHOICE, .choices = carom_motor_key_names,           \
                        .max = CAROM_MOTOR_KEY_COUNT, .section = CAROM_SECTION_MOTOR

/* clang-format off */
const CaromProperty carom_joint_rows[CAROM_JOINT_ROW_COUNT] = {
    [CAROM_JOINT_ROW_A] =
    {.key = "a", .label = N_("body"), BODY(0), .required = true,
     .help = N_("The body that the joint holds")},
    [CAROM_JOINT_ROW_B] =
    {.key = "b", .label = N_("joined to"), BODY(1),
     .help = N_("The other body; without one, the joint is tied to the world")},
    [CAROM_JOINT_ROW_AX] =
    {.key = "ax", .label = N_("first end"), END(anchor_a.x), .starts_pair = true,
     .help = N_("Where it holds the body, to the right of the origin")},
    [CAROM_JOINT_ROW_AY] =
    {.key = "ay", .label = N_("first end"), END(anchor_a.y),
     .help = N_("Where it holds the body, above the origin")},
    [CAROM_JOINT_ROW_BX] =
    {.key = "bx", .label = N_("second end"), END(anchor_b.x), .starts_pair = true,
     .help = N_("Where it holds the other body or the world, to the right of the origin")},
    [CAROM_JOINT_ROW_BY] =
    {.key = "by", .label = N_("second end"), END(anchor_b.y),
     .help = N_("Where it holds the other body or the world, above the origin")},
    [CAROM_JOINT_ROW_LENGTH] =
    {.key = "length", .label = N_("length"), .unit = "m", FIELD(joint.length),
     .help = N_("A rope's full length or a spring's length at rest; the starting distance unless it is set"),
     .fallback = CAROM_LENGTH_FROM_ANCHORS, .unset = N_("auto"), NOT_NEGATIVE, SLIDER(0, 1, LENGTH)},
    [CAROM_JOINT_ROW_RESTITUTION] =
    {.key = "restitution", .label = N_("rebound"), FIELD(joint.restitution),
     .help = N_("Bounce at a limit, or when a rope comes taut: 0 is dead, 1 loses nothing"),
     .max = 1, .slider_max = 1},
    [CAROM_JOINT_ROW_SHUTTLE] =
    {.key = "shuttle", .label = N_("shuttle"), FIELD(joint.shuttle), .type = CAROM_PROPERTY_BOOL,
     .help = N_("The motor turns round at each limit"), .max = 1, .section = CAROM_SECTION_MOTOR},
    [CAROM_JOINT_ROW_KEY] =
    {.key = "key", .label = N_("key"), KEY(key),
     .help = N_("The motor aims at its speed only while this key is down")},
    [CAROM_JOINT_ROW_REVERSE_KEY] =
    {.key = "reverse-key", .label = N_("reverse key"), KEY(reverse_key),
     .help = N_("The motor runs backwards while this key is down")},
    [CAROM_JOINT_ROW_BREAK_FORCE] =
    {.key = "break-force", .label = N_("break force"), .unit = "N", FIELD(joint.break_force),
     .help = N_("The joint is removed when its force exceeds this"),
     .fallback = INFINITY, .unset = N_("never"), FORCE, SLIDER(0, 1000, MASS)},
};
/* clang-format on */

CaromShape carom_joint_class_get_shape(const CaromObject *joint)
{
    return (CaromShape){.type = CAROM_SHAPE_NONE};
}

static bool check_end(CaromVec anchor, char name, char reason[CAROM_REASON_SIZE])
{
    if ((anchor.x == CAROM_AT_CENTRE) == (anchor.y == CAROM_AT_CENTRE))
        return true;
    snprintf(reason, CAROM_REASON_SIZE, "an end needs both \"%cx\" and \"%cy\", or neither", name,
             name);
    return false;
}

bool carom_joint_class_check(const CaromObject *draft, char reason[CAROM_REASON_SIZE])
{
    const CaromJointValues *values = &draft->joint;
    if (carom_joint_can_drive(draft) && values->min > values->max) {
        const char *limit = carom_joint_get_type(draft) == CAROM_HINGE ? "angle" : "travel";
        snprintf(reason, CAROM_REASON_SIZE, "\"min-%s\" is above \"max-%s\"", limit, limit);
        return false;
    }
    if (!carom_joint_has_two_ends(draft))
        return true;
    if (draft->links[1] == CAROM_NO_KEY && !carom_anchor_is_given(values->anchor_b)) {
        snprintf(reason, CAROM_REASON_SIZE,
                 "a %s needs a second body \"b\", or \"bx\" and \"by\" for its end on the world",
                 carom_object_get_kind(draft)->name);
        return false;
    }
    return check_end(values->anchor_a, 'a', reason) && check_end(values->anchor_b, 'b', reason);
}

static void transform_slider(CaromJointValues *values, const CaromTransform *transform)
{
    CaromVec axis = carom_vec_rotate(vec(1, 0), values->axis);
    double stretch = carom_transform_get_stretch(transform, axis);
    values->axis = carom_transform_angle(transform, values->axis);
    values->min *= stretch;
    values->max *= stretch;
}

void carom_joint_class_transform(CaromObject *draft, const CaromTransform *transform,
                                 CaromVec *points)
{
    CaromJointValues *values = &draft->joint;
    CaromJointKind type = carom_joint_get_type(draft);
    if (type == CAROM_SLIDER)
        transform_slider(values, transform);
    if (carom_transform_mirrors(transform))
        carom_joint_mirror(draft);
    if (type == CAROM_HINGE)
        values->anchor_a = carom_transform_point(transform, values->anchor_a);
    if (!carom_joint_has_two_ends(draft))
        return;
    if (carom_anchor_is_given(values->anchor_a))
        values->anchor_a = carom_transform_point(transform, values->anchor_a);
    if (carom_anchor_is_given(values->anchor_b))
        values->anchor_b = carom_transform_point(transform, values->anchor_b);
    if (values->length > 0)
        values->length *= fmin(fabs(transform->scale.x), fabs(transform->scale.y));
}

/* The scene has the joint as it was at the start, and the engine takes it as it is now. */
CaromStatus carom_joint_class_add(const CaromObject *joint, const CaromWorldContext *context,
                                  CaromId *id)
{
    CaromPose start[2], now[2] = {{{0, 0}, 0}, {{0, 0}, 0}};
    CaromId bodies[2] = {{0}, {0}};
    carom_joint_get_poses(joint, context->scene, start);
    for (int end = 0; end < 2 && joint->links[end] != CAROM_NO_KEY; end++) {
        CaromBodyState state;
        if (!carom_scene_find(context->scene, joint->links[end]))
            return CAROM_STALE_ID;
        bodies[end] = context->ids[joint->links[end] - 1];
        if (carom_world_get_body(context->world, bodies[end], &state) != CAROM_OK)
            return CAROM_STALE_ID;
        now[end] = carom_motion_get_pose(&state.motion);
    }
    CaromJointDef def = carom_joint_get_def_at(joint, start);
    def.a = bodies[0];
    def.b = bodies[1];
    def.anchor_a = carom_pose_carry(start[0], now[0], def.anchor_a);
    def.anchor_b = carom_pose_carry(start[1], now[1], def.anchor_b);
    if (carom_joint_can_drive(joint))
        def.position = carom_joint_get_position(joint, start, now);
    if (def.kind == CAROM_SLIDER)
        def.axis += now[1].angle - start[1].angle;
    return carom_world_add_joint(context->world, &def, id);
}

CaromStatus carom_joint_class_update(const CaromObject *joint, const CaromWorldContext *context,
                                     CaromId id)
{
    CaromJointDef def = carom_joint_get_def(joint, context->scene);
    return carom_world_update_joint(context->world, id, &def);
}
