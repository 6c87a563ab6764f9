/* Finds free places for circles within a region, in about constant time each.
 *
 * A ring or polygon that holds the region's centre and is not much smaller than the region counts
 * as a container, to be stayed within. Any other counts as solid. */
#ifndef CAROM_CLEARANCE_H
#define CAROM_CLEARANCE_H

#include "scene/scene.h"

typedef struct CaromClearance CaromClearance;

/* For about `count` circles of up to `max_radius`. `obstacles` may be NULL, and must outlive it. */
CaromClearance *carom_clearance_new(CaromBounds region, double max_radius, size_t count,
                                    const CaromScene *obstacles);
void carom_clearance_free(CaromClearance *clearance);

/* `centre` must lie in the region. Touching counts as free. */
bool carom_clearance_is_free(const CaromClearance *clearance, CaromVec centre, double radius);
void carom_clearance_occupy(CaromClearance *clearance, CaromVec centre, double radius);

#endif
