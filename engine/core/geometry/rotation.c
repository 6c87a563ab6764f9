/* Reduces an angle to an eighth of a turn, and sums the Taylor series there. */
#include "geometry/rotation.h"

/* A quarter turn in two parts. The first has 33 bits, so its multiples are exact... */
#define QUARTER_HIGH 1.57079632673412561417e+00
#define QUARTER_LOW 6.07710050650619224932e-11
/* ...up to this angle. Beyond it, whole turns are taken off first. */
#define LARGEST_EXACT_ANGLE 1e6

static double series(double square, const double *terms, int count)
{
    double sum = terms[count - 1];
    for (int i = count - 2; i >= 0; i--)
        sum = terms[i] + square * sum;
    return square * sum;
}

CoreRotation core_rotation(double angle)
{
    static const double sine_terms[] = {
        -1 / 6.0,        1 / 120.0,        -1 / 5040.0,          1 / 362880.0,
        -1 / 39916800.0, 1 / 6227020800.0, -1 / 1307674368000.0,
    };
    static const double cosine_terms[] = {
        -1 / 2.0,       1 / 24.0,        -1 / 720.0,         1 / 40320.0,
        -1 / 3628800.0, 1 / 479001600.0, -1 / 87178291200.0, 1 / 20922789888000.0,
    };
    if (!(fabs(angle) <= LARGEST_EXACT_ANGLE))
        angle = isfinite(angle) ? fmod(angle, 2 * CAROM_PI) : 0;
    int32_t quarters = (int32_t)(angle * (2 / CAROM_PI) + copysign(0.5, angle));
    double rest = (angle - quarters * QUARTER_HIGH) - quarters * QUARTER_LOW, square = rest * rest;
    double sine = rest + rest * series(square, sine_terms, sizeof sine_terms / sizeof(double));
    double cosine = 1 + series(square, cosine_terms, sizeof cosine_terms / sizeof(double));
    CoreRotation near = quarters & 1 ? (CoreRotation){-sine, cosine} : (CoreRotation){cosine, sine};
    return quarters & 2 ? (CoreRotation){-near.cos, -near.sin} : near;
}
