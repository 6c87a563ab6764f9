/* What the run holds at the moment on screen. A frame lags behind the changes that were just made,
 * so an edit that read from frames alone would lose the edit before it. */
#ifndef CAROM_PRESENT_H
#define CAROM_PRESENT_H

#include "changes.h"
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

/* Whether a gesture made it, in any run since another scene took the keys over. */
bool carom_present_was_spawned(CaromPresent *present, CaromKey key);
void carom_present_forget_spawned(CaromPresent *present);

/* A body has its present motion. False if the object is not there. */
bool carom_present_get_object(CaromPresent *present, CaromKey key, CaromObject *draft);

void carom_present_apply(CaromPresent *present, const CaromChange *changes, size_t count,
                         CaromOrigin origin, const char *label);
void carom_present_apply_all(CaromPresent *present, const GArray *changes, CaromOrigin origin,
                             const char *label);

#endif
