/* Halley's method for an impact whose time and face are roughly known. */
#ifndef CORE_GEOMETRY_IMPACT_ROOT_H
#define CORE_GEOMETRY_IMPACT_ROOT_H

#include "geometry/convex.h"

typedef struct {
    int side;      /* The shape whose face is hit. It is the polygon, if the other is a disc. */
    uint32_t face; /* Unused against a disc. */
    double delay;
    double clear;            /* They are known not to collide before this. */
    double max_acceleration; /* Of the other's points against that face. */
} CoreImpactGuess;

/* The delay to the first impact. Negative unless that proves to be one of a single point, well
 * within the face, with nothing in the way since `clear`. */
double core_impact_root(const CoreShapePair *pair, const CoreImpactGuess *guess);

#endif
