#include "sensors/sensor.h"

#include "predict/sensor-crossing.h"
#include "state/events.h"

static CoreSensor *sensor_in(const CaromWorld *world, uint32_t slot)
{
    return &world->sensors.at[world->slots.at[slot].index];
}

bool core_sensor_reserve(CaromWorld *world)
{
    return CORE_RESERVE(world->sensors, world->sensors.count + 1) &&
           core_queue_reserve(&world->watch_queue, world->paths.count) &&
           CORE_EXTEND(world->watches, world->paths.count);
}

static void note_change(CaromWorld *world, bool removes)
{
    world->watches_stale = true;
    world->visits_unsettled = true;
    world->stale |= removes;
}

void core_sensor_add(CaromWorld *world, uint32_t slot, const CaromObjectDef *def)
{
    world->slots.at[slot].index = world->sensors.count;
    world->sensors.at[world->sensors.count++] = (CoreSensor){.slot = slot};
    core_sensor_update(world, slot, def);
}

void core_sensor_update(CaromWorld *world, uint32_t slot, const CaromObjectDef *def)
{
    CoreSensor *sensor = sensor_in(world, slot);
    bool round = def->radius > 0, removes = def->action == CAROM_SENSOR_REMOVE;
    note_change(world, sensor->removes || removes);
    sensor->centre = def->motion.position;
    sensor->radius = round ? def->radius : 0;
    sensor->half = round ? vec(0, 0) : vec(def->width / 2, def->height / 2);
    sensor->removes = removes;
}

static void end_visit(CaromWorld *world, uint32_t *link)
{
    uint32_t index = *link;
    CoreVisit *visit = &world->visits.at[index];
    sensor_in(world, visit->slot)->inside--;
    *link = visit->next;
    visit->next = world->free_visit;
    world->free_visit = index;
}

static void begin_visit(CaromWorld *world, uint32_t *link, CoreSensor *sensor)
{
    if (world->free_visit) {
        *link = world->free_visit;
        world->free_visit = world->visits.at[*link].next;
    } else {
        *link = world->visits.count++;
    }
    world->visits.at[*link] = (CoreVisit){.slot = sensor->slot};
    sensor->entered++;
    sensor->inside++;
}

void core_sensor_remove(CaromWorld *world, uint32_t slot)
{
    CoreSensor *sensor = sensor_in(world, slot);
    note_change(world, sensor->removes);
    for (uint32_t body = 1; body < world->paths.count; body++) {
        uint32_t *link = core_visit_link(world, body, slot);
        if (*link)
            end_visit(world, link);
        if (world->watches.at[body].drain == slot)
            world->watches.at[body].drain = 0;
    }
    *sensor = world->sensors.at[--world->sensors.count];
    world->slots.at[sensor->slot].index = sensor - world->sensors.at;
}

void core_sensors_forget_body(CaromWorld *world, uint32_t body)
{
    if (!world->watches.count)
        return;
    CoreWatch *watch = &world->watches.at[body];
    while (watch->first_visit)
        end_visit(world, &watch->first_visit);
    *watch = (CoreWatch){0};
    if (!world->watches_stale)
        core_queue_set(&world->watch_queue, body, CORE_NEVER);
}

bool core_sensors_settle_body(CaromWorld *world, uint32_t body)
{
    size_t count = world->sensors.count;
    if (!CORE_RESERVE(world->visits, world->visits.count + count) ||
        !core_record_reserve(world, 2 * count + 1))
        return false;
    for (CoreSensor *sensor = world->sensors.at; sensor < world->sensors.at + count; sensor++) {
        uint32_t *link = core_visit_link(world, body, sensor->slot);
        bool was_inside = *link;
        if (core_sensor_overlaps(world, sensor, body, was_inside) == was_inside)
            continue;
        if (was_inside)
            end_visit(world, link);
        else
            begin_visit(world, link, sensor);
        core_record_sensing(world, was_inside ? CAROM_EVENT_LEAVE : CAROM_EVENT_ENTER, sensor->slot,
                            body);
    }
    return true;
}

bool core_sensors_settle(CaromWorld *world)
{
    if (!world->visits_unsettled || !world->sensors.count)
        return true;
    for (uint32_t body = 1; body < world->paths.count; body++)
        if (world->paths.at[body].flags & CORE_ALIVE && !core_sensors_settle_body(world, body))
            return false;
    world->visits_unsettled = false;
    return true;
}
