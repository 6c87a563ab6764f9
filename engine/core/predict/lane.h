/* A quick test of a contact in the heap, by the manifold in its lane. */
#ifndef CORE_PREDICT_LANE_H
#define CORE_PREDICT_LANE_H

#include "state/world.h"

/* True only if neither its depth limit nor an impact faster than `shock` comes within `delay`. */
bool core_lane_has_no_event(const CaromWorld *world, const CoreContact *contact, double shock,
                            double delay);

#endif
