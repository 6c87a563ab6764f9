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
    uint32_t lists = 0;
    for (int kind = 0; kind < CORE_LIST_COUNT; kind++)
        lists |= (world->neighbours[kind].tracked.count > 0) * CORE_COVERED << kind;
    CorePath *paths = world->paths.at;
    uint32_t taken = lists & core_lists_unaware_of(paths[body].flags), lost = 0;
    for (uint32_t i = 0; taken && i < count; i++)
        if (paths[others[i]].flags & taken)
            paths[others[i]].flags &= ~taken;
    for (uint32_t i = 0; lists & paths[body].flags && i < count; i++)
        lost |= core_lists_unaware_of(paths[others[i]].flags);
    paths[body].flags &= ~lost;
}

/* A list leaves out what is in contact, so it must take up a pair that parts. That goes even for
 * one that it has for other parts, whose cached gap leaves these out. */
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
