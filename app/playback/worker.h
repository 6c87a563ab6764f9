/* The thread that runs a producer: it receives requests and queues results. No call here waits for
 * the simulation. */
#ifndef CAROM_WORKER_H
#define CAROM_WORKER_H

#include "event-log.h"
#include "series.h"
#include "worker-request.h"

typedef struct CaromWorker CaromWorker;

typedef struct {
    bool history_changed; /* The series or the events have changed. */
    bool caught_up;       /* It sleeps until the next request. */
    size_t bytes;         /* Held against the budget. */
    double next_time;     /* Of the first result that waits for the last request, or NAN. */
} CaromWorkerStatus;

/* `notify` runs in the caller's thread-default main context when a result is waiting or the
 * history has changed. */
CaromWorker *carom_worker_new(const CaromWorkerRequest *request, GSourceFunc notify, gpointer data);

/* Waits briefly for the thread. One that is still busy then frees itself when its step ends. */
void carom_worker_free(CaromWorker *worker);

void carom_worker_send(CaromWorker *worker, const CaromWorkerRequest *request);

/* The oldest result, unless it belongs to the last request and lies after `due`; or NULL. */
CaromFrameResult *carom_worker_take_result(CaromWorker *worker, double due);

/* With `acknowledge`, it clears `history_changed`. */
CaromWorkerStatus carom_worker_get_status(CaromWorker *worker, bool acknowledge);

CaromSeries *carom_worker_get_series(CaromWorker *worker);
CaromEventLog *carom_worker_get_events(CaromWorker *worker);

#endif
