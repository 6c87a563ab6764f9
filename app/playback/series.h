/* Samples from time 0 to the end of what is computed. The worker fills it; the functions that say
 * so may be called from any thread. */
#ifndef CAROM_SERIES_H
#define CAROM_SERIES_H

#include "sample.h"

#include <glib.h>

typedef struct CaromSeries CaromSeries;

CaromSeries *carom_series_new(void);
void carom_series_free(CaromSeries *series); /* Accepts NULL. */

/* Any thread. */
CaromSeries *carom_series_copy(CaromSeries *series);
double carom_series_get_end(CaromSeries *series);

/* Any thread. The CaromSamples from the last before `from` to the first after `to`, thinned evenly
 * to about `limit`. */
GArray *carom_series_get_range(CaromSeries *series, double from, double to, size_t limit);

/* Any thread. Shares out the impacts among `count` equal spans from time 0 to `to`. */
void carom_series_count_impacts(CaromSeries *series, double to, double *spans, size_t count);

/* When the next sample is due. */
double carom_series_get_next_time(const CaromSeries *series);

/* The first sample from `time` on that was taken for other bodies, or INFINITY. */
double carom_series_find_outdated(const CaromSeries *series, double time, const CaromWatch *watch);

/* Appends the frame's sample or replaces the one at its time, thinning to stay within `limit`
 * bytes. */
void carom_series_put(CaromSeries *series, const CaromFrame *frame, const CaromWatch *watch,
                      size_t limit);

/* Drops the samples from `time` on. */
void carom_series_cut(CaromSeries *series, double time);

size_t carom_series_get_bytes(const CaromSeries *series);

#endif
