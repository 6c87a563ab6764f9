/* The public calls that add and change joints, and press the keys of their motors. */
#include "api/body.h"
#include "api/emitter.h"
#include "api/validate.h"
#include "mechanism/order.h"
#include "state/clock.h"
#include "state/contact.h"
#include "state/joint.h"
#include "state/mounting.h"
#include "state/polygon.h"
#include "state/slot.h"

static CaromStatus find_bodies(const CaromWorld *world, const CaromJointDef *def, uint32_t *bodies)
{
    CaromStatus status = core_slot_find_body(world, def->a, &bodies[0]);
    bodies[1] = 0;
    if (status == CAROM_OK && (def->b.slot || def->b.generation))
        status = core_slot_find_body(world, def->b, &bodies[1]);
    return status == CAROM_OK && bodies[0] == bodies[1] ? core_refuse("b") : status;
}

static bool is_within_limits(CaromWorld *world, CaromJointKind kind, const uint32_t *bodies)
{
    for (int side = 0; side < 2; side++) {
        uint32_t count = 0;
        CORE_EACH_JOINT (world, bodies[side], joint)
            count++;
        if (!core_require(count < CAROM_MAX_BODY_JOINTS, side ? "b" : "a"))
            return false;
    }
    return !core_joint_row_count(kind) || world->joint_count < CAROM_MAX_MECHANISM_JOINTS ||
           core_require(
               core_mechanism_size(world, bodies[0], bodies[1]) < CAROM_MAX_MECHANISM_JOINTS, "a");
}

/* Fixes the joint's anchors to its bodies as they now stand. */
static void attach(const CaromWorld *world, CoreJoint *joint)
{
    const CaromJointDef *def = &joint->def;
    CorePose a = core_reported_pose(world, joint->bodies[0]);
    CorePose b = core_reported_pose(world, joint->bodies[1]);
    CoreRotation direction = core_rotation(def->axis);
    CaromVec axis = vec(direction.cos, direction.sin);
    CaromVec first = def->anchor_a, second = def->anchor_b;
    if (def->kind == CAROM_HINGE) {
        second = first;
    } else if (!core_joint_is_link(def->kind)) {
        first = a.position;
        second = vec_add_scaled(first, axis, def->kind == CAROM_SLIDER ? -def->position : 0);
    }
    joint->anchors[0] = core_to_local(&a, first);
    joint->anchors[1] = core_to_local(&b, second);
    joint->axis = core_unrotate(b.rotation, axis);
    joint->axis_angle = def->axis - b.angle;
    joint->rest_angle = a.angle - b.angle - (def->kind == CAROM_HINGE ? def->position : 0);
    joint->anchor_distance = vec_distance(first, second);
}

static void drop_exempt_contacts(CaromWorld *world, uint32_t body)
{
    for (uint32_t index = world->bodies.at[body].first_contact, next; index; index = next) {
        const CoreContact *contact = &world->contacts.at[index];
        uint32_t other = core_contact_other(contact, body);
        next = core_contact_next(contact, body);
        if (other & CORE_FIXED ? core_passes_through(world, body, other ^ CORE_FIXED)
                               : core_joint_exempts(world, body, other))
            core_contact_drop(world, index);
    }
}

CaromStatus carom_world_add_joint(CaromWorld *world, const CaromJointDef *def, CaromId *id)
{
    CoreJoint joint = {0};
    CaromStatus status =
        core_joint_def_valid(def) ? find_bodies(world, def, joint.bodies) : CAROM_BAD_VALUE;
    if (status != CAROM_OK)
        return status;
    joint.slot = core_slot_next(world);
    if (!joint.slot || !core_world_reserve_rigid(world) ||
        !CORE_RESERVE(world->joints, world->joints.count + 1))
        return CAROM_NO_MEMORY;
    if (!is_within_limits(world, def->kind, joint.bodies))
        return CAROM_BAD_VALUE;
    core_clock_sync(world, world->time);
    joint.def = *def;
    attach(world, &joint);
    for (int side = 0; side < 2; side++)
        core_body_disturb(world, joint.bodies[side]);
    core_mounting_find(world, &joint);
    CoreSlot *slot = core_slot_take(world);
    slot->kind = CORE_JOINT_SLOT;
    slot->tag = def->tag;
    slot->index = core_joint_insert(world, &joint);
    drop_exempt_contacts(world, joint.bodies[0]);
    for (int side = 0; side < 2; side++)
        core_body_disturb(world, joint.bodies[side]);
    if (id)
        *id = (CaromId){joint.slot, slot->generation};
    return CAROM_OK;
}

CaromStatus carom_world_update_joint(CaromWorld *world, CaromId joint, const CaromJointDef *def)
{
    CoreJoint *found;
    CaromStatus status =
        core_joint_def_valid(def) ? core_slot_find_joint(world, joint, &found) : CAROM_BAD_VALUE;
    if (status != CAROM_OK)
        return status;
    if (def->kind != found->def.kind)
        return CAROM_WRONG_KIND;
    if (!def->shuttle || def->motor_speed * found->def.motor_speed < 0)
        found->direction = 0;
    found->def = *def;
    world->slots.at[joint.slot].tag = def->tag;
    for (int side = 0; side < 2; side++) {
        if (!core_joint_has_limit(found, side))
            found->limits[side].body = 0;
    }
    core_body_disturb(world, found->bodies[0]);
    core_body_disturb(world, found->bodies[1]);
    return CAROM_OK;
}

CaromStatus carom_world_set_key(CaromWorld *world, uint32_t key, bool down)
{
    if (!core_require(world, "world") ||
        !core_require(key != CAROM_KEY_NONE && key < CAROM_KEY_COUNT, "key"))
        return CAROM_BAD_VALUE;
    if (world->keys_down[key] == down)
        return CAROM_OK;
    world->keys_down[key] = down;
    if (down)
        core_emitters_press(world, key);
    for (size_t index = 1; index < world->joints.count; index++) {
        const CoreJoint *joint = &world->joints.at[index];
        if (joint->slot && (joint->def.key == key || joint->def.reverse_key == key))
            core_body_disturb(world, joint->bodies[0]);
    }
    return CAROM_OK;
}
