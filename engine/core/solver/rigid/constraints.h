/* Turns an island's contacts, limits, motors, dampers and grab into constraints, and back. */
#ifndef CORE_SOLVER_RIGID_CONSTRAINTS_H
#define CORE_SOLVER_RIGID_CONSTRAINTS_H

#include "solver/rigid/island.h"

/* Measures every contact afresh, drops those that have opened, and lists the joints. Each member
 * must have its `start`. */
void core_constraints_build(CoreRigidIsland *island);

/* Finds each row's response, through the mechanisms as they are factored. */
void core_constraints_prepare(CoreRigidIsland *island);

/* Keeps the forces of the last sub-step for the next tick's warm start. */
void core_constraints_store(const CoreRigidIsland *island);

/* Shares an impulse that acts at `lever` between a contact's normal rows, and the reverse. */
void core_split_impulse(const CoreConstraint *constraint, double impulse, double lever,
                        double shares[2]);
double core_resultant_lever(const CoreConstraint *constraint);

#endif
