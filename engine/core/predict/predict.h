/* Finds each body's next event. */
#ifndef CORE_PREDICT_PREDICT_H
#define CORE_PREDICT_PREDICT_H

#include "state/world.h"

/* Queues the body's next event in place of the one that it had. */
void core_predict(CaromWorld *world, uint32_t body);

/* Moves the body into its next cell, and predicts. */
void core_predict_crossing(CaromWorld *world, uint32_t body);

/* Adds one test to a prediction that holds until `end`: of a contact, or if that is NULL of another
 * body. */
void core_predict_pair(CaromWorld *world, uint32_t body, uint32_t other, const CoreContact *contact,
                       double end);

/* Predicts for every body of the world's system, testing each pair of polygons among them once. */
void core_predict_system(CaromWorld *world);

#endif
