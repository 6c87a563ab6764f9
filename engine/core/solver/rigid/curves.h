/* Fits an island's tick to the arcs that its bodies run along. */
#ifndef CORE_SOLVER_RIGID_CURVES_H
#define CORE_SOLVER_RIGID_CURVES_H

#include "solver/rigid/island.h"

/* The longest tick that follows them, which shrinks towards an arc's end, so that a body leaves in
 * the end's direction. Sets the `end_rate` of their constraints. */
double core_length_for_curves(const CoreRigidIsland *island);

#endif
