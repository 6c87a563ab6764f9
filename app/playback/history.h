/* All that the worker knows of a run. Whichever of its cursors passes a moment first leaves the
 * checkpoints, samples and events for it. Functions that return bool are false when memory runs
 * out, unless they say otherwise. */
#ifndef CAROM_HISTORY_H
#define CAROM_HISTORY_H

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
    CaromSim *sim; /* Or NULL. Between calls it has done all that happens at its time. */
    CaromMark mark;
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
} CaromHistory;

void carom_history_init(CaromHistory *history);
void carom_history_clear(CaromHistory *history);

/* Keeps what the new run shares with the old. */
void carom_history_set_run(CaromHistory *history, const CaromRun *run);

/* Puts the cursor at the latest known moment up to `time`. */
bool carom_history_approach(CaromHistory *history, CaromCursorRole role, double time);

/* Moves the cursor about a millisecond's work towards `until`. */
bool carom_history_step(CaromHistory *history, CaromCursorRole role, double until);

bool carom_history_is_at(const CaromHistory *history, CaromCursorRole role, double time);
void carom_history_release(CaromHistory *history, CaromCursorRole role);

/* Keep a checkpoint, or a sample, of where the cursor is. */
void carom_history_save(CaromHistory *history, CaromCursorRole role);
bool carom_history_sample(CaromHistory *history, CaromCursorRole role);

/* Thins the checkpoints to the budget, and returns the bytes held, the player's apart. */
size_t carom_history_keep_budget(CaromHistory *history);

/* Whether the budget has room for the cursors that work in the background. */
bool carom_history_has_room(const CaromHistory *history);

#endif
