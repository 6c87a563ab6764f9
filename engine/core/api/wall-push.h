/* Pushes bodies ahead of a wall that is moved. */
#ifndef CORE_API_WALL_PUSH_H
#define CORE_API_WALL_PUSH_H

#include "state/world.h"

/* Edges are culled in blocks of so many. */
enum { CORE_EDGES_PER_BLOCK = 32 };

/* Moves the bodies that `count` edges meet on their way from `before` to `after`, so that each ends
 * against them on its old side. Needs room in `edge_blocks`. */
void core_wall_push_bodies(CaromWorld *world, const CoreEdge *before, const CoreEdge *after,
                           uint32_t count);

#endif
