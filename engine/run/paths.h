/* Where bodies have been and where they will go. */
#ifndef CAROM_PATHS_H
#define CAROM_PATHS_H

#include "scene/object.h"

typedef struct {
    CaromKey key;
    uint32_t color;
    const CaromVec *points; /* Oldest first, with a point at each impact where that is known. */
    size_t count;
    const double *times;  /* Of the points. */
    const double *angles; /* The body's, at the points. */
} CaromPath;

/* A body at the moment of a coming impact. */
typedef struct {
    const CaromObject *object;
    CaromVec position;
    CaromVec point; /* Of contact. */
    double time;    /* Of the run. */
    unsigned order; /* 1 for the next impact. */
    double angle;
} CaromGhost;

/* Trails have no ghosts. */
typedef struct {
    const CaromPath *paths;
    const CaromGhost *ghosts; /* Soonest first. */
    size_t path_count, ghost_count;
} CaromPaths;

/* Paths that the functions of this folder return are immutable and shared between threads. */
const CaromPaths *carom_paths_ref(const CaromPaths *paths);
void carom_paths_unref(const CaromPaths *paths); /* Accepts NULL. */

#endif
