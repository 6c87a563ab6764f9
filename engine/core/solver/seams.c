/* Finds the face that hides a corner from a disc. */
#include "solver/seams.h"

#include "broad-phase/grid.h"
#include "solver/arc-ends.h"
#include "state/curves.h"
#include "state/mounting.h"
#include "state/work.h"

/* A corner may stand this share of the disc's radius in front of a face, for rounding. */
#define FLUSH 1e-6

static double distance_if_arc_hides(const CoreEdge *edge, CaromVec centre, CaromVec corner,
                                    double radius)
{
    const CoreArc arc = core_edge_arc(edge);
    double height = vec_distance(centre, arc.centre) - arc.radius;
    double corner_height = vec_distance(corner, arc.centre) - arc.radius;
    if (core_arc_past_span(&arc, centre) > 0 ||
        copysign(1, height) * corner_height > FLUSH * radius)
        return CORE_NEVER;
    return fabs(height);
}

/* How far `centre` is from the edge's face, or CORE_NEVER unless the face lies beneath it and has
 * `corner` on or behind it. */
static double distance_if_hiding(const CoreEdge *edge, CaromVec centre, CaromVec corner,
                                 double radius)
{
    if (edge->bulge != 0)
        return distance_if_arc_hides(edge, centre, corner, radius);
    CaromVec offset = vec_sub(centre, edge->start);
    double along = vec_dot(offset, edge->direction), height = vec_cross(edge->direction, offset);
    double corner_height = vec_cross(edge->direction, vec_sub(corner, edge->start));
    if (edge->length == 0 || along < 0 || along > edge->length ||
        copysign(1, height) * corner_height > FLUSH * radius)
        return CORE_NEVER;
    return fabs(height);
}

/* The nearest edge that hides `corner`, as a partner; or 0. */
static uint32_t find_hiding_edge(CaromWorld *world, uint32_t body, CaromVec corner)
{
    const CorePath *path = &world->paths.at[body];
    CoreEdgeList edges = core_grid_edges_near(world, body);
    double nearest = core_min(vec_distance(path->position, corner) + FLUSH * path->radius,
                              (1 + CORE_BREAK_GAP) * path->radius);
    uint32_t found = 0;
    world->work += (edges.end - edges.begin) / CORE_TESTS_PER_WORK;
    for (const uint32_t *index = edges.begin; index != edges.end; index++) {
        double distance =
            distance_if_hiding(&world->edges.at[*index], path->position, corner, path->radius);
        if (distance < nearest && !core_passes_through(world, body, *index)) {
            nearest = distance;
            found = CORE_FIXED | *index;
        }
    }
    return found;
}

/* The contact's own id, unless it acts at a corner that a face hides. */
static CorePairId follow_segment(CaromWorld *world, const CoreContact *contact)
{
    CorePairId id = core_contact_id(contact);
    const CorePath *path = &world->paths.at[id.body];
    const CoreEdge *edge = core_partner_edge(world, id.partner);
    double along = vec_dot(vec_sub(path->position, edge->start), edge->direction);
    if (path->flags & CORE_POLYGON || edge->radius > 0 ||
        (along >= 0 && along <= edge->length && !edge->is_arc_end))
        return id;
    uint32_t partner = find_hiding_edge(
        world, id.body, along < 0 ? edge->start : vec_add(edge->start, edge->delta));
    id.partner = partner ? partner : id.partner;
    return id;
}

bool core_contact_cross_seam(CaromWorld *world, CoreContact *contact)
{
    CorePairId id = core_is_arc(world, contact->partner) ? core_contact_follow_arc(world, contact)
                                                         : follow_segment(world, contact);
    if (id.partner == contact->partner)
        return true;
    /* A conveyor needs the rigid solver, and an impact hands the disc to that. */
    if (!id.partner || core_pair_contact(world, id) ||
        (core_is_conveyor(world, id.partner) && !(world->paths.at[id.body].flags & CORE_OWN_TICK)))
        return false;
    core_contact_renumber(world, contact, id.partner);
    contact->parts[0] = id.parts[0];
    contact->parts[1] = id.parts[1];
    contact->friction = core_friction(world, id.body, id.partner);
    return true;
}
