/* Copies contacts into the solver's rows and back. */
#ifndef CORE_SOLVER_ROWS_H
#define CORE_SOLVER_ROWS_H

#include "solver/sweep.h"

/* Packs a group's contacts into the solver's rows. */
CoreRowRange core_rows_pack(CaromWorld *world, const CoreIsland *group);

/* Stores the impulses in the contacts, and notes the solver bodies that need a prediction. */
void core_rows_unpack(CaromWorld *world, CoreRowRange range);

#endif
