/* Advances the playback clock from display ticks. */
#include "pacer.h"

#include <math.h>

/* Seconds of wall time. A longer gap between ticks is a hidden window or a suspended machine. */
#define LONGEST_TICK 0.25
#define LONGEST_LAG 0.1
#define PACE_WINDOW 1.0
#define USUAL_INTERVAL (1.0 / 60)
#define SMOOTHING 0.2
/* Above this share of the speed, a shortfall is only the frames' rounding. */
#define FULL_PACE 0.9

void carom_pacer_init(CaromPacer *pacer)
{
    *pacer = (CaromPacer){.speed = 1, .interval = USUAL_INTERVAL, .pace = 1};
}

void carom_pacer_stop(CaromPacer *pacer)
{
    /* What made the display slow may be gone by the next tick. */
    pacer->interval = fmin(pacer->interval, USUAL_INTERVAL);
    pacer->ticking = false;
    pacer->pace = 1;
}

void carom_pacer_rebase(CaromPacer *pacer, double shown)
{
    pacer->window_seconds = 0;
    pacer->window_start = shown;
}

double carom_pacer_tick(CaromPacer *pacer, gint64 microseconds, double clock, double shown,
                        double queued)
{
    double elapsed = (double)(microseconds - pacer->last_tick) / G_USEC_PER_SEC;
    pacer->last_tick = microseconds;
    if (!pacer->ticking || elapsed <= 0) {
        if (!pacer->ticking)
            carom_pacer_rebase(pacer, shown);
        pacer->ticking = true;
        return clock;
    }
    pacer->window_seconds += elapsed;
    if (pacer->window_seconds >= PACE_WINDOW) {
        double pace = (shown - pacer->window_start) / (pacer->window_seconds * pacer->speed);
        pacer->pace = pace >= FULL_PACE ? 1 : fmax(pace, 0);
        carom_pacer_rebase(pacer, shown);
    }
    elapsed = fmin(elapsed, LONGEST_TICK);
    pacer->interval += SMOOTHING * (elapsed - pacer->interval);
    /* A queued frame shows only once the clock reaches it, so the clock must never wait for it. */
    bool lags = clock - fmax(shown, queued) > fmax(LONGEST_LAG, 2 * pacer->interval) * pacer->speed;
    return lags ? clock : clock + elapsed * pacer->speed;
}

double carom_pacer_get_step(const CaromPacer *pacer)
{
    return pacer->interval * pacer->speed;
}
