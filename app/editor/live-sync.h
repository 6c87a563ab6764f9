/* Applies a document's changes to a run that has started. Only the changed values are applied, so a
 * restored earlier run keeps its other values. */
#ifndef CAROM_LIVE_SYNC_H
#define CAROM_LIVE_SYNC_H

#include "document/document.h"
#include "run-state.h"

typedef struct CaromLiveSync CaromLiveSync;

/* Both must outlive it. */
CaromLiveSync *carom_live_sync_new(CaromPlayback *playback, CaromRunState *run_state);
void carom_live_sync_free(CaromLiveSync *self);

/* `scene` is the document's after the change. Changes that are `dragging` follow one another until
 * the drag ends, and during play each but the first moves its walls with a speed.
 * `coming_motions` are the gestures that the caller applies next, or NULL. */
void carom_live_sync_apply(CaromLiveSync *self, const CaromDelta *delta, const CaromScene *scene,
                           bool dragging, const GArray *coming_motions);
void carom_live_sync_end_drag(CaromLiveSync *self);

/* For a new run. */
void carom_live_sync_forget(CaromLiveSync *self);

#endif
