/* Runs that are kept to compare with later ones. Each is simulated again on a thread whenever
 * something new is watched, so a graph that is added later shows it too.
 *
 * "changed": the runs or their samples differ. */
#ifndef CAROM_KEPT_RUNS_H
#define CAROM_KEPT_RUNS_H

#include "run/recorder.h"

#include <glib-object.h>

#define CAROM_MAX_KEPT_RUNS 6

#define CAROM_TYPE_KEPT_RUNS carom_kept_runs_get_type()
G_DECLARE_FINAL_TYPE(CaromKeptRuns, carom_kept_runs, CAROM, KEPT_RUNS, GObject)

/* Keeps it up to the time `until`, in place of the oldest if there is no room. Returns its number,
 * which counts from 1. */
int carom_kept_runs_add(CaromKeptRuns *self, const CaromRun *run, double until);
void carom_kept_runs_forget(CaromKeptRuns *self);

void carom_kept_runs_watch(CaromKeptRuns *self, const CaromWatch *watch);

size_t carom_kept_runs_get_count(CaromKeptRuns *self);

/* Oldest first. Borrowed until the next change, and empty until they are first computed. */
const CaromSamples *carom_kept_runs_get(CaromKeptRuns *self, size_t index, int *number);

/* Whether every run has the samples that were last asked for. */
bool carom_kept_runs_are_ready(CaromKeptRuns *self);

#endif
