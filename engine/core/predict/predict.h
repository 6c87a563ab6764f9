/* Finds each body's next event. */
#ifndef CORE_PREDICT_PREDICT_H
#define CORE_PREDICT_PREDICT_H

#include "state/world.h"

/* Queues the body's next event in place of the one that it had. */
void core_predict(CaromWorld *world, uint32_t body);

/* Moves the body into its next cell, and predicts. */
void core_predict_crossing(CaromWorld *world, uint32_t body);

/* Predicts for the bodies of the world's system, but those that keep their paths. It tests each
 * pair of polygons among them once. */
void core_predict_system(CaromWorld *world);

#endif
