/* A disc that strikes a touching rack. Taken pair by pair, a straight break would be lopsided and
 * two balls would get nearly all the energy, so the rack is resolved at once, as Hertz springs. */
#ifndef CORE_IMPACT_RACK_H
#define CORE_IMPACT_RACK_H

#include "state/world.h"

enum {
    /* The striker and the largest rack. A larger one goes pair by pair. */
    CORE_RACK_DISCS = 65,
    CORE_RACK_LINKS = 3 * CORE_RACK_DISCS, /* Discs that do not overlap have fewer. */
};

/* Two free discs collide, one of them still, with paths that start at present. If that one is part
 * of a rack, resolves it, predicts again and returns true. */
bool core_rack_break(CaromWorld *world, uint32_t body, uint32_t other);

#endif
