/* Sines and cosines from sums and products alone, as those of C libraries differ in the last bit.
 */
#ifndef CORE_GEOMETRY_ROTATION_H
#define CORE_GEOMETRY_ROTATION_H

#include "vec.h"

/* A quarter turn in two parts. The first has 33 bits, so its multiples are exact... */
#define CORE_QUARTER_HIGH 1.57079632673412561417e+00
#define CORE_QUARTER_LOW 6.07710050650619224932e-11
/* ...up to this angle. Beyond it, whole turns are taken off first. */
#define CORE_LARGEST_EXACT_ANGLE 1e6
/* Adding and subtracting this rounds a double to a whole number. */
#define CORE_ROUNDER 6755399441055744.0

typedef struct {
    double cos, sin;
} CoreRotation;

#define CORE_NO_ROTATION ((CoreRotation){1, 0})

CoreRotation core_rotation(double angle);

static inline CaromVec core_rotate(CoreRotation by, CaromVec a)
{
    return vec(by.cos * a.x - by.sin * a.y, by.sin * a.x + by.cos * a.y);
}

static inline CaromVec core_unrotate(CoreRotation by, CaromVec a)
{
    return vec(by.cos * a.x + by.sin * a.y, by.cos * a.y - by.sin * a.x);
}

/* The rotation of `a` as seen from a frame that is turned by `frame`. */
static inline CoreRotation core_relative_rotation(CoreRotation frame, CoreRotation a)
{
    CaromVec axis = core_unrotate(frame, vec(a.cos, a.sin));
    return (CoreRotation){axis.x, axis.y};
}

#endif
