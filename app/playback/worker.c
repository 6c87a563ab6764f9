/* The worker thread's loop, and the state that it shares with the main thread. */
#include "worker.h"

#include "producer.h"

/* ThreadSanitizer cannot see into GLib's own locks. */
#include <pthread.h>

/* Microseconds between reports of a growing history. */
#define HISTORY_SIGNAL_INTERVAL 50000

/* Microseconds that freeing waits for the thread. Building a huge world takes longer. */
#define LONGEST_JOIN 250000

struct CaromWorker {
    GThread *thread;
    GSource *source;
    CaromProducer producer; /* Only the thread uses this and the next. */
    gint64 next_history_signal;

    pthread_mutex_t lock; /* Guards the rest. */
    pthread_cond_t wake;
    CaromWorkerRequest request;
    GQueue results;
    CaromWorkerStatus status;
    bool has_request, stopping;
    bool finished, abandoned; /* Whichever thread comes second frees the worker. */
};

static size_t count_waiting(const CaromWorker *worker, guint64 serial)
{
    size_t count = 0;
    for (const GList *link = worker->results.head; link; link = link->next)
        count += ((const CaromFrameResult *)link->data)->serial == serial;
    return count;
}

/* With the lock held. Returns the time of a postponed history signal, or 0. */
static gint64 publish(CaromWorker *worker, CaromFrameResult *result)
{
    CaromRunCache *cache = &worker->producer.cache;
    gint64 now = g_get_monotonic_time();
    bool signals_history = cache->history_changed && now >= worker->next_history_signal;
    if (signals_history) {
        cache->history_changed = false;
        worker->status.history_changed = true;
        worker->next_history_signal = now + HISTORY_SIGNAL_INTERVAL;
    }
    if (result)
        g_queue_push_tail(&worker->results, result);
    if ((result || signals_history) && !worker->stopping)
        g_source_set_ready_time(worker->source, 0);
    return cache->history_changed ? worker->next_history_signal : 0;
}

/* With the lock held. `until` is a monotonic time; false if it has come. */
static bool wait_until(CaromWorker *worker, gint64 until)
{
    struct timespec deadline = {until / G_USEC_PER_SEC, until % G_USEC_PER_SEC * 1000};
    return pthread_cond_timedwait(&worker->wake, &worker->lock, &deadline) == 0;
}

/* With the lock held. */
static void wait_for_request(CaromWorker *worker, gint64 until)
{
    if (worker->has_request || worker->stopping)
        return;
    if (until) {
        wait_until(worker, until);
        return;
    }
    worker->status.caught_up = true;
    if (!worker->request.playing)
        g_source_set_ready_time(worker->source, 0);
    while (!worker->has_request && !worker->stopping)
        pthread_cond_wait(&worker->wake, &worker->lock);
}

static void destroy(CaromWorker *worker)
{
    g_queue_clear_full(&worker->results, (GDestroyNotify)carom_frame_result_free);
    carom_worker_request_assign(&worker->request, &(CaromWorkerRequest){0});
    carom_producer_clear(&worker->producer);
    pthread_cond_destroy(&worker->wake);
    pthread_mutex_destroy(&worker->lock);
    g_free(worker);
}

static gpointer work(gpointer data)
{
    CaromWorker *worker = data;
    CaromProducer *producer = &worker->producer;
    pthread_mutex_lock(&worker->lock);
    while (!worker->stopping) {
        CaromWorkerRequest request = {0};
        if (worker->has_request && !carom_producer_should_defer(producer, &worker->request)) {
            carom_worker_request_assign(&request, &worker->request);
            worker->has_request = false;
        }
        size_t waiting =
            count_waiting(worker, request.run ? request.serial : producer->request.serial);
        pthread_mutex_unlock(&worker->lock);

        if (request.run)
            carom_producer_set_request(producer, &request);
        carom_worker_request_assign(&request, &(CaromWorkerRequest){0});
        CaromProgress progress = carom_producer_work(producer, waiting);
        size_t bytes = carom_run_cache_enforce_budget(&producer->cache);

        pthread_mutex_lock(&worker->lock);
        worker->status.bytes = bytes;
        gint64 signal_at = publish(worker, progress.result);
        if (progress.idle)
            wait_for_request(worker, signal_at ? signal_at : progress.wake_at);
    }
    worker->finished = true;
    bool abandoned = worker->abandoned;
    pthread_cond_signal(&worker->wake);
    pthread_mutex_unlock(&worker->lock);
    if (abandoned)
        destroy(worker);
    return NULL;
}

