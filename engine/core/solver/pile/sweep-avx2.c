/* The pile solver's inner loops for x86 processors with AVX2. */
#include "solver/pile/sweep.h"

#ifdef __x86_64__

#include "base/float-lanes-avx2.h"

#include "solver/pile/sweep-loops.h"

const CorePileSweeps core_pile_sweeps_avx2 = {
    update_rows, warm_start, sweep, warm_start_positions, sweep_positions, flag_collisions};

#endif
