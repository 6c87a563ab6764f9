/* Describes a disc and its partner as a CorePair, for the discs' fast path. */
#ifndef CORE_STATE_PAIR_H
#define CORE_STATE_PAIR_H

#include "geometry/separation.h"
#include "state/world.h"

/* A disc at `position` against an edge. An arc stands for its whole circle. */
CorePair core_pair_with_edge(double radius, CaromVec position, const CoreEdge *edge);

/* As they are at present, with no seam margin. Neither is a polygon. */
CorePair core_pair(const CaromWorld *world, uint32_t body, uint32_t partner);

#endif
