/* Where a conveyor's chevrons are, for 2D and 3D. World coordinates. */
#ifndef CAROM_DRAW_CONVEYORS_H
#define CAROM_DRAW_CONVEYORS_H

#include "scene/object.h"

typedef struct {
    CaromBounds view; /* Chevrons outside it are left out. */
    double zoom;      /* Pixels per metre. */
    /* `heading` is a unit vector. */
    void (*add)(CaromVec point, CaromVec heading, const void *data);
    const void *data;
} CaromChevrons;

/* Adds none for a wall whose surface is still. */
void carom_conveyor_place_chevrons(const CaromObject *wall, double time,
                                   const CaromChevrons *chevrons);

#endif
