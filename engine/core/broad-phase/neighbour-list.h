/* A Verlet list, which spares the bodies that share a tick, its members, a search at each one.
 *
 * A tracked body stays within a margin, which is like a fat AABB but round. The list has each pair
 * whose margins let it meet, and which has a member in it. A member is covered while all that it
 * can reach is tracked, or is a member that searches for itself. It then needs tests only for its
 * pairs.
 *
 * A body that leaves its margin is no longer tracked, and any other that comes near takes the cover
 * away (state/coverage.h). A member without cover gets a new margin and new pairs, after a wait if
 * its last did not pay. The rest of the list stays, unless it overflows or is mostly idle. */
#ifndef CORE_BROAD_PHASE_NEIGHBOUR_LIST_H
#define CORE_BROAD_PHASE_NEIGHBOUR_LIST_H

#include "state/world.h"

/* Before a tick. False if memory runs out, and it may then be called again. */
bool core_neighbours_reserve(CaromWorld *world, CoreListKind kind, size_t member_count);

/* Once the members have their paths for a tick of this length: brings the list up to date, and
 * fills `close` and `escaped`. Some of the `members` may have left. */
void core_neighbours_test(CaromWorld *world, CoreListKind kind, const uint32_t *members,
                          size_t count, double length);

void core_neighbours_clear(CaromWorld *world, CoreListKind kind);

/* The member of a pair, or the smaller of two. 0 if it has none. */
static inline uint32_t core_neighbours_tester(const CaromWorld *world, CoreListKind kind,
                                              CoreNearPair pair)
{
    const CorePath *paths = world->paths.at;
    int smaller = paths[pair.bodies[1]].radius < paths[pair.bodies[0]].radius;
    for (int side = 0; side < 2; side++)
        if (paths[pair.bodies[side ^ smaller]].flags & CORE_TICKED << kind)
            return pair.bodies[side ^ smaller];
    return 0;
}

#endif
