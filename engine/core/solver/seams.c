/* Finds the face that hides a corner from a disc. */
#include "solver/seams.h"

#include "broad-phase/grid.h"
#include "state/contact.h"
#include "state/mounting.h"
#include "state/work.h"

/* A corner may stand this share of the disc's radius in front of a face, for rounding. */
#define FLUSH 1e-6

/* How far `centre` is from the edge's face, or CORE_NEVER unless the face lies beneath it and has
 * `corner` on or behind it. */
static double distance_if_hiding(const CoreEdge *edge, CaromVec centre, CaromVec corner,
                                 double radius)
{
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

bool core_contact_cross_seam(CaromWorld *world, CoreContact *contact)
{
    uint32_t body = contact->body;
    const CorePath *path = &world->paths.at[body];
    const CoreEdge *edge = core_partner_edge(world, contact->partner);
    double along = vec_dot(vec_sub(path->position, edge->start), edge->direction);
    if (path->flags & CORE_POLYGON || edge->radius > 0 || (along >= 0 && along <= edge->length))
        return true;
    uint32_t partner =
        find_hiding_edge(world, body, along < 0 ? edge->start : vec_add(edge->start, edge->delta));
    if (!partner)
        return true;
    /* A conveyor needs the rigid solver, and an impact hands the disc to that. */
    if (core_contact_find(world, body, partner) ||
        (core_is_conveyor(world, partner) && !(path->flags & CORE_OWN_TICK)))
        return false;
    core_contact_renumber(world, contact, partner);
    contact->friction = core_friction(world, body, partner);
    world->paths.at[body].safe_distance = 0;
    return true;
}
