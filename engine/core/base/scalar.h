/* Arithmetic that compiles to single instructions, where libm's would be calls. */
#ifndef CORE_BASE_SCALAR_H
#define CORE_BASE_SCALAR_H

#include "vec.h"

#include <float.h>

#define CORE_NEVER ((double)INFINITY)

/* For a hot function that compilers would judge too large to inline. */
#define CORE_INLINE static inline __attribute__((always_inline))

typedef struct {
    CaromVec low, high;
} CoreAabb;

#define CORE_EMPTY_AABB ((CoreAabb){{CORE_NEVER, CORE_NEVER}, {-CORE_NEVER, -CORE_NEVER}})

/* Each gives `b` on a tie or a NaN. gcc often compiles the plain form to a branch, which is then
 * mispredicted, so it is given the equivalent instruction. */
#if defined(__x86_64__) && !defined(__clang__)

static inline double core_min(double a, double b)
{
    __asm__("%vminsd %1, %d0" : "+x"(a) : "xm"(b));
    return a;
}

static inline double core_max(double a, double b)
{
    __asm__("%vmaxsd %1, %d0" : "+x"(a) : "xm"(b));
    return a;
}

#else

static inline double core_min(double a, double b)
{
    return a < b ? a : b;
}

static inline double core_max(double a, double b)
{
    return a > b ? a : b;
}

#endif

static inline double core_clamp(double value, double low, double high)
{
    return core_min(core_max(value, low), high);
}

/* An upper bound on the length, without a square root. */
static inline double core_manhattan(CaromVec a)
{
    return fabs(a.x) + fabs(a.y);
}

static inline bool core_is_zero(CaromVec a)
{
    return a.x == 0 && a.y == 0;
}

/* `time` plus `step`, but later than `time` even if the step is lost to rounding. */
static inline double core_later(double time, double step)
{
    return time + core_max(step, time * DBL_EPSILON + DBL_MIN);
}

static inline CaromVec core_limit(CaromVec a, double longest)
{
    double length = vec_length(a);
    return length > longest ? vec_scale(a, longest / length) : a;
}

static inline CaromVec core_parabola(CaromVec position, CaromVec velocity, CaromVec acceleration,
                                     double time)
{
    return vec_add_scaled(position, vec_add_scaled(velocity, acceleration, time / 2), time);
}

/* How long a gap that changes at `speed` and `acceleration` takes to close, in the form that avoids
 * cancellation. A closed gap that is opening gives the time at which it turns back. */
static inline double core_time_to_close(double gap, double speed, double acceleration)
{
    double discriminant = speed * speed - 2 * acceleration * gap;
    if (speed < 0) {
        if (gap <= 0)
            return 0;
        return discriminant < 0 ? CORE_NEVER : 2 * gap / (sqrt(discriminant) - speed);
    }
    if (acceleration >= 0)
        return CORE_NEVER;
    return (speed + sqrt(core_max(discriminant, 0))) / -acceleration;
}

static inline CoreAabb core_aabb_around(CaromVec centre, double reach)
{
    return (CoreAabb){{centre.x - reach, centre.y - reach}, {centre.x + reach, centre.y + reach}};
}

static inline CoreAabb core_aabb_union(CoreAabb a, CoreAabb b)
{
    return (CoreAabb){{core_min(a.low.x, b.low.x), core_min(a.low.y, b.low.y)},
                      {core_max(a.high.x, b.high.x), core_max(a.high.y, b.high.y)}};
}

static inline CoreAabb core_aabb_expand(CoreAabb box, double margin)
{
    return (CoreAabb){{box.low.x - margin, box.low.y - margin},
                      {box.high.x + margin, box.high.y + margin}};
}

static inline bool core_aabb_contains(CoreAabb box, CaromVec point)
{
    return point.x >= box.low.x && point.x <= box.high.x && point.y >= box.low.y &&
           point.y <= box.high.y;
}

static inline bool core_aabb_overlap(CoreAabb a, CoreAabb b)
{
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}

/* Around a box as it moves between two fractions of a translation, with room for rounding. */
static inline CoreAabb core_aabb_swept(CoreAabb box, CaromVec translation, double from, double to)
{
    CoreAabb first = {vec_add_scaled(box.low, translation, from),
                      vec_add_scaled(box.high, translation, from)};
    CoreAabb last = {vec_add_scaled(box.low, translation, to),
                     vec_add_scaled(box.high, translation, to)};
    double size = core_manhattan(first.low) + core_manhattan(last.high);
    return core_aabb_expand(core_aabb_union(first, last), 32 * DBL_EPSILON * size);
}

/* Counter-clockwise from the lower left, for a box about the origin. */
static inline CaromVec core_box_corner(CaromVec half, uint32_t index)
{
    return vec(index == 1 || index == 2 ? half.x : -half.x, index < 2 ? -half.y : half.y);
}

/* The longer side, or zero for an empty box. */
static inline double core_aabb_extent(CoreAabb box)
{
    return core_max(0, core_max(box.high.x - box.low.x, box.high.y - box.low.y));
}

#endif
