/* The operations on four doubles that C's vectors lack, for any processor. */
#ifndef CORE_SOLVER_LANES_PORTABLE_H
#define CORE_SOLVER_LANES_PORTABLE_H

#include "base/scalar.h"
#include "state/solver-data.h"

/* These functions are static, so how they pass vectors is no part of any interface. */
#pragma GCC diagnostic ignored "-Wpsabi"

#define LANES_FUNCTION static inline __attribute__((always_inline))

LANES_FUNCTION CoreLanes lanes_min(CoreLanes a, CoreLanes b)
{
    return (CoreLanes){core_min(a[0], b[0]), core_min(a[1], b[1]), core_min(a[2], b[2]),
                       core_min(a[3], b[3])};
}

LANES_FUNCTION CoreLanes lanes_max(CoreLanes a, CoreLanes b)
{
    return (CoreLanes){core_max(a[0], b[0]), core_max(a[1], b[1]), core_max(a[2], b[2]),
                       core_max(a[3], b[3])};
}

LANES_FUNCTION void lanes_transpose(CoreLanes *a, CoreLanes *b, CoreLanes *c, CoreLanes *d)
{
    CoreLanes first = *a, second = *b, third = *c, fourth = *d;
    *a = (CoreLanes){first[0], second[0], third[0], fourth[0]};
    *b = (CoreLanes){first[1], second[1], third[1], fourth[1]};
    *c = (CoreLanes){first[2], second[2], third[2], fourth[2]};
    *d = (CoreLanes){first[3], second[3], third[3], fourth[3]};
}

#include "solver/lanes.h"

#endif
