/* The inner loops of prediction: one free body against a list of others, several at a time. They
 * are compiled once for each vector path, and all paths give the same bits. */
#ifndef CORE_PREDICT_FILTER_H
#define CORE_PREDICT_FILTER_H

#include "base/simd.h"
#include "predict/search.h"

enum {
    /* A list must be followed by so many valid indices, which have no effect. */
    CORE_SIFT_PADDING = 4,
    /* One bit each. */
    CORE_MOST_SIFTED = 64,
};

typedef struct {
    double delay;   /* CORE_NEVER if none is met. */
    uint32_t place; /* In the list; the earliest of equals. */
} CoreNearest;

typedef struct {
    /* The first disc that a disc now at `x`, `y` meets, if all of them coast. */
    CoreNearest (*nearest)(const CaromWorld *world, const CorePath *path, double x, double y,
                           const uint32_t *others, uint32_t count);
    /* A bit for each of up to CORE_MOST_SIFTED bodies that may be met before the best event.
     * It takes away their leeway, so any that are ticked search again at each tick. */
    uint64_t (*suspects)(const CoreSearch *search, const uint32_t *others, uint32_t count);
    /* The same for a ticked body, which also shares out the gaps as leeway. */
    uint64_t (*share_room)(CoreSearch *search, const uint32_t *others, uint32_t count);
} CoreSifter;

extern const CoreSifter core_sifter_portable, core_sifter_avx2;

static inline const CoreSifter *core_sifter(const CaromWorld *world)
{
    return CORE_VECTOR_PATH(world, core_sifter);
}

/* Pads the `count` bodies in `grid.found`. */
static inline const uint32_t *core_sift_list(CaromWorld *world, uint32_t count)
{
    for (uint32_t i = 0; i < CORE_SIFT_PADDING; i++)
        (world->grid.found.at + count)[i] = 0;
    return world->grid.found.at;
}

#endif
