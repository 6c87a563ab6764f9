/* Predicts when a body enters or leaves a sensor. */
#ifndef CORE_PREDICT_SENSOR_CROSSING_H
#define CORE_PREDICT_SENSOR_CROSSING_H

#include "predict/sensor-index.h"

/* Queues a body's next sensor event up to its own next event. Follows every prediction. */
void core_sensors_predict(CaromWorld *world, uint32_t body);

/* Likewise, but keeps the time of removal that was found before, to the bit. */
void core_sensors_predict_crossings(CaromWorld *world, uint32_t body);

/* Whether a body overlaps a sensor at present, given whether it did. */
bool core_sensor_overlaps(const CaromWorld *world, const CoreSensor *sensor, uint32_t body,
                          bool was_inside);

/* Whether a point lies in a removing sensor, or within `margin` of one. */
bool core_sensors_would_remove(CaromWorld *world, uint32_t body, CaromVec point, double margin);

/* Finds the sensors that a body overlaps, which it marks, and those that it could reach by going
 * as far as `travel`. The caller clears the marks. */
CoreNearSensors core_sensors_gather(CaromWorld *world, uint32_t body, double travel);

#endif
