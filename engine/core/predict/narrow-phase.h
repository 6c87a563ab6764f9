/* Tests the neighbours, edges and contacts that a search comes across. */
#ifndef CORE_PREDICT_NARROW_PHASE_H
#define CORE_PREDICT_NARROW_PHASE_H

#include "predict/search.h"

/* Tests one neighbour, apart from any contact that the body has with it. */
void core_search_body(CoreSearch *search, uint32_t other);

/* Tests the edges near the body's cell. */
void core_search_edges(CoreSearch *search);

/* Hands the bodies of other levels that are near to `visitor`, with the search as its context. */
void core_search_other_levels(CoreSearch *search, CoreVisitor *visitor);

/* Tests one persistent contact for a shock or its depth limit. */
void core_search_contact(CoreSearch *search, const CoreContact *contact);

#endif
