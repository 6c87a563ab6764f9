/* Looks among the edges near a body for the contact that is most like the one that it has lost. */
#include "solver/arc-ends.h"

#include "broad-phase/grid.h"
#include "geometry/arc-contact.h"
#include "state/mounting.h"
#include "state/work.h"

/* A successor's normal is within about 25 degrees. */
#define LEAST_COSINE 0.9

typedef struct {
    CorePairId id;
    double cosine;
    bool is_ghost;
} Successor;

static void try_edge(const CaromWorld *world, const CoreContact *contact, uint32_t partner,
                     CaromVec normal, Successor *best)
{
    CoreShapePair pair;
    core_shape_pair_begin(world, contact->body, partner, &pair);
    CorePairId id = core_first_parts(world, contact->body, partner, &pair);
    do {
        if ((id.parts[0] != contact->parts[0] && id.parts[1] != CORE_INSIDE_RING) ||
            core_is_arc_guard(id))
            continue;
        core_shape_pair_select(world, id, &pair);
        bool is_arc = core_pair_is_arc(&pair);
        CoreManifold manifold;
        core_manifold(&pair, &pair.poses[0], &pair.poses[1],
                      is_arc ? 0 : core_pair_seam_margin(world, id, pair.size), &manifold);
        double cosine = vec_dot(manifold.points[0].normal.axis, normal);
        if (cosine > best->cosine && manifold.separation < CORE_BREAK_GAP * pair.size &&
            !(is_arc && manifold.corners_only))
            *best = (Successor){id, cosine, manifold.corners_only};
    } while (core_next_parts(world, &pair, &id));
}

CorePairId core_contact_follow_arc(CaromWorld *world, const CoreContact *contact)
{
    CorePairId own = core_contact_id(contact);
    if (core_is_arc_guard(own))
        return own;
    CoreShapePair pair;
    core_shape_pair(world, own, &pair);
    if (!core_arc_contact_has_ended(&pair))
        return own;
    CoreManifold manifold;
    core_manifold(&pair, &pair.poses[0], &pair.poses[1], 0, &manifold);
    Successor best = {.cosine = LEAST_COSINE};
    CoreEdgeList edges = core_grid_edges_near(world, own.body);
    double reach = (1 + CORE_BREAK_GAP) * world->paths.at[own.body].radius;
    core_charge_tests(world, edges.end - edges.begin);
    for (const uint32_t *index = edges.begin; index != edges.end; index++)
        if ((CORE_FIXED | *index) != own.partner &&
            core_edge_distance(&world->edges.at[*index], pair.poses[0].position) < reach &&
            !core_passes_through(world, own.body, *index))
            try_edge(world, contact, CORE_FIXED | *index, manifold.points[0].normal.axis, &best);
    /* A ghost carries no force, so the arc holds the corner until it is further on. */
    return best.is_ghost ? own : best.id;
}
