/* One chain's tick, as a whole: its length, and whether the result stands. */
#ifndef CORE_SOLVER_CHAIN_CHAIN_H
#define CORE_SOLVER_CHAIN_CHAIN_H

#include "solver/rigid/tick-length.h"

/* Radians in a tick, up to which a link's arms are followed to rounding. */
#define CORE_MAX_LINK_TURN 0.3

typedef struct {
    const CoreMechanism *mechanism;
    double last_length;

    /* From its links at the start. */
    double smallest;    /* Body size. */
    double coordinates; /* The largest, for their rounding. */
    double squared_errors;
    double fastest; /* Spin. */
    int kept_level;

    /* From core_chain_begin. */
    CoreLevels levels;
    double length, end_time;
    double step; /* From the middle of one tick to that of the next. */
    double drag; /* The speed that drag takes in half a step, as a share. */
    double tolerance;
    double force_unit; /* Turns a link's impulse into the force of its hinge. */

    /* From its links once they are solved. */
    double overload; /* Positive if a hinge would break. */
    double stiffest; /* The most angular acceleration that a link's impulses could give. */
    double most_turn;
    /* Twice the kinetic energy: as solved, and as the forces account for; and the hinges' part. */
    double energy, allowed_energy, work;

    /* From core_chain_review. */
    double slowing;     /* The share of its speed that it loses for having gained energy. */
    double power;       /* The share of its speed that the hinges seem to add in a step. */
    double lost_energy; /* As in CoreMechanism. */
} CoreChain;

/* Chooses the tick's length. False if the hinges are too far open for one step to close. */
bool core_chain_begin(const CaromWorld *world, CoreChain *chain);

/* Whether the tick was short enough, and no hinge breaks. Updates the levels. */
bool core_chain_review(const CaromWorld *world, CoreChain *chain);

#endif
