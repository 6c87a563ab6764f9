/* A position in a run: a time, and how many edits have been applied by then. */
#ifndef CAROM_RUN_POSITION_H
#define CAROM_RUN_POSITION_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    double time;
    size_t edits;
} CaromRunPosition;

/* Before the events of time 0. */
#define CAROM_RUN_POSITION_START ((CaromRunPosition){-1, 0})

static inline CaromRunPosition carom_run_position_end_of(double time)
{
    return (CaromRunPosition){time, SIZE_MAX};
}

static inline bool carom_run_position_is_after(CaromRunPosition a, CaromRunPosition b)
{
    return a.time > b.time || (a.time == b.time && a.edits > b.edits);
}

#endif
