/* The settings behind each fill or table, so that a form can regenerate the latest. Older records
 * are kept because an undo can make one of them the latest again. */
#ifndef CAROM_GENERATOR_HISTORY_H
#define CAROM_GENERATOR_HISTORY_H

#include "document/fill.h"
#include "document/rooms.h"
#include "tool.h"
#include "user-edits.h"

typedef struct {
    union {
        CaromFillSettings fill;
        CaromTableSettings table;
    };
    CaromBounds region;
    CaromUserEdits *edits;                  /* Owned by the history once the record is committed. */
    CaromVec first_position, last_position; /* Of the objects as made, to notice a later move. */
    CaromKey first_key, end_key;            /* The objects made; `end_key` is one past the last. */
    uint64_t revision;                      /* Of the document just afterwards. */
} CaromGeneratorRecord;

CaromGeneratorHistory *carom_generator_history_new(CaromEditor *editor);
void carom_generator_history_free(CaromGeneratorHistory *self);
void carom_generator_history_forget(CaromGeneratorHistory *self);

/* The newest of which something is left, or NULL. Always at one address, so a form can show it. */
const CaromGeneratorRecord *carom_generator_history_get_latest(CaromGeneratorHistory *self);

/* Opens an undo step, which continues the one that made `old` if it can, and removes what is left
 * of `old`'s objects. `old` may be NULL, and its `edits` may be freed. */
void carom_generator_history_begin(CaromGeneratorHistory *self, const CaromGeneratorRecord *old,
                                   const char *label);

/* Ends the step and records `record` as the maker of these drafts, which have been through
 * carom_user_edits_apply and have just been added. They get what was attached to the objects that
 * they replace, and a message tells of any that is lost. */
void carom_generator_history_commit(CaromGeneratorHistory *self, CaromGeneratorRecord record,
                                    const CaromObject *drafts, size_t count);

#endif
