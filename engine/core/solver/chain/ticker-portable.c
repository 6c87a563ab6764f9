/* One chain at a time, for any processor. */
#include "solver/chain/ticker.h"

#define LANES_FUNCTION CORE_INLINE

enum { WIDTH = 1 };

typedef double Lanes;

#define lanes_min core_min
#define lanes_max core_max
#define lanes_sqrt sqrt

#include "solver/chain/ticker-loops.h"

const CoreChainTicker core_chain_ticker_portable = {tick_chains, sizeof(Link) / sizeof(double)};
