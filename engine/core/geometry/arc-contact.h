/* A body meets an arc as it would the arc's circle, from the inside or the outside. This says when
 * such a contact with the circle is one with the arc. */
#ifndef CORE_GEOMETRY_ARC_CONTACT_H
#define CORE_GEOMETRY_ARC_CONTACT_H

#include "geometry/convex.h"
#include "geometry/manifold-data.h"

/* For these, the pair's body is at `pose`, and a polygon sees the arc shorter at each end by
 * `margin`, so that it slides over one that is flush with its floor. */

/* Whether the circle's gap is the arc's. */
bool core_arc_contact_applies(const CoreShapePair *pair, const CorePose *pose, double margin);

/* A time before which that cannot come true; 0 if it is. */
double core_arc_contact_delay(const CoreShapePair *pair, const CorePose *pose, double margin);

/* Turns the manifold of the circle into that of the arc. Where the contact does not apply, that
 * has `corners_only`. */
void core_arc_contact_limit(const CoreShapePair *pair, const CorePose *pose, double margin,
                            CoreManifold *manifold);

/* Whether a persistent contact has run off an end. */
bool core_arc_contact_has_ended(const CoreShapePair *pair);

/* How a point of a persistent contact travels round the arc while the body has this velocity. */
typedef struct {
    double rate;      /* At which its normal turns, in radians a second. */
    double remaining; /* At most the angle to the end that it heads for. */
} CoreArcTravel;

CoreArcTravel core_arc_contact_travel(const CoreArc *arc, const CoreManifold *manifold,
                                      const CoreTwist *velocity);

#endif
