/* Sensors. Their events have a queue of their own and never cause a prediction, so a counting
 * sensor changes no bit of any path. */
#ifndef CORE_SENSOR_H
#define CORE_SENSOR_H

#include "world.h"

/* Makes room for one more. */
bool core_sensor_reserve(CaromWorld *world);

void core_sensor_add(CaromWorld *world, uint32_t slot, const CaromObjectDef *def);

void core_sensor_update(CaromWorld *world, uint32_t slot, const CaromObjectDef *def);

void core_sensor_remove(CaromWorld *world, uint32_t slot);

/* Takes a body out of every sensor, with no event. */
void core_sensors_forget_body(CaromWorld *world, uint32_t body);

/* Brings every body's visits up to date, with their events. False if memory runs out. */
bool core_sensors_settle(CaromWorld *world);

/* Carries out a body's event from the watch queue. False if memory runs out. */
bool core_sensors_serve(CaromWorld *world, uint32_t body);

/* Queues a body's next sensor event up to its own next event. Follows every prediction. */
void core_sensors_watch(CaromWorld *world, uint32_t body);

/* Likewise, but keeps its removal as it was found, to the bit. */
void core_sensors_watch_crossings(CaromWorld *world, uint32_t body);

/* Whether a body overlaps a sensor at present, given whether it did. */
bool core_sensor_overlaps(const CaromWorld *world, const CoreSensor *sensor, uint32_t body,
                          bool did);

/* Whether a point lies in a removing sensor, or within `margin` of one. */
bool core_sensors_would_remove(const CaromWorld *world, CaromVec point, double margin);

/* For when the body's shape, or a sensor's, has changed. */
static inline void core_sensors_look_again(CaromWorld *world, uint32_t body)
{
    if (world->watches.count)
        world->watches.at[body].clearance = 0;
}

/* The link to a body's visit to the sensor in `slot`; it holds 0 if there is no such visit. */
static inline uint32_t *core_visit_link(const CaromWorld *world, uint32_t body, uint32_t slot)
{
    uint32_t *link = &world->watches.at[body].first_visit;
    while (*link && world->visits.at[*link].slot != slot)
        link = &world->visits.at[*link].next;
    return link;
}

#endif
