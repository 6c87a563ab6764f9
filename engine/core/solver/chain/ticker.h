/* The chain solver's inner loops. They are compiled for one chain at a time, and with AVX2 for
 * four, and both give the same bits. */
#ifndef CORE_SOLVER_CHAIN_TICKER_H
#define CORE_SOLVER_CHAIN_TICKER_H

#include "state/world.h"

typedef struct {
    /* Ticks, in their order, those that swing freely of some chains with equally many hinges. */
    void (*tick)(CaromWorld *world, const CoreMechanism *const *chains, size_t count);
    size_t link_size; /* In the doubles of `system.links`. */
} CoreChainTicker;

extern const CoreChainTicker core_chain_ticker_portable, core_chain_ticker_avx2;

#endif
