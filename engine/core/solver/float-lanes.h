/* Operations on lanes of floats that are the same for every instruction set. A file that includes
 * this first includes float-lanes-avx2.h or float-lanes-portable.h. */
#ifndef CORE_SOLVER_FLOAT_LANES_H
#define CORE_SOLVER_FLOAT_LANES_H

#include "base/constants.h"
#include "solver/tuning.h"

#include <string.h>

LANES_FUNCTION Lanes get(const float *floats, int lane)
{
    Lanes lanes;
    memcpy(&lanes, floats + lane, sizeof lanes);
    return lanes;
}

LANES_FUNCTION void put(float *floats, int lane, Lanes lanes)
{
    memcpy(floats + lane, &lanes, sizeof lanes);
}

LANES_FUNCTION Lanes choose(Mask mask, Lanes yes, Lanes no)
{
    return (Lanes)((mask & (Mask)yes) | (~mask & (Mask)no));
}

LANES_FUNCTION Lanes clamped(Lanes value, Lanes limit)
{
    return lanes_min(lanes_max(value, -limit), limit);
}

/* As core_overlap_correction, for the negative of a depth. */
LANES_FUNCTION Lanes overlap_correction(Lanes slack, Lanes size)
{
    return lanes_max(
        lanes_min(-(float)CORE_PILE_BAUMGARTE * slack, (float)CORE_MAX_CORRECTION * size),
        -(float)CORE_BAUMGARTE * (slack + (float)CORE_PLACED_DEPTH * size));
}

LANES_FUNCTION void resist_rolling(float *rolls, int lane, Lanes *speed, Lanes limit)
{
    Lanes before = get(rolls, lane), rolling_impulse = clamped(before - *speed, limit);
    put(rolls, lane, rolling_impulse);
    *speed += rolling_impulse - before;
}

/* As core_depth_limit. */
LANES_FUNCTION Lanes depth_limit(Lanes gap, Lanes size, Lanes skin)
{
    return lanes_max(lanes_min(gap, (Lanes){0}) - skin * size,
                     lanes_min(-(float)CORE_MAX_DEPTH * size, gap - (float)CORE_MIN_SKIN * size));
}

#endif
