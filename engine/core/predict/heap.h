/* Prediction for the members of the heap, after its tick. */
#ifndef CORE_PREDICT_HEAP_H
#define CORE_PREDICT_HEAP_H

#include "state/world.h"

/* Before the tick: makes room for that, and for the neighbour list. */
bool core_predict_heap_reserve(CaromWorld *world);

/* Predicts for the heap's `members` and the system's bodies, and tests the `closing` contacts. */
void core_predict_heap(CaromWorld *world);

#endif
