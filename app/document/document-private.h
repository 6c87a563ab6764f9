/* What the files that make up a document share. */
#ifndef CAROM_DOCUMENT_PRIVATE_H
#define CAROM_DOCUMENT_PRIVATE_H

#include "history.h"
#include "id-index.h"
#include "key-set.h"

struct _CaromDocument {
    GObject parent_instance;
    const CaromScene *scene;
    CaromHistory history;
    uint64_t saved_revision; /* 0 if no state matches the file. */
    CaromKey next_key, last_reserved_key;
    CaromIdIndex *ids; /* NULL until an edit needs it. */
    CaromKeySet selection;
};

/* Brings the index of ids up to date with a step that is about to be applied. */
void carom_document_follow_ids(CaromDocument *self, const CaromStep *step);

/* Applies and records an edit that has been validated, and whose ids are in the index. */
void carom_document_perform(CaromDocument *self, const CaromStep *edit);

/* Deselects the groups that a change gave unselected members. Returns whether there were any. */
bool carom_document_mend_selection(CaromDocument *self, const CaromDelta *delta);

void carom_document_emit_selection_changed(CaromDocument *self);

#endif
