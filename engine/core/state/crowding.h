/* The limit on contacts among bodies that were placed on top of each other.
 *
 * n coincident bodies would have n^2 / 2 contacts, and a tick cannot pause. So a body counts its
 * contacts with bodies that are not much smaller, of which only a dozen fit round it without
 * overlapping. With many more it is overcrowded, and ignores further such bodies until it has
 * pushed some away. Walls are never ignored. */
#ifndef CORE_STATE_CROWDING_H
#define CORE_STATE_CROWDING_H

#include "state/path.h"

/* A polygon may touch each neighbour with several parts. */
enum { CORE_MAX_CROWDING = 32, CORE_MAX_DISC_CROWDING = 16 };

/* Points at steps of this angle, and at the root of their index, fill a disc evenly. */
#define CORE_GOLDEN_ANGLE 2.399963229728653

/* Polygons that lie on each other also have many parts that only just touch. */
static inline bool core_overlap_is_deep(const CaromWorld *world, uint32_t body, uint32_t other,
                                        double gap, double size)
{
    const CorePath *a = &world->paths.at[body], *b = &world->paths.at[other];
    return gap < -CORE_DEEP_OVERLAP * size ||
           (a->flags & b->flags & CORE_POLYGON &&
            vec_distance(core_position(world, body), core_position(world, other)) <
                core_min(a->radius, b->radius) / 2);
}

/* Whether a contact with `other` counts towards the crowding of `body`. Any number of long, thin
 * polygons can stand on one body, so they count only if they overlap it deeply. */
static inline bool core_crowds(const CaromWorld *world, uint32_t other, uint32_t body, bool deep)
{
    double size = deep ? world->paths.at[other].radius : core_body_size(world, other);
    return 2 * size >= world->paths.at[body].radius;
}

/* The normal of a new contact between coincident bodies. It differs from pair to pair: many that
 * all parted along one line would jam between two walls. */
static inline CaromVec core_parting_direction(const CaromWorld *world, uint32_t body,
                                              uint32_t other)
{
    if (!(world->bodies.at[body].first_contact | world->bodies.at[other].first_contact))
        return vec(1, 0);
    CoreRotation own = core_rotation(CORE_GOLDEN_ANGLE * body),
                 others = core_rotation(CORE_GOLDEN_ANGLE * other);
    CaromVec apart =
        vec_sub(core_rotate(own, vec(sqrt(body), 0)), core_rotate(others, vec(sqrt(other), 0)));
    return vec_scale(apart, 1 / vec_length(apart));
}

static inline void core_crowding_add(CaromWorld *world, uint32_t body, int change)
{
    uint32_t *flags = &world->paths.at[body].flags;
    uint32_t crowding = world->shapes.at[body].crowding += change;
    uint32_t most = *flags & CORE_POLYGON ? CORE_MAX_CROWDING : CORE_MAX_DISC_CROWDING;
    *flags = crowding >= most ? *flags | CORE_OVERCROWDED : *flags & ~CORE_OVERCROWDED;
}

/* Whether two bodies with no contact ignore each other. One that is not overcrowded itself still
 * hits an overcrowded one from outside. */
static inline bool core_crowding_ignores(const CaromWorld *world, uint32_t body, uint32_t other,
                                         bool deep)
{
    bool first = world->paths.at[body].flags & CORE_OVERCROWDED;
    bool second = world->paths.at[other].flags & CORE_OVERCROWDED;
    if (first && second)
        return true;
    return deep && ((first && core_crowds(world, other, body, true)) ||
                    (second && core_crowds(world, body, other, true)));
}

#endif
