/* The thread that runs a producer, and the mailboxes to and from it. No call here waits for the
 * simulation. */
#ifndef CAROM_WORKER_H
#define CAROM_WORKER_H

#include "event-log.h"
#include "series.h"
#include "worker-request.h"

typedef struct CaromWorker CaromWorker;

typedef struct {
    bool has_news;    /* The series or the events have changed. */
    bool caught_up;   /* It sleeps until the next order. */
    size_t bytes;     /* Held against the budget. */
    double next_time; /* Of the first shot that waits for the last order, or NAN. */
} CaromWorkerStatus;

/* `notify` runs in the caller's thread-default main context when a shot or news is waiting. */
CaromWorker *carom_worker_new(const CaromWorkerRequest *order, GSourceFunc notify, gpointer data);

/* Waits for the present piece of work to end. */
void carom_worker_free(CaromWorker *worker);

void carom_worker_send(CaromWorker *worker, const CaromWorkerRequest *order);

/* The oldest shot, unless it belongs to the last order and lies after `due`; or NULL. */
CaromFrameResult *carom_worker_take_result(CaromWorker *worker, double due);

/* With `take_news`, it clears `has_news`. */
CaromWorkerStatus carom_worker_get_status(CaromWorker *worker, bool take_news);

CaromSeries *carom_worker_get_series(CaromWorker *worker);
CaromEventLog *carom_worker_get_events(CaromWorker *worker);

#endif
