/* The arrays of the pile solver; see solver/pile/pile.h. */
#ifndef CORE_STATE_PILE_DATA_H
#define CORE_STATE_PILE_DATA_H

#include "base/array.h"
#include "base/floats.h"

/* An impulse is stored as the change that it makes to the pair's relative speed. An unused lane has
 * no normal, and joins the ground to itself. Only the second side is ever the ground. */
typedef struct {
    _Alignas(sizeof(CoreFloats)) uint32_t bodies[2][CORE_FLOAT_LANES];
    CoreFloats normal_x, normal_y;
    CoreFloats share; /* The first side's share of that change. */
    CoreFloats friction, target, normal_impulse, friction_impulse;
    /* Paths carry no momentum, so theirs may go by the roots of the masses. Sweeps then stop a
     * heavy body from sinking into light ones far sooner. */
    CoreFloats position_share;
    CoreFloats position_target, position_impulse;
} CorePileRows;

/* The parts of a block of rows that sweeps seldom read. */
typedef struct {
    _Alignas(sizeof(CoreFloats)) uint32_t contacts[CORE_FLOAT_LANES];
    CoreFloats reach; /* The summed radii of two awake discs; else 0. */
    CoreFloats size, gap, curvature_speed, depth_limit, idle_ticks, rolling_impulse[2];
    /* One bit a lane. Scalar lanes have no `reach`, and are measured one at a time. */
    uint8_t used, scalar_lanes;
} CorePileDetails;

typedef enum { CORE_ISLAND_ORDINARY, CORE_ISLAND_LARGE, CORE_ISLAND_SOLVE_ALONE } CoreIslandClass;

typedef struct {
    float drift[3];         /* How far its centre and its rim have moved while it has been still. */
    uint32_t classified_at; /* The tick at which `island_class` was found. */
    uint8_t island_class;   /* CoreIslandClass */
    bool listed;            /* On the worklist of the search for still bodies. */
    bool may_collide;       /* One of its contacts may have an event before the next tick. */
} CorePileBody;

typedef struct {
    bool active;
    uint32_t assigned_at; /* The tick count when its contacts were last chosen. */
    uint32_t row_count;
    uint32_t jitter_ticks;  /* For which its bodies have been slow, and going nowhere. */
    uint32_t flowing_ticks; /* For which they have been fast, with few corrections. */
    /* Rows left to the disc solver: in this tick, and those of the last that did not converge. */
    uint32_t alone_rows, unconverged_rows;
    uint32_t rationed_ticks; /* For which the former are limited. */
    CORE_ARRAY(CorePileRows) rows;
    CORE_ARRAY(CorePileDetails) details;
    CORE_ARRAY(uint32_t) open_blocks; /* The blocks with a free lane. */
    CORE_ARRAY(CorePileBody) bodies;

    /* Scratch. */
    CORE_ARRAY(uint32_t) members, disturbed, worklist;
    CORE_ARRAY(CoreQuad) positions;
    CORE_ARRAY(CoreQuad) velocities, free_velocities; /* x, y and the speed of the rim. */
    CORE_ARRAY(CoreFloatPair) path_velocities;
} CorePile;

#endif
