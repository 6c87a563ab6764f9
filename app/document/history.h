/* The undo steps of a document, and those still under way. It never touches the scene. */
#ifndef CAROM_HISTORY_H
#define CAROM_HISTORY_H

#include "step.h"

typedef struct {
    GPtrArray *steps;
    size_t position; /* How many of them are done. */
    GPtrArray *open; /* One step for each `begin` that has not ended, outermost first. */
    bool amending;   /* The outermost will join the last step. */
    uint64_t first_revision, last_revision;
} CaromHistory;

void carom_history_init(CaromHistory *history);
void carom_history_clear(CaromHistory *history);

/* Drops every step. Open ones stay open, but empty. */
void carom_history_forget(CaromHistory *history);

void carom_history_open(CaromHistory *history, const char *label);

/* Ends the innermost open step and hands it over, to be recorded or taken back. */
CaromStep *carom_history_close(CaromHistory *history);

/* Adds a copy to the innermost open step, or else as an undo step unless it changes nothing. */
void carom_history_record(CaromHistory *history, const CaromStep *edit);

/* Makes an undo step of what the open steps hold so far. They stay open. */
void carom_history_seal(CaromHistory *history);

bool carom_history_has_open_edits(const CaromHistory *history);
uint64_t carom_history_get_revision(const CaromHistory *history);

/* NULL if there is none. */
CaromStep *carom_history_get_done(const CaromHistory *history);
CaromStep *carom_history_get_undone(const CaromHistory *history);

#endif