static gboolean dispatch(GSource *source, GSourceFunc callback, gpointer data)
{
    g_source_set_ready_time(source, -1);
    return callback(data);
}

CaromWorker *carom_worker_new(const CaromWorkerRequest *request, GSourceFunc notify, gpointer data)
{
    static GSourceFuncs source_functions = {.dispatch = dispatch};
    CaromWorker *worker = g_new0(CaromWorker, 1);
    pthread_mutex_init(&worker->lock, NULL);
    pthread_condattr_t monotonic;
    pthread_condattr_init(&monotonic);
    pthread_condattr_setclock(&monotonic, CLOCK_MONOTONIC);
    pthread_cond_init(&worker->wake, &monotonic);
    pthread_condattr_destroy(&monotonic);
    carom_producer_init(&worker->producer);
    worker->source = g_source_new(&source_functions, sizeof(GSource));
    g_source_set_callback(worker->source, notify, data, NULL);
    g_source_attach(worker->source, g_main_context_get_thread_default());
    carom_worker_send(worker, request);
    worker->thread = g_thread_new("carom-playback", work, worker);
    return worker;
}

void carom_worker_free(CaromWorker *worker)
{
    GThread *thread = worker->thread;
    GSource *source = worker->source;
    gint64 deadline = g_get_monotonic_time() + LONGEST_JOIN;
    pthread_mutex_lock(&worker->lock);
    worker->stopping = true;
    pthread_cond_signal(&worker->wake);
    while (!worker->finished && wait_until(worker, deadline))
        continue;
    bool abandoned = worker->abandoned = !worker->finished;
    pthread_mutex_unlock(&worker->lock);

    g_source_destroy(source);
    g_source_unref(source);
    if (abandoned) {
        g_thread_unref(thread);
        return;
    }
    g_thread_join(thread);
    destroy(worker);
}

/* With the lock held. */
static void wake_up(CaromWorker *worker)
{
    worker->has_request = true;
    worker->status.caught_up = false;
    pthread_cond_signal(&worker->wake);
}

void carom_worker_send(CaromWorker *worker, const CaromWorkerRequest *request)
{
    pthread_mutex_lock(&worker->lock);
    carom_worker_request_assign(&worker->request, request);
    wake_up(worker);
    pthread_mutex_unlock(&worker->lock);
}

CaromFrameResult *carom_worker_take_result(CaromWorker *worker, double due)
{
    pthread_mutex_lock(&worker->lock);
    CaromFrameResult *result = g_queue_peek_head(&worker->results);
    if (result && result->frame && result->serial == worker->request.serial &&
        result->frame->time > due)
        result = NULL;
    if (result) {
        g_queue_pop_head(&worker->results);
        wake_up(worker);
    }
    pthread_mutex_unlock(&worker->lock);
    return result;
}

CaromWorkerStatus carom_worker_get_status(CaromWorker *worker, bool acknowledge)
{
    pthread_mutex_lock(&worker->lock);
    CaromWorkerStatus status = worker->status;
    const CaromFrameResult *next = g_queue_peek_head(&worker->results);
    bool is_current = next && next->frame && next->serial == worker->request.serial;
    status.next_time = is_current ? next->frame->time : NAN;
    worker->status.history_changed &= !acknowledge;
    pthread_mutex_unlock(&worker->lock);
    return status;
}

CaromSeries *carom_worker_get_series(CaromWorker *worker)
{
    return worker->producer.cache.series;
}

CaromEventLog *carom_worker_get_events(CaromWorker *worker)
{
    return worker->producer.cache.events;
}
