/* The pile solver's inner loops, and the constants that they share with it. */
#ifndef CORE_SOLVER_PILE_SWEEP_H
#define CORE_SOLVER_PILE_SWEEP_H

#include "state/pile-data.h"

/* The inner loops, compiled once for each instruction set. All give the same bits. */
typedef struct {
    /* Measures discs, sets every target and depth limit, and lists the contacts to drop in
     * `worklist`. The rates are one over the length of this tick, and of the usual one. */
    void (*update_rows)(CorePile *pile, float rate, float correction_rate);
    void (*warm_start)(CorePile *pile, bool rolls);
    /* Each kind of sweep returns the largest change of speed. */
    float (*sweep)(CorePile *pile, float rolling_resistance);
    void (*warm_start_positions)(CorePile *pile);
    float (*sweep_positions)(CorePile *pile);
    /* Flags the bodies whose paths take a contact to its depth limit within the tick. */
    void (*flag_collisions)(CorePile *pile, float tick);
} CorePileSweeps;

extern const CorePileSweeps core_pile_sweeps_portable, core_pile_sweeps_avx2;

#endif
