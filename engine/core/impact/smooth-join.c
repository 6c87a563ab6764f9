/* Tells the next edge of a curve from a new obstacle. */
#include "impact/smooth-join.h"

#include "state/curves.h"

/* Angles of approach, in radians: at which any body takes to the inside of an arc, as it would
 * otherwise bounce round it thousands of times; and at which one that is in contact goes on. */
#define GRAZING_ANGLE 1e-3
#define JOINING_ANGLE 0.03
/* A normal is as of the last tick, and has turned by less than this cosine since. */
#define SAME_NORMAL 0.998

static bool is_part_of_curve(const CaromWorld *world, uint32_t partner)
{
    return core_is_arc(world, partner) || core_partner_edge(world, partner)->is_arc_end;
}

bool core_joins_smoothly(const CaromWorld *world, CorePairId id, const CoreManifold *manifold,
                         const CoreTwist *velocity, double speed)
{
    if (!core_may_be_on_curve(world, id.partner))
        return false;
    double travel = vec_length(velocity->linear);
    if (manifold->curvature < 0 && speed <= GRAZING_ANGLE * travel)
        return true;
    /* One that has flown off an end and falls back in clips it by a hair. */
    const CoreEdge *edge = core_partner_edge(world, id.partner);
    if (edge->is_arc_end && speed <= JOINING_ANGLE * travel &&
        fabs(vec_cross(edge->direction, velocity->linear)) <= GRAZING_ANGLE * travel)
        return true;
    if (speed > JOINING_ANGLE * travel + world->scales.gravity * world->scales.tick)
        return false;
    CORE_EACH_CONTACT (world, id.body, contact)
        if (contact->partner & CORE_FIXED &&
            (is_part_of_curve(world, id.partner) || is_part_of_curve(world, contact->partner)) &&
            vec_dot(contact->normal, manifold->points[0].normal.axis) > SAME_NORMAL)
            return true;
    return false;
}
