/* Keeps a run's edits, branches it at an earlier time, and replays it. */
#include "packed-edit.h"
#include "sim-private.h"

#include <stdlib.h>

/* Runs that extend one another share a log, each reading only its own length of it, so that adding
 * an edit takes constant time. */
typedef struct {
    atomic_size_t references, used;
    size_t capacity;
    const CaromPackedEdit *edits[];
} Log;

struct CaromRun {
    atomic_size_t references;
    const CaromScene *start;
    Log *log;
    size_t count, bytes;
};

static void log_unref(Log *log)
{
    if (!shared_release(&log->references))
        return;
    for (size_t i = 0, used = atomic_load(&log->used); i < used; i++)
        carom_packed_edit_unref(log->edits[i]);
    free(log);
}

/* The first `count` edits of `source`, with room for more. */
static Log *log_copy(const Log *source, size_t count)
{
    size_t capacity = 2 * count + 8;
    Log *log = malloc(sizeof *log + capacity * sizeof(CaromPackedEdit *));
    if (!log)
        return NULL;
    atomic_init(&log->references, 1);
    atomic_init(&log->used, count);
    log->capacity = capacity;
    for (size_t i = 0; i < count; i++) {
        log->edits[i] = source->edits[i];
        shared_retain(&log->edits[i]->references);
    }
    return log;
}

/* Takes the caller's reference to `log`. */
static CaromRun *allocate(const CaromScene *scene, Log *log)
{
    CaromRun *run = calloc(1, sizeof *run);
    if (!run) {
        log_unref(log);
        return NULL;
    }
    atomic_init(&run->references, 1);
    run->start = carom_scene_ref(scene);
    run->log = log;
    return run;
}

const CaromRun *carom_run_new(const CaromScene *scene)
{
    Log *log = log_copy(NULL, 0);
    return log ? allocate(scene, log) : NULL;
}

const CaromRun *carom_run_ref(const CaromRun *run)
{
    shared_retain(&run->references);
    return run;
}

void carom_run_unref(const CaromRun *run)
{
    if (!run || !shared_release(&run->references))
        return;
    carom_scene_unref(run->start);
    log_unref(run->log);
    free((CaromRun *)run);
}

const CaromScene *carom_run_get_start(const CaromRun *run)
{
    return run->start;
}

size_t carom_run_get_edit_count(const CaromRun *run)
{
    return run->count;
}

const CaromEdit *carom_run_get_edit(const CaromRun *run, size_t index)
{
    return &run->log->edits[index]->edit;
}

void carom_run_visit_changes(const CaromRun *run, size_t index,
                             void (*visit)(const CaromChange *change, void *data), void *data)
{
    const CaromPackedEdit *packed = run->log->edits[index];
    const unsigned char *position = packed->changes;
    for (size_t i = 0; i < packed->count; i++) {
        CaromChange change;
        position = carom_packed_edit_read(position, &change);
        visit(&change, data);
    }
}

size_t carom_run_get_bytes(const CaromRun *run)
{
    return run->bytes;
}

/* INFINITY past the last edit. */
static double get_edit_time(const CaromRun *run, size_t index)
{
    return index < run->count ? carom_run_get_edit(run, index)->time : INFINITY;
}

