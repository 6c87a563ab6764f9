/* Chooses and does the worker's next piece of work. */
#include "producer.h"

#include "run/forces.h"

#include "playback.h"

/* Frames computed in advance, to absorb a slow step or a busy machine. */
#define QUEUE_DEPTH 3
/* Microseconds. A slow frame shows how far it has come this often. */
#define PROGRESS_INTERVAL 30000
/* Microseconds after a change in which the next one is likely, so looking ahead would be wasted. */
#define EDIT_DEBOUNCE 120000
/* Seconds: what graphs show at first, and how far back new probes are sampled. */
#define RECENT_PAST 10.0
#define WATCHED_PAST 120.0

void carom_producer_init(CaromProducer *producer)
{
    *producer = (CaromProducer){0};
    carom_run_cache_init(&producer->cache);
}

static void forget_frame(CaromProducer *producer)
{
    g_clear_pointer(&producer->frame, carom_frame_unref);
    g_clear_pointer(&producer->trails, carom_paths_unref);
}

void carom_producer_clear(CaromProducer *producer)
{
    forget_frame(producer);
    carom_forecast_scheduler_clear(&producer->forecasts);
    carom_run_cache_clear(&producer->cache);
    carom_worker_request_assign(&producer->request, &(CaromWorkerRequest){0});
}

bool carom_producer_should_defer(const CaromProducer *producer, const CaromWorkerRequest *request)
{
    return producer->frame_pending && !producer->has_answered && !producer->request.playing &&
           !request->playing && request->serial != producer->request.serial &&
           g_get_monotonic_time() - producer->began < 2 * (gint64)PROGRESS_INTERVAL;
}

void carom_producer_set_request(CaromProducer *producer, const CaromWorkerRequest *request)
{
    CaromRunCache *cache = &producer->cache;
    if (request->trail_seconds != producer->request.trail_seconds) {
        carom_trails_free(cache->trails);
        cache->trails =
            request->trail_seconds > 0 ? carom_trails_new(request->trail_seconds) : NULL;
    }
    if (request->serial != producer->request.serial) {
        forget_frame(producer);
        carom_run_cache_set_run(cache, request->run);
        producer->target = request->clock;
        producer->impact_steps = request->impact_steps;
        if (!producer->frame_pending || !request->playing)
            producer->began = g_get_monotonic_time();
        producer->frame_pending = true;
        producer->cursor_placed = producer->has_answered = false;
        producer->failed = producer->background_failed = false;
    }
    carom_worker_request_assign(&producer->request, request);
    cache->playhead = request->impact_steps ? producer->target : request->playhead;
    cache->watch = request->watch;
    cache->budget = request->budget;
    cache->logs_events = request->events || request->impact_steps;
}

static bool was_just_edited(const CaromProducer *producer)
{
    return g_get_monotonic_time() < producer->request.changed_at + EDIT_DEBOUNCE;
}

/* The background tasks below return whether they did any work. */

static bool move_cursor(CaromProducer *producer, CaromCursorRole role, CaromRunPosition from,
                        double until)
{
    if (!carom_run_cache_place_cursor(&producer->cache, role, from, until) ||
        !carom_run_cache_step(&producer->cache, role, until))
        producer->background_failed = true;
    return true;
}

static bool fill_event_log(CaromProducer *producer, double around)
{
    double horizon = around + CAROM_LOOK_AHEAD;
    CaromEventLog *log = producer->cache.events;
    if (!carom_event_log_needs_more(log, around, horizon) || producer->background_failed) {
        carom_run_cache_release(&producer->cache, CAROM_CURSOR_EVENTS);
        return false;
    }
    return move_cursor(producer, CAROM_CURSOR_EVENTS, carom_event_log_get_end(log), horizon);
}

static bool look_ahead(CaromProducer *producer)
{
    double next = carom_series_get_next_time(producer->cache.series);
    return next <= producer->cache.playhead + CAROM_LOOK_AHEAD &&
           move_cursor(producer, CAROM_CURSOR_LOOK_AHEAD, carom_run_position_end_of(next), next);
}

