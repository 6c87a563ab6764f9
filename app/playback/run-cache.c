/* Steps cursors along a run, and stores the checkpoints, samples and events that they pass. */
#include "run-cache.h"

/* Impacts in one step: about a millisecond. */
#define STEP_BUDGET 2000
/* A checkpoint is left after this many microseconds of work, or one for each BYTES_PER_WORK of its
 * size. A live change replays no more than that, and copying stays near a tenth of the work. */
#define MIN_CHECKPOINT_WORK 2000
#define BYTES_PER_WORK 200
/* The series, the previous run's series and the event log each get the budget divided by this. */
#define RECORD_DIVISOR 16
/* The budget divided by this stays free, for the holes that dropped checkpoints leave in the heap.
 */
#define SLACK_DIVISOR 8

void carom_run_cache_init(CaromRunCache *cache)
{
    *cache = (CaromRunCache){.series = carom_series_new(), .events = carom_event_log_new()};
}

void carom_run_cache_release(CaromRunCache *cache, CaromCursorRole role)
{
    carom_sim_free(cache->cursors[role].sim);
    carom_event_batch_clear(&cache->cursors[role].events);
    cache->cursors[role] = (CaromCursor){0};
}

static void cut(CaromRunCache *cache, CaromRunPosition position)
{
    for (CaromCursorRole role = 0; role < CAROM_CURSOR_COUNT; role++) {
        const CaromCursor *cursor = &cache->cursors[role];
        CaromRunPosition own = cursor->position;
        if (position.time < 0 || own.time > position.time || own.edits > position.edits ||
            (cursor->interrupted && cursor->rest_time >= position.time))
            carom_run_cache_release(cache, role);
    }
    carom_checkpoints_cut(&cache->checkpoints, position.time, position.edits);
    carom_series_cut(cache->series, position.time);
    carom_event_log_cut(cache->events, position);
    if (cache->trails)
        carom_trails_cut(cache->trails, fmax(position.time, 0));
    cache->history_changed = true;
}

void carom_run_cache_clear(CaromRunCache *cache)
{
    cut(cache, CAROM_RUN_POSITION_START);
    carom_run_unref(cache->run);
    carom_series_free(cache->series);
    carom_event_log_free(cache->events);
    carom_trails_free(cache->trails);
}

void carom_run_cache_set_run(CaromRunCache *cache, const CaromRun *run)
{
    if (run == cache->run)
        return;
    CaromRunPosition divergence = CAROM_RUN_POSITION_START;
    if (cache->run && carom_run_get_start(cache->run) == carom_run_get_start(run))
        divergence.edits = carom_run_compare(cache->run, run, &divergence.time);
    if (isfinite(divergence.time))
        cut(cache, divergence);
    carom_run_unref(cache->run);
    cache->run = carom_run_ref(run);
}

static bool can_reach(const CaromCursor *cursor, CaromRunPosition limit)
{
    return cursor->sim && !carom_run_position_is_after(cursor->position, limit);
}

/* The last one up to `limit`, borrowed; without a sim if there is none. */
static CaromCursor find_checkpoint(const CaromRunCache *cache, CaromRunPosition limit)
{
    const CaromCheckpoint *saved = carom_checkpoints_find(&cache->checkpoints, limit.time);
    if (saved && saved->time == limit.time && carom_sim_get_edits_done(saved->sim) > limit.edits)
        saved = carom_checkpoints_find(&cache->checkpoints, nextafter(limit.time, -1));
    if (!saved)
        return (CaromCursor){0};
    return (CaromCursor){.sim = saved->sim,
                         .position = {saved->time, carom_sim_get_edits_done(saved->sim)}};
}

bool carom_run_cache_place_cursor(CaromRunCache *cache, CaromCursorRole role,
                                  CaromRunPosition limit, double until)
{
    CaromCursor *cursor = &cache->cursors[role];
    if (!can_reach(cursor, limit) || (cursor->interrupted && cursor->rest_time > until))
        carom_run_cache_release(cache, role);
    CaromCursor best = *cursor;
    const CaromCursor others[] = {cache->cursors[CAROM_CURSOR_FRAMES],
                                  find_checkpoint(cache, limit)};
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++)
        if (can_reach(&others[i], limit) && !others[i].interrupted &&
            (!best.sim || others[i].position.time > best.position.time))
            best = others[i];
    if (best.sim && best.sim == cursor->sim)
        return true;

    carom_run_cache_release(cache, role);
    if (best.sim)
        *cursor = (CaromCursor){.sim = carom_sim_copy(best.sim),
                                .position = best.position,
                                .meter = best.meter,
                                .work = best.work};
    else
        *cursor = (CaromCursor){.sim = carom_sim_new(carom_run_get_start(cache->run)),
                                .position = CAROM_RUN_POSITION_START};
    return cursor->sim != NULL;
}

