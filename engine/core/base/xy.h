/* A pair of doubles that is added and multiplied in one instruction, for a few inner loops. */
#ifndef CORE_BASE_XY_H
#define CORE_BASE_XY_H

#include "vec.h"

typedef double CoreXY __attribute__((vector_size(2 * sizeof(double))));

static inline CoreXY core_xy(CaromVec a)
{
    return (CoreXY){a.x, a.y};
}

static inline CaromVec core_xy_vec(CoreXY a)
{
    return vec(a[0], a[1]);
}

/* Turned a quarter, as by vec_perp. */
static inline CoreXY core_xy_perp(CoreXY a)
{
    return (CoreXY){a[1], a[0]} * (CoreXY){-1, 1};
}

static inline CoreXY core_xy_abs(CoreXY a)
{
    return (CoreXY){fabs(a[0]), fabs(a[1])};
}

/* As core_min, for each. */
static inline CoreXY core_xy_min(CoreXY a, CoreXY b)
{
#ifdef __x86_64__
    return __builtin_ia32_minpd(a, b);
#else
    return (CoreXY){a[0] < b[0] ? a[0] : b[0], a[1] < b[1] ? a[1] : b[1]};
#endif
}

static inline double core_xy_sum(CoreXY a)
{
    return a[0] + a[1];
}

static inline double core_xy_dot(CoreXY a, CoreXY b)
{
    return core_xy_sum(a * b);
}

#endif
