/* A quick test of a contact in the heap, by the manifold in its lane. */
#ifndef CORE_PREDICT_LANE_H
#define CORE_PREDICT_LANE_H

#include "state/world.h"

enum { CORE_MAY_SHOCK = 1, CORE_MAY_SINK = 2 };

/* What a contact in a lane may do within `delay`, by a quick test: close faster than `shock`, or
 * sink to its depth limit. */
uint32_t core_lane_possible_events(const CaromWorld *world, const CoreContact *contact,
                                   double shock, double delay);

#endif
