/* A scene at time 0 and the changes made to it since. Immutable, and shared between threads. */
#ifndef CAROM_RUN_H
#define CAROM_RUN_H

#include "sim.h"

typedef struct CaromRun CaromRun;

typedef enum {
    CAROM_ORIGIN_DOCUMENT, /* Outlives a change made earlier in the run. */
    CAROM_ORIGIN_GESTURE,  /* Dropped by one. */
} CaromOrigin;

/* Describes changes that were made together. */
typedef struct {
    double time;
    CaromOrigin origin;
    const char *label; /* Never NULL in a run. */
} CaromEdit;

/* With no changes. NULL when memory runs out. */
const CaromRun *carom_run_new(const CaromScene *scene);
const CaromRun *carom_run_ref(const CaromRun *run);
void carom_run_unref(const CaromRun *run); /* Accepts NULL. */

const CaromScene *carom_run_get_start(const CaromRun *run);

/* Edits are in order of time, and borrowed from the run. */
size_t carom_run_get_edit_count(const CaromRun *run);
const CaromEdit *carom_run_get_edit(const CaromRun *run, size_t index);
size_t carom_run_count_edits_until(const CaromRun *run, double time); /* Up to and at it. */

/* Calls `visit` with each change of one edit, in order. */
void carom_run_visit_changes(const CaromRun *run, size_t index,
                             void (*visit)(const CaromChange *change, void *data), void *data);

/* The memory that its edits hold. */
size_t carom_run_get_bytes(const CaromRun *run);

/* A new run that ends with this edit. Later gestures are dropped, and what later edits of the
 * document came to is done first. An edit that only redoes the last one at the same moment,
 * as a drag does while paused, replaces it. Copies what it is given; NULL when memory runs out. */
const CaromRun *carom_run_add_edit(const CaromRun *run, const CaromEdit *edit,
                                   const CaromChange *changes, size_t count);

/* Likewise for one gesture that is only tried. It replaces nothing, so a sim that is at `time` in
 * `run` can go on in the result. */
const CaromRun *carom_run_add_trial(const CaromRun *run, double time, const CaromChange *change);

/* For runs with one start: how many edits they share, and when they part (or INFINITY). */
size_t carom_run_compare(const CaromRun *a, const CaromRun *b, double *parting);

/* Advances a sim that began at the run's start, applying each change up to and at `until`. It also
 * returns CAROM_UNFINISHED before each change, so read the world's events after every call. */
CaromStatus carom_run_advance(const CaromRun *run, CaromSim *sim, double until, uint64_t budget);

#endif
