/* The impulse solver for lasting contacts. For one tick each ticked body has a seat, and seats that
 * touch form islands. */
#ifndef CORE_SOLVER_H
#define CORE_SOLVER_H

#include "rows.h"

/* Rows of one colour share no body. This colour is for those left over, which go one at a time. */
enum { CORE_LAST_COLOUR = 63 };

struct CoreSeat {
    uint32_t body;
    uint32_t island;  /* While islands are sought, an earlier seat of the same one, or itself. */
    uint64_t colours; /* Of its rows. */
    double share;     /* Of a tick's acceleration that it gets. */
    bool may_meet;    /* One of its contacts may have an event before the next tick. */
};

/* Island 0 is the crowd: all the islands that need no special care, solved as one. */
struct CoreIsland {
    uint32_t seat_count, row_count;
    uint32_t first_seat, first_row; /* In the seat order and the contact order. */
    uint32_t group;                 /* The island that it is solved as: itself or the crowd. */
    uint32_t calm;                  /* The least of its bodies'. */
    double lightest, heaviest;      /* Inverse masses. */
    bool grounded, delicate;
};

/* What conjugate gradients remember of a CoreRows: for its loads, then its grips. */
struct CoreTrend {
    CoreLanes before[2], direction[2];
};

/* Finds the islands of the seated bodies, colours their contacts and orders both by group. Seats
 * with no contact get island 0. Returns how many CoreRows the largest group can need. */
size_t core_islands_find(CaromWorld *world);

/* Packs a group's contacts into the solver's rows. */
CoreRowRange core_rows_pack(CaromWorld *world, const CoreIsland *group);

/* Stores the impulses in the contacts, and notes the seats that need a prediction. */
void core_rows_unpack(CaromWorld *world, CoreRowRange range);

/* Gives a group's seats their velocities and path velocities for the coming tick. */
void core_solve(CaromWorld *world, const CoreIsland *group);

/* The most CoreRows that conjugate gradients are used on. */
enum { CORE_MOST_TRENDS = 64 };

#endif
