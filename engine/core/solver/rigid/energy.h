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

/* The kinetic energy that a tick may end with, if its forces account for `accounted`: `energy`,
 * unless that is over by more than the `tolerated` share.
 *
 * The error of a free chain's ticks goes both ways, so it would run down if every gain were taken
 * off. It may regain what it has `lost`. That is negative after gains, which then count against
 * what is tolerated, or they would add up. It is 0 for any other island. */
static inline double core_permitted_energy(double energy, double accounted, double lost,
                                           double tolerated)
{
    bool gains = energy > accounted + core_max(lost + tolerated * accounted, 0);
    return gains ? accounted + core_max(lost, 0) : energy;
}

/* What a free chain has `lost` after such a tick. One that comes to rest starts afresh. */
static inline double core_lost_energy(double energy, double accounted, double lost)
{
    return core_clamp(lost + accounted - energy, -energy, energy);
}

/* Slows an island that nothing drives, or any that is `unresolved`, if it has clearly more kinetic
 * energy than is allowed. */
void core_rigid_limit_energy(const CoreRigidIsland *island);

/* A tick's acceleration is that of its last sub-step. If that step took a shock, carrying it on to
 * either end of the tick would give the bodies energy from nothing, so it is dropped. */
void core_rigid_drop_shock(const CoreRigidIsland *island);

#endif
