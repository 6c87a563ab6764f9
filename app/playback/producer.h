/* Turns requests into results and history, one short piece of work at a time, the most urgent
 * first. It lives on the worker's thread and takes no locks of its own. */
#ifndef CAROM_PRODUCER_H
#define CAROM_PRODUCER_H

#include "forecast-scheduler.h"
#include "run-cache.h"

typedef struct {
    CaromWorkerRequest request;
    CaromRunCache cache;
    CaromForecastScheduler forecasts;
    double target;    /* The time of the pending frame, or of the last one. */
    int impact_steps; /* Still to take from `target`. */
    bool frame_pending;
    bool has_answered;              /* This serial has given a result. */
    bool cursor_placed;             /* The frame cursor is at or before `target`. */
    bool failed, background_failed; /* Memory ran out. A new serial tries again. */
    gint64 began;            /* Monotonic time of this serial's start or of its last result. */
    const CaromFrame *frame; /* The last one made, or NULL. */
    const CaromPaths *trails;
    guint64 answered_query_serial;
} CaromProducer;

typedef struct {
    CaromFrameResult *result; /* Or NULL. */
    bool idle;                /* There was nothing to do. */
    gint64 wake_at; /* If idle: the monotonic time of more work, or 0 for the next request. */
} CaromProgress;

void carom_producer_init(CaromProducer *producer);
void carom_producer_clear(CaromProducer *producer);

/* Whether this request should wait a moment for the first result of the last one, so that a drag
 * keeps showing frames. */
bool carom_producer_should_defer(const CaromProducer *producer, const CaromWorkerRequest *request);

void carom_producer_set_request(CaromProducer *producer, const CaromWorkerRequest *request);

/* `waiting` counts its results that have not been taken yet. */
CaromProgress carom_producer_work(CaromProducer *producer, size_t waiting);

#endif
