/* Prediction for the bodies that the world's tick has given new paths. */
#ifndef CORE_PREDICT_AFTER_TICK_H
#define CORE_PREDICT_AFTER_TICK_H

#include "state/world.h"

/* They are the solver's `due`. */
void core_predict_after_tick(CaromWorld *world);

#endif
