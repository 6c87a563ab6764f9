/* The record of where two shapes touch: see manifold.h. */
#ifndef CORE_GEOMETRY_MANIFOLD_DATA_H
#define CORE_GEOMETRY_MANIFOLD_DATA_H

#include "geometry/pose.h"

typedef struct {
    CoreJacobian normal; /* Pushes a. */
    double gap;
    CaromVec arms[2]; /* To the material points whose distance is the gap. */
    CaromVec position;
} CoreManifoldPoint;

/* What the normal is fixed to. */
typedef enum { CORE_FACE_OF_A, CORE_FACE_OF_B, CORE_BETWEEN_POINTS } CoreManifoldKind;

typedef struct {
    CoreManifoldKind kind;
    uint32_t count;
    CoreManifoldPoint points[2]; /* The deepest first. */
    CoreJacobian tangent;
    double separation; /* Of the shapes, which is less than the gaps where only corners are near. */
    double curvature;  /* Between points: one over their distance, and negative for a tether. */
    /* How far the first point can slide before it leaves its face, and the sine of the turn that
     * makes another vertex as deep. Zero if not known, and the first is negative past the end. */
    double slide_to_end, turn_to_flat;
    bool corners_only; /* The polygons overlap by no more than `margin` in a second direction. */
} CoreManifold;

#endif
