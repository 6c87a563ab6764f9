#include "history.h"

/* Impacts in one step: about a millisecond. */
#define STEP_BUDGET 2000
/* A checkpoint is left after this many microseconds of work, or one for each BYTES_PER_WORK of its
 * size. A live change replays no more than that, and copying stays near a tenth of the work. */
#define MIN_CHECKPOINT_WORK 2000
#define BYTES_PER_WORK 200
/* The series, the previous run's series and the event log each get this part of the budget. */
#define RECORD_SHARE 16

void carom_history_init(CaromHistory *history)
{
    *history = (CaromHistory){.series = carom_series_new(), .events = carom_event_log_new()};
}

void carom_history_release(CaromHistory *history, CaromCursorRole role)
{
    g_clear_pointer(&history->cursors[role].sim, carom_sim_free);
}

static void cut(CaromHistory *history, CaromMark mark)
{
    for (CaromCursorRole role = 0; role < CAROM_CURSOR_COUNT; role++) {
        CaromMark own = history->cursors[role].mark;
        if (mark.time < 0 || own.time > mark.time || own.edits > mark.edits)
            carom_history_release(history, role);
    }
    carom_checkpoints_cut(&history->checkpoints, mark.time, mark.edits);
    carom_series_cut(history->series, mark.time);
    carom_event_log_cut(history->events, mark);
    if (history->trails)
        carom_trails_cut(history->trails, fmax(mark.time, 0));
    history->has_news = true;
}

void carom_history_clear(CaromHistory *history)
{
    cut(history, CAROM_MARK_START);
    carom_run_unref(history->run);
    carom_series_free(history->series);
    carom_event_log_free(history->events);
    carom_trails_free(history->trails);
}

void carom_history_set_run(CaromHistory *history, const CaromRun *run)
{
    if (run == history->run)
        return;
    CaromMark parting = CAROM_MARK_START;
    if (history->run && carom_run_get_start(history->run) == carom_run_get_start(run))
        parting.edits = carom_run_compare(history->run, run, &parting.time);
    if (isfinite(parting.time))
        cut(history, parting);
    carom_run_unref(history->run);
    history->run = carom_run_ref(run);
}

/* Time 0 shows the scene as it was drawn, before any impact at that very moment. */
static bool can_reach(const CaromCursor *cursor, double time)
{
    if (!cursor->sim || cursor->mark.time > time)
        return false;
    return time > 0 || cursor->mark.time < 0 || cursor->mark.edits > 0;
}

bool carom_history_approach(CaromHistory *history, CaromCursorRole role, double time)
{
    CaromCursor *cursor = &history->cursors[role];
    if (!can_reach(cursor, time))
        carom_history_release(history, role);
    CaromCursor best = *cursor;
    const CaromCursor *player = &history->cursors[CAROM_CURSOR_PLAYER];
    if (can_reach(player, time) && (!best.sim || player->mark.time > best.mark.time))
        best = *player;
    const CaromCheckpoint *saved = carom_checkpoints_find(&history->checkpoints, time);
    if (saved && (!best.sim || saved->time > best.mark.time))
        best = (CaromCursor){saved->sim, {saved->time, carom_sim_get_edits_done(saved->sim)}, 0};
    if (best.sim && best.sim == cursor->sim)
        return true;

    carom_history_release(history, role);
    if (best.sim)
        *cursor = (CaromCursor){carom_sim_copy(best.sim), best.mark, best.work};
    else
        *cursor =
            (CaromCursor){carom_sim_new(carom_run_get_start(history->run)), CAROM_MARK_START, 0};
    return cursor->sim != NULL;
}

bool carom_history_is_at(const CaromHistory *history, CaromCursorRole role, double time)
{
    const CaromCursor *cursor = &history->cursors[role];
    return cursor->sim && fmax(cursor->mark.time, 0) == time &&
           cursor->mark.edits == carom_run_count_edits_until(history->run, time);
}

static size_t get_bytes_beside_checkpoints(const CaromHistory *history)
{
    size_t bytes = history->held_elsewhere + carom_run_get_bytes(history->run) +
                   2 * carom_series_get_bytes(history->series) +
                   carom_event_log_get_bytes(history->events);
    for (CaromCursorRole role = CAROM_CURSOR_SCOUT; role < CAROM_CURSOR_COUNT; role++)
        if (history->cursors[role].sim)
            bytes += carom_sim_get_bytes(history->cursors[role].sim);
    return bytes + (history->trails ? carom_trails_get_bytes(history->trails) : 0);
}

