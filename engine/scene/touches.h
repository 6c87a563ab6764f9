/* Where two solids touch, to within what rounded coordinates leave between them. */
#ifndef CAROM_TOUCHES_H
#define CAROM_TOUCHES_H

#include "overlaps.h"

/* `normal` is the unit direction in which the pair's `other` can push its `body`. */
typedef void (*CaromTouchFound)(CaromVec point, CaromVec normal, void *data);

/* For a pair that does not overlap. Flush faces touch at both ends, and a point may be reported
 * twice. Corners that only meet each other do not touch, as they can slide past. */
void carom_neighbours_find_touches(const CaromNeighbours *pair, CaromTouchFound found, void *data);

#endif
