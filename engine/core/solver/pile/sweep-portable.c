/* The pile solver's inner loops for any processor. */
#include "solver/pile/sweep.h"

#include "base/float-lanes-portable.h"

#include "solver/pile/sweep-loops.h"

const CorePileSweeps core_pile_sweeps_portable = {
    update_rows, warm_start, sweep, warm_start_positions, sweep_positions, flag_collisions};
