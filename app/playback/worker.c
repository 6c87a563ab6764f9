#include "worker.h"

#include "producer.h"

/* ThreadSanitizer cannot see into GLib's own locks. */
#include <pthread.h>

/* Microseconds between reports of a growing history. */
#define NEWS_INTERVAL 50000

struct CaromWorker {
    GThread *thread;
    GSource *source;
    CaromProducer producer; /* The thread's own, like the next. */
    gint64 next_news;

    pthread_mutex_t lock; /* Guards the rest. */
    pthread_cond_t wake;
    CaromWorkerRequest inbox;
    GQueue shots;
    CaromWorkerStatus status;
    bool has_mail, stopping;
};

static size_t count_waiting(const CaromWorker *worker, guint64 serial)
{
    size_t count = 0;
    for (const GList *link = worker->shots.head; link; link = link->next)
        count += ((const CaromFrameResult *)link->data)->serial == serial;
    return count;
}

/* With the lock held. Returns when to wake for news that is too early to tell, or 0. */
static gint64 post(CaromWorker *worker, CaromFrameResult *shot)
{
    CaromRunCache *chronicle = &worker->producer.chronicle;
    gint64 now = g_get_monotonic_time();
    bool tells_news = chronicle->has_news && now >= worker->next_news;
    if (tells_news) {
        chronicle->has_news = false;
        worker->status.has_news = true;
        worker->next_news = now + NEWS_INTERVAL;
    }
    if (shot)
        g_queue_push_tail(&worker->shots, shot);
    if (shot || tells_news)
        g_source_set_ready_time(worker->source, 0);
    return chronicle->has_news ? worker->next_news : 0;
}

/* With the lock held. */
static void rest(CaromWorker *worker, gint64 until)
{
    if (worker->has_mail || worker->stopping)
        return;
    if (until) {
        struct timespec deadline = {until / G_USEC_PER_SEC, until % G_USEC_PER_SEC * 1000};
        pthread_cond_timedwait(&worker->wake, &worker->lock, &deadline);
        return;
    }
    worker->status.caught_up = true;
    if (!worker->inbox.playing)
        g_source_set_ready_time(worker->source, 0);
    while (!worker->has_mail && !worker->stopping)
        pthread_cond_wait(&worker->wake, &worker->lock);
}

static gpointer work(gpointer data)
{
    CaromWorker *worker = data;
    CaromProducer *producer = &worker->producer;
    pthread_mutex_lock(&worker->lock);
    while (!worker->stopping) {
        CaromWorkerRequest order = {0};
        if (worker->has_mail && !carom_producer_is_engaged(producer, &worker->inbox)) {
            carom_worker_request_assign(&order, &worker->inbox);
            worker->has_mail = false;
        }
        size_t waiting = count_waiting(worker, order.run ? order.serial : producer->order.serial);
        pthread_mutex_unlock(&worker->lock);

        if (order.run)
            carom_producer_set_request(producer, &order);
        carom_worker_request_assign(&order, &(CaromWorkerRequest){0});
        CaromProgress progress = carom_producer_work(producer, waiting);
        size_t bytes = carom_run_cache_keep_budget(&producer->chronicle);

        pthread_mutex_lock(&worker->lock);
        worker->status.bytes = bytes;
        gint64 news_at = post(worker, progress.shot);
        if (progress.idle)
            rest(worker, news_at ? news_at : progress.wake_at);
    }
    pthread_mutex_unlock(&worker->lock);
    return NULL;
}

static gboolean dispatch(GSource *source, GSourceFunc callback, gpointer data)
{
    g_source_set_ready_time(source, -1);
    return callback(data);
}

CaromWorker *carom_worker_new(const CaromWorkerRequest *order, GSourceFunc notify, gpointer data)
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
    carom_worker_send(worker, order);
    worker->thread = g_thread_new("carom-playback", work, worker);
    return worker;
}

void carom_worker_free(CaromWorker *worker)
{
    pthread_mutex_lock(&worker->lock);
    worker->stopping = true;
    pthread_cond_signal(&worker->wake);
    pthread_mutex_unlock(&worker->lock);
    g_thread_join(worker->thread);

    g_source_destroy(worker->source);
    g_source_unref(worker->source);
    g_queue_clear_full(&worker->shots, (GDestroyNotify)carom_frame_result_free);
    carom_worker_request_assign(&worker->inbox, &(CaromWorkerRequest){0});
    carom_producer_clear(&worker->producer);
    pthread_cond_destroy(&worker->wake);
    pthread_mutex_destroy(&worker->lock);
    g_free(worker);
}

/* With the lock held. */
static void rouse(CaromWorker *worker)
{
    worker->has_mail = true;
    worker->status.caught_up = false;
    pthread_cond_signal(&worker->wake);
}

void carom_worker_send(CaromWorker *worker, const CaromWorkerRequest *order)
{
    pthread_mutex_lock(&worker->lock);
    carom_worker_request_assign(&worker->inbox, order);
    rouse(worker);
    pthread_mutex_unlock(&worker->lock);
}

CaromFrameResult *carom_worker_take_result(CaromWorker *worker, double due)
{
    pthread_mutex_lock(&worker->lock);
    CaromFrameResult *shot = g_queue_peek_head(&worker->shots);
    if (shot && shot->frame && shot->serial == worker->inbox.serial && shot->frame->time > due)
        shot = NULL;
    if (shot) {
        g_queue_pop_head(&worker->shots);
        rouse(worker);
    }
    pthread_mutex_unlock(&worker->lock);
    return shot;
}

CaromWorkerStatus carom_worker_get_status(CaromWorker *worker, bool take_news)
{
    pthread_mutex_lock(&worker->lock);
    CaromWorkerStatus status = worker->status;
    const CaromFrameResult *next = g_queue_peek_head(&worker->shots);
    bool is_current = next && next->frame && next->serial == worker->inbox.serial;
    status.next_time = is_current ? next->frame->time : NAN;
    worker->status.has_news &= !take_news;
    pthread_mutex_unlock(&worker->lock);
    return status;
}

CaromSeries *carom_worker_get_series(CaromWorker *worker)
{
    return worker->producer.chronicle.series;
}

CaromEventLog *carom_worker_get_events(CaromWorker *worker)
{
    return worker->producer.chronicle.events;
}
