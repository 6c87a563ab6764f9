/* How near a body of any shape is to a sensor. */
#ifndef CORE_PREDICT_SENSOR_GAP_H
#define CORE_PREDICT_SENSOR_GAP_H

#include "state/shape-pair.h"

/* Leaves the body's part to the caller. `corners` holds the vertices of a rectangle. */
void core_pair_with_sensor(const CaromWorld *world, const CoreSensor *sensor, uint32_t body,
                           double time, CoreVertex corners[4], CoreShapePair *pair);

/* Negative if they overlap. */
double core_sensor_gap(const CaromWorld *world, const CoreSensor *sensor, uint32_t body,
                       double time);

/* A resting body sinks into a wall a little, which is no entry into a sensor behind it. For such a
 * sensor this is a depth, a little more than the present one, at which to look again. For any other
 * it is 0. */
double core_sensor_hidden_depth(const CaromWorld *world, const CoreSensor *sensor, uint32_t body);

#endif
