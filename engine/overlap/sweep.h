/* Finds the overlapping pairs among boxes: sweep and prune within regions. */
#ifndef CAROM_OVERLAP_SWEEP_H
#define CAROM_OVERLAP_SWEEP_H

#include "carom-overlap.h"

/* The tracked axes come first in `box`. */
typedef struct {
    CaromTrackerBox box;
    CaromId id;
} CaromSweepEntry;

typedef struct {
    uint64_t key;
    uint32_t index;
} CaromSweepKey;

/* Working memory. Start from zero, reserve, and fill `entries`. */
typedef struct {
    CaromSweepEntry *entries;
    CaromSweepKey *keys;
    uint32_t *members;
    size_t capacity;
} CaromSweep;

/* Return false to end the sweep. */
typedef bool (*CaromSweepFound)(const CaromSweepEntry *a, const CaromSweepEntry *b, void *data);

/* Forgets the entries. On failure nothing changes. */
bool carom_sweep_reserve(CaromSweep *sweep, size_t capacity);
void carom_sweep_clear(CaromSweep *sweep);

/* Reports each overlapping pair of the first `count` entries once. Allocates nothing. */
void carom_sweep_run(CaromSweep *sweep, size_t count, int axis_count, CaromSweepFound found,
                     void *data);

#endif
