/* The time of impact of two shapes on parabolas, by conservative advancement, with no quartic
 * solver. */
#ifndef CORE_GEOMETRY_TIME_OF_IMPACT_H
#define CORE_GEOMETRY_TIME_OF_IMPACT_H

#include "geometry/separation.h"

typedef struct {
    /* The motion of the pair's point, relative to its shape. */
    CaromVec velocity, acceleration;
    /* They collide at this gap: 0, or negative for a persistent contact. */
    double depth_limit;
    /* The pair has no contact, so a deep overlap is an impact at any speed. */
    bool no_contact;
    double coordinate_size; /* The size of the coordinates, for their rounding error. */
    double speed;           /* Likewise, the size of the velocities that were subtracted. */
    double instant;         /* A time too short to matter. */
} CoreToiInput;

typedef struct {
    double delay; /* CORE_NEVER if they do not collide before the horizon. */
    bool certain; /* If false, they are only known to stay apart until `delay`. */
} CoreImpactTime;

CoreImpactTime core_time_of_impact(const CorePair *pair, const CoreToiInput *input, double horizon);

#endif
