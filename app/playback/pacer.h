/* Turns display ticks into run time, and measures how well the frames keep up. */
#ifndef CAROM_PACER_H
#define CAROM_PACER_H

#include <glib.h>
#include <stdbool.h>

typedef struct {
    double speed;
    double interval; /* Smoothed seconds between ticks. */
    double pace;
    bool ticking;
    gint64 last_tick;
    double window_seconds, window_start; /* The wall time and first run time of a pace sample. */
} CaromPacer;

void carom_pacer_init(CaromPacer *pacer);

/* The next tick will not advance the clock. */
void carom_pacer_stop(CaromPacer *pacer);

/* Starts measuring the pace again from the run time `shown`. */
void carom_pacer_rebase(CaromPacer *pacer, double shown);

/* The clock after this tick. `shown` is the time on screen, and `queued` that of the next frame if
 * it is ready, or else NAN. The clock waits while both have fallen behind it. */
double carom_pacer_tick(CaromPacer *pacer, gint64 microseconds, double clock, double shown,
                        double queued);

/* Run time from one frame to the next. */
double carom_pacer_get_step(const CaromPacer *pacer);

#endif
