/* The record of a persistent contact. */
#ifndef CORE_STATE_CONTACT_DATA_H
#define CORE_STATE_CONTACT_DATA_H

#include "carom.h"

/* A partner is a body, or this bit with an edge. */
#define CORE_FIXED 0x80000000U

/* A point that the solver left out, because it is about to close in an impact. */
typedef enum { CORE_NO_OPEN_POINT, CORE_FAST_POINT, CORE_SLOW_POINT } CoreOpenPoint;

typedef struct {
    double normal, friction, lever;
} CoreContactLoad;

/* Impulses are per sub-step of the world's tick. Contact 0 stands for "none". */
typedef struct {
    /* Searches read only the first cache line. */
    uint32_t body, partner;        /* `body` is 0 once the contact is dropped. */
    uint32_t next[2], previous[2]; /* In the lists of the body and of the partner. */
    /* Its lane in the pile solver or the heap solver, which then has the newer values; or 0. */
    uint32_t pile_lane, heap_lane;
    uint32_t jammed;    /* The tick count when it last jammed. */
    uint16_t parts[2];  /* As in CorePairId. */
    uint8_t idle_ticks; /* Ticks without load. */
    bool awake;         /* On the awake list or in the pile solver. */
    bool concave;
    bool crowds[2]; /* Whether it counts towards the `crowding` of the body and of the partner. */
    uint8_t open_point; /* CoreOpenPoint */
    /* Only corners overlap, as at a seam in a floor. It pushes nothing until that grows. */
    bool ghost;
    bool stays_clear;   /* The rigid solver's paths keep it above its depth limit. */
    double depth_limit; /* The negative gap at which it gets an event again. */
    double size;        /* The size of the smaller body. */

    CaromVec normal; /* Pushes `body`. As of the last tick, like the next two. */
    double gap;
    double curvature_speed; /* The normal speed that keeps it on the inside of a ring. */
    double friction;
    double normal_impulse, friction_impulse, position_impulse;
    double rolling_impulse[2]; /* Rolling resistance, as a change in each rim's speed. */
    double inverse_mass_sum;   /* In a lane: that of its awake bodies. */

    /* The rest is for the rigid solver. */
    /* Where the normal and position impulses act, as lever arms about `body`. */
    double normal_lever, position_lever;
    CoreContactLoad load_at_rest; /* When one of its bodies fell asleep. */
} CoreContact;

#endif
