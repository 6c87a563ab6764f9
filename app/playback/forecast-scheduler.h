/* Keeps a forecast up to date in short slices of the worker's time. Start from a zeroed struct. */
#ifndef CAROM_FORECAST_SCHEDULER_H
#define CAROM_FORECAST_SCHEDULER_H

#include "worker-request.h"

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
} CaromForecastScheduler;

void carom_forecast_scheduler_clear(CaromForecastScheduler *foresight);

/* Starts a forecast from `sim` if a new one is due. */
void carom_forecast_scheduler_renew(CaromForecastScheduler *foresight,
                                    const CaromWorkerRequest *order, const CaromSim *sim);

/* Works for a moment, and returns whether it has found more. */
bool carom_forecast_scheduler_work(CaromForecastScheduler *foresight,
                                   const CaromWorkerRequest *order);

/* Whether it has found all that the order asks for. */
bool carom_forecast_scheduler_is_final(const CaromForecastScheduler *foresight,
                                       const CaromWorkerRequest *order);

/* The best there is for this frame, or NULL. Unref it. */
const CaromPaths *carom_forecast_scheduler_get_paths(const CaromForecastScheduler *foresight,
                                                     const CaromWorkerRequest *order,
                                                     const CaromFrame *frame);

#endif
