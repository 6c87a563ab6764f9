/* The time of impact of a disc and an arc, between the arc's ends. */
#ifndef CORE_PREDICT_ARC_H
#define CORE_PREDICT_ARC_H

#include "geometry/time-of-impact.h"

/* As core_time_of_impact, for a disc at `position`. */
CoreImpactTime core_time_to_arc(const CoreEdge *edge, double radius, CaromVec position,
                                const CoreToiInput *input, double horizon);

#endif
