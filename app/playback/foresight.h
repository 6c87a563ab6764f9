/* Keeps a forecast up to date in short slices of the worker's time. Start from a zeroed struct. */
#ifndef CAROM_FORESIGHT_H
#define CAROM_FORESIGHT_H

#include "order.h"

/* What a forecast was made for. */
typedef struct {
    guint64 serial, wish_serial;
    double time;
} CaromOccasion;

typedef struct {
    CaromForecast *job; /* Or NULL. */
    CaromOccasion job_for;
    gint64 spent, next_report; /* Microseconds of work on the job. */
    const CaromPaths *found;   /* Or NULL. */
    CaromOccasion found_for;
    bool found_all;
    gint64 rest_until; /* Monotonic time. */
} CaromForesight;

void carom_foresight_clear(CaromForesight *foresight);

/* Starts a forecast from `sim` if a new one is due. */
void carom_foresight_renew(CaromForesight *foresight, const CaromOrder *order, const CaromSim *sim);

/* Works for a moment, and returns whether it has found more. */
bool carom_foresight_work(CaromForesight *foresight, const CaromOrder *order);

/* Whether it has found all that the order asks for. */
bool carom_foresight_is_final(const CaromForesight *foresight, const CaromOrder *order);

/* The best there is for this frame, or NULL. Unref it. */
const CaromPaths *carom_foresight_get_paths(const CaromForesight *foresight,
                                            const CaromOrder *order, const CaromFrame *frame);

#endif
