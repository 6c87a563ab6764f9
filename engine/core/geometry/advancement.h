/* The time of impact of shapes that rotate, by conservative advancement: each step is as long as a
 * lower bound on the gap allows, so none can overshoot. */
#ifndef CORE_GEOMETRY_ADVANCEMENT_H
#define CORE_GEOMETRY_ADVANCEMENT_H

#include "geometry/convex.h"
#include "geometry/time-of-impact.h"

typedef struct {
    double depth_limit; /* They collide at this gap: 0, or negative for a persistent contact. */
    double seam_margin; /* A corner gives way to a disc by this much more, and an arc's end too. */
    bool stacked;       /* A pair that touches at rest has its impact now. */
    bool no_contact;    /* If so, a deep overlap is an impact at any speed. */
    double start;       /* They are known not to collide before this delay. */
    double tick;        /* The time scale. */
    double now;         /* A step that is lost when added to this is none. */
} CoreAdvancement;

/* From the pair's own poses. */
CoreImpactTime core_advance_to_impact(const CoreShapePair *pair, const CoreAdvancement *query,
                                      double horizon);

/* A quick test that a face of one shape has the other more than `gap` in front of it. False proves
 * nothing. */
bool core_pair_is_separated(const CoreShapePair *pair, double gap);

/* At most the distance between two solids. */
double core_pair_separation(const CoreShapePair *pair);

#endif
