/* Prediction for a body in free flight, whose parabola holds until its next event. A body with its
 * own tick counts as one, since that tick is among its events. */
#ifndef CORE_PREDICT_FLIGHT_H
#define CORE_PREDICT_FLIGHT_H

#include "predict/search.h"

static inline bool core_is_in_flight(const CorePath *path)
{
    return !(path->flags & (CORE_TICKED | CORE_ASLEEP));
}

void core_flight_predict(CaromWorld *world, uint32_t body, CoreSkip skip);

/* Tests the bodies and edges that one in a cell of these bounds can reach. */
void core_search_surroundings(CoreSearch *search, const CoreCellBounds *bounds, CoreSkip skip);

/* A CoreVisitor whose context is a CoreSearch. */
void core_flight_filter(void *context, const uint32_t *bodies, uint32_t count);

#endif
