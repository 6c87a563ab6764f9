/* What the run holds at the moment on screen. A frame lags behind the changes that were just made,
 * so an edit that read from frames alone would lose the edit before it. */
#ifndef CAROM_PRESENT_H
#define CAROM_PRESENT_H

#include "playback/playback.h"

typedef struct CaromPresent CaromPresent;

/* The playback must outlive it, and get its changes through it alone. */
CaromPresent *carom_present_new(CaromPlayback *playback);
void carom_present_free(CaromPresent *present);

/* What these give is borrowed like the frame. */

/* The run's start after all its edits of the document, also those that lie ahead. It equals the
 * document unless an earlier run was brought back. */
const CaromScene *carom_present_get_latest(CaromPresent *present);

/* The values in force. Bodies have their starting motion, and spawned ones may be missing. */
const CaromScene *carom_present_get_scene(CaromPresent *present);

/* A body has its present motion. False if the object is not there. */
bool carom_present_get_object(CaromPresent *present, CaromKey key, CaromObject *draft);

void carom_present_apply(CaromPresent *present, const CaromChange *changes, size_t count,
                         CaromOrigin origin, const char *label);

/* An array of CaromChange that owns the objects in it. */
GArray *carom_changes_new(void);
void carom_changes_put(GArray *changes, const CaromObject *stored);
void carom_changes_put_draft(GArray *changes, const CaromObject *draft);
void carom_changes_remove(GArray *changes, CaromKey key);
void carom_changes_move(GArray *changes, CaromKey key, const CaromMotion *motion);
void carom_present_apply_all(CaromPresent *present, const GArray *changes, CaromOrigin origin,
                             const char *label);

#endif
