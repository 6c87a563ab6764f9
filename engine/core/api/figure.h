/* Any body, wall or sensor as a run of edges, where a caller sees it now. */
#ifndef CORE_API_FIGURE_H
#define CORE_API_FIGURE_H

#include "state/world.h"

typedef struct {
    uint32_t slot, count;
    bool closed;
    CorePose pose; /* A wall's is how far it is ahead of its edges. */
    /* The first of these that is not zero gives its shape. */
    const CoreEdge *edges;
    const CoreVertex *vertices;
    double radius;
    CaromVec half;
} CoreFigure;

/* For any slot in use but a joint's. It lasts until the world changes. */
CoreFigure core_figure(const CaromWorld *world, uint32_t slot);

CoreEdge core_figure_edge(const CoreFigure *figure, uint32_t index);

/* False for one that is not closed. */
bool core_figure_contains(const CoreFigure *figure, CaromVec point);

#endif
