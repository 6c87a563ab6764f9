/* A circular arc, as the part of a circle between two planes. Its *span* is the wedge from its
 * centre through it. Within the span it acts as its circle does; its ends are edges of their own.
 */
#ifndef CORE_GEOMETRY_ARC_H
#define CORE_GEOMETRY_ARC_H

#include "base/scalar.h"

/* A flatter arc is nearer to its chord than its distant centre can be rounded to. */
#define CORE_MIN_BULGE 1e-7

typedef struct {
    CaromVec centre;
    double radius;
    CaromVec ends[2];
    CaromVec exits[2]; /* The directions in which it runs out at its ends. */
    CaromVec swell;    /* The direction from its centre to its middle. */
    bool major;        /* It turns by more than half a circle. */
} CoreArc;

/* For a chord that has a length, and a bulge that is not zero. */
CoreArc core_arc_new(CaromVec start, CaromVec chord, double bulge);

static inline double core_arc_past_end(const CoreArc *arc, int end, CaromVec point)
{
    return vec_dot(arc->exits[end], vec_sub(point, arc->ends[end]));
}

/* At most how far a point is outside the span, and negative within it. */
static inline double core_arc_past_span(const CoreArc *arc, CaromVec point)
{
    double first = core_arc_past_end(arc, 0, point), last = core_arc_past_end(arc, 1, point);
    return arc->major
               ? core_min(core_min(first, last), vec_dot(arc->swell, vec_sub(arc->centre, point)))
               : core_max(first, last);
}

/* A distance from the span that is only rounding, for a body of this size. */
static inline double core_arc_rounding(const CoreArc *arc, double size)
{
    return 1e-13 * size +
           4 * DBL_EPSILON * (core_manhattan(arc->ends[0]) + core_manhattan(arc->ends[1]));
}

double core_arc_distance(const CoreArc *arc, CaromVec point);
CoreAabb core_arc_aabb(const CoreArc *arc);

/* Whether the line from a point inside the circle to one outside it passes through the arc, more
 * than `margin` from its ends. */
bool core_arc_is_crossed(const CoreArc *arc, CaromVec inner, CaromVec outer, double margin);

/* A point on the arc, a little way in from an end. A polygon whose side is flush with the end
 * slides past that, and its corner is not in the span, so this is what holds it up. */
CaromVec core_arc_guard(const CoreArc *arc, int end, double size);

/* A time before which a point outside the span, on a parabola, cannot enter it. */
double core_arc_time_to_span(const CoreArc *arc, CaromVec point, CaromVec velocity,
                             CaromVec acceleration);

#endif
