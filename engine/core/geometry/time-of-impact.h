/* When two shapes on parabolas meet, found plane by plane with no quartic solver. */
#ifndef CORE_GEOMETRY_TIME_OF_IMPACT_H
#define CORE_GEOMETRY_TIME_OF_IMPACT_H

#include "geometry/separation.h"

typedef struct {
    CaromVec velocity, acceleration; /* Of the pair's point, relative to its shape. */
    double depth_limit;     /* They meet at this gap: 0, or negative for a persistent contact. */
    bool no_contact;        /* If so, a deep overlap is a impact too, whatever the speed. */
    double coordinate_size; /* The size of the coordinates, for their rounding error. */
    double speed;           /* Likewise, of the velocities that were subtracted. */
    double instant;         /* A time too short to matter. */
} CoreToiInput;

typedef struct {
    double delay; /* CORE_NEVER if they do not meet before the horizon. */
    bool certain; /* Otherwise they only stay apart until then. */
} CoreImpactTime;

CoreImpactTime core_time_of_impact(const CorePair *pair, const CoreToiInput *input, double horizon);

#endif
