/* The solver's inner loops for any processor. */
#include "solver/sweep.h"

#include "solver/lanes-portable.h"

#include "solver/sweep-loops.h"

const CoreSweeps core_sweeps_portable = {warm_start, warm_start_positions, sweep, sweep_positions};
