/* An island's velocities for the coming tick, by RATTLE in four sub-steps. The first two cover the
 * second half of the last tick and end at the present velocity. The others reach the middle of this
 * one. */
#ifndef CORE_SOLVER_RIGID_VELOCITIES_H
#define CORE_SOLVER_RIGID_VELOCITIES_H

#include "solver/rigid/island.h"

/* Leaves them in the system's `velocities`, and those before the last sub-step in `previous`. It
 * may be called again for another length. Returns false if the joints diverged. */
bool core_rigid_solve_velocities(CoreRigidIsland *island);

/* A spring's stiffness over the reduced mass of its ends: its frequency squared. Writes its row. */
double core_spring_frequency_squared(const CaromWorld *world, const CoreJoint *joint,
                                     CoreJacobian *row, double *stretch);

/* Its force along that row, with no more stiffness than the tick can follow. */
double core_spring_force(const CoreRigidIsland *island, const CoreJoint *joint, CoreJacobian *row);

#endif
