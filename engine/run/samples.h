/* The values of some probes at regular times through a run, from which graphs are drawn. */
#ifndef CAROM_RUN_SAMPLES_H
#define CAROM_RUN_SAMPLES_H

#include "probe.h"

#define CAROM_MAX_PROBES 96
#define CAROM_NO_COLUMN SIZE_MAX

/* What to sample. A probe keeps its column while it is watched, so that samples stay good for it as
 * others come and go. Start from a zeroed one. */
typedef struct {
    CaromProbe probes[CAROM_MAX_PROBES]; /* A free column measures the time. */
    unsigned since[CAROM_MAX_PROBES];    /* The serial that gave each its column. */
    unsigned serial;                     /* Rises with each new probe. */
    size_t count;                        /* Past the last column in use. */
} CaromWatch;

/* Watches these probes alone; they may repeat. Those past CAROM_MAX_PROBES are left out. */
void carom_watch_set(CaromWatch *watch, const CaromProbe *probes, size_t count);

/* CAROM_NO_COLUMN if it is not watched. */
size_t carom_watch_find(const CaromWatch *watch, const CaromProbe *probe);

typedef struct {
    double time;
    uint64_t impacts; /* So far. */
    unsigned serial;  /* Of the watch. */
    bool lacks_rates; /* The meter missed some impacts, so what they add to is NAN. */
    double values[CAROM_MAX_PROBES];
} CaromSample;

/* Adds up what the impacts between two samples give each probe. */
typedef struct {
    double since;
    uint64_t impacts; /* Up to then. */
    unsigned serial;  /* Of the watch; a zeroed meter has not started. */
    double sums[CAROM_MAX_PROBES];
} CaromMeter;

/* Whether the watch needs a meter at all, and whether that needs the world to record events. */
bool carom_meter_is_needed(const CaromWatch *watch);
bool carom_meter_needs_events(const CaromWatch *watch, const CaromScene *scene);

void carom_meter_start(CaromMeter *meter, const CaromWatch *watch, const CaromSim *sim);

static inline bool carom_meter_began_at(const CaromMeter *meter, const CaromWatch *watch,
                                        double time)
{
    return meter->serial == watch->serial && meter->since == time;
}

/* Takes in the events of the sim's last advance. */
void carom_meter_count(CaromMeter *meter, const CaromWatch *watch, const CaromSim *sim);

/* `meter` began at the sample before, or else is NULL. False when memory runs out. */
bool carom_sample_take(CaromSample *sample, const CaromWatch *watch, const CaromSim *sim,
                       const CaromMeter *meter);

/* In order of time. Start from a zeroed struct. */
typedef struct {
    CaromWatch watch; /* That of the last sample put. */
    CaromSample *at;
    size_t count, capacity;
    double rate; /* Samples a second. */
} CaromSamples;

void carom_samples_clear(CaromSamples *samples);

size_t carom_samples_count_before(const CaromSamples *samples, double time);

/* When the next one is due. */
double carom_samples_get_next_time(const CaromSamples *samples);

/* Appends a sample of a world with so many bodies, or replaces the one at its time. Older ones thin
 * out to stay within `limit` bytes. False when memory runs out. */
bool carom_samples_put(CaromSamples *samples, const CaromSample *sample, const CaromWatch *watch,
                       size_t bodies, size_t limit);

/* A column's mean over the `seconds` up to a sample, or for 0 its value there. NAN if the sample
 * lacks it. */
double carom_samples_read(const CaromSamples *samples, size_t index, size_t column, double seconds);

#endif
