/* The pile solver's inner loops, and the constants that they share with it. */
#ifndef CORE_SOLVER_PILE_SWEEP_H
#define CORE_SOLVER_PILE_SWEEP_H

#include "state/pile-data.h"

/* A row costs far less than an event, so the bed keeps contacts that open wider than CORE_KEEP, and
 * removes overlap sooner than CORE_PUSH_SHARE would. At half, a deep pile shakes. */
#define CORE_BED_KEEP 0.1
#define CORE_BED_PUSH_SHARE 0.35

/* The inner loops, compiled once for each vector path. All paths give the same bits. */
typedef struct {
    /* Measures discs, sets every target and wall, and lists the contacts to drop as `notable`. */
    void (*review)(CoreBed *bed, float rate);
    void (*warm)(CoreBed *bed, bool rolls);
    void (*sweep)(CoreBed *bed, float rolling_resistance);
    void (*warm_paths)(CoreBed *bed);
    void (*sweep_paths)(CoreBed *bed);
    /* Notes the bodies whose paths take a contact to its wall within the tick. */
    void (*look_ahead)(CoreBed *bed, float tick);
} CoreBedLoops;

extern const CoreBedLoops core_bed_loops_portable, core_bed_loops_avx2;

#endif
