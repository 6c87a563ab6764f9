/* The public calls that read a world. Sampling cannot change an outcome. */
#include "carom-internal.h"
#include "solver/tuning.h"
#include "state/attraction.h"
#include "state/clock.h"
#include "state/heap-lanes.h"
#include "state/joint.h"
#include "state/path.h"
#include "state/pile-rows.h"
#include "state/polygon.h"
#include "state/rules.h"
#include "state/shape-pair.h"
#include "state/slot.h"

#include <string.h>

/* FNV-1a's constants, applied to a whole word at a time. */
#define HASH_BASIS 0xcbf29ce484222325U
#define HASH_PRIME 0x100000001b3U

const CaromEvent *carom_world_get_events(const CaromWorld *world, size_t *count)
{
    /* The one write here, and only after an advance that stopped early, so that threads can share a
     * world at rest. It decides what the next advance reports. */
    if (world && world->events_unread)
        ((CaromWorld *)world)->events_unread = false;
    if (count)
        *count = world ? world->events.count : 0;
    return world ? world->events.at : NULL;
}

CaromStatus carom_world_get_body(const CaromWorld *world, CaromId body, CaromBodyState *state)
{
    uint32_t index;
    CaromStatus status = state ? core_slot_find_body(world, body, &index) : core_refuse("state");
    if (status != CAROM_OK)
        return status;
    *state = (CaromBodyState){
        .motion = core_clock_true_motion(world, index),
        .mass = world->shapes.at[index].mass,
        .asleep = world->paths.at[index].flags & CORE_ASLEEP,
        .grabbed = index == world->grabbed,
        .source = core_rule_of(world, body.slot)->source,
    };
    if (world->shapes.at[index].inverse_inertia > 0)
        state->inertia = 1 / world->shapes.at[index].inverse_inertia;
    return CAROM_OK;
}

CaromStatus carom_world_get_acceleration(const CaromWorld *world, CaromId body,
                                         CaromVec *acceleration)
{
    uint32_t index;
    CaromStatus status =
        acceleration ? core_slot_find_body(world, body, &index) : core_refuse("acceleration");
    if (status != CAROM_OK)
        return status;
    uint32_t flags = world->paths.at[index].flags;
    CaromVec rate = world->accelerations.at[index];
    if (flags & CORE_ASLEEP)
        rate = vec(0, 0);
    else if (flags & CORE_TICKED)
        rate = vec_add(rate, core_tick_acceleration(world, index).linear);
    else if (flags & CORE_OWN_TICK)
        rate = vec_add(rate, world->rigid_states.at[index].acceleration.linear);
    if (world->attraction.pulls.count)
        rate = vec_add(rate, core_attraction_extra_acceleration(world, index));
    double time_scale = core_clock_time_scale(world);
    *acceleration =
        vec_add_scaled(vec_scale(rate, time_scale * time_scale),
                       core_clock_true_motion(world, index).velocity, -world->clock.drag);
    return CAROM_OK;
}

CaromStatus carom_world_get_joint(const CaromWorld *world, CaromId joint, CaromJointState *state)
{
    CoreJoint *found;
    CaromStatus status = state ? core_slot_find_joint(world, joint, &found) : core_refuse("state");
    if (status != CAROM_OK)
        return status;
    CorePose a = core_reported_pose(world, found->bodies[0]);
    CorePose b = core_reported_pose(world, found->bodies[1]);
    *state = (CaromJointState){
        .position = found->def.kind == CAROM_WELD ? 0 : core_joint_position(found, &a, &b, NULL),
        .force = vec_length(found->force),
        .torque = found->torque,
        .anchor_a = core_to_world(&a, found->anchors[0]),
        .anchor_b = core_to_world(&b, found->anchors[1]),
    };
    return CAROM_OK;
}

void carom_world_get_joint_load(const CaromWorld *world, CaromId joint, CaromVec *force,
                                double *torque)
{
    CoreJoint *found;
    if (core_slot_find_joint(world, joint, &found) != CAROM_OK)
        return;
    *force = found->force;
    *torque = found->torque;
}

double carom_world_get_tick(const CaromWorld *world)
{
    return core_tick_length(world);
}

CaromStatus carom_world_get_sensor(const CaromWorld *world, CaromId sensor, CaromSensorState *state)
{
    CaromStatus status = state ? core_slot_check(world, sensor) : core_refuse("state");
    if (status != CAROM_OK)
        return status;
    const CoreSlot *slot = &world->slots.at[sensor.slot];
    if (slot->kind != CAROM_SENSOR)
        return CAROM_WRONG_KIND;
    const CoreSensor *record = &world->sensors.at[slot->index];
    *state = (CaromSensorState){.entered = record->entered, .inside = record->inside};
    return CAROM_OK;
}

/* Every solver leaves impulses for one sub-step of the world's tick, and by the world's clock. */
static void read_forces(const CaromWorld *world, CoreContact contact, CaromContact *result)
{
    if (contact.pile_lane)
        core_pile_read(&world->pile, &contact);
    core_heap_read(world, &contact);
    double time_scale = core_clock_time_scale(world);
    double to_force = time_scale * time_scale * CORE_SUB_STEPS / world->scales.tick;
    result->normal_force = contact.normal_impulse * to_force;
    result->friction_force = contact.friction_impulse * to_force;
}

size_t carom_world_get_contacts(const CaromWorld *world, CaromContact *contacts, size_t capacity)
{
    size_t count = 0;
    for (size_t index = 1; world && index < world->contacts.count; index++) {
        const CoreContact *contact = &world->contacts.at[index];
        if (!contact->body || !core_partner_slot(world, contact->partner))
            continue;
        if (contacts && count < capacity) {
            CoreShapePair pair;
            CoreManifold manifold;
            core_shape_pair(world, core_contact_id(contact), &pair);
            core_manifold(&pair, &pair.poses[0], &pair.poses[1], 0, &manifold);
            const CoreManifoldPoint *first = manifold.points, *last = first + manifold.count - 1;
            contacts[count] = (CaromContact){
                .tag_a = world->slots.at[core_partner_slot(world, contact->body)].tag,
                .tag_b = world->slots.at[core_partner_slot(world, contact->partner)].tag,
                .point = core_manifold_is_flat(&manifold, pair.size)
                             ? vec_scale(vec_add(first->position, last->position), 0.5)
                             : first->position,
                .normal = first->normal.axis,
                .gap = manifold.separation,
            };
            read_forces(world, *contact, &contacts[count]);
        }
        count++;
    }
    return count;
}

CaromStats carom_world_get_stats(const CaromWorld *world)
{
    if (!world)
        return (CaromStats){0};
    return (CaromStats){
        .time = world->time,
        .bodies = world->body_count,
        .impacts = world->impacts,
        .bytes = core_world_bytes(world),
        .partway = world->partway,
        .score = world->rules.score,
    };
}

uint64_t carom_world_hash(const CaromWorld *world)
{
    uint64_t hash = HASH_BASIS;
    for (uint32_t body = 1; world && body < world->paths.count; body++) {
        if (!(world->paths.at[body].flags & CORE_ALIVE))
            continue;
        CaromMotion motion = core_clock_true_motion(world, body);
        uint64_t words[sizeof motion / sizeof(uint64_t)];
        memcpy(words, &motion, sizeof words);
        for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
            hash = (hash ^ words[i]) * HASH_PRIME;
            hash ^= hash >> 32; /* A product alone never carries high bits down. */
        }
    }
    return hash;
}
