/* Prediction for a body that is ticked or asleep.
 *
 * Its search also finds its safe distance: how far it can move, on any path, before it must search
 * again. It takes at most half of each gap to a neighbour, and trims that neighbour's safe distance
 * to the rest, so bodies in a quiet pile skip most searches. */
#ifndef CORE_PREDICT_TICKED_H
#define CORE_PREDICT_TICKED_H

#include "state/world.h"

/* Passes over the body's persistent contacts if they are known to have no event before the tick. */
void core_ticked_predict(CaromWorld *world, uint32_t body, bool contacts_clear);

#endif
