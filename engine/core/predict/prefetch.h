/* Prefetches what the next few events will read. In a large world nearly every record is a cache
 * miss, and each holds the index of the next, so the steps of that chain are spread over the
 * preceding events. This changes no state. */
#ifndef CORE_PREDICT_PREFETCH_H
#define CORE_PREDICT_PREFETCH_H

#include "state/world.h"

/* Fewer bodies stay in the cache anyway. */
enum { CORE_PREFETCH_FROM = 4096 };

void core_prefetch(const CaromWorld *world);

#endif
