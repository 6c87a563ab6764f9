/* Adds one pair to the prediction that a body has. */
#ifndef CORE_PREDICT_ONE_PAIR_H
#define CORE_PREDICT_ONE_PAIR_H

#include "state/world.h"

/* Each brings a body's event forward, if one more body or contact gives it one before `end`. */
void core_predict_pair(CaromWorld *world, uint32_t body, uint32_t other, double end);
void core_predict_contact(CaromWorld *world, uint32_t body, const CoreContact *contact, double end);

#endif
