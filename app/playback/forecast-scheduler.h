/* Keeps a forecast up to date in short slices of the worker's time. Start from a zeroed struct. */
#ifndef CAROM_FORECAST_SCHEDULER_H
#define CAROM_FORECAST_SCHEDULER_H

#include "worker-request.h"

/* What a forecast was made for. */
typedef struct {
    guint64 serial, query_serial;
    double time;
} CaromForecastInputs;

typedef struct {
    CaromForecast *job; /* Or NULL. */
    CaromForecastInputs job_inputs;
    gint64 spent, next_report; /* Microseconds of work on the job. */
    const CaromPaths *paths;   /* Or NULL. */
    CaromForecastInputs paths_inputs;
    bool paths_are_final;
    gint64 idle_until; /* Monotonic time. */
} CaromForecastScheduler;

void carom_forecast_scheduler_clear(CaromForecastScheduler *scheduler);

/* Starts a forecast from `sim` if a new one is due. */
void carom_forecast_scheduler_renew(CaromForecastScheduler *scheduler,
                                    const CaromWorkerRequest *request, const CaromSim *sim);

/* Works for a moment, and returns whether it has found more. */
bool carom_forecast_scheduler_work(CaromForecastScheduler *scheduler,
                                   const CaromWorkerRequest *request);

/* Whether it has found all that the request asks for. */
bool carom_forecast_scheduler_is_final(const CaromForecastScheduler *scheduler,
                                       const CaromWorkerRequest *request);

/* The latest paths, trimmed to fit this frame, or NULL. Unref it. */
const CaromPaths *carom_forecast_scheduler_get_paths(const CaromForecastScheduler *scheduler,
                                                     const CaromWorkerRequest *request,
                                                     const CaromFrame *frame);

#endif
