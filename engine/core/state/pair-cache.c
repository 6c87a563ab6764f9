/* Fills the caches of manifolds and gaps, and tests whether their entries still hold. */
#include "state/pair-cache.h"

#include "geometry/advancement.h"
#include "state/contact.h"
#include "state/polygon.h"

/* A float may round up by less than this share. */
#define FLOAT_ROUNDING 1e-6

/* With more pairs of parts, the bounding circles of the parts are the quicker test. */
enum { MAX_PART_PAIRS = 4 };

bool core_pair_cache_reserve(CaromWorld *world)
{
    return CORE_EXTEND(world->cached_manifolds, world->contacts.count) &&
           CORE_EXTEND(world->cached_gaps, world->paths.count);
}

void core_contact_poses(const CaromWorld *world, const CoreContact *contact, CorePose poses[2])
{
    core_write_pose(world, contact->body, CORE_POLYGON, world->now, &poses[0]);
    if (contact->partner & CORE_FIXED)
        poses[1] = core_fixed_pose(core_partner_edge(world, contact->partner)->start);
    else
        core_write_pose(world, contact->partner, CORE_POLYGON, world->now, &poses[1]);
}

void core_contact_cache(CaromWorld *world, CoreContact *contact, const CoreShapePair *pair,
                        const CoreManifold *manifold)
{
    contact->cached = pair->kind == CORE_CONTACT_SOLID && pair->shapes[0].count &&
                      pair->shapes[1].count && manifold->kind != CORE_BETWEEN_POINTS &&
                      manifold->curvature == 0 && !manifold->corners_only;
    if (!contact->cached)
        return;
    CorePose poses[2];
    core_contact_poses(world, contact, poses);
    core_manifold_cache(manifold, &poses[0], &poses[1],
                        &world->cached_manifolds.at[contact - world->contacts.at]);
}

bool core_contact_restore(const CaromWorld *world, const CoreContact *contact,
                          const CorePose poses[2], double drift, CoreManifold *manifold)
{
    const CoreCachedManifold *cached = &world->cached_manifolds.at[contact - world->contacts.at];
    if (!(core_pose_drift(cached->pose, core_relative_pose(&poses[1], &poses[0]),
                          world->paths.at[contact->body].radius) < drift))
        return false;
    core_manifold_restore(cached, &poses[0], &poses[1], manifold);
    return true;
}

static double measure_gap(const CaromWorld *world, uint32_t body, uint32_t other,
                          CoreShapePair *pair)
{
    CorePairId id = {.body = body, .partner = other};
    double gap = CORE_NEVER;
    do {
        core_write_convex(world, body, id.parts[0], &pair->shapes[0]);
        core_write_convex(world, other, id.parts[1], &pair->shapes[1]);
        gap = core_min(gap, core_pair_separation(pair));
    } while (core_next_parts(world, pair, &id));
    return gap;
}

static CoreCachedGap *find_gap(CoreCachedGaps *cache, uint32_t other)
{
    CoreCachedGap *found = NULL;
    for (int i = 0; i < CORE_CACHED_GAPS; i++)
        found = cache->gaps[i].other == other ? &cache->gaps[i] : found;
    return found;
}

bool core_bodies_stay_apart(CaromWorld *world, uint32_t body, uint32_t other, double delay)
{
    uint32_t first = body < other ? body : other, second = body ^ other ^ first;
    if (!world->use_caches || first >= world->cached_gaps.count ||
        core_part_count(world, body) * core_part_count(world, other) > MAX_PART_PAIRS)
        return false;
    CoreCachedGaps *cache = &world->cached_gaps.at[first];
    if (cache->shapes_defined != world->shapes_defined)
        *cache = (CoreCachedGaps){.shapes_defined = world->shapes_defined};
    CoreCachedGap *known = find_gap(cache, second);
    if (!known && core_partners_may_contain(&world->partners.at[body], other))
        return false;
    CoreShapePair pair;
    pair.kind = CORE_CONTACT_SOLID;
    core_write_pose(world, first, CORE_POLYGON, world->now, &pair.poses[0]);
    core_write_pose(world, second, CORE_POLYGON, world->now, &pair.poses[1]);
    CoreRelativePose pose = core_relative_pose(&pair.poses[0], &pair.poses[1]);
    double approach = core_approach_bound(world, first, second, pair.poses, delay);
    if (known &&
        known->gap - core_pose_drift(known->pose, pose, world->paths.at[second].radius) > approach)
        return true;
    double gap = measure_gap(world, first, second, &pair) * (1 - FLOAT_ROUNDING);
    bool apart = gap > approach;
    if (!known && apart)
        known = &cache->gaps[cache->oldest++ % CORE_CACHED_GAPS];
    if (known)
        *known = (CoreCachedGap){apart ? second : 0, (float)gap, pose};
    return apart;
}
