/* The inner loops of wide rows for x86 processors with AVX2. */
#include "solver/rigid/wide.h"

#ifdef __x86_64__

#include "solver/lanes-avx2.h"

#include "solver/rigid/wide-loops.h"

const CoreWideSweeps core_wide_sweeps_avx2 = {warm_start, sweep, sweep_normals};

#endif
