/* Builds the CorePair of two objects, and finds their contact point. */
#include "state/pair.h"

#include "geometry/bounce.h"
#include "geometry/separation.h"
#include "state/path.h"

/* A disc that fits its ring exactly gets this much room, as a share of its radius, to have a normal
 * at all. */
#define MIN_INNER_RADIUS 1e-4

static CorePair pair_with_ring(CorePair pair, double body_radius, bool box, double ring_radius,
                               uint32_t corner)
{
    if (body_radius > ring_radius || core_clearance_squared(pair.offset, ring_radius) >= 0) {
        pair.kind = box ? CORE_PAIR_ROUNDED_BOX : CORE_PAIR_ROUND;
        pair.radius += ring_radius;
        return pair;
    }
    pair.kind = CORE_PAIR_INSIDE;
    pair.radius = core_max(ring_radius - pair.radius, MIN_INNER_RADIUS * body_radius);
    pair.offset.x += corner & 1 ? pair.half.x : -pair.half.x;
    pair.offset.y += corner & 2 ? pair.half.y : -pair.half.y;
    return pair;
}

CorePair core_pair_with_edge(const CaromWorld *world, uint32_t body, CaromVec position,
                             const CoreEdge *edge, uint32_t corner)
{
    const CorePath *path = &world->paths.at[body];
    bool box = path->flags & CORE_BOX;
    CorePair pair = {
        .kind = box ? CORE_PAIR_BOX_SEGMENT : CORE_PAIR_CAPSULE,
        .offset = vec_sub(position, edge->start),
        .half = box ? world->shapes.at[body].half : vec(0, 0),
        .radius = box ? 0 : path->radius,
        .segment = edge,
        .size = core_body_size(world, body),
    };
    if (edge->radius > 0)
        return pair_with_ring(pair, path->radius, box, edge->radius, corner);
    return pair;
}

CorePair core_pair(const CaromWorld *world, uint32_t body, uint32_t partner)
{
    CaromVec position = core_position(world, body);
    if (partner & CORE_FIXED)
        return core_pair_with_edge(world, body, position, core_partner_edge(world, partner),
                                   partner % CORE_CORNERS);
    CorePair pair = {
        .offset = vec_sub(position, core_position(world, partner)),
        .size = core_min(core_body_size(world, body), core_body_size(world, partner)),
    };
    const uint32_t both[] = {body, partner};
    int boxes = 0;
    for (int i = 0; i < 2; i++) {
        if (world->paths.at[both[i]].flags & CORE_BOX) {
            pair.half = vec_add(pair.half, world->shapes.at[both[i]].half);
            boxes++;
        } else {
            pair.radius += world->paths.at[both[i]].radius;
        }
    }
    pair.kind = boxes == 0 ? CORE_PAIR_ROUND : boxes == 1 ? CORE_PAIR_ROUNDED_BOX : CORE_PAIR_BOXES;
    return pair;
}

/* The middle of the part of a box's side, or the corner, that faces `other`. */
static CaromVec point_on_box(CaromVec centre, CaromVec half, CaromVec normal, CoreAabb other)
{
    CaromVec low = vec_sub(centre, half), high = vec_add(centre, half);
    CaromVec point = vec(normal.x > 0 ? low.x : high.x, normal.y > 0 ? low.y : high.y);
    if (normal.x == 0)
        point.x = (core_max(low.x, other.low.x) + core_min(high.x, other.high.x)) / 2;
    if (normal.y == 0)
        point.y = (core_max(low.y, other.low.y) + core_min(high.y, other.high.y)) / 2;
    return point;
}

CaromVec core_contact_point(const CaromWorld *world, uint32_t body, uint32_t partner,
                            CaromVec normal)
{
    CaromVec centre = core_position(world, body);
    if (!(world->paths.at[body].flags & CORE_BOX))
        return vec_add_scaled(centre, normal, -world->paths.at[body].radius);
    CaromVec half = world->shapes.at[body].half;
    if (!(partner & CORE_FIXED)) {
        CaromVec other = core_position(world, partner), other_half = world->shapes.at[partner].half;
        if (!(world->paths.at[partner].flags & CORE_BOX))
            return vec_add_scaled(other, normal, world->paths.at[partner].radius);
        return point_on_box(centre, half, normal,
                            (CoreAabb){vec_sub(other, other_half), vec_add(other, other_half)});
    }
    const CoreEdge *edge = core_partner_edge(world, partner);
    CaromVec start = edge->start, end = vec_add(start, edge->delta);
    double slope = vec_dot(edge->direction, normal);
    bool on_tip = (normal.x == 0 || normal.y == 0) && slope != 0;
    if (on_tip)
        return slope > 0 ? end : start;
    return point_on_box(centre, half, normal,
                        core_aabb_union(core_aabb_around(start, 0), core_aabb_around(end, 0)));
}
