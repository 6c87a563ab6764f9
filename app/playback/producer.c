#include "producer.h"

#include "playback.h"

/* Frames that wait their turn, to ride out a slow step or a busy machine. */
#define QUEUE_DEPTH 3
/* Microseconds. A slow frame shows how far it has come this often. */
#define PROGRESS_INTERVAL 30000
/* After a change, the next is likely this soon: looking ahead would be wasted. */
#define SETTLING_TIME 120000
/* Seconds: what the pane's graphs show, and how far back newly watched bodies are sampled. */
#define RECENT_PAST 10.0
#define WATCHED_PAST 120.0

void carom_producer_init(CaromProducer *producer)
{
    *producer = (CaromProducer){0};
    carom_run_cache_init(&producer->chronicle);
}

static void forget_frame(CaromProducer *producer)
{
    g_clear_pointer(&producer->frame, carom_frame_unref);
    g_clear_pointer(&producer->trails, carom_paths_unref);
}

void carom_producer_clear(CaromProducer *producer)
{
    forget_frame(producer);
    carom_forecast_scheduler_clear(&producer->foresight);
    carom_run_cache_clear(&producer->chronicle);
    carom_worker_request_assign(&producer->order, &(CaromWorkerRequest){0});
}

bool carom_producer_is_engaged(const CaromProducer *producer, const CaromWorkerRequest *order)
{
    return producer->under_way && !producer->failed && !producer->order.playing &&
           !order->playing && order->serial != producer->order.serial &&
           g_get_monotonic_time() - producer->began < 2 * (gint64)PROGRESS_INTERVAL;
}

void carom_producer_set_request(CaromProducer *producer, const CaromWorkerRequest *order)
{
    CaromRunCache *chronicle = &producer->chronicle;
    if (order->trail_seconds != producer->order.trail_seconds) {
        carom_trails_free(chronicle->trails);
        chronicle->trails =
            order->trail_seconds > 0 ? carom_trails_new(order->trail_seconds) : NULL;
    }
    if (order->serial != producer->order.serial) {
        forget_frame(producer);
        carom_run_cache_set_run(chronicle, order->run);
        producer->target = order->clock;
        producer->impact_steps = order->impact_steps;
        if (!producer->under_way || !order->playing)
            producer->began = g_get_monotonic_time();
        producer->under_way = true;
        producer->placed = producer->failed = producer->background_failed = false;
    }
    carom_worker_request_assign(&producer->order, order);
    chronicle->playhead = order->impact_steps ? producer->target : order->playhead;
    chronicle->watch = order->watch;
    chronicle->budget = order->budget;
    chronicle->logs_events = order->events || order->impact_steps;
}

static bool is_settling(const CaromProducer *producer)
{
    return g_get_monotonic_time() < producer->order.changed_at + SETTLING_TIME;
}

/* Each chore returns whether it did any work. */

static bool move_cursor(CaromProducer *producer, CaromCursorRole role, CaromRunPosition from,
                        double until)
{
    if (!carom_run_cache_approach(&producer->chronicle, role, from) ||
        !carom_run_cache_step(&producer->chronicle, role, until))
        producer->background_failed = true;
    return true;
}

static bool list_events(CaromProducer *producer, double around)
{
    double horizon = around + CAROM_LOOK_AHEAD;
    CaromEventLog *log = producer->chronicle.events;
    if (!carom_event_log_plan(log, around, horizon) || producer->background_failed) {
        carom_run_cache_release(&producer->chronicle, CAROM_CURSOR_LISTER);
        return false;
    }
    return move_cursor(producer, CAROM_CURSOR_LISTER, carom_event_log_get_end(log), horizon);
}

static bool look_ahead(CaromProducer *producer)
{
    double next = carom_series_get_next_time(producer->chronicle.series);
    return next <= producer->chronicle.playhead + CAROM_LOOK_AHEAD &&
           move_cursor(producer, CAROM_CURSOR_SCOUT, carom_run_position_end_of(next), next);
}

/* The next sample to take again: on from the watcher, else recent ones first; or INFINITY. */
static double find_unwatched(const CaromRunCache *chronicle)
{
    const CaromCursor *watcher = &chronicle->cursors[CAROM_CURSOR_WATCHER];
    double oldest = chronicle->playhead - WATCHED_PAST;
    double starts[] = {watcher->sim ? fmax(watcher->mark.time, oldest) : INFINITY,
                       chronicle->playhead - RECENT_PAST, oldest};
    for (size_t i = 0; chronicle->watch.keys[0] && i < G_N_ELEMENTS(starts); i++) {
        double time = carom_series_find_unwatched(chronicle->series, starts[i], &chronicle->watch);
        if (time <= chronicle->playhead + CAROM_LOOK_AHEAD)
            return time;
    }
    return INFINITY;
}

static bool sample_watched(CaromProducer *producer)
{
    CaromRunCache *chronicle = &producer->chronicle;
    double time = find_unwatched(chronicle);
    if (isinf(time)) {
        carom_run_cache_release(chronicle, CAROM_CURSOR_WATCHER);
        return false;
    }
    move_cursor(producer, CAROM_CURSOR_WATCHER, carom_run_position_end_of(time), time);
    if (carom_run_cache_is_at(chronicle, CAROM_CURSOR_WATCHER, time) &&
        !carom_run_cache_sample(chronicle, CAROM_CURSOR_WATCHER))
        producer->background_failed = true;
    return true;
}

static void step_to_impact(CaromProducer *producer)
{
    int direction = producer->impact_steps > 0 ? 1 : -1;
    double time =
        carom_event_log_find_impact(producer->chronicle.events, producer->target, direction);
    if (!isnan(time)) {
        producer->chronicle.playhead = producer->target = time;
        producer->impact_steps -= direction;
    } else if (!list_events(producer, producer->target)) {
        producer->impact_steps = 0;
    }
}

