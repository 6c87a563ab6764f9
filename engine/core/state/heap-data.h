/* The arrays of the heap solver; see solver/heap/heap.h. */
#ifndef CORE_STATE_HEAP_DATA_H
#define CORE_STATE_HEAP_DATA_H

#include "base/array.h"
#include "base/floats.h"
#include "geometry/impulse.h"

/* A manifold still predicts when it has drifted this share of its size past its `max_drift`. */
#define CORE_PREDICTION_DRIFT 0.08

enum { CORE_HEAP_COLOURS = 64, CORE_MEMBERS_PER_WORD = 64 };

typedef uint32_t CoreWords[CORE_FLOAT_LANES];

/* What sweeps read of eight contacts that share no body. The first side has the points, and the
 * second the face. Masses are scaled so that each pair's inverse masses add up to 1. An unused lane
 * is zero, and joins the ground to itself. */
typedef struct {
    CoreWords bodies[2];
    CoreFloats normal_x, normal_y;
    CoreFloats levers[CORE_CONTACT_ROWS][2];
    CoreFloats share; /* The first side's inverse mass. */
    CoreFloats inverse_inertias[2];
    /* An inverse is 0 for a row that is not in use, and for two normals that are parallel. */
    CoreFloats responses[2], inverse_responses[CORE_CONTACT_ROWS];
    CoreFloats coupling, inverse_determinant;
    CoreFloats friction;
    CoreFloats targets[2], impulses[CORE_CONTACT_ROWS];
    CoreFloats position_targets[2], position_impulses[2];
} CoreHeapRows;

/* A manifold, fixed to its two sides. The ground has the world's axes. */
typedef struct {
    CoreFloats origin[4];    /* What the ground's place adds to the offset of the sides; split. */
    CoreFloats points[2][2]; /* On the first side. */
    CoreFloats radius;       /* Of the first side, if it is a disc. */
    CoreFloats anchor[2];    /* On the second: a point of its face, a corner or a centre. */
    CoreFloats normal[2];
    CoreFloats distance; /* That the first point keeps from a corner or centre; 0 for a face. */
    CoreFloats overhang; /* The first point's gap, less the separation. */
    CoreFloats turn[2];  /* The rotation of the first side, as seen from the second. */
    /* Its drift is how far the first point has slid, and sunk below `level`, plus the turn times
     * `turn_lever`. */
    CoreFloats level, turn_lever, max_drift;
} CoreHeapManifolds;

enum {
    CORE_LANE_SWAPPED = 1 << 0,    /* The first side is the contact's partner. */
    CORE_LANE_ON_SLEEPER = 1 << 1, /* Its ground is a body. */
    CORE_LANE_PUSHES = 1 << 2,     /* It is no ghost. */
    CORE_LANE_TWO_POINTS = 1 << 3,
    CORE_LANE_EXACT = 1 << 4, /* It is measured and predicted in full at each tick. */
    CORE_LANE_HEAVY = 1 << 5, /* One side is far heavier than the other, and than most. */
};

typedef struct {
    CoreWords contacts, flags;
    CoreFloats size, skin, greatest_limit;
    CoreFloats mass;       /* What scales its impulses, over the typical mass. */
    CoreFloats reaches[2]; /* The radius of each side that is a polygon. */
    CoreFloats gaps[2], drift, depth_limit, idle_ticks;
    CoreFloats rolling_levers[2], rolling_impulses[2]; /* The latter as changes of spin. */
    CoreFloats first_impulses[CORE_CONTACT_ROWS];      /* For a tick that is solved again. */
} CoreHeapDetails;

/* Every field is an array of one word for each lane. */
typedef struct {
    _Alignas(sizeof(CoreFloats)) CoreHeapRows rows;
    CoreHeapManifolds manifolds;
    CoreHeapDetails details;
} CoreHeapBlock;

/* For conjugate gradients: a block's impulses before a sweep, and the way that they are going. */
typedef struct {
    CoreFloats before[CORE_CONTACT_ROWS], directions[CORE_CONTACT_ROWS];
} CoreHeapGradient;

/* The blocks of a colour form a stack, of which only the top has unused lanes. */
typedef struct {
    uint32_t below; /* Counted from 1, like the tops; or the next free block. */
    uint8_t colour, count;
} CoreHeapLink;

/* A member, during a tick. Each quad is a velocity with its spin, or a rate of them. */
typedef struct {
    CoreQuad start, acceleration; /* Now, and as the last tick found it. */
    CoreQuad weight, previous;    /* The latter is its velocity before the last sub-step. */
    CoreQuad masses; /* For each part of a velocity, over the heap's `harmonic_mass`. */
    uint32_t body;
    bool was_free, is_polygon, disturbed;
    bool shared; /* It is in the system too, which moves it. */
} CoreHeapMember;

typedef struct {
    double next_tick;
    double length;       /* The lanes' impulses are for one sub-step of a tick of this length. */
    double first_length; /* That of their `first_impulses`. */
    double harmonic_mass;
    uint32_t ticks;
    uint32_t loaded_ticks; /* For which it is still taken to bear a heavy load. */
    uint32_t row_count;
    CORE_ARRAY(uint64_t) membership; /* A bit for each body. */
    CORE_ARRAY(uint32_t) unassigned; /* Members that may have a contact with no lane. */

    CORE_ARRAY(CoreHeapBlock) blocks;
    CORE_ARRAY(CoreHeapLink) links;
    uint32_t tops[CORE_HEAP_COLOURS], free_block;

    /* Contacts that islands outside it have solved in the world's tick that ends then. */
    uint32_t outside_contacts;
    double outside_until;

    /* Scratch. */
    CORE_ARRAY(CoreHeapMember) members;
    CORE_ARRAY(uint32_t) bodies, shared, to_wake, to_predict;
    CORE_ARRAY(uint32_t) order;                        /* Of the blocks. */
    CORE_ARRAY(uint32_t) opened, closing, on_sleepers; /* Contacts. */
    CORE_ARRAY(CoreHeapGradient) gradients;            /* By block. */
    /* By core_lane_index. */
    CORE_ARRAY(CoreQuad) positions, velocities, free_velocities, path_velocities;
    CORE_ARRAY(CoreFloatPair) rotations;
} CoreHeap;

#endif
