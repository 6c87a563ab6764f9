/* When two shapes on parabolas meet, found plane by plane with no quartic solver. */
#ifndef CORE_GEOMETRY_TIME_OF_IMPACT_H
#define CORE_GEOMETRY_TIME_OF_IMPACT_H

#include "geometry/separation.h"

typedef struct {
    CaromVec velocity, acceleration; /* Of the pair's point, relative to its shape. */
    double wall;    /* They meet at this gap: 0, or negative for a lasting contact. */
    bool loose;     /* If so, a deep overlap is a meeting too, whatever the speed. */
    double place;   /* The size of the coordinates, for their rounding error. */
    double speed;   /* Likewise, of the velocities that were subtracted. */
    double instant; /* A time too short to matter. */
} CoreApproach;

typedef struct {
    double delay; /* CORE_NEVER if they do not meet before the horizon. */
    bool certain; /* Otherwise they only stay apart until then. */
} CoreMeeting;

CoreMeeting core_approach(const CorePair *pair, const CoreApproach *approach, double horizon);

#endif