static const CaromSim *get_player(const CaromProducer *producer)
{
    return producer->chronicle.cursors[CAROM_CURSOR_PLAYER].sim;
}

/* Of the last frame made; without one, it reports a failure. */
static CaromFrameResult *make_shot(CaromProducer *producer)
{
    const CaromWorkerRequest *order = &producer->order;
    CaromFrameResult *shot = g_new0(CaromFrameResult, 1);
    shot->serial = order->serial;
    shot->wish_serial = producer->answered_wish = order->wish_serial;
    producer->began = g_get_monotonic_time();
    producer->failed = !producer->frame;
    if (producer->failed)
        return shot;
    shot->frame = carom_frame_ref(producer->frame);
    shot->trails = producer->trails ? carom_paths_ref(producer->trails) : NULL;
    shot->forecast = carom_forecast_scheduler_get_paths(&producer->foresight, order, shot->frame);
    shot->arrived = !producer->under_way;
    shot->complete =
        shot->arrived && carom_forecast_scheduler_is_final(&producer->foresight, order);
    return shot;
}

static CaromFrameResult *shoot(CaromProducer *producer)
{
    const CaromWorkerRequest *order = &producer->order;
    CaromRunCache *chronicle = &producer->chronicle;
    forget_frame(producer);
    producer->frame = carom_sim_make_frame(get_player(producer), order->contacts);
    if (producer->frame && chronicle->trails)
        producer->trails = carom_trails_get_paths(chronicle->trails, producer->frame);
    if (producer->frame)
        chronicle->held_elsewhere =
            QUEUE_DEPTH * producer->frame->body_count * sizeof(CaromFrameBody);
    /* The next change will start from this very frame. */
    if (order->playing && is_settling(producer))
        carom_run_cache_save(chronicle, CAROM_CURSOR_PLAYER);
    if (order->playing || !producer->under_way) {
        carom_forecast_scheduler_renew(&producer->foresight, order, get_player(producer));
        carom_forecast_scheduler_work(&producer->foresight, order);
    }
    return make_shot(producer);
}

static bool place_player(CaromProducer *producer)
{
    CaromRunCache *chronicle = &producer->chronicle;
    double from = producer->target;
    if (chronicle->trails)
        from = carom_trails_prepare(chronicle->trails, producer->target);
    producer->placed = true;
    return carom_run_cache_approach(chronicle, CAROM_CURSOR_PLAYER,
                                    carom_run_position_end_of(from));
}

static bool is_progress_due(const CaromProducer *producer, size_t waiting)
{
    const CaromWorkerRequest *order = &producer->order;
    /* During play only a frame that is late shows its way; any other would break the even pace. */
    bool is_late = order->playing && producer->target <= order->clock &&
                   carom_sim_get_time(get_player(producer)) > order->playhead;
    return !waiting && (order->seeking || is_late) &&
           g_get_monotonic_time() - producer->began >= PROGRESS_INTERVAL;
}

static CaromFrameResult *work_on_frame(CaromProducer *producer, size_t waiting)
{
    CaromRunCache *chronicle = &producer->chronicle;
    if (producer->impact_steps) {
        step_to_impact(producer);
        return NULL;
    }
    if ((!producer->placed && !place_player(producer)) ||
        (!carom_run_cache_is_at(chronicle, CAROM_CURSOR_PLAYER, producer->target) &&
         !carom_run_cache_step(chronicle, CAROM_CURSOR_PLAYER, producer->target))) {
        forget_frame(producer);
        return make_shot(producer);
    }
    producer->under_way = !carom_run_cache_is_at(chronicle, CAROM_CURSOR_PLAYER, producer->target);
    return !producer->under_way || is_progress_due(producer, waiting) ? shoot(producer) : NULL;
}

/* While paused, the player waits at the moment on screen for forecasts to start from. */
static bool work_on_forecast(CaromProducer *producer, CaromFrameResult **shot)
{
    const CaromWorkerRequest *order = &producer->order;
    if (!order->playing)
        carom_forecast_scheduler_renew(&producer->foresight, order, get_player(producer));
    bool busy = producer->foresight.job != NULL;
    bool found = carom_forecast_scheduler_work(&producer->foresight, order);
    bool is_final = carom_forecast_scheduler_is_final(&producer->foresight, order);
    if (!order->playing && (found || (is_final && producer->answered_wish != order->wish_serial)))
        *shot = make_shot(producer);
    return busy || *shot;
}

static bool work_in_background(CaromProducer *producer)
{
    if (producer->order.events && list_events(producer, producer->chronicle.playhead))
        return true;
    return !producer->background_failed && carom_run_cache_has_room(&producer->chronicle) &&
           (sample_watched(producer) || look_ahead(producer));
}

CaromProgress carom_producer_work(CaromProducer *producer, size_t waiting)
{
    const CaromWorkerRequest *order = &producer->order;
    if (producer->failed)
        return (CaromProgress){.idle = true};
    bool settling = is_settling(producer);
    if (!producer->under_way && order->playing && waiting < (settling ? 1 : QUEUE_DEPTH)) {
        producer->target = fmax(producer->target + order->frame_step, order->clock);
        producer->under_way = true;
        producer->began = g_get_monotonic_time();
    }
    CaromProgress progress = {0};
    if (producer->under_way)
        progress.shot = work_on_frame(producer, waiting);
    else if (!work_on_forecast(producer, &progress.shot))
        progress.idle = settling || !work_in_background(producer);
    if (progress.idle && settling)
        progress.wake_at = order->changed_at + SETTLING_TIME;
    return progress;
}
