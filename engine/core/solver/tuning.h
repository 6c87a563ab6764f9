/* The constants that the solvers share. */
#ifndef CORE_SOLVER_TUNING_H
#define CORE_SOLVER_TUNING_H

#include "base/scalar.h"

/* The share of an overlap that one tick removes, and the most, as a share of the body's size. */
#define CORE_BAUMGARTE 0.2
#define CORE_MAX_CORRECTION 0.02
/* An overlap past this share of the size can only come from placing a body. The excess is removed
 * without that limit, or such bodies would take seconds to part. */
#define CORE_PLACED_DEPTH 0.5
/* The share of the last tick's position impulse that the next starts from. With none a deep pile
 * rebounds, and with all of it locks multiply. */
#define CORE_POSITION_WARM_START 0.95
/* In a pile a row costs far less than an event, so it keeps contacts past CORE_BREAK_GAP. */
#define CORE_PILE_BREAK_GAP 0.3
/* Within this gap, two discs keep theirs even without a load. */
#define CORE_PILE_IDLE_GAP 0.1
/* Piles and the heap remove overlap sooner than CORE_BAUMGARTE. At half, a deep pile shakes. One
 * that flows does take twice this in a tick of twice the length. */
#define CORE_PILE_BAUMGARTE 0.35
/* Below this size, the squares of lengths leave single precision's range. */
#define CORE_MIN_FLOAT_SIZE 1e-12
/* A sweep has converged once it changes no speed by this share of what a sub-step adds. */
#define CORE_CONVERGED 1e-5

enum {
    /* One sweep each. A single step with four sweeps leaves ten times the locks. */
    CORE_SUB_STEPS = 4,
    CORE_MIN_POSITION_SWEEPS = 4,
    CORE_MAX_POSITION_SWEEPS = 1000,
    /* Conjugate gradients and a scaled warm start need this many sweeps; with fewer they harm. */
    CORE_MIN_CG_SWEEPS = 8,
    /* An island solved alone may sweep this many rows a sub-step, and this many for positions. */
    CORE_ROW_BUDGET = 500,
    CORE_POSITION_ROW_BUDGET = 2000,
    /* With no more contacts than this in all, every island is solved alone. */
    CORE_FEW_CONTACTS = 500,
    /* A contact that has carried no load for longer goes back to exact events, unless a pile or the
       heap keeps it. */
    CORE_MAX_IDLE_TICKS = 8,
};

/* The change of speed below which a sweep has converged, where a tick adds `speed`. */
static inline double core_sweep_tolerance(double speed)
{
    return CORE_CONVERGED * speed / CORE_SUB_STEPS;
}

/* How much of an overlap of this depth a tick removes. */
static inline double core_overlap_correction(double baumgarte, double depth, double size)
{
    return core_max(core_min(baumgarte * depth, CORE_MAX_CORRECTION * size),
                    CORE_BAUMGARTE * (depth - CORE_PLACED_DEPTH * size));
}

#endif