bool carom_run_cache_is_at(const CaromRunCache *cache, CaromCursorRole role, double time)
{
    const CaromCursor *cursor = &cache->cursors[role];
    return cursor->sim && !cursor->interrupted && cursor->position.time == time &&
           cursor->position.edits == carom_run_count_edits_until(cache->run, time);
}

static size_t get_bytes_beside_checkpoints(const CaromRunCache *cache)
{
    size_t bytes = cache->external_bytes + carom_run_get_bytes(cache->run) +
                   2 * carom_series_get_bytes(cache->series) +
                   carom_event_log_get_bytes(cache->events);
    for (CaromCursorRole role = CAROM_CURSOR_LOOK_AHEAD; role < CAROM_CURSOR_COUNT; role++)
        if (cache->cursors[role].sim)
            bytes += carom_sim_get_bytes(cache->cursors[role].sim);
    return bytes + (cache->trails ? carom_trails_get_bytes(cache->trails) : 0);
}

static size_t get_checkpoint_limit(const CaromRunCache *cache)
{
    size_t usable = cache->budget - cache->budget / SLACK_DIVISOR;
    return usable - MIN(usable, get_bytes_beside_checkpoints(cache));
}

size_t carom_run_cache_enforce_budget(CaromRunCache *cache)
{
    carom_checkpoints_thin(&cache->checkpoints, cache->playhead, get_checkpoint_limit(cache));
    return get_bytes_beside_checkpoints(cache) + cache->checkpoints.bytes;
}

bool carom_run_cache_has_room(const CaromRunCache *cache)
{
    const CaromSim *sim = cache->cursors[CAROM_CURSOR_FRAMES].sim;
    return sim && carom_sim_get_bytes(sim) * (CAROM_CURSOR_COUNT + 1) <= cache->budget;
}

void carom_run_cache_save_checkpoint(CaromRunCache *cache, CaromCursorRole role)
{
    carom_checkpoints_add(&cache->checkpoints, cache->cursors[role].sim, cache->playhead,
                          get_checkpoint_limit(cache));
    cache->cursors[role].work = 0;
}

bool carom_run_cache_can_sample(const CaromRunCache *cache, CaromCursorRole role, double time)
{
    const CaromCursor *cursor = &cache->cursors[role];
    double before = carom_series_get_time_before(cache->series, time);
    if (!cursor->sim || cursor->position.time > time ||
        (cursor->interrupted && cursor->rest_time > time))
        return false;
    if (before < 0 || !carom_meter_is_needed(&cache->watch))
        return cursor->position.time >= before;
    /* The next step starts the meter of a cursor that rests at that sample. */
    return carom_meter_began_at(&cursor->meter, &cache->watch, before) ||
           (cursor->position.time == before && !cursor->interrupted);
}

bool carom_run_cache_sample(CaromRunCache *cache, CaromCursorRole role)
{
    const CaromCursor *cursor = &cache->cursors[role];
    double before = carom_series_get_time_before(cache->series, cursor->position.time);
    bool has_meter = carom_meter_began_at(&cursor->meter, &cache->watch, before);
    size_t bodies = carom_world_get_stats(carom_sim_get_world(cursor->sim)).bodies;
    CaromSample sample;
    cache->history_changed = true;
    return carom_sample_take(&sample, &cache->watch, cursor->sim,
                             has_meter ? &cursor->meter : NULL) &&
           carom_series_put(cache->series, &sample, &cache->watch, bodies,
                            cache->budget / RECORD_DIVISOR);
}

/* For a cursor at rest. Its meter starts again at each sample that it stops at. It must stop at the
 * last one, since it may go on to take the next. Returns where it is to stop. */
static double prepare_meter(CaromRunCache *cache, CaromCursor *cursor, double until)
{
    if (!carom_meter_is_needed(&cache->watch))
        return until;
    double from = cursor->position.time;
    if (from >= 0 && !carom_meter_began_at(&cursor->meter, &cache->watch, from) &&
        carom_series_get_time_before(cache->series, nextafter(from, INFINITY)) == from)
        carom_meter_start(&cursor->meter, &cache->watch, cursor->sim);
    double last = carom_series_get_time_before(cache->series, INFINITY);
    return last > from ? fmin(until, last) : until;
}

