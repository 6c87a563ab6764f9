/* A scene at time 0 and the changes made to it since. Immutable, and shared between threads. */
#ifndef CAROM_RUN_H
#define CAROM_RUN_H

#include "sim.h"

typedef struct CaromRun CaromRun;

/* With no changes. NULL when memory runs out. */
const CaromRun *carom_run_new(const CaromScene *scene);
const CaromRun *carom_run_ref(const CaromRun *run);
void carom_run_unref(const CaromRun *run); /* Accepts NULL. */

const CaromScene *carom_run_get_start(const CaromRun *run);

/* Advances a sim that began at the run's start, applying each change up to and at `until`. It also
 * returns CAROM_UNFINISHED before each change, so read the world's events after every call. */
CaromStatus carom_run_advance(const CaromRun *run, CaromSim *sim, double until, uint64_t budget);

#endif
