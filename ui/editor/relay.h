/* Passes a document's changes on to a run whose time has started. Only what a change altered gets
 * through, so a run that was brought back keeps the rest of its own values. */
#ifndef CAROM_RELAY_H
#define CAROM_RELAY_H

#include "document/document.h"
#include "present.h"

typedef struct CaromRelay CaromRelay;

/* `present` must outlive it. */
CaromRelay *carom_relay_new(CaromPresent *present);
void carom_relay_free(CaromRelay *relay);

/* `scene` is the document's after the change. */
void carom_relay_pass(CaromRelay *relay, const CaromDelta *delta, const CaromScene *scene);

/* For a new run. */
void carom_relay_forget(CaromRelay *relay);

#endif
