/* Adds, changes and removes sensors, and keeps the lists of bodies that overlap them. */
#include "sensors/sensor.h"

#include "base/sort.h"
#include "predict/sensor-crossing.h"
#include "state/events.h"
#include "state/rules.h"
#include "state/slot.h"
#include "state/work.h"

bool core_sensor_reserve(CaromWorld *world)
{
    return CORE_RESERVE(world->sensors, world->sensors.count + 1) &&
           core_sensor_index_reserve(&world->sensor_index, world->sensors.count + 1) &&
           core_queue_reserve(&world->sensor_queue, world->paths.count) &&
           CORE_EXTEND(world->sensing, world->paths.count);
}

static void invalidate(CaromWorld *world, bool removes)
{
    core_sensor_index_invalidate(world, removes);
    world->sensor_queue_stale = true;
    world->rebuilding.next_overlap = 1;
    world->stale |= removes;
    world->has_had_remover |= removes;
}

void core_sensor_add(CaromWorld *world, uint32_t slot, const CaromObjectDef *def)
{
    world->slots.at[slot].index = world->sensors.count;
    world->sensors.at[world->sensors.count++] = (CoreSensor){.slot = slot};
    core_sensor_update(world, slot, def);
}

void core_sensor_update(CaromWorld *world, uint32_t slot, const CaromObjectDef *def)
{
    CoreSensor *sensor = core_sensor_in(world, slot);
    bool round = def->radius > 0, removes = def->action == CAROM_SENSOR_REMOVE;
    invalidate(world, sensor->removes);
    invalidate(world, removes);
    sensor->centre = def->motion.position;
    sensor->radius = round ? def->radius : 0;
    sensor->half = round ? vec(0, 0) : vec(def->width / 2, def->height / 2);
    sensor->removes = removes;
}

/* The link to a body's overlap with the sensor in `slot`; else the end of its list, which holds 0.
 */
static uint32_t *find_link(const CaromWorld *world, uint32_t body, uint32_t slot)
{
    uint32_t *link = &world->sensing.at[body].first_overlap;
    while (*link && world->overlaps.at[*link].slot != slot)
        link = &world->overlaps.at[*link].next;
    return link;
}

static void end_overlap(CaromWorld *world, uint32_t *link)
{
    uint32_t index = *link;
    CoreOverlap *overlap = &world->overlaps.at[index];
    core_sensor_in(world, overlap->slot)->inside--;
    *link = overlap->next;
    overlap->next = world->free_overlap;
    world->free_overlap = index;
}

static void begin_overlap(CaromWorld *world, uint32_t *link, CoreSensor *sensor)
{
    if (world->free_overlap) {
        *link = world->free_overlap;
        world->free_overlap = world->overlaps.at[*link].next;
    } else {
        *link = world->overlaps.count++;
    }
    world->overlaps.at[*link] = (CoreOverlap){.slot = sensor->slot};
    sensor->entered++;
    sensor->inside++;
}

void core_sensor_remove(CaromWorld *world, uint32_t slot)
{
    CoreSensor *sensor = core_sensor_in(world, slot);
    invalidate(world, sensor->removes);
    for (uint32_t body = 1; body < world->paths.count; body++) {
        uint32_t *link = find_link(world, body, slot);
        if (*link)
            end_overlap(world, link);
        if (world->sensing.at[body].remover == slot)
            world->sensing.at[body].remover = 0;
    }
    *sensor = world->sensors.at[--world->sensors.count];
    world->slots.at[sensor->slot].index = sensor - world->sensors.at;
}

bool core_sensors_report_removal(CaromWorld *world, uint32_t slot)
{
    const CoreSlot *removed = &world->slots.at[slot];
    bool is_sensor = removed->kind == CAROM_SENSOR;
    if (!world->recording || !world->sensors.count ||
        !(is_sensor || core_kind_is_body(removed->kind)))
        return true;
    size_t most = is_sensor ? core_sensor_in(world, slot)->inside : world->sensors.count;
    if (!CORE_RESERVE(world->pending_events, world->pending_events.count + most))
        return false;
    uint32_t end = is_sensor ? world->paths.count : removed->index + 1;
    for (uint32_t body = is_sensor ? 1 : removed->index; body < end; body++)
        for (uint32_t overlap = world->sensing.at[body].first_overlap; overlap;
             overlap = world->overlaps.at[overlap].next)
            if (!is_sensor || world->overlaps.at[overlap].slot == slot)
                world->pending_events.at[world->pending_events.count++] = core_event_new(
                    world, CAROM_EVENT_LEAVE, world->overlaps.at[overlap].slot, body);
    return true;
}

void core_sensors_remove_body(CaromWorld *world, uint32_t body)
{
    if (!world->sensing.count)
        return;
    CoreSensing *sensing = &world->sensing.at[body];
    while (sensing->first_overlap)
        end_overlap(world, &sensing->first_overlap);
    *sensing = (CoreSensing){0};
    if (!world->sensor_queue_stale)
        core_queue_set(&world->sensor_queue, body, CORE_NEVER);
}

/* Marks the sensors that a body overlapped, and lists in order those that it has entered or left.
 */
static CoreNearSensors find_crossed(CaromWorld *world, uint32_t body)
{
    CoreNearSensors near = core_sensors_gather(world, body, 0);
    world->work += (near.tests + near.count) / CORE_TESTS_PER_WORK;
    uint32_t count = 0;
    for (uint32_t i = 0; i < near.count; i++) {
        const CoreSensor *sensor = &world->sensors.at[near.at[i]];
        if (core_sensor_overlaps(world, sensor, body, sensor->marked) != sensor->marked)
            near.at[count++] = near.at[i];
    }
    near.count = count;
    core_sort_indices(near.at, count);
    return near;
}

bool core_sensors_update_body(CaromWorld *world, uint32_t body)
{
    size_t count = world->sensors.count;
    if (!CORE_RESERVE(world->overlaps, world->overlaps.count + count) ||
        !core_record_reserve(world, 2 * count + 1))
        return false;
    uint32_t *end = find_link(world, body, 0);
    CoreNearSensors crossed = find_crossed(world, body);
    for (uint32_t i = 0; i < crossed.count; i++) {
        CoreSensor *sensor = &world->sensors.at[crossed.at[i]];
        sensor->marked = !sensor->marked;
        if (sensor->marked) {
            begin_overlap(world, end, sensor);
            core_rules_note_entry(world, sensor, body);
            end = &world->overlaps.at[*end].next;
        }
        core_record_event(world, sensor->marked ? CAROM_EVENT_ENTER : CAROM_EVENT_LEAVE,
                          sensor->slot, body);
    }
    for (uint32_t *link = &world->sensing.at[body].first_overlap; *link;) {
        CoreSensor *sensor = core_sensor_in(world, world->overlaps.at[*link].slot);
        if (sensor->marked)
            link = &world->overlaps.at[*link].next;
        else
            end_overlap(world, link);
        sensor->marked = false;
    }
    return true;
}
