/* Sleep in the rigid solver. A small island sleeps as a whole. A large one also sleeps body by
 * body, from the ground up, and its awake bodies treat a sleeper as ground for as long as they load
 * it as they did. */
#ifndef CORE_SOLVER_RIGID_SLEEP_H
#define CORE_SOLVER_RIGID_SLEEP_H

#include "solver/rigid/island.h"

/* Both are for a solved island whose bodies have their new paths. */

/* Wakes the sleepers next to it whose loads have changed. */
void core_rigid_wake_unbalanced(const CoreRigidIsland *island);

/* Puts to sleep what is at rest. With `driven`, something in the island will keep moving. */
void core_rigid_sleep(const CoreRigidIsland *island, bool driven);

#endif
