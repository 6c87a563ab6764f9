/* The disc solver's inner loops. They take contacts four at a time, no two of which share a
 * body. */
#ifndef CORE_SOLVER_SWEEP_H
#define CORE_SOLVER_SWEEP_H

#include "base/simd.h"
#include "state/world.h"

typedef struct {
    CoreRows *begin, *end;
    double rolling_resistance;
} CoreRowRange;

/* Compiled once for each instruction set. All give the same bits. */
typedef struct {
    /* Apply the stored impulses. */
    void (*warm_start)(CoreRowRange range, CoreVelocity *velocities);
    void (*warm_start_positions)(CoreRowRange range, CoreVelocity *velocities);
    /* One Gauss-Seidel sweep. Return the largest change that any row made to a speed. */
    double (*sweep)(CoreRowRange range, CoreVelocity *velocities);
    double (*sweep_positions)(CoreRowRange range, CoreVelocity *velocities);
} CoreSweeps;

extern const CoreSweeps core_sweeps_portable, core_sweeps_avx2;

static inline const CoreSweeps *core_sweeps(const CaromWorld *world)
{
    return CORE_SIMD_DISPATCH(world, core_sweeps);
}

#endif
