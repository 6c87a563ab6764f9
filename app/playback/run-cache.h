/* What the worker has computed of a run. A cursor is a sim that moves along the run, and the first
 * to pass a time stores its checkpoints, samples and events. Functions that return bool are false
 * when memory runs out, unless they say otherwise. */
#ifndef CAROM_RUN_CACHE_H
#define CAROM_RUN_CACHE_H

#include "checkpoints.h"
#include "event-log.h"
#include "run/trails.h"
#include "series.h"

typedef enum {
    CAROM_CURSOR_FRAMES,     /* Makes the frames. */
    CAROM_CURSOR_LOOK_AHEAD, /* Samples the future. */
    CAROM_CURSOR_EVENTS,     /* Fills the event log. */
    CAROM_CURSOR_RESAMPLE,   /* Samples the past again, for newly watched probes. */
    CAROM_CURSOR_COUNT,
} CaromCursorRole;

/* At rest, a cursor has had the edits of its time but none of its impacts, as in any replay. A
 * spent budget may instead leave it interrupted, among the edits or impacts of one moment. No
 * frame, sample or checkpoint is taken of that state, and the next steps finish the moment. */
typedef struct {
    CaromSim *sim;             /* Or NULL. */
    CaromRunPosition position; /* Where it was last at rest. */
    bool interrupted;
    double rest_time; /* If interrupted: where it will next be at rest. */
    bool logs_events; /* Then `events` holds those since `position`. */
    CaromEventBatch events;
    CaromMeter meter;
    gint64 work; /* Microseconds since it passed a checkpoint. */
} CaromCursor;

typedef struct {
    const CaromRun *run;
    CaromCursor cursors[CAROM_CURSOR_COUNT];
    CaromCheckpoints checkpoints;
    CaromSeries *series;
    CaromEventLog *events;
    CaromTrails *trails;  /* Or NULL; the frame cursor records them. */
    bool history_changed; /* The series or the events changed. */

    /* The owner sets these at will. */
    double playhead;
    CaromWatch watch;
    bool logs_events;
    size_t budget, external_bytes; /* Bytes. */
} CaromRunCache;

void carom_run_cache_init(CaromRunCache *cache);
void carom_run_cache_clear(CaromRunCache *cache);

/* Keeps what the new run shares with the old. */
void carom_run_cache_set_run(CaromRunCache *cache, const CaromRun *run);

/* Puts the cursor at the latest stored position up to `limit`, from which it can step to `until`.
 */
bool carom_run_cache_place_cursor(CaromRunCache *cache, CaromCursorRole role,
                                  CaromRunPosition limit, double until);

/* Moves the cursor about a millisecond's work towards `until`. It may end interrupted. */
bool carom_run_cache_step(CaromRunCache *cache, CaromCursorRole role, double until);

bool carom_run_cache_is_at(const CaromRunCache *cache, CaromCursorRole role, double time);
void carom_run_cache_release(CaromRunCache *cache, CaromCursorRole role);

/* Keep a checkpoint, or a sample, of where the cursor is. */
void carom_run_cache_save_checkpoint(CaromRunCache *cache, CaromCursorRole role);
bool carom_run_cache_sample(CaromRunCache *cache, CaromCursorRole role);

/* Whether the cursor lies between `time` and the sample before it, and has counted the impacts
 * since then if the watch needs them. */
bool carom_run_cache_can_sample(const CaromRunCache *cache, CaromCursorRole role, double time);

/* Thins the checkpoints to the budget, and returns the bytes held, but for the frame cursor's. */
size_t carom_run_cache_enforce_budget(CaromRunCache *cache);

/* Whether the budget has room for the cursors that work in the background. */
bool carom_run_cache_has_room(const CaromRunCache *cache);

#endif
