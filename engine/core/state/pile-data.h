/* The arrays of the pile solver; see solver/pile/pile.h. */
#ifndef CORE_STATE_PILE_DATA_H
#define CORE_STATE_PILE_DATA_H

#include "base/array.h"

enum {
    CORE_BED_LANES = 8,
    /* The first seats are all ground. With only one, each block would wait for the last's store. */
    CORE_BED_GROUNDS = 8,
};

typedef float CoreBedFloats[CORE_BED_LANES];

/* An impulse is stored as the change that it makes to the pair's relative speed. An unused lane
 * has no normal, and joins the ground to itself. Only the second side is ever the ground. */
typedef struct {
    _Alignas(sizeof(CoreBedFloats)) uint32_t seats[2][CORE_BED_LANES];
    CoreBedFloats normal_x, normal_y;
    CoreBedFloats share; /* Of that change, which falls to the first side. */
    CoreBedFloats friction, target, load, grip;
    CoreBedFloats push_target, push;
} CoreBedRows;

/* What sweeps seldom read. */
typedef struct {
    _Alignas(sizeof(CoreBedFloats)) uint32_t contacts[CORE_BED_LANES];
    CoreBedFloats reach; /* Between the centres of two waking discs; else 0. */
    CoreBedFloats size, gap, bend, wall, idle, roll[2];
    uint8_t used, by_hand; /* A bit a lane. Those with no reach are measured one at a time. */
} CoreBedNotes;

typedef float CoreBedQuad __attribute__((vector_size(4 * sizeof(float))));

typedef struct {
    union {
        CoreBedQuad all;
        struct {
            float x, y, rim;
            float turn; /* The change in rim speed that goes with a unit of speed along it. */
        };
    };
} CoreBedSeat;

typedef struct {
    float x, y;
} CoreBedPath;

typedef enum { CORE_BED_PLAIN, CORE_BED_VAST, CORE_BED_DELICATE } CoreBedVerdict;

typedef struct {
    float drift[3];    /* Of its centre and its rim, while it has been calm. */
    uint32_t surveyed; /* The tick at which its island got the verdict. */
    uint8_t verdict;   /* CoreBedVerdict */
    bool listed;       /* By the search for calm bodies that is under way. */
    bool may_meet;     /* One of its contacts may have an event before the next tick. */
} CoreBedBody;

typedef struct {
    bool open;
    uint32_t sorted; /* The tick count when its contacts were last chosen. */
    uint32_t row_count;
    CORE_ARRAY(CoreBedRows) rows;
    CORE_ARRAY(CoreBedNotes) notes;
    CORE_ARRAY(uint32_t) roomy; /* The blocks with a free lane. */
    CORE_ARRAY(CoreBedBody) bodies;

    /* Scratch. */
    CORE_ARRAY(uint32_t) members, struck, notable;
    CORE_ARRAY(CoreBedSeat) places, velocities, bases;
    CORE_ARRAY(CoreBedPath) paths;
} CoreBed;

#endif
