/* Vectors in three dimensions. */
#ifndef CAROM_VEC3_H
#define CAROM_VEC3_H

#include "vec.h"

typedef struct {
    double x, y, z;
} CaromVec3;

static inline CaromVec3 vec3_above(CaromVec point, double z)
{
    return (CaromVec3){point.x, point.y, z};
}

static inline CaromVec3 vec3_add_scaled(CaromVec3 a, CaromVec3 b, double factor)
{
    return (CaromVec3){a.x + b.x * factor, a.y + b.y * factor, a.z + b.z * factor};
}

static inline double vec3_dot(CaromVec3 a, CaromVec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline CaromVec3 vec3_cross(CaromVec3 a, CaromVec3 b)
{
    return (CaromVec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

#endif
