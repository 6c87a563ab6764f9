/* Which contacts of a world with arcs belong to the rigid solver. It follows a curve to second
 * order, and shortens its tick for one, whereas the solvers of discs are for heaps. */
#ifndef CORE_STATE_CURVES_H
#define CORE_STATE_CURVES_H

#include "state/contact.h"

/* A larger island of discs goes back to the world's tick. */
enum { CORE_MAX_BODIES_ON_CURVES = 16 };

/* Any edge but a ring may lead on to an arc. */
static inline bool core_may_be_on_curve(const CaromWorld *world, uint32_t partner)
{
    return world->scales.has_arcs && partner & CORE_FIXED &&
           !core_edge_is_ring(core_partner_edge(world, partner));
}

/* Whether a disc that meets `partner` is handed to the rigid solver for that reason. */
static inline bool core_follows_curves(const CaromWorld *world, uint32_t body, uint32_t partner)
{
    if (!core_may_be_on_curve(world, partner))
        return false;
    CORE_EACH_CONTACT (world, body, contact)
        if (!(contact->partner & CORE_FIXED))
            return false;
    return true;
}

static inline bool core_is_arc(const CaromWorld *world, uint32_t partner)
{
    return partner & CORE_FIXED && core_partner_edge(world, partner)->bulge != 0;
}

#endif
