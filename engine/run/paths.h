/* Where bodies have been and where they will go. */
#ifndef CAROM_PATHS_H
#define CAROM_PATHS_H

#include "scene/object.h"

typedef struct {
    CaromKey key;
    uint32_t color;
    const CaromVec *points; /* Oldest first, with a point at each impact where that is known. */
    size_t count;
} CaromPath;

/* A body at the moment of a coming impact. */
typedef struct {
    const CaromObject *object;
    CaromVec position;
    CaromVec point; /* Of contact. */
    double time;    /* Of the run. */
    unsigned order; /* 1 for the next impact. */
} CaromGhost;

/* Trails have no ghosts. */
typedef struct {
    const CaromPath *paths;
    const CaromGhost *ghosts; /* Soonest first. */
    size_t path_count, ghost_count;
} CaromPaths;

#endif
