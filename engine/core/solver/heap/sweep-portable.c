/* The heap solver's inner loops for any processor. */
#include "solver/heap/sweep.h"

#include "base/float-lanes-portable.h"

#include "solver/heap/measure-loops.h"
#include "solver/heap/sweep-loops.h"

const CoreHeapSweeps core_heap_sweeps_portable = SWEEPS;
