/* The links of chains that are solved side by side, one chain to a lane. A file that includes this
 * first defines LANES_FUNCTION, WIDTH, the type Lanes, lanes_min, lanes_max and lanes_sqrt. */
#ifndef CORE_SOLVER_CHAIN_LINK_H
#define CORE_SOLVER_CHAIN_LINK_H

#include "solver/chain/chain.h"

#define LANE(lanes, lane) ((double *)&(lanes))[lane]

typedef struct {
    Lanes x, y;
} Vecs;

/* A 2 by 2 matrix, by columns. */
typedef struct {
    Vecs x, y;
} Blocks;

/* A body, or the ground at either end, with the hinge that joins it to the link before. */
typedef struct {
    /* From its centre to that hinge and the next: as loaded in its own frame, then the world's. */
    Vecs arms[2];
    Lanes inverse_mass, inverse_inertia;
    /* Its motion in the coming tick. */
    Vecs shift;
    Lanes turn;
    /* The hinge's part of the factors: the inverse of its pivot, and minus its blocks of L and U.
     */
    Blocks inverse_pivot, lower, upper;
    Vecs error;   /* To be removed from the hinge. */
    Vecs partial; /* Between the two halves of a solve. */
    Vecs impulse; /* On this link, times the tick's length. */

    Vecs position, velocity; /* Now, and in the middle of the last tick. */
    Lanes angle, spin, angular_acceleration;
    Vecs rotation;
    Lanes mass, radius, break_force;
    /* Positive if its bounding circle keeps clear of the earlier ones of its stretch. */
    Lanes clearance;
} Link;

typedef struct {
    CaromWorld *world;
    Link *links, *end;
    CoreChain chains[WIDTH];
    int count; /* Of chains. Any other lanes hold leftovers, whose results go unread. */
} Group;

LANES_FUNCTION Vecs vecs_add(Vecs a, Vecs b)
{
    return (Vecs){a.x + b.x, a.y + b.y};
}

LANES_FUNCTION Vecs vecs_sub(Vecs a, Vecs b)
{
    return (Vecs){a.x - b.x, a.y - b.y};
}

LANES_FUNCTION Vecs vecs_scale(Vecs a, Lanes factor)
{
    return (Vecs){a.x * factor, a.y * factor};
}

LANES_FUNCTION Lanes vecs_dot(Vecs a, Vecs b)
{
    return a.x * b.x + a.y * b.y;
}

LANES_FUNCTION Lanes vecs_cross(Vecs a, Vecs b)
{
    return a.x * b.y - a.y * b.x;
}

LANES_FUNCTION Vecs vecs_rotate(Vecs by, Vecs a)
{
    return (Vecs){by.x * a.x - by.y * a.y, by.y * a.x + by.x * a.y};
}

#endif
