/* Carries a contact that has run off the end of an arc to the edge that goes on from there. */
#ifndef CORE_SOLVER_ARC_ENDS_H
#define CORE_SOLVER_ARC_ENDS_H

#include "state/shape-pair.h"

/* For a persistent contact with an arc. Returns its own id while it stays, or else its successor's,
 * whose partner is 0 if there is none. */
CorePairId core_contact_follow_arc(CaromWorld *world, const CoreContact *contact);

#endif
