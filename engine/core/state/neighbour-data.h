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
} CoreMargin;

/* A bounding circle that moves evenly through one tick. */
typedef struct {
    CoreXY start, shift;
    double radius; /* NaN if the body is no longer tracked, so that every test fails. */
} CoreSweptCircle;

/* The first is the ground once the pair needs no more tests. */
typedef struct {
    uint32_t bodies[2];
} CoreNearPair;

typedef struct {
    CORE_ARRAY(uint32_t) tracked;
    CORE_ARRAY(CoreMargin) margins; /* By body. */
    CORE_ARRAY(CoreNearPair) pairs;
    uint32_t max_pairs; /* With room for the contacts that open before it is built again. */
    uint32_t builds;

    /* In searches, since it was built: those that a new list would have spared, and those that this
     * one did. */
    double wasted, saved;
    uint32_t uncovered_at_first;
    uint32_t pause, ticks_to_wait; /* After lists that did not pay. */

    /* Scratch. */
    CORE_ARRAY(CoreSweptCircle) circles; /* By body. */
    CORE_ARRAY(uint32_t) close;          /* The pairs whose circles may meet in this tick. */
    CORE_ARRAY(uint32_t) escaped; /* The bodies, apart from members, that left their margins. */
} CoreNeighbourList;

#endif