static bool has_edit_due(const CaromRunCache *cache, const CaromSim *sim)
{
    return carom_sim_get_edits_done(sim) <
           carom_run_count_edits_until(cache->run, carom_sim_get_time(sim));
}

static CaromStatus advance(CaromRunCache *cache, CaromCursorRole role, double until)
{
    CaromCursor *cursor = &cache->cursors[role];
    /* A meter that passes a sample without starting again is of no more use. */
    if (cursor->meter.since != carom_series_get_time_before(cache->series, until))
        cursor->meter.serial = 0;
    bool counts = cursor->meter.serial == cache->watch.serial &&
                  carom_meter_needs_events(&cache->watch, carom_sim_get_scene(cursor->sim));
    carom_world_record_events(carom_sim_get_world(cursor->sim), cursor->logs_events || counts);
    double from = carom_sim_get_time(cursor->sim);
    bool leaves_edits = until > from && !has_edit_due(cache, cursor->sim);
    CaromStatus status =
        role == CAROM_CURSOR_FRAMES && cache->trails
            ? carom_trails_advance(cache->trails, cache->run, cursor->sim, until, STEP_BUDGET)
            : carom_run_advance(cache->run, cursor->sim, until, STEP_BUDGET);
    if (counts)
        carom_meter_count(&cursor->meter, &cache->watch, cursor->sim);
    if (cursor->logs_events)
        carom_event_batch_collect(&cursor->events, cursor->sim,
                                  leaves_edits ? SIZE_MAX : carom_sim_get_edits_done(cursor->sim));
    return status;
}

/* Where a sim that has not reached `until` can next be at rest: after the edits of its time if it
 * is among them, or else just after its impacts. */
static double find_rest_time(const CaromRunCache *cache, const CaromSim *sim, double until)
{
    double now = carom_sim_get_time(sim);
    return now == until || has_edit_due(cache, sim) ? now : nextafter(now, INFINITY);
}

static void come_to_rest(CaromRunCache *cache, CaromCursor *cursor)
{
    CaromRunPosition end = {carom_sim_get_time(cursor->sim), carom_sim_get_edits_done(cursor->sim)};
    if (cursor->logs_events && carom_event_log_reaches(cache->events, cursor->position)) {
        carom_event_log_add(cache->events, &cursor->events, end, cache->playhead,
                            cache->budget / RECORD_DIVISOR);
        cache->history_changed = true;
    }
    carom_event_batch_clear(&cursor->events);
    cursor->position = end;
}

static void save_if_due(CaromRunCache *cache, CaromCursorRole role, double from)
{
    CaromCursor *cursor = &cache->cursors[role];
    const CaromCheckpoint *last =
        carom_checkpoints_find(&cache->checkpoints, cursor->position.time);
    gint64 due = (gint64)(carom_sim_get_bytes(cursor->sim) / BYTES_PER_WORK);
    if (last && last->time > from)
        cursor->work = 0;
    else if (cursor->work >= MAX(due, MIN_CHECKPOINT_WORK))
        carom_run_cache_save_checkpoint(cache, role);
}

bool carom_run_cache_step(CaromRunCache *cache, CaromCursorRole role, double until)
{
    CaromCursor *cursor = &cache->cursors[role];
    gint64 began = g_get_monotonic_time();
    double from = cursor->position.time, sample_time = carom_series_get_next_time(cache->series);
    if (cursor->interrupted) {
        until = cursor->rest_time;
    } else {
        cursor->logs_events =
            cache->logs_events && carom_event_log_reaches(cache->events, cursor->position);
        until = prepare_meter(cache, cursor, until);
        if (sample_time >= from)
            until = fmin(until, sample_time);
        if (from < 0)
            until = 0;
    }
    CaromStatus status = advance(cache, role, until);
    if (status != CAROM_OK && status != CAROM_UNFINISHED) {
        carom_run_cache_release(cache, role);
        return false;
    }
    cursor->work += g_get_monotonic_time() - began;
    cursor->interrupted = status == CAROM_UNFINISHED;
    if (cursor->interrupted) {
        cursor->rest_time = find_rest_time(cache, cursor->sim, until);
        return true;
    }
    come_to_rest(cache, cursor);
    save_if_due(cache, role, from);
    return cursor->position.time != sample_time || carom_run_cache_sample(cache, role);
}
