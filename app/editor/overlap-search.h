/* Finds the bodies that start overlapping or wedged, on another thread. */
#ifndef CAROM_OVERLAP_SEARCH_H
#define CAROM_OVERLAP_SEARCH_H

#include "wedge-warning.h"

typedef struct CaromOverlapSearch CaromOverlapSearch;

/* `changed` is called from the main loop when the result differs. */
CaromOverlapSearch *carom_overlap_search_new(void (*changed)(void *data), void *data);
void carom_overlap_search_free(CaromOverlapSearch *search);

/* A large scene is searched only after a short pause in editing. */
void carom_overlap_search_request(CaromOverlapSearch *search, const CaromScene *scene);

/* Drops the result, and that of a search under way. */
void carom_overlap_search_forget(CaromOverlapSearch *search);

/* Of the last scene searched, ascending. Borrowed until the main loop runs. */
const CaromKey *carom_overlap_search_get_keys(CaromOverlapSearch *search, size_t *count);
const CaromWedgeWarning *carom_overlap_search_get_wedged(CaromOverlapSearch *search);

#endif
