/* When a polygon enters or leaves a sensor. */
#ifndef CORE_PREDICT_POLYGON_CROSSING_H
#define CORE_PREDICT_POLYGON_CROSSING_H

#include "state/world.h"

/* The first time up to `horizon` at which the gap is past `margin` on the other side, or an earlier
 * one at which to look again; else CORE_NEVER. */
double core_polygon_crossing_time(const CaromWorld *world, const CoreSensor *sensor, uint32_t body,
                                  bool inside, double margin, double horizon);

#endif
