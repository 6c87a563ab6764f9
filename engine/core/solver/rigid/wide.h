/* A fast path for the sweeps of a large island: its plain contacts are solved four at a time,
 * colour by colour. solver/rigid/sweep.c solves the other constraints, and is the reference. */
#ifndef CORE_SOLVER_RIGID_WIDE_H
#define CORE_SOLVER_RIGID_WIDE_H

#include "base/simd.h"
#include "solver/rigid/island.h"

/* The inner loops, compiled once for each instruction set. All give the same bits. */
typedef struct {
    void (*warm_start)(CoreSystem *system, CoreTwist *velocities);
    /* One Gauss-Seidel sweep. Return the largest change of speed. */
    double (*sweep)(CoreSystem *system, CoreTwist *velocities);
    double (*sweep_normals)(CoreSystem *system, CoreTwist *velocities);
} CoreWideSweeps;

extern const CoreWideSweeps core_wide_sweeps_portable, core_wide_sweeps_avx2;

static inline const CoreWideSweeps *core_wide_sweeps(const CaromWorld *world)
{
    return CORE_SIMD_DISPATCH(world, core_wide_sweeps);
}

/* Moves the plain contacts from the system's `order` to its `wide_rows`. */
void core_wide_pack(const CoreRigidIsland *island);

/* Copies in their constraints' targets and impulses. */
void core_wide_load(const CoreRigidIsland *island);

/* Copies the impulses back. */
void core_wide_store(const CoreRigidIsland *island);

void core_wide_scale_impulses(const CoreRigidIsland *island, double factor);

#endif
