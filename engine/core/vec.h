/* Vector arithmetic for every layer. */
#ifndef CAROM_VEC_H
#define CAROM_VEC_H

#include "carom.h"

#include <math.h>

#define CAROM_PI 3.14159265358979323846

static inline CaromVec vec(double x, double y)
{
    return (CaromVec){x, y};
}

static inline CaromVec vec_add(CaromVec a, CaromVec b)
{
    return vec(a.x + b.x, a.y + b.y);
}

static inline CaromVec vec_sub(CaromVec a, CaromVec b)
{
    return vec(a.x - b.x, a.y - b.y);
}

static inline CaromVec vec_scale(CaromVec a, double factor)
{
    return vec(a.x * factor, a.y * factor);
}

static inline CaromVec vec_add_scaled(CaromVec a, CaromVec b, double factor)
{
    return vec(a.x + b.x * factor, a.y + b.y * factor);
}

/* A quarter turn counter-clockwise. */
static inline CaromVec vec_perp(CaromVec a)
{
    return vec(-a.y, a.x);
}

static inline double vec_dot(CaromVec a, CaromVec b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double vec_cross(CaromVec a, CaromVec b)
{
    return a.x * b.y - a.y * b.x;
}

static inline double vec_length(CaromVec a)
{
    return sqrt(vec_dot(a, a));
}

static inline double vec_distance(CaromVec a, CaromVec b)
{
    return vec_length(vec_sub(a, b));
}

static inline bool vec_equal(CaromVec a, CaromVec b)
{
    return a.x == b.x && a.y == b.y;
}

static inline CaromVec vec_nearest_on_segment(CaromVec point, CaromVec from, CaromVec to)
{
    CaromVec edge = vec_sub(to, from);
    double along = vec_dot(vec_sub(point, from), edge);
    if (along <= 0)
        return from;
    double length_squared = vec_dot(edge, edge);
    return along >= length_squared ? to : vec_add_scaled(from, edge, along / length_squared);
}

#endif
