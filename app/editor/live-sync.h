/* Passes a document's changes on to a run whose time has started. Only what a change altered gets
 * through, so a run that was brought back keeps the rest of its own values. */
#ifndef CAROM_LIVE_SYNC_H
#define CAROM_LIVE_SYNC_H

#include "document/document.h"
#include "run-state.h"

typedef struct CaromLiveSync CaromLiveSync;

/* `present` must outlive it. */
CaromLiveSync *carom_live_sync_new(CaromRunState *present);
void carom_live_sync_free(CaromLiveSync *relay);

/* `scene` is the document's after the change. */
void carom_live_sync_pass(CaromLiveSync *relay, const CaromDelta *delta, const CaromScene *scene);

/* For a new run. */
void carom_live_sync_forget(CaromLiveSync *relay);

#endif
