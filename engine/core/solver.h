/* The impulse solver for lasting contacts. For one tick each ticked body has a seat, and seats that
 * touch form islands. */
#ifndef CORE_SOLVER_H
#define CORE_SOLVER_H

#include "rows.h"

/* The share of an overlap that one tick removes, and the most, as a share of the body's size. */
#define CORE_PUSH_SHARE 0.2
#define CORE_LONGEST_PUSH 0.02
/* The share of the last tick's position impulse that the next starts from. With none a deep pile
 * rebounds, and with all of it locks multiply. */
#define CORE_PUSH_KEPT 0.95
/* A normal that turns further than this cosine has jumped to another face of a box. */
#define CORE_SAME_FACE 0.7
/* Gauss-Seidel carries a heavy load through light bodies slowly, so beyond this ratio of masses an
 * island is delicate: it is solved alone, with more sweeps. */
#define CORE_UNEVEN_MASSES 8.0

enum {
    /* One sweep each. A single step with four sweeps leaves ten times the locks. */
    CORE_SUB_STEPS = 4,
    CORE_LEAST_PATH_SWEEPS = 4,
    /* An island solved alone may visit this many rows a sub-step, and this many for its paths. */
    CORE_ROW_BUDGET = 500,
    CORE_PATH_ROW_BUDGET = 2000,
    /* With no more contacts than this in all, every island can afford that care. */
    CORE_FEW_CONTACTS = 500,
    /* A contact that has carried no load for longer goes back to exact events. */
    CORE_MOST_IDLE_TICKS = 8,
};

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

/* Adds a body to an island's count, and notes whether that makes it delicate. */
void core_island_count(const CaromWorld *world, CoreIsland *island, uint32_t body);

/* Finds the islands of the seated bodies, colours their contacts and orders both by group. Seats
 * with no contact get island 0. Returns how many CoreRows the largest group can need. */
size_t core_islands_find(CaromWorld *world);

/* Packs a group's contacts into the solver's rows. */
CoreRowRange core_rows_pack(CaromWorld *world, const CoreIsland *group);

/* Stores the impulses in the contacts, and notes the seats that need a prediction. */
void core_rows_unpack(CaromWorld *world, CoreRowRange range);

/* Gives a group's seats their velocities and path velocities for the coming tick. */
void core_solve(CaromWorld *world, const CoreIsland *island);

/* The most CoreRows that conjugate gradients are used on. */
enum { CORE_MOST_TRENDS = 64 };

#endif
