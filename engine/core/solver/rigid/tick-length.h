/* Chooses how long an island's tick is. */
#ifndef CORE_SOLVER_RIGID_TICK_LENGTH_H
#define CORE_SOLVER_RIGID_TICK_LENGTH_H

#include "solver/rigid/island.h"

/* A tick that proves this many times too long is solved again. */
#define CORE_MAX_OVERSHOOT 1.5

enum {
    /* A chain that is pulled straight needs an endless force. It is strained while its tension asks
       for more than this level. */
    CORE_STRAIN_LEVEL = 4,
};

typedef struct {
    int level;
    int coarsest;  /* That the island may take: 0 or CORE_DOUBLE_LEVEL. */
    double leeway; /* By which its tick may exceed the usual limit for its tension. */
    int motion;    /* What turning and springs need. */
    int tension;   /* What the joints' forces need. */
    bool soft;
} CoreLevels;

/* The `coarsest` and `leeway` of a free chain. */
CoreLevels core_free_chain_levels(const CoreMechanism *chain);

/* A large island is held to less accuracy than a lone pendulum, by this factor, except just after a
 * impact. */
double core_laxity(size_t body_count, bool struck);

/* The longest tick for an island whose fastest joint turns at `rate`. */
double core_length_for_turning(size_t body_count, bool struck, double rate);

/* A change of speed that counts as none, in an island with this smallest body size. */
double core_speed_tolerance(const CaromWorld *world, int level, double smallest);

/* After a try that found these longest ticks. */
CoreLevels core_levels_needed(const CaromWorld *world, CoreLevels tried, double for_turning,
                              double for_tension);

/* The least level of the next tick, if that of this was `kept`. Ticks lengthen by one level at a
 * time. */
int core_level_to_keep(CoreLevels levels, int kept);

/* Solves the velocities for the longest tick that the island's spins, springs and tensions allow,
 * which may take several tries. Sets `length` and `end`, and each body's levels. */
void core_rigid_solve_at_best_length(CoreRigidIsland *island);

#endif
