/* Takes the impact that the other body has found, or else samples each pair of parts. */
#include "predict/flying-pair.h"

#include "base/simd.h"
#include "geometry/sampling.h"
#include "state/polygon.h"
#include "state/scales.h"

enum {
    NOT_IN_FLIGHT = CORE_TICKED | CORE_OWN_TICK | CORE_ASLEEP | CORE_OVERCROWDED,
    /* So few need not be charged as work. */
    MAX_PART_PAIRS = 4,
};

/* Returns whether the other body's own event is an impact with this one, on its present path. */
static bool offer_known_impact(CoreSearch *search, uint32_t other)
{
    const CaromWorld *world = search->world;
    const CorePrediction *its = &world->predictions.at[other];
    if (its->kind != CORE_NEXT_IMPACT || its->partner != search->body ||
        its->partner_epoch != world->paths.at[search->body].epoch)
        return false;
    double time = core_queue_time(&world->queue, other);
    core_search_offer_pair(
        search, (CorePairId){other, search->body, {its->detail, its->detail >> 16}, NULL},
        (CoreImpactTime){time - world->now, true});
    return time < CORE_NEVER;
}

bool core_search_flying_pair(CoreSearch *search, uint32_t other)
{
    CaromWorld *world = search->world;
    uint32_t body = search->body;
    if (other & CORE_FIXED || !world->fast_paths.flying_pairs ||
        (world->paths.at[body].flags | world->paths.at[other].flags) & NOT_IN_FLIGHT)
        return false;
    if (offer_known_impact(search, other))
        return true;
    uint32_t counts[] = {core_part_count(world, body), core_part_count(world, other)};
    if (counts[0] * counts[1] > MAX_PART_PAIRS)
        return false;
    CoreShapePair pair;
    pair.kind = CORE_CONTACT_SOLID;
    pair.size = core_min(core_body_size(world, body), core_body_size(world, other));
    core_write_motion(world, body, CORE_POLYGON, world->now, &pair.poses[0]);
    core_write_motion(world, other, CORE_POLYGON, world->now, &pair.poses[1]);
    const CoreSampler *sampler = CORE_SIMD_DISPATCH(world, core_sampler);
    for (CorePairId id = {.body = body, .partner = other}; id.parts[1] < counts[1]; id.parts[1]++) {
        core_write_convex(world, other, id.parts[1], &pair.shapes[1]);
        for (id.parts[0] = 0; id.parts[0] < counts[0]; id.parts[0]++) {
            core_write_convex(world, body, id.parts[0], &pair.shapes[0]);
            CoreImpactTime impact = core_sample_to_impact(sampler, &pair, search->delay);
            if (!impact.certain)
                return false;
            core_search_offer_pair(search, id, impact);
        }
    }
    return true;
}
