/* What the run holds at the moment on screen. A frame lags behind the changes that were just made,
 * so an edit that read from frames alone would lose the edit before it. */
#ifndef CAROM_RUN_STATE_H
#define CAROM_RUN_STATE_H

#include "changes.h"
#include "playback/playback.h"

typedef struct CaromRunState CaromRunState;

/* The playback must outlive it, and get its changes through it alone. */
CaromRunState *carom_run_state_new(CaromPlayback *playback);
void carom_run_state_free(CaromRunState *present);

/* What these give is borrowed like the frame. */

/* The run's start after all its edits of the document, also those that lie ahead. It equals the
 * document unless an earlier run was brought back. */
const CaromScene *carom_run_state_get_latest(CaromRunState *present);

/* The values in force. Bodies have their starting motion, and spawned ones may be missing. */
const CaromScene *carom_run_state_get_scene(CaromRunState *present);

/* Whether a gesture made it, in any run since another scene took the keys over. */
bool carom_run_state_was_spawned(CaromRunState *present, CaromKey key);
void carom_run_state_forget_spawned(CaromRunState *present);

/* A body has its present motion. False if the object is not there. */
bool carom_run_state_get_object(CaromRunState *present, CaromKey key, CaromObject *draft);

void carom_run_state_apply(CaromRunState *present, const CaromChange *changes, size_t count,
                           CaromOrigin origin, const char *label);
void carom_run_state_apply_all(CaromRunState *present, const GArray *changes, CaromOrigin origin,
                               const char *label);

#endif
