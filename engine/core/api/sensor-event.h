/* Sensor events. They can remove and move bodies, so they stand with the other changes. */
#ifndef CORE_API_SENSOR_EVENT_H
#define CORE_API_SENSOR_EVENT_H

#include "state/world.h"

/* Carries out a body's event from the sensor queue. False if memory runs out. */
bool core_sensors_process(CaromWorld *world, uint32_t body);

#endif
