/* All that the worker knows of a run. Whichever of its cursors passes a moment first leaves the
 * checkpoints, samples and events for it. Functions that return bool are false when memory runs
 * out, unless they say otherwise. */
#ifndef CAROM_RUN_CACHE_H
#define CAROM_RUN_CACHE_H

#include "checkpoints.h"
#include "event-log.h"
#include "run/trails.h"
#include "series.h"

typedef enum {
    CAROM_CURSOR_PLAYER,  /* Makes the frames. */
    CAROM_CURSOR_SCOUT,   /* Looks ahead. */
    CAROM_CURSOR_LISTER,  /* Fills the event log. */
    CAROM_CURSOR_WATCHER, /* Samples the past again, for newly watched bodies. */
    CAROM_CURSOR_COUNT,
} CaromCursorRole;

typedef struct {
    CaromSim *sim; /* Or NULL. Between calls it has had its moment's edits, but not its impacts. */
    CaromRunPosition mark;
    gint64 work; /* Microseconds since it passed a checkpoint. */
} CaromCursor;

typedef struct {
    const CaromRun *run;
    CaromCursor cursors[CAROM_CURSOR_COUNT];
    CaromCheckpoints checkpoints;
    CaromSeries *series;
    CaromEventLog *events;
    CaromTrails *trails; /* Or NULL; the player records them. */
    bool has_news;       /* The series or the events changed. */

    /* The owner sets these at will. */
    double playhead;
    CaromWatch watch;
    bool logs_events;
    size_t budget, held_elsewhere; /* Bytes. */
} CaromRunCache;

void carom_run_cache_init(CaromRunCache *chronicle);
void carom_run_cache_clear(CaromRunCache *chronicle);

/* Keeps what the new run shares with the old. */
void carom_run_cache_set_run(CaromRunCache *chronicle, const CaromRun *run);

/* Puts the cursor at the latest known place up to `limit`. */
bool carom_run_cache_approach(CaromRunCache *chronicle, CaromCursorRole role,
                              CaromRunPosition limit);

/* Moves the cursor about a millisecond's work towards `until`. */
bool carom_run_cache_step(CaromRunCache *chronicle, CaromCursorRole role, double until);

bool carom_run_cache_is_at(const CaromRunCache *chronicle, CaromCursorRole role, double time);
void carom_run_cache_release(CaromRunCache *chronicle, CaromCursorRole role);

/* Keep a checkpoint, or a sample, of where the cursor is. */
void carom_run_cache_save(CaromRunCache *chronicle, CaromCursorRole role);
bool carom_run_cache_sample(CaromRunCache *chronicle, CaromCursorRole role);

/* Thins the checkpoints to the budget, and returns the bytes held, the player's apart. */
size_t carom_run_cache_keep_budget(CaromRunCache *chronicle);

/* Whether the budget has room for the cursors that work in the background. */
bool carom_run_cache_has_room(const CaromRunCache *chronicle);

#endif
