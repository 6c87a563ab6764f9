/* Round magnitudes that suit a scene, whatever its units. */
#ifndef CAROM_SCALES_H
#define CAROM_SCALES_H

#include "scene/scene.h"

typedef struct {
    double length, speed, acceleration, mass;
    double acceleration_factor; /* Multiplies Earth's gravity; 1 for a scene of everyday size. */
} CaromScales;

CaromScales carom_scales_measure(const CaromScene *scene);
bool carom_scales_equal(const CaromScales *a, const CaromScales *b);

#endif
