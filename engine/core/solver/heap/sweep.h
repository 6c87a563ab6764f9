/* The heap solver's inner loops. */
#ifndef CORE_SOLVER_HEAP_SWEEP_H
#define CORE_SOLVER_HEAP_SWEEP_H

#include "base/simd.h"
#include "state/world.h"

/* They are compiled once for each instruction set, and all give the same bits. */
typedef struct {
    /* Finds the gaps and rows of one block. Returns a bit for each lane that must be measured in
     * full. */
    uint32_t (*measure)(const CoreHeap *heap, CoreHeapBlock *block);
    /* Sets the targets for a tick of one over `rate`, and the impulses to `scale` times the first.
     */
    void (*set_targets)(CoreHeap *heap, float rate, float scale);
    void (*warm_start)(CoreHeap *heap, bool rolls);
    float (*sweep)(CoreHeap *heap, float rolling_resistance);
    /* The steps of conjugate gradients, as in solver/rigid/sweep.c. */
    void (*start_gradients)(CoreHeap *heap);
    float (*measure_changes)(const CoreHeap *heap);
    void (*step_along_direction)(CoreHeap *heap, float factor);
    /* Overlap is removed at `correction_rate`. Warm starts too. */
    void (*set_path_targets)(CoreHeap *heap, float rate, float correction_rate);
    float (*sweep_paths)(CoreHeap *heap);
    /* Counts idle ticks, and fills `closing` and `on_sleepers`. */
    void (*finish)(CoreHeap *heap, float length);
    /* The greatest normal impulse of a heavy lane. */
    float (*heaviest_load)(const CoreHeap *heap);
} CoreHeapSweeps;

extern const CoreHeapSweeps core_heap_sweeps_portable, core_heap_sweeps_avx2;

static inline const CoreHeapSweeps *core_heap_sweeps(const CaromWorld *world)
{
    return CORE_SIMD_DISPATCH(world, core_heap_sweeps);
}

#endif
