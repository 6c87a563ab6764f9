/* Describes any two things that can collide as a CoreShapePair, for the functions of geometry/. */
#ifndef CORE_STATE_SHAPE_PAIR_H
#define CORE_STATE_SHAPE_PAIR_H

#include "state/polygon.h"

/* As the second part: the inside of a ring. The first is then one of a polygon's corners. */
#define CORE_INSIDE_RING UINT16_MAX
/* Against an arc, a polygon's second part is 0 for the outside, and n for the inside at the n-th
 * vertex of its first. This and the next stand for the guards of the arc's ends. */
#define CORE_ARC_GUARD (UINT16_MAX - 2)

/* A convex part of a body and one of its partner, or a limit of a joint. */
typedef struct {
    uint32_t body, partner;
    uint16_t parts[2]; /* For a joint, the first is the side of the limit. */
    CoreJoint *joint;  /* Or NULL. */
} CorePairId;

static inline bool core_is_arc_guard(CorePairId id)
{
    return id.parts[1] == CORE_ARC_GUARD || id.parts[1] == CORE_ARC_GUARD + 1;
}

static inline CorePairId core_contact_id(const CoreContact *contact)
{
    return (CorePairId){
        contact->body, contact->partner, {contact->parts[0], contact->parts[1]}, NULL};
}

static inline CorePairId core_limit_id(CoreJoint *joint, int side)
{
    return (CorePairId){joint->bodies[0], joint->bodies[1], {side, 0}, joint};
}

/* The pair as it is at present. */
void core_shape_pair(const CaromWorld *world, CorePairId id, CoreShapePair *pair);

/* The same in two steps, for several parts of the same two objects. A body need not be at its
 * pose. */
void core_shape_pair_begin(const CaromWorld *world, uint32_t body, uint32_t partner,
                           CoreShapePair *pair);
void core_shape_pair_select(const CaromWorld *world, CorePairId id, CoreShapePair *pair);

/* Like core_shape_pair_begin, for an edge that need not be the world's. */
void core_shape_pair_with_edge(const CaromWorld *world, uint32_t body, const CoreEdge *edge,
                               CoreShapePair *pair);

/* The first pair of parts of two objects, and each one after it. `pair` is as begun. */
CorePairId core_first_parts(const CaromWorld *world, uint32_t body, uint32_t partner,
                            const CoreShapePair *pair);
bool core_next_parts(const CaromWorld *world, const CoreShapePair *pair, CorePairId *id);

/* Whether the parts' bounding circles are more than `gap` apart. `pair` is as begun. */
bool core_parts_are_far(const CaromWorld *world, CorePairId id, const CoreShapePair *pair,
                        double gap);

/* The least gap between such an edge and any part of a body that is placed at `position`. With
 * `pushes`, each part that overlaps moves `position` out. */
double core_gap_to_edge(const CaromWorld *world, uint32_t body, CaromVec *position,
                        const CoreEdge *edge, bool pushes);

/* NULL if the pair has no persistent contact. It may have the two sides swapped. */
CoreContact *core_pair_contact(const CaromWorld *world, CorePairId id);

double core_pair_restitution(const CaromWorld *world, CorePairId id);
double core_pair_friction(const CaromWorld *world, CorePairId id);

/* How deep a corner may lie in the other shape and still count as a seam. */
double core_pair_seam_margin(const CaromWorld *world, CorePairId id, double size);

/* The manifold at present. A `contact`, which may be NULL, meets `corners_only` only if its normal
 * has jumped to another face, as when a box slides just clear of a seam. Returns the seam margin.
 */
double core_pair_manifold(const CaromWorld *world, CorePairId id, const CoreShapePair *pair,
                          const CoreContact *contact, CoreManifold *manifold);

/* The slip along the manifold's tangent that a conveyor asks for. */
double core_pair_surface_speed(const CaromWorld *world, CorePairId id,
                               const CoreManifold *manifold);

/* That of a dragged wall at `point`. Zero for any other partner. */
CaromVec core_wall_velocity(const CaromWorld *world, uint32_t partner, CaromVec point);

/* The most that any two points of a body and its partner can near each other within `delay`. */
static inline double core_approach_bound(const CaromWorld *world, uint32_t body, uint32_t partner,
                                         const CorePose poses[2], double delay)
{
    const CorePose *a = &poses[0], *b = &poses[1];
    double speed = vec_distance(a->velocity.linear, b->velocity.linear) +
                   fabs(a->velocity.angular) * world->paths.at[body].radius +
                   fabs(b->velocity.angular) * world->paths.at[core_partner_body(partner)].radius;
    delay = core_min(delay, FLT_MAX);
    return (speed + core_manhattan(vec_sub(a->acceleration, b->acceleration)) * delay / 2) * delay;
}

/* A world need not have rigid states. */
static inline bool core_in_large_island(const CaromWorld *world, uint32_t body)
{
    return world->paths.at[body].flags & CORE_OWN_TICK &&
           world->rigid_states.at[body].in_large_island;
}

/* Whether a body of a large island is far larger than another. Their events are then the other's,
 * so that an impact between them need not make the large one search again. */
static inline bool core_dwarfs(const CaromWorld *world, uint32_t body, uint32_t other)
{
    return other && core_is_far_larger(world, body, other) && core_in_large_island(world, body) &&
           world->paths.at[body].flags & CORE_CONSTRAINED;
}

/* The least approach that crosses a persistent contact as an impact. In a large island, as between
 * discs, its rebound must be more than slow too. */
double core_pair_shock_speed(const CaromWorld *world, CorePairId id);

static inline bool core_wall_is_dragged(const CaromWorld *world, uint32_t partner)
{
    uint32_t edge = partner ^ CORE_FIXED;
    return edge < world->edge_velocities.count &&
           world->now < world->edge_velocities.at[edge].end_time;
}

#endif
