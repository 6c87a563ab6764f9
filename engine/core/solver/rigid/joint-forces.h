/* The forces in an island's joints. */
#ifndef CORE_SOLVER_RIGID_JOINT_FORCES_H
#define CORE_SOLVER_RIGID_JOINT_FORCES_H

#include "solver/rigid/island.h"

/* Gives each joint its force and torque from the last sub-step. Returns the longest tick that can
 * follow the sideways vibration which those tensions cause. */
double core_measure_joint_forces(const CoreRigidIsland *island);

#endif
