/* Copies of a sim along a run, kept densest near the playhead. Start from a zeroed struct. */
#ifndef CAROM_CHECKPOINTS_H
#define CAROM_CHECKPOINTS_H

#include "run/sim.h"

#define CAROM_MAX_CHECKPOINTS 256

typedef struct {
    CaromSim *sim;
    double time;
    size_t bytes;
} CaromCheckpoint;

typedef struct {
    CaromCheckpoint items[CAROM_MAX_CHECKPOINTS]; /* In order of time. */
    size_t count, bytes;
} CaromCheckpoints;

/* The last one up to and at `time`, or NULL. */
const CaromCheckpoint *carom_checkpoints_find(const CaromCheckpoints *store, double time);

/* Copies the sim, unless its moment has a checkpoint, after thinning to make room within `limit`.
 */
void carom_checkpoints_add(CaromCheckpoints *store, const CaromSim *sim, double playhead,
                           size_t limit);

/* The last one before the playhead stays whatever the limit: without it, every pause and every live
 * change would replay the whole run. */
void carom_checkpoints_thin(CaromCheckpoints *store, double playhead, size_t limit);

/* Drops those past `time`, or past that many edits. */
void carom_checkpoints_cut(CaromCheckpoints *store, double time, size_t edits);

#endif
