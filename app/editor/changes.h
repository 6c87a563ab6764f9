/* Builds arrays of changes for a run. */
#ifndef CAROM_CHANGES_H
#define CAROM_CHANGES_H

#include "run/change.h"

#include <glib.h>

/* An array of CaromChange that owns the objects in it. */
GArray *carom_changes_new(void);
void carom_changes_put(GArray *changes, const CaromObject *stored);
void carom_changes_put_draft(GArray *changes, const CaromObject *draft);
void carom_changes_remove(GArray *changes, CaromKey key);
void carom_changes_move(GArray *changes, CaromKey key, const CaromMotion *motion);

#endif
