/* Prediction for a chain that has just ticked, a stretch of its links at a time. */
#ifndef CORE_PREDICT_CHAIN_H
#define CORE_PREDICT_CHAIN_H

#include "state/world.h"

/* The most links in a stretch. The caller tests them against each other, pair by pair. */
enum { CORE_STRETCH = 32 };

/* For `count` links from `first` on. They and all later ones must be CORE_PREDICTION_DUE. `near`
 * has a bit for each that may meet an earlier one of the stretch. */
void core_predict_stretch(CaromWorld *world, const CoreMechanism *chain, uint32_t first,
                          uint32_t count, uint32_t near);

#endif
