/* Keeps the flags of the neighbour lists true between their ticks; see
 * broad-phase/neighbour-list.h. */
#ifndef CORE_STATE_COVERAGE_H
#define CORE_STATE_COVERAGE_H

#include "state/world.h"

enum {
    CORE_ANY_TRACKED = CORE_TRACKED | CORE_TRACKED << CORE_HEAP_LIST,
    CORE_ANY_COVERED = CORE_COVERED | CORE_COVERED << CORE_HEAP_LIST,
};

/* The CORE_COVERED flags of the lists that neither track a body nor have it as a member. */
static inline uint32_t core_lists_unaware_of(uint32_t flags)
{
    uint32_t member = flags / CORE_TICKED,
             tracked = flags / CORE_TRACKED; /* A bit for each list. */
    return ~(member | tracked) * CORE_COVERED & CORE_ANY_COVERED;
}

/* Every search must do this with the neighbours that it finds. */
static inline void core_update_coverage(CaromWorld *world, uint32_t body, const uint32_t *others,
                                        uint32_t count)
{
    if (!(world->neighbours[CORE_WORLD_LIST].tracked.count |
          world->neighbours[CORE_HEAP_LIST].tracked.count))
        return;
    CorePath *paths = world->paths.at;
    uint32_t kept = ~core_lists_unaware_of(paths[body].flags), lost = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t flags = paths[others[i]].flags;
        paths[others[i]].flags = flags & kept;
        lost |= core_lists_unaware_of(flags);
    }
    paths[body].flags &= ~lost;
}

/* A list leaves out the pairs that are in contact, so it must take up one that parts. */
static inline void core_list_parted_pair(CaromWorld *world, uint32_t body, uint32_t other)
{
    uint32_t *first = &world->paths.at[body].flags, *second = &world->paths.at[other].flags;
    for (int kind = 0; kind < CORE_LIST_COUNT; kind++) {
        CoreNeighbourList *list = &world->neighbours[kind];
        if (!((*first | *second) & CORE_COVERED << kind) ||
            !(*first & *second & CORE_TRACKED << kind))
            continue;
        if (list->pairs.count < list->max_pairs) {
            list->pairs.at[list->pairs.count++] = (CoreNearPair){{body, other}};
        } else {
            *first &= ~(CORE_COVERED << kind);
            *second &= ~(CORE_COVERED << kind);
        }
    }
}

#endif
