/* Records where bodies have been while a sim advances. In a crowd it follows an even share. */
#ifndef CAROM_TRAILS_H
#define CAROM_TRAILS_H

#include "paths.h"
#include "run.h"

typedef struct CaromTrails CaromTrails;

/* For trails that are `seconds` long, which must be positive. NULL when memory runs out. */
CaromTrails *carom_trails_new(double seconds);
void carom_trails_free(CaromTrails *trails); /* Accepts NULL. */

/* Gets ready to show `time`, and returns the latest moment from which a sim can be advanced to it.
 * A sim that only moves forward from time 0 needs no such call. */
double carom_trails_prepare(CaromTrails *trails, double time);

/* carom_run_advance, recording on the way; it turns the world's events on. Call it again while it
 * returns CAROM_UNFINISHED. */
CaromStatus carom_trails_advance(CaromTrails *trails, const CaromRun *run, CaromSim *sim,
                                 double until, uint64_t budget);

/* The two halves of that, for a caller that advances the sim itself with its events on: how far to
 * go next, and what to do with the status of that advance. */
double carom_trails_get_stop(const CaromTrails *trails, const CaromSim *sim, double until);
CaromStatus carom_trails_record(CaromTrails *trails, const CaromSim *sim, CaromStatus status,
                                double until);

/* Forgets what came after `time`, because the run has changed there. */
void carom_trails_cut(CaromTrails *trails, double time);

/* The trails that end at the frame's bodies. Unref them; NULL when memory runs out. */
const CaromPaths *carom_trails_get_paths(const CaromTrails *trails, const CaromFrame *frame);

size_t carom_trails_get_bytes(const CaromTrails *trails);

#endif
