/* A breadth-first order from a far end keeps each joint near those that share its bodies. */
#include "mechanism/order.h"

#include "state/joint.h"

/* Ends a list, in which any other value of `next` marks a body as listed. */
#define END_OF_LIST UINT32_MAX

typedef struct {
    CaromWorld *world;
    uint32_t first, last;
} BodyList;

static uint32_t *next_of(const BodyList *list, uint32_t body)
{
    return &list->world->rigid_states.at[body].next;
}

static void append(BodyList *list, uint32_t body)
{
    if (!body || *next_of(list, body))
        return;
    *(list->last ? next_of(list, list->last) : &list->first) = body;
    *next_of(list, body) = END_OF_LIST;
    list->last = body;
}

/* Lists the bodies of the mechanisms of `start` and `other`, and returns their number of joints. */
static uint32_t list_mechanism(BodyList *list, uint32_t start, uint32_t other)
{
    uint32_t joint_count = 0;
    list->last = 0;
    append(list, start);
    append(list, other);
    for (uint32_t body = start; body != END_OF_LIST; body = *next_of(list, body)) {
        CORE_EACH_JOINT (list->world, body, joint) {
            if (!core_joint_row_count(joint->def.kind))
                continue;
            append(list, core_joint_other(joint, body));
            joint_count += joint->bodies[0] == body;
        }
    }
    return joint_count;
}

/* Writes the bodies to `out` unless it is NULL, and returns their number. */
static uint32_t empty_list(const BodyList *list, uint32_t *out)
{
    uint32_t count = 0;
    for (uint32_t body = list->first, next; body != END_OF_LIST; body = next, count++) {
        next = *next_of(list, body);
        *next_of(list, body) = 0;
        if (out)
            out[count] = body;
    }
    return count;
}

uint32_t core_mechanism_size(CaromWorld *world, uint32_t body, uint32_t other)
{
    BodyList list = {.world = world};
    uint32_t size = list_mechanism(&list, body, other);
    empty_list(&list, NULL);
    return size;
}

/* While a mechanism is numbered, a body's `next` is its first row plus one. */
static void append_joint(CaromWorld *world, CoreMechanism *mechanism, CoreJoint *joint)
{
    joint->first_column = mechanism->row_count;
    for (int side = 0; side < 2 && joint->bodies[side]; side++) {
        uint32_t *first_row = &world->rigid_states.at[joint->bodies[side]].next;
        if (!*first_row)
            *first_row = mechanism->row_count + 1;
        if (*first_row - 1 < joint->first_column)
            joint->first_column = *first_row - 1;
    }
    for (uint32_t row = 0; row < core_joint_row_count(joint->def.kind); row++)
        mechanism->factor_size += mechanism->row_count++ - joint->first_column;
    mechanism->grounded |= !joint->bodies[1];
    mechanism->joint_count++;
    world->mechanism_joints.at[world->mechanism_joints.count++] = joint - world->joints.at;
}

static bool is_chain(const CaromWorld *world, const CoreMechanism *mechanism)
{
    const uint32_t *bodies = &world->mechanism_bodies.at[mechanism->first_body];
    for (uint32_t i = 0; i < mechanism->body_count; i++) {
        uint32_t before = i > 0 ? bodies[i - 1] : 0, count = 0;
        uint32_t after = i + 1 < mechanism->body_count ? bodies[i + 1] : 0;
        CORE_EACH_JOINT (world, bodies[i], joint) {
            uint32_t other = core_joint_other(joint, bodies[i]);
            if (joint->def.kind != CAROM_HINGE || (other != before && other != after) ||
                ++count > 2)
                return false;
        }
    }
    /* Only two bodies alone could now be hinged to each other twice. */
    return mechanism->grounded || mechanism->joint_count < mechanism->body_count;
}

static void add_mechanism(CaromWorld *world, uint32_t start)
{
    BodyList list = {.world = world};
    list_mechanism(&list, start, 0);
    empty_list(&list, NULL);
    list_mechanism(&list, list.last, 0);
    uint32_t index = world->mechanisms.count++;
    uint32_t *bodies = &world->mechanism_bodies.at[world->mechanism_bodies.count];
    CoreMechanism *mechanism = &world->mechanisms.at[index];
    *mechanism = (CoreMechanism){
        .first_body = world->mechanism_bodies.count,
        .body_count = empty_list(&list, bodies),
        .first_joint = world->mechanism_joints.count,
    };
    world->mechanism_bodies.count += mechanism->body_count;
    /* A joint goes with the earlier of its bodies, and those to the ground go first. */
    for (uint32_t i = 0; i < mechanism->body_count; i++) {
        world->rigid_states.at[bodies[i]].mechanism = index;
        CORE_EACH_JOINT (world, bodies[i], joint)
            if (core_joint_row_count(joint->def.kind) && !joint->bodies[1])
                append_joint(world, mechanism, joint);
        CORE_EACH_JOINT (world, bodies[i], joint)
            if (core_joint_row_count(joint->def.kind) && joint->bodies[1] &&
                !world->rigid_states.at[core_joint_other(joint, bodies[i])].mechanism)
                append_joint(world, mechanism, joint);
    }
    mechanism->is_chain = is_chain(world, mechanism);
    for (uint32_t i = 0; i < mechanism->body_count; i++)
        world->rigid_states.at[bodies[i]].next = 0;
}

bool core_mechanisms_update(CaromWorld *world)
{
    if (!world->mechanisms_stale)
        return true;
    size_t joints = world->joints.count;
    if (!CORE_RESERVE(world->mechanisms, joints) ||
        !CORE_RESERVE(world->mechanism_bodies, 2 * joints) ||
        !CORE_RESERVE(world->mechanism_joints, joints))
        return false;
    for (size_t i = 0; i < world->mechanism_bodies.count; i++)
        world->rigid_states.at[world->mechanism_bodies.at[i]].mechanism = 0;
    world->mechanisms.at[0] = (CoreMechanism){0};
    world->mechanisms.count = 1;
    world->mechanism_bodies.count = world->mechanism_joints.count = 0;
    for (const CoreJoint *joint = world->joints.at; joint < world->joints.at + joints; joint++)
        if (joint->slot && core_joint_row_count(joint->def.kind) &&
            !world->rigid_states.at[joint->bodies[0]].mechanism)
            add_mechanism(world, joint->bodies[0]);
    world->mechanisms_stale = false;
    return true;
}
