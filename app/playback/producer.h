/* Turns orders into shots and history, one short piece of work at a time, the most urgent first.
 * It lives on the worker's thread and takes no locks of its own. */
#ifndef CAROM_PRODUCER_H
#define CAROM_PRODUCER_H

#include "forecast-scheduler.h"
#include "run-cache.h"

typedef struct {
    CaromWorkerRequest order;
    CaromRunCache chronicle;
    CaromForecastScheduler foresight;
    double target;           /* The time of the frame under way, or of the last one. */
    int impact_steps;        /* Still to take from `target`. */
    bool under_way, placed;  /* `placed`: the player is on its way to `target`. */
    bool failed;             /* Until the next serial. */
    bool background_failed;  /* Likewise. */
    gint64 began;            /* Monotonic time at which this serial began or last gave a shot. */
    const CaromFrame *frame; /* The last one that arrived, or NULL. */
    const CaromPaths *trails;
    guint64 answered_wish;
} CaromProducer;

typedef struct {
    CaromFrameResult *shot; /* Or NULL. */
    bool idle;              /* There was nothing to do... */
    gint64 wake_at;         /* ...until this monotonic time, or 0 for until the next order. */
} CaromProgress;

void carom_producer_init(CaromProducer *producer);
void carom_producer_clear(CaromProducer *producer);

/* Whether to let it finish a frame before it gets this order, so that a drag keeps showing some. */
bool carom_producer_is_engaged(const CaromProducer *producer, const CaromWorkerRequest *order);

void carom_producer_set_request(CaromProducer *producer, const CaromWorkerRequest *order);

/* `waiting` counts its shots that have not been taken yet. */
CaromProgress carom_producer_work(CaromProducer *producer, size_t waiting);

#endif
