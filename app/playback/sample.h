/* The measurements of one moment that the monitors graph. */
#ifndef CAROM_SAMPLE_H
#define CAROM_SAMPLE_H

#include "run/frame.h"

#define CAROM_MAX_WATCHED 6

/* Unused places hold CAROM_NO_KEY. */
typedef struct {
    CaromKey keys[CAROM_MAX_WATCHED];
} CaromWatch;

typedef struct {
    CaromVec position, velocity;
    double mass; /* Zero if the body is not there. */
} CaromBodySample;

typedef struct {
    double time;
    CaromTotals totals;
    uint64_t impacts; /* So far. */
    CaromWatch watch;
    CaromBodySample bodies[CAROM_MAX_WATCHED];
} CaromSample;

CaromSample carom_sample_take(const CaromFrame *frame, const CaromWatch *watch);

/* NULL if the body was not watched or not there. */
const CaromBodySample *carom_sample_find_body(const CaromSample *sample, CaromKey key);

/* How many of these samples, which are in order of time, come before `time`. */
size_t carom_samples_count_before(const CaromSample *samples, size_t count, double time);

#endif
