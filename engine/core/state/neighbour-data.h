/* The arrays of a neighbour list; see broad-phase/neighbour-list.h. */
#ifndef CORE_STATE_NEIGHBOUR_DATA_H
#define CORE_STATE_NEIGHBOUR_DATA_H

#include "base/array.h"
#include "base/xy.h"

/* Each of the two ticks that many bodies share has a list. */
typedef enum { CORE_WORLD_LIST, CORE_HEAP_LIST, CORE_LIST_COUNT } CoreListKind;

/* A tracked body's centre stays within `radius` of `centre`. */
typedef struct {
    CaromVec centre;
    double radius;
    /* The rest is for a member. */
    uint8_t covered_ticks; /* Counted until the margin has paid. */
    uint8_t waited_ticks;  /* Without cover. */
    uint8_t pause;         /* The ticks to wait for a new margin, if this one has not paid. */
} CoreMargin;

/* A bounding circle that moves evenly through one tick. */
typedef struct {
    CoreXY start, shift;
    double radius;
    bool is_tracked, is_member;
} CoreSweptCircle;

/* The first is the ground once the pair needs no more tests. */
typedef struct {
    uint32_t bodies[2];
} CoreNearPair;

/* The gap that lay between the parts of two bodies, at one relative pose. */
typedef struct {
    float x, y, cos, sin;
    float gap;
} CoreCachedGap;

typedef struct {
    CORE_ARRAY(uint32_t) tracked;
    CORE_ARRAY(CoreMargin) margins; /* By body. */
    CORE_ARRAY(CoreNearPair) pairs;
    CORE_ARRAY(CoreCachedGap) gaps; /* For each pair of the heap's list. */
    uint32_t max_pairs;     /* At most the room that is reserved; 0 while no list is wanted. */
    uint32_t ticks_to_wait; /* After a list that overflowed. */
    uint64_t idle_ticks;    /* Summed over the bodies that it tracks beyond its members. */

    /* Scratch. */
    CORE_ARRAY(CoreSweptCircle) circles; /* By body. */
    CORE_ARRAY(uint32_t) close;          /* The pairs whose circles may meet in this tick. */
    CORE_ARRAY(uint32_t) escaped; /* The bodies, apart from members, that left their margins. */
    CORE_ARRAY(uint32_t) renewed; /* The members that get new margins. */
} CoreNeighbourList;

#endif
