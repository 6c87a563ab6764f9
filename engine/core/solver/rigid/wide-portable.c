/* The inner loops of wide rows for any processor. */
#include "solver/rigid/wide.h"

#include "solver/lanes-portable.h"

#include "solver/rigid/wide-loops.h"

const CoreWideSweeps core_wide_sweeps_portable = {warm_start, sweep, sweep_normals};