/* The time of the next sample that lacks a watched value, or INFINITY. It continues from the
 * cursor if it can, and otherwise prefers the samples that graphs show. */
static double find_outdated_sample(const CaromRunCache *cache)
{
    const CaromCursor *cursor = &cache->cursors[CAROM_CURSOR_RESAMPLE];
    double oldest = cache->playhead - WATCHED_PAST;
    double starts[] = {cursor->sim ? fmax(cursor->position.time, oldest) : INFINITY,
                       cache->playhead - RECENT_PAST, oldest};
    for (size_t i = 0; cache->watch.count > 0 && i < G_N_ELEMENTS(starts); i++) {
        double time = carom_series_find_outdated(cache->series, starts[i], &cache->watch);
        if (time <= cache->playhead + CAROM_LOOK_AHEAD)
            return time;
    }
    return INFINITY;
}

static bool resample_watched(CaromProducer *producer)
{
    CaromRunCache *cache = &producer->cache;
    double time = find_outdated_sample(cache);
    if (isinf(time)) {
        carom_run_cache_release(cache, CAROM_CURSOR_RESAMPLE);
        return false;
    }
    /* It sets out from the sample before, so that its meter sees every impact in between. */
    double before = carom_series_get_time_before(cache->series, time);
    if (!carom_run_cache_can_sample(cache, CAROM_CURSOR_RESAMPLE, time))
        return move_cursor(producer, CAROM_CURSOR_RESAMPLE,
                           carom_run_position_end_of(fmax(before, 0)), fmax(before, 0));
    if (!carom_run_cache_step(cache, CAROM_CURSOR_RESAMPLE, time) ||
        (carom_run_cache_is_at(cache, CAROM_CURSOR_RESAMPLE, time) &&
         !carom_run_cache_sample(cache, CAROM_CURSOR_RESAMPLE)))
        producer->background_failed = true;
    return true;
}

static void step_to_impact(CaromProducer *producer)
{
    int direction = producer->impact_steps > 0 ? 1 : -1;
    double time = carom_event_log_find_impact(producer->cache.events, producer->target, direction);
    if (!isnan(time)) {
        producer->cache.playhead = producer->target = time;
        producer->impact_steps -= direction;
    } else if (!fill_event_log(producer, producer->target)) {
        producer->impact_steps = 0;
    }
}

static const CaromSim *get_frame_sim(const CaromProducer *producer)
{
    return producer->cache.cursors[CAROM_CURSOR_FRAMES].sim;
}

/* A result with the last frame made. Without a frame, it reports a failure. */
static CaromFrameResult *make_result(CaromProducer *producer)
{
    const CaromWorkerRequest *request = &producer->request;
    CaromFrameResult *result = g_new0(CaromFrameResult, 1);
    result->serial = request->serial;
    result->query_serial = producer->answered_query_serial = request->query_serial;
    producer->began = g_get_monotonic_time();
    producer->has_answered = true;
    producer->failed = !producer->frame;
    if (producer->failed)
        return result;
    result->frame = carom_frame_ref(producer->frame);
    result->trails = producer->trails ? carom_paths_ref(producer->trails) : NULL;
    result->forecast =
        carom_forecast_scheduler_get_paths(&producer->forecasts, request, result->frame);
    result->arrived = !producer->frame_pending;
    result->complete =
        result->arrived && carom_forecast_scheduler_is_final(&producer->forecasts, request);
    return result;
}

static CaromFrameResult *make_frame(CaromProducer *producer)
{
    const CaromWorkerRequest *request = &producer->request;
    CaromRunCache *cache = &producer->cache;
    forget_frame(producer);
    const CaromSim *sim = get_frame_sim(producer);
    producer->frame = request->loads ? carom_sim_make_frame_with_loads(sim)
                                     : carom_sim_make_frame(sim, request->contacts);
    if (producer->frame && cache->trails)
        producer->trails = carom_trails_get_paths(cache->trails, producer->frame);
    if (producer->frame)
        cache->external_bytes = QUEUE_DEPTH * producer->frame->body_count * sizeof(CaromFrameBody);
    /* The next change will start from this very frame. */
    if (request->playing && was_just_edited(producer))
        carom_run_cache_save_checkpoint(cache, CAROM_CURSOR_FRAMES);
    if (request->playing || !producer->frame_pending) {
        carom_forecast_scheduler_renew(&producer->forecasts, request, get_frame_sim(producer));
        carom_forecast_scheduler_work(&producer->forecasts, request);
    }
    return make_result(producer);
}

