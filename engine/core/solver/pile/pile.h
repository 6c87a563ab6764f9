/* The pile solver: the solver for the many contacts of a pile under gravity.
 *
 * Its rows outlive the tick, in blocks of eight that share no body, so a tick measures and solves
 * them with vector instructions and touches no CoreContact. Four sweeps leave a pile far less
 * converged than single precision, so that is what it uses. Islands that need care, and all the
 * contacts of a small world, stay with the solver of solver.h.
 *
 * A bed sleeps and wakes body by body. A sleeper is ground to its awake neighbours for as long as
 * their forces balance its weight. */
#ifndef CORE_SOLVER_PILE_PILE_H
#define CORE_SOLVER_PILE_PILE_H

#include "state/world.h"

/* Membership: bed-sort.c */

/* Decides which contacts this tick solves in the pile solver, and leaves the rest on the awake
 * list. */
bool core_pile_assign(CaromWorld *world);

static inline bool core_pile_owns(const CaromWorld *world, uint32_t body)
{
    return world->pile.active && world->bodies.at[body].first_contact &&
           !(world->pile.bodies.at[body].island_class == CORE_ISLAND_SOLVE_ALONE &&
             world->pile.bodies.at[body].classified_at == world->tick_count);
}

/* Sleep: bed-sleep.c */

/* Puts the still parts of the pile solver to sleep. */
void core_pile_sleep(CaromWorld *world);

/* Wakes the sleepers that are `worklist` for a lost contact, or no longer in balance. */
void core_pile_wake_unbalanced(CaromWorld *world);

/* The tick: bed-tick.c */

/* Seats a body whose path starts at present, with its physical velocity. */
void core_pile_load_body(CaromWorld *world, uint32_t body);

/* Reviews and solves the rows. */
void core_pile_solve(CaromWorld *world);

/* Gives a seated body its path, and returns whether one of its contacts may have an event. */
bool core_pile_constrain(CaromWorld *world, uint32_t body);

#endif
