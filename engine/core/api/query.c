/* The public calls that read a world. They write nothing, so sampling cannot change an outcome. */
#include "geometry/separation.h"
#include "state/clock.h"
#include "state/pair.h"
#include "state/slot.h"

#include <string.h>

/* FNV-1a's constants, applied to a whole word at a time. */
#define HASH_BASIS 0xcbf29ce484222325U
#define HASH_PRIME 0x100000001b3U

const CaromEvent *carom_world_get_events(const CaromWorld *world, size_t *count)
{
    if (count)
        *count = world ? world->events.count : 0;
    return world ? world->events.at : NULL;
}

CaromStatus carom_world_get_body(const CaromWorld *world, CaromId body, CaromBodyState *state)
{
    uint32_t index;
    CaromStatus status = state ? core_slot_find_body(world, body, &index) : CAROM_BAD_VALUE;
    if (status != CAROM_OK)
        return status;
    *state = (CaromBodyState){
        .motion = core_clock_true_motion(world, index),
        .mass = world->shapes.at[index].mass,
        .asleep = world->paths.at[index].flags & CORE_ASLEEP,
        .grabbed = index == world->grabbed,
    };
    return CAROM_OK;
}

CaromStatus carom_world_get_sensor(const CaromWorld *world, CaromId sensor, CaromSensorState *state)
{
    CaromStatus status = state ? core_slot_check(world, sensor) : CAROM_BAD_VALUE;
    if (status != CAROM_OK)
        return status;
    const CoreSlot *slot = &world->slots.at[sensor.slot];
    if (slot->kind != CAROM_SENSOR)
        return CAROM_WRONG_KIND;
    const CoreSensor *record = &world->sensors.at[slot->index];
    *state = (CaromSensorState){.entered = record->entered, .inside = record->inside};
    return CAROM_OK;
}

static uint32_t slot_of(const CaromWorld *world, uint32_t partner)
{
    return partner & CORE_FIXED ? core_partner_edge(world, partner)->slot
                                : world->shapes.at[partner].slot;
}

size_t carom_world_get_contacts(const CaromWorld *world, CaromContact *contacts, size_t capacity)
{
    size_t count = 0;
    for (size_t index = 1; world && index < world->contacts.count; index++) {
        const CoreContact *contact = &world->contacts.at[index];
        if (!contact->body || !slot_of(world, contact->partner))
            continue;
        if (contacts && count < capacity) {
            CorePair pair = core_pair(world, contact->body, contact->partner);
            CoreSeparation separation = core_separation(&pair, pair.offset);
            contacts[count] = (CaromContact){
                .tag_a = world->slots.at[slot_of(world, contact->body)].tag,
                .tag_b = world->slots.at[slot_of(world, contact->partner)].tag,
                .point =
                    core_contact_point(world, contact->body, contact->partner, separation.normal),
                .normal = separation.normal,
                .gap = separation.gap,
            };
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
