/* The solver's inner loops for x86 processors with AVX2. Fused multiply-adds stay off: they would
 * change the last bit. */
#include "solver/sweep.h"

#ifdef __x86_64__

#include "solver/lanes-avx2.h"

#include "solver/sweep-loops.h"

const CoreSweeps core_sweeps_avx2 = {warm_start, warm_start_positions, sweep, sweep_positions};

#endif