static size_t get_checkpoint_limit(const CaromHistory *history)
{
    return history->budget - MIN(history->budget, get_bytes_beside_checkpoints(history));
}

size_t carom_history_keep_budget(CaromHistory *history)
{
    size_t beside = get_bytes_beside_checkpoints(history);
    carom_checkpoints_thin(&history->checkpoints, history->playhead,
                           history->budget - MIN(history->budget, beside));
    return beside + history->checkpoints.bytes;
}

bool carom_history_has_room(const CaromHistory *history)
{
    const CaromSim *player = history->cursors[CAROM_CURSOR_PLAYER].sim;
    return player && carom_sim_get_bytes(player) * (CAROM_CURSOR_COUNT + 1) <= history->budget;
}

void carom_history_save(CaromHistory *history, CaromCursorRole role)
{
    carom_checkpoints_add(&history->checkpoints, history->cursors[role].sim, history->playhead,
                          get_checkpoint_limit(history));
    history->cursors[role].work = 0;
}

bool carom_history_sample(CaromHistory *history, CaromCursorRole role)
{
    const CaromFrame *frame = carom_sim_make_frame(history->cursors[role].sim, false);
    if (!frame)
        return false;
    carom_series_put(history->series, frame, &history->watch, history->budget / RECORD_SHARE);
    carom_frame_unref(frame);
    history->has_news = true;
    return true;
}

/* Events after `known` are new to the log. */
static CaromStatus advance(CaromHistory *history, CaromCursorRole role, double until,
                           uint64_t budget, CaromMark known)
{
    CaromCursor *cursor = &history->cursors[role];
    CaromWorld *world = carom_sim_get_world(cursor->sim);
    bool logs = history->logs_events && carom_event_log_reaches(history->events, cursor->mark);
    carom_world_record_events(world, logs);
    CaromStatus status =
        role == CAROM_CURSOR_PLAYER && history->trails
            ? carom_trails_advance(history->trails, history->run, cursor->sim, until, budget)
            : carom_run_advance(history->run, cursor->sim, until, budget);
    cursor->mark =
        (CaromMark){carom_sim_get_time(cursor->sim), carom_sim_get_edits_done(cursor->sim)};
    if (logs && status != CAROM_NO_MEMORY) {
        carom_event_log_add(history->events, world, known, cursor->mark, history->playhead,
                            history->budget / RECORD_SHARE);
        history->has_news = true;
    }
    return status;
}

static void save_if_due(CaromHistory *history, CaromCursorRole role, double from)
{
    CaromCursor *cursor = &history->cursors[role];
    const CaromCheckpoint *last = carom_checkpoints_find(&history->checkpoints, cursor->mark.time);
    gint64 due = (gint64)(carom_sim_get_bytes(cursor->sim) / BYTES_PER_WORK);
    if (last && last->time > from)
        cursor->work = 0;
    else if (cursor->work >= MAX(due, MIN_CHECKPOINT_WORK))
        carom_history_save(history, role);
}

bool carom_history_step(CaromHistory *history, CaromCursorRole role, double until)
{
    CaromCursor *cursor = &history->cursors[role];
    gint64 began = g_get_monotonic_time();
    double from = cursor->mark.time, sample_time = carom_series_get_next_time(history->series);
    if (sample_time >= from)
        until = fmin(until, sample_time);
    CaromMark known = carom_event_log_get_end(history->events);
    CaromStatus status = advance(history, role, until, STEP_BUDGET, known);
    /* A spent budget may leave events and edits of its last moment undone. */
    while (status == CAROM_UNFINISHED)
        status = advance(history, role, cursor->mark.time, CAROM_UNLIMITED, known);
    if (status != CAROM_OK) {
        carom_history_release(history, role);
        return false;
    }
    if (cursor->mark.time == sample_time && !carom_history_sample(history, role))
        return false;
    cursor->work += g_get_monotonic_time() - began;
    save_if_due(history, role, from);
    return true;
}
