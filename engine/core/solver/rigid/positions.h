/* The position pass. It removes overlap and joint errors from the paths alone, so it adds no
 * kinetic energy. */
#ifndef CORE_SOLVER_RIGID_POSITIONS_H
#define CORE_SOLVER_RIGID_POSITIONS_H

#include "solver/rigid/island.h"

/* Leaves the path velocities in the system's `guesses`. It uses up the rows' impulses. */
void core_rigid_solve_positions(const CoreRigidIsland *island);

#endif
