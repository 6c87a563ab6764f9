/* What a large rigid island remembers of its pairs from tick to tick: the manifolds of those that
 * touch, and the gaps of those that are near. In a heap most pairs barely move against each other.
 */
#ifndef CORE_STATE_PAIR_CACHE_H
#define CORE_STATE_PAIR_CACHE_H

#include "state/shape-pair.h"

/* Makes room for every body and contact. */
bool core_pair_cache_reserve(CaromWorld *world);

/* Keeps the manifold that `pair` has at present, if it is one between two polygons. */
void core_contact_cache(CaromWorld *world, CoreContact *contact, const CoreShapePair *pair,
                        const CoreManifold *manifold);

/* The poses of the body and the partner of a `cached` contact, at present. */
void core_contact_poses(const CaromWorld *world, const CoreContact *contact, CorePose poses[2]);

/* Writes its manifold at those poses, unless they have moved more than `drift` since it was cached.
 */
bool core_contact_restore(const CaromWorld *world, const CoreContact *contact,
                          const CorePose poses[2], double drift, CoreManifold *manifold);

/* True only if two bodies, of which one is a polygon, cannot touch within `delay`. */
bool core_bodies_stay_apart(CaromWorld *world, uint32_t body, uint32_t other, double delay);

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

#endif
