/* Rebuilds what changes have left stale, in steps that an advance can pause between. */
#ifndef CORE_API_REBUILD_H
#define CORE_API_REBUILD_H

#include "state/world.h"

/* Whether events must wait for core_rebuild_step. */
static inline bool core_rebuild_is_due(const CaromWorld *world)
{
    return world->stale || world->rebuilding.next_body ||
           (world->sensors.count && (world->sensor_queue_stale || world->rebuilding.next_sensing));
}

/* One pass over the world, or one body's prediction. False if memory runs out. */
bool core_rebuild_step(CaromWorld *world);

/* Tests one more body against the sensors, while `rebuilding.next_overlap` is not 0. False if
 * memory runs out. */
bool core_rebuild_overlaps_step(CaromWorld *world);

#endif
