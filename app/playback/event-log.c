/* Keeps the events around the playhead, in order of time. */
#include "event-log.h"

#include "run/emitted.h"

#include <math.h>
#include <pthread.h>

#define MIN_CAPACITY (4 * (size_t)CAROM_EVENTS_AROUND)
#define MAX_CAPACITY 16384
/* In seconds: how far back a fresh log starts, and the widest gap that is filled without one. */
#define INITIAL_LOOK_BACK 0.05
#define WIDEST_GAP 1.0

typedef struct {
    CaromLoggedEvent logged;
    size_t edits;
} Entry;

struct CaromEventLog {
    /* Held to write the entries, and to read them on any thread but the writer's. */
    pthread_mutex_t lock;
    GArray *entries;
    double from; /* Negative from the very start. */
    CaromRunPosition until;
    double target; /* The moment that it was last started for, which may lie far beyond `until`. */
};

static const Entry *get_entry(const CaromEventLog *log, size_t index)
{
    return &g_array_index(log->entries, Entry, index);
}

static size_t count_until(const CaromEventLog *log, CaromRunPosition position)
{
    size_t low = 0, high = log->entries->len;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        const Entry *entry = get_entry(log, middle);
        if (carom_run_position_is_after((CaromRunPosition){entry->logged.event.time, entry->edits},
                                        position))
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

CaromEventLog *carom_event_log_new(void)
{
    CaromEventLog *log = g_new0(CaromEventLog, 1);
    pthread_mutex_init(&log->lock, NULL);
    log->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    log->until = CAROM_RUN_POSITION_START;
    log->from = log->until.time;
    return log;
}

void carom_event_log_free(CaromEventLog *log)
{
    g_array_unref(log->entries);
    pthread_mutex_destroy(&log->lock);
    g_free(log);
}

GArray *carom_event_log_get_around(CaromEventLog *log, double time, size_t each_side)
{
    GArray *events = g_array_new(FALSE, FALSE, sizeof(CaromLoggedEvent));
    pthread_mutex_lock(&log->lock);
    size_t middle = count_until(log, carom_run_position_end_of(time));
    size_t end = MIN(middle + each_side, log->entries->len);
    for (size_t i = middle - MIN(middle, each_side); i < end; i++)
        g_array_append_val(events, get_entry(log, i)->logged);
    pthread_mutex_unlock(&log->lock);
    return events;
}

bool carom_event_log_reaches(const CaromEventLog *log, CaromRunPosition position)
{
    return !carom_run_position_is_after(position, log->until);
}

CaromRunPosition carom_event_log_get_end(const CaromEventLog *log)
{
    return log->until;
}

static void drop_oldest(CaromEventLog *log, double playhead, size_t kept)
{
    size_t past = count_until(log, carom_run_position_end_of(playhead));
    if (past <= kept)
        return;
    log->from = get_entry(log, past - kept - 1)->logged.event.time;
    g_array_remove_range(log->entries, 0, past - kept);
}

/* The log cannot end among simultaneous events. It takes a quarter of its capacity from any one
 * moment, so that the moments on both sides of it always fit too. */
static void append(GArray *entries, const Entry *entry, size_t capacity)
{
    size_t most = capacity / 4;
    if (entries->len < most ||
        g_array_index(entries, Entry, entries->len - most).logged.event.time !=
            entry->logged.event.time)
        g_array_append_vals(entries, entry, 1);
}

static void measure_energy(const CaromEvent *event, int side, const CaromScene *scene,
                           double energy[2])
{
    const CaromParty *party = side ? &event->b : &event->a;
    const CaromObject *body = party->mass > 0 ? carom_event_find_object(event, side, scene) : NULL;
    if (!body)
        return;
    CaromObject emitted;
    if (carom_object_is_emitter(body)) {
        emitted = carom_emitter_draft_body(body);
        emitted.mass = party->mass;
        body = &emitted;
    }
    energy[0] = carom_object_get_kinetic_energy(body, party->velocity_before, party->spin_before);
    energy[1] = carom_object_get_kinetic_energy(body, party->velocity_after, party->spin_after);
}

void carom_event_batch_collect(CaromEventBatch *batch, const CaromSim *sim, size_t edits)
{
    size_t count = 0;
    const CaromEvent *events = carom_world_get_events(carom_sim_get_world(sim), &count);
    if (count && !batch->entries)
        batch->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    for (size_t i = 0; i < count; i++) {
        Entry entry = {.logged.event = events[i], .edits = edits};
        for (int side = 0; side < 2; side++)
            measure_energy(&events[i], side, carom_sim_get_scene(sim),
                           entry.logged.kinetic_energy[side]);
        append(batch->entries, &entry, MAX_CAPACITY);
    }
}

void carom_event_batch_clear(CaromEventBatch *batch)
{
    g_clear_pointer(&batch->entries, g_array_unref);
}

void carom_event_log_add(CaromEventLog *log, const CaromEventBatch *batch, CaromRunPosition end,
                         double playhead, size_t limit)
{
    size_t capacity = CLAMP(limit / (2 * sizeof(Entry)), MIN_CAPACITY, MAX_CAPACITY);
    CaromRunPosition known = log->until;
    pthread_mutex_lock(&log->lock);
    for (size_t i = 0; batch->entries && i < batch->entries->len; i++) {
        const Entry *entry = &g_array_index(batch->entries, Entry, i);
        CaromRunPosition position = {entry->logged.event.time, entry->edits};
        if (!carom_run_position_is_after(position, known))
            continue;
        if (log->entries->len >= capacity && carom_run_position_is_after(position, log->until)) {
            drop_oldest(log, playhead, capacity / 2);
            if (log->entries->len >= capacity) {
                end = log->until;
                break;
            }
        }
        append(log->entries, entry, capacity);
        log->until = position;
    }
    pthread_mutex_unlock(&log->lock);
    if (carom_run_position_is_after(end, log->until))
        log->until = end;
}

static void start_before(CaromEventLog *log, double time, double look_back)
{
    pthread_mutex_lock(&log->lock);
    g_array_set_size(log->entries, 0);
    pthread_mutex_unlock(&log->lock);
    log->target = fmax(time, 0);
    log->until =
        time > look_back ? carom_run_position_end_of(time - look_back) : CAROM_RUN_POSITION_START;
    log->from = log->until.time;
}

void carom_event_log_cut(CaromEventLog *log, CaromRunPosition position)
{
    if (position.time <= log->from) {
        start_before(log, position.time, INITIAL_LOOK_BACK);
    } else if (carom_run_position_is_after(log->until, position)) {
        pthread_mutex_lock(&log->lock);
        g_array_set_size(log->entries, count_until(log, position));
        pthread_mutex_unlock(&log->lock);
        log->until = position;
        log->target = fmin(log->target, position.time);
    }
}

bool carom_event_log_needs_more(CaromEventLog *log, double time, double horizon)
{
    size_t past = count_until(log, carom_run_position_end_of(time));
    if (time <= log->from || time > fmax(log->until.time, log->target) + WIDEST_GAP)
        start_before(log, time, INITIAL_LOOK_BACK);
    else if (log->until.time >= time && past < CAROM_EVENTS_AROUND && log->from >= 0)
        start_before(log, time, fmax(4 * (time - log->from), INITIAL_LOOK_BACK));
    else
        return log->until.time < horizon && log->entries->len - past < CAROM_EVENTS_AROUND;
    return true;
}

double carom_event_log_find_impact(const CaromEventLog *log, double time, int direction)
{
    if (time < log->from || (direction < 0 && time > log->until.time))
        return NAN;
    ptrdiff_t index =
        (ptrdiff_t)count_until(log, carom_run_position_end_of(time)) - (direction < 0);
    for (; index >= 0 && index < (ptrdiff_t)log->entries->len; index += direction) {
        const CaromEvent *event = &get_entry(log, index)->logged.event;
        if (event->kind == CAROM_EVENT_IMPACT && event->time != time)
            return event->time;
    }
    return NAN;
}

size_t carom_event_log_get_bytes(const CaromEventLog *log)
{
    return log->entries->len * sizeof(Entry);
}
