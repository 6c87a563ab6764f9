/* Samples from time 0 to the end of what is computed. The worker fills it; the functions that say
 * so may be called from any thread. */
#ifndef CAROM_SERIES_H
#define CAROM_SERIES_H

#include "run/samples.h"

#include <glib.h>

typedef struct CaromSeries CaromSeries;

CaromSeries *carom_series_new(void);
void carom_series_free(CaromSeries *series); /* Accepts NULL. */

/* Any thread. */
CaromSeries *carom_series_copy(CaromSeries *series);
double carom_series_get_end(CaromSeries *series);

/* Any thread. The samples hold still until they are unlocked, and the worker may have to wait. */
const CaromSamples *carom_series_lock(CaromSeries *series);
void carom_series_unlock(CaromSeries *series);

/* Any thread. Shares out the impacts among `count` equal spans from time 0 to `to`. */
void carom_series_count_impacts(CaromSeries *series, double to, double *spans, size_t count);

/* When the next sample is due. */
double carom_series_get_next_time(const CaromSeries *series);

/* The time of the last sample before `time`, or -1. */
double carom_series_get_time_before(const CaromSeries *series, double time);

/* The first sample from `time` on that lacks one of the watch's values, or INFINITY. */
double carom_series_find_outdated(const CaromSeries *series, double time, const CaromWatch *watch);

/* As carom_samples_put. */
bool carom_series_put(CaromSeries *series, const CaromSample *sample, const CaromWatch *watch,
                      size_t bodies, size_t limit);

/* Drops the samples from `time` on. */
void carom_series_cut(CaromSeries *series, double time);

size_t carom_series_get_bytes(const CaromSeries *series);

#endif
