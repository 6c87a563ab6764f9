/* The heap solver's inner loops for x86 processors with AVX2. */
#include "solver/heap/sweep.h"

#ifdef __x86_64__

#include "base/float-lanes-avx2.h"

#include "solver/heap/measure-loops.h"
#include "solver/heap/sweep-loops.h"

const CoreHeapSweeps core_heap_sweeps_avx2 = SWEEPS;

#endif
