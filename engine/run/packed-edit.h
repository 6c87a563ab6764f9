/* An edit with its changes, packed to their own sizes. Immutable, and shared between runs. */
#ifndef CAROM_PACKED_EDIT_H
#define CAROM_PACKED_EDIT_H

#include "run.h"
#include "shared.h"

typedef struct {
    atomic_size_t references;
    CaromEdit edit;
    size_t count;
    size_t bytes; /* With the objects that it keeps alive. */
    unsigned char changes[];
} CaromPackedEdit;

/* NULL when memory runs out. */
const CaromPackedEdit *carom_packed_edit_new(const CaromEdit *edit, const CaromChange *changes,
                                             size_t count);
void carom_packed_edit_unref(const CaromPackedEdit *packed); /* Accepts NULL. */

/* Reads the change at `position`, which starts as `changes`, and returns the next position. */
const unsigned char *carom_packed_edit_read(const unsigned char *position, CaromChange *change);

/* Whether `packed` overwrites all that `earlier` did, at the same moment. */
bool carom_packed_edit_supersedes(const CaromPackedEdit *packed, const CaromPackedEdit *earlier);

/* What the document's edits among `edits` come to, done at `time`; it may hold no change. */
const CaromPackedEdit *carom_packed_edit_merge(const CaromPackedEdit *const *edits, size_t count,
                                               double time);

CaromStatus carom_packed_edit_apply(const CaromPackedEdit *packed, CaromSim *sim);

#endif
