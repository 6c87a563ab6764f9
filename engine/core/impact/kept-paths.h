/* A drum or a boulder in a heap takes many light impacts in each tick, and a new path after each
 * would mean a search of all that it can reach. So it keeps its path until its tick, with all of
 * its mechanism. As with a lock, its physical velocity takes the impulse in full. */
#ifndef CORE_IMPACT_KEPT_PATHS_H
#define CORE_IMPACT_KEPT_PATHS_H

#include "state/world.h"

/* Once the system is loaded for an event of `body`: sets `keeps_path` if its `partner` suits. */
void core_choose_kept_paths(CaromWorld *world, uint32_t body, uint32_t partner);

/* Clears `keeps_path` for all. A lock clears it for those whose paths it changes. */
void core_drop_kept_paths(CaromWorld *world);

/* Drops the kept paths if the changes in the system's `velocities` would matter to a pair of this
 * size before the tick. */
void core_review_kept_paths(CaromWorld *world, double size);

/* After the impact: lets the events that others have with those paths stand. */
void core_confirm_kept_paths(CaromWorld *world);

#endif
