/* The bed: the solver for the many contacts of a pile under gravity.
 *
 * Its rows outlive the tick, in blocks of eight that share no body, so a tick measures and solves
 * them with vector instructions and touches no CoreContact. Four sweeps leave a pile far less
 * converged than single precision, so that is what it uses. Islands that need care, and all the
 * contacts of a small world, stay with the solver of solver.h.
 *
 * A bed sleeps and wakes body by body. A sleeper is ground to its waking neighbours for as long as
 * their forces balance its weight. */
#ifndef CORE_BED_H
#define CORE_BED_H

#include "world.h"

/* A row costs far less than an event, so the bed keeps contacts that open wider than CORE_KEEP, and
 * removes overlap sooner than CORE_PUSH_SHARE would. At half, a deep pile shakes. */
#define CORE_BED_KEEP 0.1
#define CORE_BED_PUSH_SHARE 0.35

enum {
    CORE_BED_LANES = 8,
    /* The first seats are all ground. With only one, each block would wait for the last's store. */
    CORE_BED_GROUNDS = 8,
};

typedef float CoreBedFloats[CORE_BED_LANES];

/* An impulse is stored as the change that it makes to the pair's relative speed. An unused lane
 * has no normal, and joins the ground to itself. Only the second side is ever the ground. */
struct CoreBedRows {
    _Alignas(sizeof(CoreBedFloats)) uint32_t seats[2][CORE_BED_LANES];
    CoreBedFloats normal_x, normal_y;
    CoreBedFloats share; /* Of that change, which falls to the first side. */
    CoreBedFloats friction, target, load, grip;
    CoreBedFloats push_target, push;
};

/* What sweeps seldom read. */
struct CoreBedNotes {
    _Alignas(sizeof(CoreBedFloats)) uint32_t contacts[CORE_BED_LANES];
    CoreBedFloats reach; /* Between the centres of two waking discs; else 0. */
    CoreBedFloats size, gap, bend, wall, idle, roll[2];
    uint8_t used, by_hand; /* A bit a lane. Those with no reach are measured one at a time. */
};

typedef float CoreBedQuad __attribute__((vector_size(4 * sizeof(float))));

struct CoreBedSeat {
    union {
        CoreBedQuad all;
        struct {
            float x, y, rim;
            float turn; /* The change in rim speed that goes with a unit of speed along it. */
        };
    };
};

struct CoreBedPath {
    float x, y;
};

typedef enum { CORE_BED_PLAIN, CORE_BED_VAST, CORE_BED_DELICATE } CoreBedVerdict;

struct CoreBedBody {
    float drift[3];    /* Of its centre and its rim, while it has been calm. */
    uint32_t surveyed; /* The tick at which its island got the verdict. */
    uint8_t verdict;   /* CoreBedVerdict */
    bool listed;       /* By the search for calm bodies that is under way. */
    bool may_meet;     /* One of its contacts may have an event before the next tick. */
};

/* The inner loops, compiled once for each vector path. All paths give the same bits. */
typedef struct {
    /* Measures discs, sets every target and wall, and lists the contacts to drop as `notable`. */
    void (*review)(CoreBed *bed, float rate);
    void (*warm)(CoreBed *bed, bool rolls);
    void (*sweep)(CoreBed *bed, float rolling_resistance);
    void (*warm_paths)(CoreBed *bed);
    void (*sweep_paths)(CoreBed *bed);
    /* Notes the bodies whose paths take a contact to its wall within the tick. */
    void (*look_ahead)(CoreBed *bed, float tick);
} CoreBedLoops;

extern const CoreBedLoops core_bed_loops_portable, core_bed_loops_avx2;

/* Rows: bed.c */

/* Moves an awake contact that has just left the awake list into a lane. */
bool core_bed_admit(CaromWorld *world, uint32_t index);

/* Brings a contact up to date with its lane. */
void core_bed_read(const CoreBed *bed, CoreContact *contact);

/* Frees a contact's lane. */
void core_bed_vacate(CoreBed *bed, CoreContact *contact);

/* Moves a contact back to the awake list, if it is in the bed. The next tick sorts it afresh. */
void core_bed_evict(CaromWorld *world, uint32_t index);

/* Evicts the last blocks' contacts until no more than `count` blocks are left. */
void core_bed_shorten(CaromWorld *world, size_t count);

/* Membership: bed-sort.c */

/* Decides which contacts this tick solves in the bed, and leaves the rest on the awake list. */
bool core_bed_sort(CaromWorld *world);

static inline bool core_bed_takes(const CaromWorld *world, uint32_t body)
{
    return world->bed.open && world->bodies.at[body].first_contact &&
           !(world->bed.bodies.at[body].verdict == CORE_BED_DELICATE &&
             world->bed.bodies.at[body].surveyed == world->tick_count);
}

/* Sleep: bed-sleep.c */

/* Puts the calm parts of the bed to sleep. */
void core_bed_lull(CaromWorld *world);

/* Wakes the sleepers that are `notable` for a lost contact, or no longer in balance. */
void core_bed_rouse(CaromWorld *world);

/* Wakes a sleeper and those nearest to it, up to `most` in all. */
void core_bed_wake(CaromWorld *world, uint32_t body, size_t most);

/* The tick: bed-tick.c */

/* Seats a body whose path starts at present, with its physical velocity. */
void core_bed_seat(CaromWorld *world, uint32_t body);

/* Reviews and solves the rows. */
void core_bed_solve(CaromWorld *world);

/* Gives a seated body its path, and returns whether one of its contacts may have an event. */
bool core_bed_hold(CaromWorld *world, uint32_t body);

static inline uint32_t core_bed_seat_of(uint32_t body)
{
    return body + CORE_BED_GROUNDS;
}

/* Places count from 1, as 0 stands for "not in the bed". */
static inline uint32_t core_bed_block(const CoreContact *contact)
{
    return (contact->place - 1) / CORE_BED_LANES;
}

static inline uint32_t core_bed_lane(const CoreContact *contact)
{
    return (contact->place - 1) % CORE_BED_LANES;
}

#endif
