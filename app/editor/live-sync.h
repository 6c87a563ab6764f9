/* Applies a document's changes to a run that has started. Only the changed values are applied, so a
 * restored earlier run keeps its other values. */
#ifndef CAROM_LIVE_SYNC_H
#define CAROM_LIVE_SYNC_H

#include "document/document.h"
#include "run-state.h"

typedef struct CaromLiveSync CaromLiveSync;

/* `run_state` must outlive it. */
CaromLiveSync *carom_live_sync_new(CaromRunState *run_state);
void carom_live_sync_free(CaromLiveSync *self);

/* `scene` is the document's after the change. */
void carom_live_sync_apply(CaromLiveSync *self, const CaromDelta *delta, const CaromScene *scene);

/* For a new run. */
void carom_live_sync_forget(CaromLiveSync *self);

#endif
