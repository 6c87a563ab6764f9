/* Four chains at a time, for x86 processors with AVX2. */
#include "solver/chain/ticker.h"

#ifdef __x86_64__

#include "solver/lanes-avx2.h"

enum { WIDTH = CORE_LANES };

typedef CoreLanes Lanes;

#include "solver/chain/ticker-loops.h"

const CoreChainTicker core_chain_ticker_avx2 = {tick_chains, sizeof(Link) / sizeof(double)};

#endif
