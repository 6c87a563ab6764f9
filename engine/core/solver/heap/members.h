/* Copies the heap's members into its arrays, and gives them their results. */
#ifndef CORE_SOLVER_HEAP_MEMBERS_H
#define CORE_SOLVER_HEAP_MEMBERS_H

#include "solver/rigid/island.h"

/* Loads those that the system does not have, and lists the others in `shared`. */
void core_heap_load_members(CoreRigidIsland *island);

/* Takes the others from the system, once that has loaded them. */
void core_heap_load_shared(const CoreRigidIsland *island);

/* Gives those that are not shared their paths, or frees them. */
void core_heap_store_members(const CoreRigidIsland *island);

#endif
