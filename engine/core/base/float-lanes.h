/* Operations on lanes of floats that are the same for every instruction set. A file that includes
 * this first includes float-lanes-avx2.h or float-lanes-portable.h. */
#ifndef CORE_BASE_FLOAT_LANES_H
#define CORE_BASE_FLOAT_LANES_H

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

#endif
