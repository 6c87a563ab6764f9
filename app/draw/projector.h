/* Maps the world to pixels, for drawing that serves both the flat view and a perspective. */
#ifndef CAROM_DRAW_PROJECTOR_H
#define CAROM_DRAW_PROJECTOR_H

#include "viewport.h"

typedef struct {
    CaromVec pixel;
    double zoom; /* Pixels to a unit of length there. */
} CaromProjected;

typedef CaromProjected (*CaromProjector)(CaromVec world, const void *data);

/* `data` is a CaromViewport. */
static inline CaromProjected carom_project_flat(CaromVec world, const void *data)
{
    const CaromViewport *viewport = data;
    return (CaromProjected){carom_viewport_to_screen(viewport, world), viewport->zoom};
}

#endif
