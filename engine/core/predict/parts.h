/* The narrow phase for polygons, part by part, and for the limits of joints. */
#ifndef CORE_PREDICT_PARTS_H
#define CORE_PREDICT_PARTS_H

#include "predict/search.h"

/* Tests the pairs of parts that have no contact, where the body or its partner is a polygon. */
void core_search_parts(CoreSearch *search, uint32_t partner);

/* Tests a persistent contact of a polygon for a shock or its depth limit. */
void core_search_part_contact(CoreSearch *search, const CoreContact *contact);

/* Tests the limits and ropes of a jointed body. */
void core_search_limits(CoreSearch *search);

/* Offers an impact at once if a dragged wall touches the body and is catching up with it. */
void core_search_dragged_wall(CoreSearch *search, uint32_t partner);

#endif
