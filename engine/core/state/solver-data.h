/* The arrays that the disc solver works in; see solver/solver.h. They are refilled at each
 * tick. */
#ifndef CORE_STATE_SOLVER_DATA_H
#define CORE_STATE_SOLVER_DATA_H

#include "base/array.h"

enum { CORE_LANES = 4 };

typedef double CoreLanes __attribute__((vector_size(CORE_LANES * sizeof(double))));

typedef int64_t CoreLaneMask __attribute__((vector_size(sizeof(CoreLanes))));

/* A rim speed is spin times lever arm. Solver body 0, the ground, stays all zero. */
typedef struct {
    union {
        CoreLanes all;
        struct {
            double x, y, rim_speed, inverse_mass;
        };
    };
} CoreVelocity;

/* Four contacts that share no body. An unused lane is all zero, which joins the ground to
 * itself. */
typedef struct {
    uint32_t bodies[2][CORE_LANES];
    uint32_t contacts[CORE_LANES];
    CoreLanes normal_x, normal_y;
    CoreLanes normal_mass, tangent_mass;
    CoreLanes rim_response[2]; /* Lever arm squared over inertia. */
    CoreLanes friction;
    /* The least normal speeds, for velocities and for paths. */
    CoreLanes target, position_target;
    CoreLanes normal_impulse, friction_impulse, position_impulse, rolling_impulse[2];
} CoreRows;

typedef struct {
    uint32_t body;
    /* Its island; while islands are being found, its parent in the union-find. */
    uint32_t island;
    uint64_t colours; /* A bit for each colour that its contacts have. */
    double share;     /* The share of a tick's acceleration that it gets. */
    bool may_collide; /* One of its contacts may have an event before the next tick. */
} CoreSolverBody;

/* Island 0 is the batch of all the islands that need not be solved alone. */
typedef struct {
    uint32_t body_count, row_count;
    uint32_t first_body, first_row; /* Indices into `body_order` and `contact_order`. */
    uint32_t group;                 /* The island that it is solved as: itself or the batch. */
    uint32_t still_ticks;           /* The least of its bodies'. */
    double lightest, heaviest;      /* Inverse masses. */
    double residual;                /* Of a group: the largest change of speed in its last sweep. */
    bool grounded, solve_alone, unbalanced;
} CoreIsland;

/* The conjugate gradient state of a CoreRows: for its normal impulses, then its friction
 * impulses. */
typedef struct {
    CoreLanes before[2], direction[2];
} CoreCgState;

/* A body that a tick has given a new path. */
typedef struct {
    uint32_t body;
    bool may_collide; /* As in CoreSolverBody. */
} CoreDue;

/* Scratch for one tick. */
typedef struct {
    /* Its sub-steps go from the middle of the last tick to the middle of this. */
    double last_length;
    int sub_steps;
    CORE_ARRAY(CoreSolverBody) bodies;
    CORE_ARRAY(CoreIsland) islands;
    CORE_ARRAY(CoreVelocity) velocities, free_velocities, path_velocities;
    CORE_ARRAY(uint32_t) body_order, contact_order;
    CORE_ARRAY(CoreDue) due;
    CORE_ARRAY(uint8_t) colours;
    CORE_ARRAY(CoreRows) rows;
    CORE_ARRAY(CoreCgState) cg_states;
} CoreSolver;

#endif
