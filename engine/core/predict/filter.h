/* The neighbour filter, prediction's inner loops: one body against a list of others, several at a
 * time. It is compiled once for each instruction set, and all give the same bits. */
#ifndef CORE_PREDICT_FILTER_H
#define CORE_PREDICT_FILTER_H

#include "base/simd.h"
#include "predict/search.h"
#include "state/contact.h"

enum {
    /* A list must be followed by so many valid indices, which have no effect. */
    CORE_FILTER_PADDING = 4,
    /* The result has one bit for each. */
    CORE_MAX_FILTERED = 64,
};

typedef struct {
    double delay;   /* CORE_NEVER if it hits none. */
    uint32_t index; /* In the list; the first on a tie. */
} CoreNearest;

typedef struct {
    /* The first disc that a disc now at `x`, `y` hits, if all move in straight lines. */
    CoreNearest (*nearest)(const CaromWorld *world, const CorePath *path, double x, double y,
                           const uint32_t *others, uint32_t count);
    /* A bit for each of up to CORE_MAX_FILTERED bodies that may be hit before the best event. */
    uint64_t (*candidates)(const CoreSearch *search, const uint32_t *others, uint32_t count);
    /* A bit for each of a ticked disc's partners that it may pass the skin of before the best
     * event, or that it nears at more than the slow speed. */
    uint32_t (*closing)(const CoreSearch *search, const uint32_t *others, uint32_t count);
} CoreFilter;

extern const CoreFilter core_filter_portable, core_filter_avx2;

static inline const CoreFilter *core_filter(const CaromWorld *world)
{
    return CORE_SIMD_DISPATCH(world, core_filter);
}

/* Pads the `count` bodies in `grid.results`. */
static inline const uint32_t *core_filter_pad(CaromWorld *world, uint32_t count)
{
    for (uint32_t i = 0; i < CORE_FILTER_PADDING; i++)
        (world->grid.results.at + count)[i] = 0;
    return world->grid.results.at;
}

#endif
