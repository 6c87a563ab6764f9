/* How well an engine has kept a scene's energy, shapes and hinges. */
#ifndef CAROM_BENCH_ACCURACY_H
#define CAROM_BENCH_ACCURACY_H

#include "engine.h"

#include "scene/scene.h"

/* Lengths are shares of the smaller body's size, which is twice its area over its perimeter: for a
 * disc, the radius. */
typedef struct {
    double energy_change; /* Kinetic and gravitational, as a share of that at the start. */
    double overlap;       /* The deepest of two bodies that no hinge joins. */
    double hinge_gap;     /* The widest. */
} BenchAccuracy;

BenchAccuracy bench_accuracy_measure(const BenchEngine *engine, const CaromScene *scene);

#endif
