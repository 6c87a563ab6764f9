/* The forces in an island's joints. */
#ifndef CORE_SOLVER_RIGID_JOINT_FORCES_H
#define CORE_SOLVER_RIGID_JOINT_FORCES_H

#include "solver/rigid/island.h"

/* Gives each joint its force and torque from the last sub-step. Returns the longest tick that can
 * follow the sideways vibration which those tensions cause. */
double core_measure_joint_forces(const CoreRigidIsland *island);

/* Tension makes a link rock, faster than a tick of this length may follow. Such a link is solved as
 * backward Euler would: for this tick its `inverse_mass` has more inertia, and a drag, `spin_loss`,
 * takes its spin down by that factor. That changes nothing that is at rest. */
void core_make_tension_implicit(const CoreRigidIsland *island, double length);

#endif
