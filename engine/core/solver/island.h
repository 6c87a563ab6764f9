/* Islands: groups of bodies that contacts join. */
#ifndef CORE_SOLVER_ISLAND_H
#define CORE_SOLVER_ISLAND_H

#include "state/world.h"

/* Gauss-Seidel carries a heavy load through light bodies slowly, so beyond this ratio of masses an
 * island is solved alone, with more sweeps. */
#define CORE_UNEVEN_MASSES 8.0

/* Rows of one colour share no body. This colour is for those left over, which go one at a time. */
enum { CORE_LAST_COLOUR = 63 };

/* Adds a body to an island's count, and notes whether the island must now be solved alone. */
void core_island_count(const CaromWorld *world, CoreIsland *island, uint32_t body);

/* Finds the islands of the solver bodies, colours their contacts and orders both by group. Bodies
 * with no contact get island 0. Returns how many CoreRows the largest group can need. */
size_t core_islands_find(CaromWorld *world);

#endif
