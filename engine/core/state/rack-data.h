/* The scratch arrays of a break; see impact/rack.h. */
#ifndef CORE_STATE_RACK_DATA_H
#define CORE_STATE_RACK_DATA_H

#include "base/array.h"
#include "carom.h"

typedef struct {
    uint32_t body, neighbours;
    double mass, inverse_mass;
    CaromVec velocity;
} CoreRackDisc;

typedef struct {
    CoreRackDisc *first, *second;
    CaromVec normal; /* Pushes the first. */
    double reduced_mass, restitution;
    double compression, impulse, total_impulse;
} CoreRackLink;

typedef struct {
    CORE_ARRAY(CoreRackDisc) discs;
    CORE_ARRAY(CoreRackLink) links;
} CoreRack;

#endif
