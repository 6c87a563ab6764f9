/* Predicts when a body enters or leaves a sensor. */
#ifndef CORE_PREDICT_SENSOR_CROSSING_H
#define CORE_PREDICT_SENSOR_CROSSING_H

#include "state/world.h"

/* Queues a body's next sensor event up to its own next event. Follows every prediction. */
void core_sensors_predict(CaromWorld *world, uint32_t body);

/* Likewise, but keeps the time of removal that was found before, to the bit. */
void core_sensors_predict_crossings(CaromWorld *world, uint32_t body);

/* Whether a body overlaps a sensor at present, given whether it did. */
bool core_sensor_overlaps(const CaromWorld *world, const CoreSensor *sensor, uint32_t body,
                          bool was_inside);

/* Whether a point lies in a removing sensor, or within `margin` of one. */
bool core_sensors_would_remove(const CaromWorld *world, CaromVec point, double margin);

/* Sets or clears `marked` in every sensor that a body overlaps. */
void core_sensors_mark(CaromWorld *world, uint32_t body, bool marked);

#endif