static bool place_frame_cursor(CaromProducer *producer)
{
    CaromRunCache *cache = &producer->cache;
    double from = producer->target;
    if (cache->trails)
        from = carom_trails_prepare(cache->trails, producer->target);
    producer->cursor_placed = true;
    return carom_run_cache_place_cursor(cache, CAROM_CURSOR_FRAMES, carom_run_position_end_of(from),
                                        from);
}

static bool is_progress_due(const CaromProducer *producer, size_t waiting)
{
    const CaromWorkerRequest *request = &producer->request;
    /* During play only a late frame shows progress; others must stay evenly spaced. */
    bool is_late = request->playing && producer->target <= request->clock &&
                   carom_sim_get_time(get_frame_sim(producer)) > request->playhead;
    return !waiting && (request->seeking || is_late) &&
           !producer->cache.cursors[CAROM_CURSOR_FRAMES].interrupted &&
           g_get_monotonic_time() - producer->began >= PROGRESS_INTERVAL;
}

static CaromFrameResult *work_on_frame(CaromProducer *producer, size_t waiting)
{
    CaromRunCache *cache = &producer->cache;
    if (producer->impact_steps) {
        step_to_impact(producer);
        return NULL;
    }
    if ((!producer->cursor_placed && !place_frame_cursor(producer)) ||
        (!carom_run_cache_is_at(cache, CAROM_CURSOR_FRAMES, producer->target) &&
         !carom_run_cache_step(cache, CAROM_CURSOR_FRAMES, producer->target))) {
        forget_frame(producer);
        return make_result(producer);
    }
    producer->frame_pending = !carom_run_cache_is_at(cache, CAROM_CURSOR_FRAMES, producer->target);
    return !producer->frame_pending || is_progress_due(producer, waiting) ? make_frame(producer)
                                                                          : NULL;
}

/* While paused, the frame cursor stays at the time on screen, and forecasts start from it. */
static bool work_on_forecast(CaromProducer *producer, CaromFrameResult **result)
{
    const CaromWorkerRequest *request = &producer->request;
    if (!request->playing)
        carom_forecast_scheduler_renew(&producer->forecasts, request, get_frame_sim(producer));
    bool busy = producer->forecasts.job != NULL;
    bool found = carom_forecast_scheduler_work(&producer->forecasts, request);
    bool is_final = carom_forecast_scheduler_is_final(&producer->forecasts, request);
    if (!request->playing &&
        (found || (is_final && producer->answered_query_serial != request->query_serial)))
        *result = make_result(producer);
    return busy || *result;
}

static bool work_in_background(CaromProducer *producer)
{
    if (producer->request.events && fill_event_log(producer, producer->cache.playhead))
        return true;
    return !producer->background_failed && carom_run_cache_has_room(&producer->cache) &&
           (resample_watched(producer) || look_ahead(producer));
}

CaromProgress carom_producer_work(CaromProducer *producer, size_t waiting)
{
    const CaromWorkerRequest *request = &producer->request;
    if (producer->failed)
        return (CaromProgress){.idle = true};
    bool just_edited = was_just_edited(producer);
    if (!producer->frame_pending && request->playing && waiting < (just_edited ? 1 : QUEUE_DEPTH)) {
        producer->target = fmax(producer->target + request->frame_step, request->clock);
        producer->frame_pending = true;
        producer->began = g_get_monotonic_time();
    }
    CaromProgress progress = {0};
    if (producer->frame_pending)
        progress.result = work_on_frame(producer, waiting);
    else if (!work_on_forecast(producer, &progress.result))
        progress.idle = just_edited || !work_in_background(producer);
    if (progress.idle && just_edited)
        progress.wake_at = request->changed_at + EDIT_DEBOUNCE;
    return progress;
}
