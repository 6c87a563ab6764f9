/* Sensors. Their events have a queue of their own and never cause a prediction, so a counting
 * sensor changes no bit of any path. */
#ifndef CORE_SENSORS_SENSOR_H
#define CORE_SENSORS_SENSOR_H

#include "state/world.h"

/* Makes room for one more. */
bool core_sensor_reserve(CaromWorld *world);

void core_sensor_add(CaromWorld *world, uint32_t slot, const CaromObjectDef *def);

void core_sensor_update(CaromWorld *world, uint32_t slot, const CaromObjectDef *def);

void core_sensor_remove(CaromWorld *world, uint32_t slot);

/* Takes a body out of every sensor, with no event. */
void core_sensors_remove_body(CaromWorld *world, uint32_t body);

/* Brings one body's overlaps up to date, with their events, and makes room for those of its
 * removal. False if memory runs out. */
bool core_sensors_update_body(CaromWorld *world, uint32_t body);

/* Call when the body's shape has changed. */
static inline void core_sensors_invalidate(CaromWorld *world, uint32_t body)
{
    if (world->sensing.count)
        world->sensing.at[body].clearance = 0;
}

/* Call before a caller removes whatever is in `slot`: leaves a pending event for each overlap that
 * this ends. False if memory runs out. */
bool core_sensors_report_removal(CaromWorld *world, uint32_t slot);

#endif
