/* The disc solver for persistent contacts: sequential impulses with warm starting and
 * sub-steps. */
#ifndef CORE_SOLVER_SOLVER_H
#define CORE_SOLVER_SOLVER_H

#include "state/world.h"

/* Gives a group's solver bodies their velocities and path velocities for the coming tick. */
void core_solve(CaromWorld *world, CoreIsland *island);

/* The most CoreRows that conjugate gradients are used on. */
enum { CORE_MAX_CG_BLOCKS = 64 };

#endif
