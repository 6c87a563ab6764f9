/* Chooses how long an island's tick is. */
#ifndef CORE_SOLVER_RIGID_TICK_LENGTH_H
#define CORE_SOLVER_RIGID_TICK_LENGTH_H

#include "solver/rigid/island.h"

/* Solves the velocities for the longest tick that the island's spins, springs and tensions allow,
 * which may take several tries. Sets `length` and `end`, and each body's levels. */
void core_rigid_solve_at_best_length(CoreRigidIsland *island);

#endif
