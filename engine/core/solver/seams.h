/* Carries a disc's contact from one edge to the next. At a seam, the corner that the disc has just
 * passed would otherwise push it on, and each seam would add speed. */
#ifndef CORE_SOLVER_SEAMS_H
#define CORE_SOLVER_SEAMS_H

#include "state/world.h"

/* For a contact with a wall, whose body's path starts at present. If it acts at a corner that
 * another edge's face now hides, or has run off an arc, moves it to the next edge. Returns false if
 * the contact should be dropped instead, as there is none, or it has one already or is a conveyor.
 */
bool core_contact_cross_seam(CaromWorld *world, CoreContact *contact);

#endif
