/* Builds the CorePair of a disc and a wall or another disc. */
#include "state/pair.h"

#include "geometry/bounce.h"
#include "state/path.h"

CorePair core_pair_with_edge(double radius, CaromVec position, const CoreEdge *edge)
{
    CorePair pair = {
        .kind = CORE_PAIR_CAPSULE,
        .offset = vec_sub(position, edge->start),
        .radius = radius,
        .segment = edge,
        .size = radius,
    };
    if (edge->radius == 0)
        return pair;
    double circle = edge->radius;
    if (edge->bulge != 0) {
        const CoreArc arc = core_edge_arc(edge);
        pair.offset = vec_sub(position, arc.centre);
        circle = arc.radius;
    }
    if ((radius > circle && edge->bulge == 0) || core_clearance_squared(pair.offset, circle) >= 0) {
        pair.kind = CORE_PAIR_ROUND;
        pair.radius += circle;
    } else {
        pair.kind = CORE_PAIR_INSIDE;
        pair.radius = core_max(circle - radius, CORE_MIN_INNER_RADIUS * radius);
    }
    return pair;
}

CorePair core_pair(const CaromWorld *world, uint32_t body, uint32_t partner)
{
    CaromVec position = core_position(world, body);
    double radius = world->paths.at[body].radius;
    if (partner & CORE_FIXED)
        return core_pair_with_edge(radius, position, core_partner_edge(world, partner));
    return (CorePair){
        .kind = CORE_PAIR_ROUND,
        .offset = vec_sub(position, core_position(world, partner)),
        .radius = radius + world->paths.at[partner].radius,
        .size = core_min(radius, world->paths.at[partner].radius),
    };
}
