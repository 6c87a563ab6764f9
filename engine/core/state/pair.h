/* Describes two objects of a world as a CorePair, for the functions of geometry/. */
#ifndef CORE_STATE_PAIR_H
#define CORE_STATE_PAIR_H

#include "geometry/separation.h"
#include "state/world.h"

/* A body at `position` against an edge. `corner` matters only for a box inside a ring. */
CorePair core_pair_with_edge(const CaromWorld *world, uint32_t body, CaromVec position,
                             const CoreEdge *edge, uint32_t corner);

/* A body and its partner as they are at present, with no seam margin. */
CorePair core_pair(const CaromWorld *world, uint32_t body, uint32_t partner);

/* Where a body touches its partner. */
CaromVec core_contact_point(const CaromWorld *world, uint32_t body, uint32_t partner,
                            CaromVec normal);

#endif
