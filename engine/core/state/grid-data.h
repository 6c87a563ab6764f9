/* The arrays of the broad phase; see broad-phase/grid.h. */
#ifndef CORE_STATE_GRID_DATA_H
#define CORE_STATE_GRID_DATA_H

#include "base/array.h"

enum { CORE_CELL_SLOTS = 3 };

/* The bodies in a cell. Those that overflow the slots are linked from the last by CorePath's
 * `next`. */
typedef struct {
    uint32_t bodies[CORE_CELL_SLOTS];
    uint32_t count;
} CoreCell;

/* Maps unbounded cell coordinates onto a range of an array. */
typedef struct {
    uint32_t first, mask, stride;
} CoreTable;

enum { CORE_MAX_LEVELS = 8 };

enum {
    /* A visitor receives about this many bodies at a time. */
    CORE_VISIT_BATCH = 48,
    /* Room in `results` beyond two entries a body: a batch, and what is written past a list's
     * end. */
    CORE_RESULT_SLACK = CORE_VISIT_BATCH + 16,
};

/* The grid for bodies of one range of sizes. */
typedef struct {
    double cell, largest_radius;
    double origin[2];
    /* Cells from 0 to here are inner; the outer ones grow with distance. */
    int32_t span[2];
    /* For each axis, the first and last cell that a body has been in since the layout. Where bodies
     * are sorted by size, this spares most searches of other levels. */
    int32_t used[2][2];
    CoreTable bodies, walls;
    uint32_t wall_shift; /* A cell of `walls` is this power of two wider. */
} CoreLevel;

typedef struct {
    CoreLevel levels[CORE_MAX_LEVELS]; /* Finest first. */
    uint32_t level_count;
    uint32_t sized_for_bodies;
    double base_cell;                        /* The cell width that would suit point-like bodies. */
    uint64_t queries, crossings, candidates; /* Counted since the last retuning. */
    /* Crossings in a row of retunings whose other queries were so few that testing every object at
     * each would have cost less. */
    uint64_t quiet_crossings;
    uint64_t retune_after; /* In queries. */
    bool estimated;        /* `base_cell` has not been retuned yet. */
    CORE_ARRAY(CoreCell) cells;
    CORE_ARRAY(uint32_t) wall_starts; /* Where each cell's part of `wall_lists` begins. */
    CORE_ARRAY(uint32_t) wall_lists;  /* Edges. */
    CORE_ARRAY(uint32_t) results;     /* Scratch. */
} CoreGrid;

#endif
