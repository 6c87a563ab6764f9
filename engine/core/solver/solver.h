/* The impulse solver for lasting contacts. For one tick each ticked body has a seat, and seats that
 * touch form islands. */
#ifndef CORE_SOLVER_SOLVER_H
#define CORE_SOLVER_SOLVER_H

#include "state/world.h"

/* Gives a group's seats their velocities and path velocities for the coming tick. */
void core_solve(CaromWorld *world, const CoreIsland *island);

/* The most CoreRows that conjugate gradients are used on. */
enum { CORE_MOST_TRENDS = 64 };

#endif
