/* Finds each body's next event. */
#ifndef CORE_PREDICT_PREDICT_H
#define CORE_PREDICT_PREDICT_H

#include "state/world.h"

/* Queues the body's next event in place of the one that it had. */
void core_predict(CaromWorld *world, uint32_t body);

/* Moves the body into its next cell, and predicts. */
void core_predict_crossing(CaromWorld *world, uint32_t body);

/* Each brings a body's event forward, if one more body or contact gives it one before `end`. */
void core_predict_pair(CaromWorld *world, uint32_t body, uint32_t other, double end);
void core_predict_contact(CaromWorld *world, uint32_t body, const CoreContact *contact, double end);

/* Predicts for every body of the world's system, testing each pair of polygons among them once. */
void core_predict_system(CaromWorld *world);

#endif
