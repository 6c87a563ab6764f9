/* The pile solver: a fast path for the many contacts of a pile under gravity.
 *
 * Its rows outlive the tick, in blocks of eight that share no body, so a tick measures and solves
 * them with vector instructions and touches no CoreContact. It uses single precision, which is far
 * finer than a few sweeps converge. Islands that must be solved alone, and all the contacts of a
 * small world, stay with the disc solver of solver/solver.h.
 *
 * A pile sleeps and wakes body by body. Its awake neighbours treat a sleeper as ground for as long
 * as their forces balance its weight. */
#ifndef CORE_SOLVER_PILE_PILE_H
#define CORE_SOLVER_PILE_PILE_H

#include "state/world.h"

enum {
    /* So few all go to the disc solver. */
    CORE_MIN_PILE_CONTACTS = 128,
    CORE_MAX_PILE_SWEEPS = 32, /* In a sub-step. */
};

/* assign.c */

/* Moves the contacts that suit the pile solver into it, and leaves the rest on the awake list. */
bool core_pile_assign(CaromWorld *world);

static inline bool core_pile_owns(const CaromWorld *world, uint32_t body)
{
    return world->pile.active && world->bodies.at[body].first_contact &&
           !(world->pile.bodies.at[body].island_class == CORE_ISLAND_SOLVE_ALONE &&
             world->pile.bodies.at[body].classified_at == world->tick_count);
}

/* motion.c */

/* Notes whether the pile flows or trembles, once its bodies are loaded. */
void core_pile_watch_motion(CaromWorld *world);

/* How many times its usual length the world's coming tick should be. */
uint32_t core_pile_tick_multiple(const CaromWorld *world);

/* More for each sub-step. */
double core_pile_sweeps_for_jitter(const CorePile *pile);

/* sleep.c */

/* Puts the still parts of the pile to sleep. */
void core_pile_sleep(CaromWorld *world);

/* Wakes the sleepers that lost a contact, which are in `worklist`, and those no longer in
 * balance. */
void core_pile_wake_unbalanced(CaromWorld *world);

/* solve.c */

/* Copies in a body whose path starts at present, with its physical velocity. */
void core_pile_load_body(CaromWorld *world, uint32_t body);

/* Measures and solves the rows. */
void core_pile_solve(CaromWorld *world);

/* Gives a solved body its path, and returns whether one of its contacts may have an event. */
bool core_pile_constrain(CaromWorld *world, uint32_t body);

#endif
