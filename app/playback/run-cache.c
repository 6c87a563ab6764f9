#include "run-cache.h"

/* Impacts in one step: about a millisecond. */
#define STEP_BUDGET 2000
/* A checkpoint is left after this many microseconds of work, or one for each BYTES_PER_WORK of its
 * size. A live change replays no more than that, and copying stays near a tenth of the work. */
#define MIN_CHECKPOINT_WORK 2000
#define BYTES_PER_WORK 200
/* The series, the previous run's series and the event log each get this part of the budget. */
#define RECORD_SHARE 16
/* This part stays free, for the holes that dropped checkpoints leave in the heap. */
#define SLACK_SHARE 8

void carom_run_cache_init(CaromRunCache *chronicle)
{
    *chronicle = (CaromRunCache){.series = carom_series_new(), .events = carom_event_log_new()};
}

void carom_run_cache_release(CaromRunCache *chronicle, CaromCursorRole role)
{
    g_clear_pointer(&chronicle->cursors[role].sim, carom_sim_free);
}

static void cut(CaromRunCache *chronicle, CaromRunPosition mark)
{
    for (CaromCursorRole role = 0; role < CAROM_CURSOR_COUNT; role++) {
        CaromRunPosition own = chronicle->cursors[role].mark;
        if (mark.time < 0 || own.time > mark.time || own.edits > mark.edits)
            carom_run_cache_release(chronicle, role);
    }
    carom_checkpoints_cut(&chronicle->checkpoints, mark.time, mark.edits);
    carom_series_cut(chronicle->series, mark.time);
    carom_event_log_cut(chronicle->events, mark);
    if (chronicle->trails)
        carom_trails_cut(chronicle->trails, fmax(mark.time, 0));
    chronicle->has_news = true;
}

void carom_run_cache_clear(CaromRunCache *chronicle)
{
    cut(chronicle, CAROM_RUN_POSITION_START);
    carom_run_unref(chronicle->run);
    carom_series_free(chronicle->series);
    carom_event_log_free(chronicle->events);
    carom_trails_free(chronicle->trails);
}

void carom_run_cache_set_run(CaromRunCache *chronicle, const CaromRun *run)
{
    if (run == chronicle->run)
        return;
    CaromRunPosition parting = CAROM_RUN_POSITION_START;
    if (chronicle->run && carom_run_get_start(chronicle->run) == carom_run_get_start(run))
        parting.edits = carom_run_compare(chronicle->run, run, &parting.time);
    if (isfinite(parting.time))
        cut(chronicle, parting);
    carom_run_unref(chronicle->run);
    chronicle->run = carom_run_ref(run);
}

static bool can_reach(const CaromCursor *cursor, CaromRunPosition limit)
{
    return cursor->sim && !carom_run_position_is_after(cursor->mark, limit);
}

/* The last one up to `limit`, borrowed; without a sim if there is none. */
static CaromCursor find_checkpoint(const CaromRunCache *chronicle, CaromRunPosition limit)
{
    const CaromCheckpoint *saved = carom_checkpoints_find(&chronicle->checkpoints, limit.time);
    if (saved && saved->time == limit.time && carom_sim_get_edits_done(saved->sim) > limit.edits)
        saved = carom_checkpoints_find(&chronicle->checkpoints, nextafter(limit.time, -1));
    if (!saved)
        return (CaromCursor){0};
    return (CaromCursor){saved->sim, {saved->time, carom_sim_get_edits_done(saved->sim)}, 0};
}

bool carom_run_cache_approach(CaromRunCache *chronicle, CaromCursorRole role,
                              CaromRunPosition limit)
{
    CaromCursor *cursor = &chronicle->cursors[role];
    if (!can_reach(cursor, limit))
        carom_run_cache_release(chronicle, role);
    CaromCursor best = *cursor;
    const CaromCursor others[] = {chronicle->cursors[CAROM_CURSOR_PLAYER],
                                  find_checkpoint(chronicle, limit)};
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++)
        if (can_reach(&others[i], limit) && (!best.sim || others[i].mark.time > best.mark.time))
            best = others[i];
    if (best.sim && best.sim == cursor->sim)
        return true;

    carom_run_cache_release(chronicle, role);
    if (best.sim)
        *cursor = (CaromCursor){carom_sim_copy(best.sim), best.mark, best.work};
    else
        *cursor = (CaromCursor){carom_sim_new(carom_run_get_start(chronicle->run)),
                                CAROM_RUN_POSITION_START, 0};
    return cursor->sim != NULL;
}

bool carom_run_cache_is_at(const CaromRunCache *chronicle, CaromCursorRole role, double time)
{
    const CaromCursor *cursor = &chronicle->cursors[role];
    return cursor->sim && cursor->mark.time == time &&
           cursor->mark.edits == carom_run_count_edits_until(chronicle->run, time);
}

static size_t get_bytes_beside_checkpoints(const CaromRunCache *chronicle)
{
    size_t bytes = chronicle->held_elsewhere + carom_run_get_bytes(chronicle->run) +
                   2 * carom_series_get_bytes(chronicle->series) +
                   carom_event_log_get_bytes(chronicle->events);
    for (CaromCursorRole role = CAROM_CURSOR_SCOUT; role < CAROM_CURSOR_COUNT; role++)
        if (chronicle->cursors[role].sim)
            bytes += carom_sim_get_bytes(chronicle->cursors[role].sim);
    return bytes + (chronicle->trails ? carom_trails_get_bytes(chronicle->trails) : 0);
}

