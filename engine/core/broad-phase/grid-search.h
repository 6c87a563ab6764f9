/* Finds what a moving box may meet, for the public queries. Unlike the searches of a prediction, it
 * writes nothing to the world and charges no work. */
#ifndef CORE_BROAD_PHASE_GRID_SEARCH_H
#define CORE_BROAD_PHASE_GRID_SEARCH_H

#include "state/world.h"

typedef struct {
    const CaromWorld *world;
    CoreAabb box;
    CaromVec translation;
    const double *fraction; /* How much of the translation matters. `visit` may lower it. */
    /* Receives a body or an edge. One may come more than once, and some may be far away. */
    void (*visit)(void *context, uint32_t partner);
    void *context;
} CoreGridSearch;

/* Each visits all there are if the world is stale, or if that is quicker. */
void core_grid_search_bodies(const CoreGridSearch *search);
void core_grid_search_edges(const CoreGridSearch *search);

#endif