size_t carom_run_count_edits_until(const CaromRun *run, double time)
{
    size_t low = 0, high = run->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (get_edit_time(run, middle) <= time)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

size_t carom_run_compare(const CaromRun *a, const CaromRun *b, double *parting)
{
    size_t shorter = a->count < b->count ? a->count : b->count;
    size_t shared = a->log == b->log ? shorter : 0;
    while (shared < shorter && a->log->edits[shared] == b->log->edits[shared])
        shared++;
    *parting = fmin(get_edit_time(a, shared), get_edit_time(b, shared));
    return shared;
}

static void shorten(CaromRun *run, size_t count)
{
    while (run->count > count)
        run->bytes -= run->log->edits[--run->count]->bytes;
}

/* Takes the caller's reference to `packed`, which may be NULL for a failure. */
static bool append(CaromRun *run, const CaromPackedEdit *packed)
{
    if (!packed || !packed->count) {
        bool made = packed != NULL;
        carom_packed_edit_unref(packed);
        return made;
    }

    size_t expected = run->count;
    if (run->count == run->log->capacity ||
        !atomic_compare_exchange_strong(&run->log->used, &expected, run->count + 1)) {
        Log *log = log_copy(run->log, run->count);
        if (!log) {
            carom_packed_edit_unref(packed);
            return false;
        }
        atomic_store(&log->used, run->count + 1);
        log_unref(run->log);
        run->log = log;
    }
    run->log->edits[run->count++] = packed;
    run->bytes += packed->bytes;
    return true;
}

/* What the user's hands hold after some edits. */
typedef struct {
    bool body;
    bool keys[CAROM_KEY_COUNT];
} Held;

static void note_held(const CaromChange *change, void *data)
{
    Held *held = data;
    if (change->kind == CAROM_CHANGE_GRAB || change->kind == CAROM_CHANGE_GRAB_AT)
        held->body = true;
    else if (change->kind == CAROM_CHANGE_RELEASE)
        held->body = false;
    else if (change->kind == CAROM_CHANGE_KEY && change->motor_key < CAROM_KEY_COUNT)
        held->keys[change->motor_key] = change->down;
}

static bool release_all(CaromRun *run, double time)
{
    Held held = {0};
    for (size_t i = 0; i < run->count; i++)
        carom_run_visit_changes(run, i, note_held, &held);
    CaromChange changes[CAROM_KEY_COUNT + 1];
    size_t count = 0;
    if (held.body)
        changes[count++] = (CaromChange){.kind = CAROM_CHANGE_RELEASE};
    for (uint32_t key = 0; key < CAROM_KEY_COUNT; key++)
        if (held.keys[key])
            changes[count++] = (CaromChange){.kind = CAROM_CHANGE_KEY, .motor_key = key};
    CaromEdit edit = {time, CAROM_ORIGIN_GESTURE, held.body ? "Release" : ""};
    return append(run, carom_packed_edit_new(&edit, changes, count));
}

/* Ends `run`, which is still like `old`, at `time`. */
static bool branch(CaromRun *run, const CaromRun *old, double time)
{
    size_t kept = carom_run_count_edits_until(old, time);
    if (kept == old->count)
        return true;
    shorten(run, kept);
    /* What ended a grab or a key press is among the dropped gestures. */
    if (!release_all(run, time))
        return false;
    return append(run, carom_packed_edit_merge(old->log->edits + kept, old->count - kept, time));
}

static const CaromRun *extend(const CaromRun *run, const CaromPackedEdit *packed, bool may_replace)
{
    if (!packed)
        return NULL;
    shared_retain(&run->log->references);
    CaromRun *longer = allocate(run->start, run->log);
    if (!longer) {
        carom_packed_edit_unref(packed);
        return NULL;
    }

    longer->count = run->count;
    longer->bytes = run->bytes;

    bool branched = branch(longer, run, packed->edit.time);
    if (may_replace && longer->count &&
        carom_packed_edit_supersedes(packed, longer->log->edits[longer->count - 1]))
        shorten(longer, longer->count - 1);
    if (append(longer, packed) && branched)
        return longer;
    carom_run_unref(longer);
    return NULL;
}

const CaromRun *carom_run_add_edit(const CaromRun *run, const CaromEdit *edit,
                                   const CaromChange *changes, size_t count)
{
    return extend(run, carom_packed_edit_new(edit, changes, count), true);
}

const CaromRun *carom_run_add_trial(const CaromRun *run, double time, const CaromChange *change)
{
    CaromEdit edit = {time, CAROM_ORIGIN_GESTURE, NULL};
    return extend(run, carom_packed_edit_new(&edit, change, 1), false);
}

CaromStatus carom_run_advance(const CaromRun *run, CaromSim *sim, double until, uint64_t budget)
{
    double now = carom_sim_get_time(sim);
    if (!(until >= now))
        return CAROM_BAD_VALUE;
    if (sim->edit_is_due && get_edit_time(run, sim->edits_done) == now) {
        const CaromPackedEdit *packed = run->log->edits[sim->edits_done++];
        if (carom_packed_edit_apply(packed, sim) == CAROM_NO_MEMORY)
            return CAROM_NO_MEMORY;
    }
    double next = get_edit_time(run, sim->edits_done);
    carom_world_get_events(sim->world, NULL); /* Drops any that the caller chose not to read. */
    CaromStatus status = carom_world_advance(sim->world, fmin(next, until), budget);
    sim->edit_is_due = status == CAROM_OK && next <= until;
    return sim->edit_is_due ? CAROM_UNFINISHED : status;
}
