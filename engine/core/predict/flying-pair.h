/* A fast path for parts.h: two bodies in free flight, of which at least one is a polygon. They have
 * no contacts or seam margins, and go straight to sampling, which needs no sines of theirs. */
#ifndef CORE_PREDICT_FLYING_PAIR_H
#define CORE_PREDICT_FLYING_PAIR_H

#include "predict/search.h"

/* Returns false if the pair does not suit, or sampling does not settle it. */
bool core_search_flying_pair(CoreSearch *search, uint32_t other);

#endif
