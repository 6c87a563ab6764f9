/* Overlap tests and the frictionless bounce, with + - * / alone: there is no square root here. An
 * axis is any vector along the contact normal, of any length. docs/physics.md derives these. */
#ifndef CORE_GEOMETRY_BOUNCE_H
#define CORE_GEOMETRY_BOUNCE_H

#include "vec.h"

/* Negative exactly when two centres, `offset` apart, are nearer than `reach`. */
static inline double core_clearance_squared(CaromVec offset, double reach)
{
    return vec_dot(offset, offset) - reach * reach;
}

/* The axis from a segment's line to a point at `offset` from the segment's start. Off a circle, a
 * ring or a vertex, the offset from its centre is the axis. */
static inline CaromVec core_segment_axis(CaromVec delta, CaromVec offset)
{
    return vec_scale(vec_perp(delta), vec_cross(delta, offset) < 0 ? -1 : 1);
}

/* The impulse on the first of two bodies that turns the part of their relative `velocity` along
 * `axis` into `restitution` times its opposite. A fixed object has no inverse mass. */
static inline CaromVec core_bounce(CaromVec axis, CaromVec velocity, double restitution,
                                   double summed_inverse_mass)
{
    return vec_scale(axis, -(1 + restitution) * vec_dot(velocity, axis) /
                               (vec_dot(axis, axis) * summed_inverse_mass));
}

#endif
