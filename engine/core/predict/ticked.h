/* Prediction for a body that is ticked or asleep. */
#ifndef CORE_PREDICT_TICKED_H
#define CORE_PREDICT_TICKED_H

#include "predict/search.h"

void core_ticked_predict(CaromWorld *world, uint32_t body, CoreSkip skip);

#endif
