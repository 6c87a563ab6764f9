/* What the playback asks of its worker, and what comes back. */
#ifndef CAROM_WORKER_REQUEST_H
#define CAROM_WORKER_REQUEST_H

#include "run/forecast.h"
#include "run/samples.h"
#include "run/shared.h"

#include <glib.h>

/* A forecast request that owns what it points to. Immutable, and shared between threads. */
typedef struct {
    atomic_size_t references;
    CaromForecastRequest request;
    CaromChange trial;
    CaromKey keys[];
} CaromForecastQuery;

typedef struct {
    guint64 serial; /* A new one abandons the pending frames, and starts again from `clock`. */
    const CaromRun *run;
    double clock;     /* The moment that is due. */
    double playhead;  /* The moment on screen, or being sought. */
    int impact_steps; /* Go this many impacts on from `clock` instead; back if negative. */
    bool seeking;     /* Show frames on the way, if it takes long. */
    bool playing;
    double frame_step; /* Run time between frames. */
    gint64 changed_at; /* Monotonic time of the last restart or live change. */

    guint64 query_serial;
    const CaromForecastQuery *query; /* Or NULL. */
    double trail_seconds;
    bool contacts, loads, events;
    CaromWatch watch;
    size_t budget;
} CaromWorkerRequest;

/* A frame, with the paths to draw over it. */
typedef struct {
    guint64 serial, query_serial;
    const CaromFrame *frame;             /* NULL if memory ran out. */
    const CaromPaths *trails, *forecast; /* Or NULL. */
    bool arrived;                        /* It is the moment asked for, not one on the way. */
    bool complete;                       /* It has arrived, and its forecast is final. */
} CaromFrameResult;

/* NULL for NULL, here and below. */
const CaromForecastQuery *carom_forecast_query_new(const CaromForecastRequest *request);
void carom_forecast_query_unref(const CaromForecastQuery *query);
bool carom_forecast_query_matches(const CaromForecastQuery *query,
                                  const CaromForecastRequest *request);

/* Start `request` zeroed, and assign a zeroed one to free what it holds. */
void carom_worker_request_assign(CaromWorkerRequest *request, const CaromWorkerRequest *source);

void carom_frame_result_free(CaromFrameResult *result);

#endif
