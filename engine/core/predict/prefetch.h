/* Prefetches what the next few events will read. In a large world nearly every record is a cache
 * miss, and each holds the index of the next, so the steps of that chain are spread over the
 * preceding events. This changes no state. */
#ifndef CORE_PREDICT_PREFETCH_H
#define CORE_PREDICT_PREFETCH_H

#include "state/polygon.h"

/* Fewer bodies stay in the cache anyway. */
enum { CORE_PREFETCH_FROM = 4096 };

void core_prefetch(const CaromWorld *world);

/* What core_write_pose reads. */
CORE_INLINE void core_prefetch_pose(const CaromWorld *world, uint32_t body)
{
    __builtin_prefetch(&world->paths.at[body]);
    __builtin_prefetch(&world->accelerations.at[body]);
    __builtin_prefetch(&world->bodies.at[body]);
    __builtin_prefetch(&world->rigid_states.at[body]);
}

/* What a test or an impact of a polygon reads of either body. */
CORE_INLINE void core_prefetch_solid(const CaromWorld *world, uint32_t body)
{
    enum { VERTICES_PER_LINE = 2, LINES = 4 };
    __builtin_prefetch(&world->bodies.at[body]);
    __builtin_prefetch(&world->shapes.at[body]);
    __builtin_prefetch(&world->resting_states.at[body]);
    __builtin_prefetch(&world->predictions.at[body]);
    if (!(world->paths.at[body].flags & CORE_POLYGON))
        return;
    __builtin_prefetch(&world->rigid_states.at[body]);
    size_t first = core_parts(world, body)->first_vertex;
    /* Even a triangle has nine, with those of its outline. */
    for (size_t line = 0; line < LINES; line++)
        __builtin_prefetch(&world->vertices.at[first + line * VERTICES_PER_LINE]);
}

#endif