static size_t get_checkpoint_limit(const CaromRunCache *chronicle)
{
    size_t usable = chronicle->budget - chronicle->budget / SLACK_SHARE;
    return usable - MIN(usable, get_bytes_beside_checkpoints(chronicle));
}

size_t carom_run_cache_keep_budget(CaromRunCache *chronicle)
{
    carom_checkpoints_thin(&chronicle->checkpoints, chronicle->playhead,
                           get_checkpoint_limit(chronicle));
    return get_bytes_beside_checkpoints(chronicle) + chronicle->checkpoints.bytes;
}

bool carom_run_cache_has_room(const CaromRunCache *chronicle)
{
    const CaromSim *player = chronicle->cursors[CAROM_CURSOR_PLAYER].sim;
    return player && carom_sim_get_bytes(player) * (CAROM_CURSOR_COUNT + 1) <= chronicle->budget;
}

void carom_run_cache_save(CaromRunCache *chronicle, CaromCursorRole role)
{
    carom_checkpoints_add(&chronicle->checkpoints, chronicle->cursors[role].sim,
                          chronicle->playhead, get_checkpoint_limit(chronicle));
    chronicle->cursors[role].work = 0;
}

bool carom_run_cache_sample(CaromRunCache *chronicle, CaromCursorRole role)
{
    const CaromFrame *frame = carom_sim_make_frame(chronicle->cursors[role].sim, false);
    if (!frame)
        return false;
    carom_series_put(chronicle->series, frame, &chronicle->watch, chronicle->budget / RECORD_SHARE);
    carom_frame_unref(frame);
    chronicle->has_news = true;
    return true;
}

/* Events after `known` are new to the log. */
static CaromStatus advance(CaromRunCache *chronicle, CaromCursorRole role, double until,
                           uint64_t budget, CaromRunPosition known)
{
    CaromCursor *cursor = &chronicle->cursors[role];
    CaromWorld *world = carom_sim_get_world(cursor->sim);
    bool logs = chronicle->logs_events && carom_event_log_reaches(chronicle->events, cursor->mark);
    carom_world_record_events(world, logs);
    double from = fmax(cursor->mark.time, 0);
    CaromStatus status =
        role == CAROM_CURSOR_PLAYER && chronicle->trails
            ? carom_trails_advance(chronicle->trails, chronicle->run, cursor->sim, until, budget)
            : carom_run_advance(chronicle->run, cursor->sim, until, budget);
    cursor->mark =
        (CaromRunPosition){carom_sim_get_time(cursor->sim), carom_sim_get_edits_done(cursor->sim)};
    if (logs && status != CAROM_NO_MEMORY) {
        carom_event_log_add(chronicle->events, world, known, cursor->mark, cursor->mark.time > from,
                            chronicle->playhead, chronicle->budget / RECORD_SHARE);
        chronicle->has_news = true;
    }
    return status;
}

/* A spent budget may rest among the edits or the impacts of one moment, where no replay would. */
static CaromStatus finish_moment(CaromRunCache *chronicle, CaromCursorRole role, double until,
                                 CaromRunPosition known)
{
    const CaromRunPosition *mark = &chronicle->cursors[role].mark;
    double past = fmin(until, nextafter(mark->time, INFINITY));
    CaromStatus status = CAROM_UNFINISHED;
    while (status == CAROM_UNFINISHED || (status == CAROM_OK && mark->time < past)) {
        double stop = status == CAROM_OK ? past : mark->time;
        status = advance(chronicle, role, stop, CAROM_UNLIMITED, known);
    }
    return status;
}

static void save_if_due(CaromRunCache *chronicle, CaromCursorRole role, double from)
{
    CaromCursor *cursor = &chronicle->cursors[role];
    const CaromCheckpoint *last =
        carom_checkpoints_find(&chronicle->checkpoints, cursor->mark.time);
    gint64 due = (gint64)(carom_sim_get_bytes(cursor->sim) / BYTES_PER_WORK);
    if (last && last->time > from)
        cursor->work = 0;
    else if (cursor->work >= MAX(due, MIN_CHECKPOINT_WORK))
        carom_run_cache_save(chronicle, role);
}

bool carom_run_cache_step(CaromRunCache *chronicle, CaromCursorRole role, double until)
{
    CaromCursor *cursor = &chronicle->cursors[role];
    gint64 began = g_get_monotonic_time();
    double from = cursor->mark.time, sample_time = carom_series_get_next_time(chronicle->series);
    if (sample_time >= from)
        until = fmin(until, sample_time);
    CaromRunPosition known = carom_event_log_get_end(chronicle->events);
    CaromStatus status = advance(chronicle, role, from < 0 ? 0 : until, STEP_BUDGET, known);
    if (status == CAROM_UNFINISHED)
        status = finish_moment(chronicle, role, until, known);
    if (status != CAROM_OK) {
        carom_run_cache_release(chronicle, role);
        return false;
    }
    if (cursor->mark.time == sample_time && !carom_run_cache_sample(chronicle, role))
        return false;
    cursor->work += g_get_monotonic_time() - began;
    save_if_due(chronicle, role, from);
    return true;
}
