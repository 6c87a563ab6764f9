/* Contacts as the solver sees them: four at a time, no two of which share a body. */
#ifndef CORE_ROWS_H
#define CORE_ROWS_H

#include "vector-path.h"
#include "world.h"

enum { CORE_LANES = 4 };

typedef double CoreLanes __attribute__((vector_size(CORE_LANES * sizeof(double))));

/* A rim speed is spin times lever arm. Seat 0, the ground, stays all zero. */
struct CoreVelocity {
    union {
        CoreLanes all;
        struct {
            double x, y, rim, inverse_mass;
        };
    };
};

/* An unused lane is all zero, which joins the ground to itself. */
struct CoreRows {
    uint32_t seats[2][CORE_LANES];
    uint32_t contacts[CORE_LANES];
    CoreLanes normal_x, normal_y;
    CoreLanes normal_mass, tangent_mass;
    CoreLanes turn[2]; /* Lever arm squared over inertia. */
    CoreLanes friction;
    CoreLanes target, push_target; /* The least normal speeds of velocities and of paths. */
    CoreLanes load, grip, push, roll[2];
};

typedef struct {
    CoreRows *begin, *end;
    double rolling_resistance;
} CoreRowRange;

/* The inner loops, compiled once for each vector path. All paths give the same bits. */
typedef struct {
    /* Apply the stored impulses. */
    void (*warm)(CoreRowRange range, CoreVelocity *velocities);
    void (*warm_paths)(CoreRowRange range, CoreVelocity *velocities);
    /* One Gauss-Seidel sweep. Return the largest change that any row made to a speed. */
    double (*sweep)(CoreRowRange range, CoreVelocity *velocities);
    double (*sweep_paths)(CoreRowRange range, CoreVelocity *velocities);
} CoreSweeps;

extern const CoreSweeps core_sweeps_portable, core_sweeps_avx2;

static inline const CoreSweeps *core_sweeps(const CaromWorld *world)
{
    return CORE_VECTOR_PATH(world, core_sweeps);
}

#endif
