/* Gauss-Seidel sweeps over an island's constraints. */
#ifndef CORE_SOLVER_RIGID_SWEEP_H
#define CORE_SOLVER_RIGID_SWEEP_H

#include "solver/rigid/island.h"

/* Chooses the order of a sweep. */
void core_rigid_order(const CoreRigidIsland *island);

/* Applies the rows' impulses. */
void core_rigid_warm_start(const CoreRigidIsland *island, CoreTwist *velocities);

/* The same, scaled by the factor that leaves least kinetic energy: after a huge impulse a full warm
 * start would fling bodies apart. */
void core_rigid_scaled_warm_start(const CoreRigidIsland *island, CoreTwist *velocities);

/* Sweeps until converged, or as often as the island allows. */
void core_rigid_sweep(CoreRigidIsland *island, CoreTwist *velocities);

/* Likewise for the normal rows alone. */
void core_rigid_sweep_normals(const CoreRigidIsland *island, CoreTwist *velocities,
                              uint32_t max_sweeps);

/* Brings every joint's rows to their targets. */
void core_rigid_project(const CoreRigidIsland *island, CoreTwist *velocities);

#endif
