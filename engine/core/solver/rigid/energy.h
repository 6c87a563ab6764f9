/* A last guard against a tick that adds energy, as one can where contacts or joints nearly oppose
 * each other. */
#ifndef CORE_SOLVER_RIGID_ENERGY_H
#define CORE_SOLVER_RIGID_ENERGY_H

#include "solver/rigid/island.h"

/* Following a curve rightly trades a little energy back and forth. */
#define CORE_TOLERATED_GAIN 0.001

/* Of the system's bodies. */
double core_rigid_kinetic_energy(const CoreRigidIsland *island, const CoreTwist *velocities);

/* With the system's `velocities`, and for the heap with those of its members too. */
double core_rigid_total_energy(const CoreRigidIsland *island);

/* Slows an island that nothing drives, or any that is `unresolved`, if it
 * has clearly more kinetic energy than is allowed. */
void core_rigid_limit_energy(const CoreRigidIsland *island);

/* A tick's acceleration is that of its last sub-step. If that step took a shock, carrying it on to
 * either end of the tick would give the bodies energy from nothing, so it is dropped. */
void core_rigid_drop_shock(const CoreRigidIsland *island);

#endif
