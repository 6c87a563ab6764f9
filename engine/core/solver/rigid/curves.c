/* Limits how far the normal of a contact with an arc turns in one tick. */
#include "solver/rigid/curves.h"

#include "geometry/arc-contact.h"
#include "state/curves.h"
#include "state/shape-pair.h"

/* Radians in a tick: anywhere, and at an end. */
#define MAX_TURN 0.03
#define MAX_TURN_AT_END 2.5e-4
/* A tick's chord strays from the arc by at most this share of the size. */
#define MAX_SAG 0.002

double core_length_for_curves(const CoreRigidIsland *island)
{
    const CaromWorld *world = island->world;
    double length = CORE_NEVER;
    if (!world->scales.has_arcs || island->kind != CORE_SMALL_ISLAND)
        return length;
    CORE_EACH_CONSTRAINT (island, i) {
        CoreConstraintDetail *detail = &island->system->details.at[i];
        if (!detail->contact || detail->joint || !core_is_arc(world, detail->contact->partner) ||
            core_is_arc_guard(core_contact_id(detail->contact)))
            continue;
        const CoreArc arc = core_edge_arc(core_partner_edge(world, detail->contact->partner));
        const CoreSystemBody *member =
            &island->system->bodies.at[island->system->constraints.at[i].a];
        CoreArcTravel travel = core_arc_contact_travel(&arc, &detail->manifold, &member->start);
        if (travel.rate == 0)
            continue;
        double most = core_min(MAX_TURN, sqrt(8 * MAX_SAG * detail->contact->size / arc.radius));
        double turn = core_min(most, core_max(travel.remaining, MAX_TURN_AT_END));
        length = core_min(length, turn / travel.rate);
        detail->end_rate = travel.rate / core_max(travel.remaining, DBL_EPSILON);
    }
    return length;
}
