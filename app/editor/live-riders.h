/* A rider is edited where its body has carried it, and stored where it is at the start. */
#ifndef CAROM_LIVE_RIDERS_H
#define CAROM_LIVE_RIDERS_H

#include "run-state.h"

/* Rewrites the riders among drafts that are about to be added, or to replace their objects. */
void carom_live_riders_prepare_additions(CaromRunState *run_state, CaromObject *drafts,
                                         size_t count);
void carom_live_riders_prepare_updates(CaromRunState *run_state, CaromObject *drafts, size_t count);

#endif
