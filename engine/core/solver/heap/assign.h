/* Which bodies belong to the heap, and which of their contacts get lanes. */
#ifndef CORE_SOLVER_HEAP_ASSIGN_H
#define CORE_SOLVER_HEAP_ASSIGN_H

#include "solver/rigid/island.h"

/* A body is a heavy load at this many times the harmonic mean of the masses around it. */
#define CORE_HEAVY_LOAD 64.0

/* The heap has the sweeps for one until so many ticks after it last bore one. */
#define CORE_LOADED_TICKS 16

/* An island with so many contacts goes to the heap, which lasts while it has half as many. */
#define CORE_MIN_HEAP_CONTACTS 128

/* Whether a lane can hold a contact with a wall. */
bool core_heap_suits_wall(const CaromWorld *world, const CoreContact *contact);

/* Makes room for a tick. */
bool core_heap_reserve(CaromWorld *world);

/* Takes in the bodies that members touch, and gives lanes to new contacts. Leaves in `unassigned`
 * the members that the system must share, and lists all in `bodies`. Returns false if the heap
 * should be released. */
bool core_heap_assign(CaromWorld *world);

/* Hands every member back to its island, whose tick comes at the heap's next. */
void core_heap_release(CaromWorld *world);

/* After an island's tick: takes in its bodies, if that suits them. */
void core_heap_offer(const CoreRigidIsland *island);

#endif
