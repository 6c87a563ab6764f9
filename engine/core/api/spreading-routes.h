/* Where the bodies of a stack can go; see api/spreading.h. */
#ifndef CORE_API_SPREADING_ROUTES_H
#define CORE_API_SPREADING_ROUTES_H

#include "state/world.h"

/* Finds each body a place of its own in sight of where it is, and sets its `shift` to the way
 * there. They must be marked as spreading. Returns false if walls leave too little room. */
bool core_spreading_choose_places(CaromWorld *world, CaromVec centre, CoreSpreadingBody *bodies,
                                  size_t count);

/* Where a body ends up if it is shifted, sliding along walls and other bodies. */
CaromVec core_spreading_slide(CaromWorld *world, uint32_t body, CaromVec shift);

#endif
