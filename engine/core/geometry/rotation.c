/* Reduces an angle to an eighth of a turn, and sums the Taylor series there. */
#include "geometry/rotation.h"

#include "base/xy.h"

CoreRotation core_rotation(double angle)
{
    /* Of the cosine, and of the sine over the angle, from the square on. */
    static const CoreXY terms[] = {
        {-1 / 2.0, -1 / 6.0},
        {1 / 24.0, 1 / 120.0},
        {-1 / 720.0, -1 / 5040.0},
        {1 / 40320.0, 1 / 362880.0},
        {-1 / 3628800.0, -1 / 39916800.0},
        {1 / 479001600.0, 1 / 6227020800.0},
        {-1 / 87178291200.0, -1 / 1307674368000.0},
        {1 / 20922789888000.0, 0},
    };
    /* A table spares a branch that no processor could predict. */
    static const CoreRotation quarter_turns[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    if (!(fabs(angle) <= CORE_LARGEST_EXACT_ANGLE))
        angle = isfinite(angle) ? fmod(angle, 2 * CAROM_PI) : 0;
    double quarters = (angle * (2 / CAROM_PI) + CORE_ROUNDER) - CORE_ROUNDER;
    double rest = (angle - quarters * CORE_QUARTER_HIGH) - quarters * CORE_QUARTER_LOW,
           square = rest * rest;
    /* Estrin's scheme, whose products do not wait for each other. */
    double fourth = square * square;
    CoreXY low = (terms[0] + terms[1] * square) + (terms[2] + terms[3] * square) * fourth;
    CoreXY high = (terms[4] + terms[5] * square) + (terms[6] + terms[7] * square) * fourth;
    CoreXY sum = low + high * (fourth * fourth), first = {1, rest};
    CaromVec axis = core_rotate(quarter_turns[(int32_t)quarters & 3],
                                core_xy_vec(first + first * (square * sum)));
    return (CoreRotation){axis.x, axis.y};
}
