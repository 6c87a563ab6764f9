/* Fetches into the cache what the next few events will read. In a large world nearly every record
 * is a miss, and each tells where the next lies, so an event takes one step of that chain in each
 * of the turns before its own. This changes no state. */
#ifndef CORE_PREDICT_PREFETCH_H
#define CORE_PREDICT_PREFETCH_H

#include "state/world.h"

/* Fewer bodies stay in the nearer caches anyway. */
enum { CORE_PREFETCH_FROM = 4096 };

void core_prefetch(const CaromWorld *world);

#endif
