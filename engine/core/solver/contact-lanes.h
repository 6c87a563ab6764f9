/* The rules for contacts that the lanes of piles and heaps share. */
#ifndef CORE_SOLVER_CONTACT_LANES_H
#define CORE_SOLVER_CONTACT_LANES_H

#include "base/constants.h"
#include "base/float-lanes.h"
#include "solver/tuning.h"

LANES_FUNCTION Lanes magnitude(Lanes a)
{
    return (Lanes)((Mask)a & INT32_MAX);
}

LANES_FUNCTION float largest_of(Lanes lanes)
{
    float largest = 0;
    for (int lane = 0; lane < WIDTH; lane++)
        largest = lanes[lane] > largest ? lanes[lane] : largest;
    return largest;
}

/* As core_overlap_correction, for the negative of a depth. */
LANES_FUNCTION Lanes overlap_correction(Lanes slack, Lanes size)
{
    return lanes_max(
        lanes_min(-(float)CORE_PILE_BAUMGARTE * slack, (float)CORE_MAX_CORRECTION * size),
        -(float)CORE_BAUMGARTE * (slack + (float)CORE_PLACED_DEPTH * size));
}

/* Returns the size of the change to `speed`. */
LANES_FUNCTION Lanes resist_rolling(float *rolls, int lane, Lanes *speed, Lanes limit)
{
    Lanes before = get(rolls, lane), rolling_impulse = clamped(before - *speed, limit);
    put(rolls, lane, rolling_impulse);
    *speed += rolling_impulse - before;
    return magnitude(rolling_impulse - before);
}

/* As core_depth_limit. */
LANES_FUNCTION Lanes depth_limit(Lanes gap, Lanes size, Lanes skin)
{
    return lanes_max(lanes_min(gap, (Lanes){0}) - skin * size,
                     lanes_min(-(float)CORE_MAX_DEPTH * size, gap - (float)CORE_MIN_SKIN * size));
}

#endif
