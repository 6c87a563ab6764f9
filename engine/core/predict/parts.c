/* Finds when the parts of polygons collide, and when joints reach their limits. */
#include "predict/parts.h"

#include "base/simd.h"
#include "geometry/advancement.h"
#include "geometry/sampling.h"
#include "predict/flying-pair.h"
#include "predict/lane.h"
#include "state/contact.h"
#include "state/crowding.h"
#include "state/joint.h"
#include "state/lock.h"
#include "state/polygon.h"
#include "state/scales.h"
#include "state/shape-pair.h"
#include "state/work.h"

/* Newton's method has found a shock once its gap is below this share of the size. */
#define SHOCK_GAP 1e-9
/* A slow point was left out for closing at an eighth of the slow speed. Half of that is a shock. */
#define SLOW_POINT_SHOCK (1.0 / 16)
/* A dragged wall strikes what is slower than it by more than this share. */
#define CATCH_UP_SHARE 1e-3

enum { MAX_NEWTON_STEPS = 8, TESTS_PER_ADVANCEMENT = 4 };

/* A body whose own prediction is still to come will test the pair then. */
static bool is_left_to(const CaromWorld *world, uint32_t partner)
{
    return world->paths.at[core_partner_body(partner)].flags & CORE_PREDICTION_DUE;
}

/* Both are about to fall, but one is already supported. Were they left until the solver stops that
 * one, a stack would form by a layer a tick, and sag. */
static bool is_stacked(const CaromWorld *world, CorePairId id)
{
    return !id.joint && !core_is_zero(world->accelerations.at[id.body]) &&
           world->bodies.at[id.body].first_contact |
               world->bodies.at[core_partner_body(id.partner)].first_contact;
}

static void search_free_pair(CoreSearch *search, CorePairId id, const CoreShapePair *pair)
{
    const CaromWorld *world = search->world;
    uint32_t lock_id = core_shared_lock(world, id.body, id.partner);
    if (lock_id && !core_lock_is_carried(lock_id))
        return;
    CoreAdvancement query = {
        .seam_margin = core_pair_seam_margin(world, id, pair->size),
        .stacked = is_stacked(world, id),
        .no_contact = true,
        .tick = world->scales.tick,
        .now = world->now,
    };
    /* A point of an arc has no faces for a ghost to be told by, so it gives way itself. */
    if (id.partner & CORE_FIXED &&
        (core_partner_edge(world, id.partner)->is_arc_end || core_is_arc_guard(id)))
        query.depth_limit = -query.seam_margin;
    /* The least margin is for polygons' corners. A disc's impacts stay exact. */
    if (query.depth_limit < 0 || query.seam_margin < CORE_SLOP * pair->size)
        query.seam_margin = 0;
    query.depth_limit = core_lock_depth_limit(lock_id, query.depth_limit, pair->size);
    /* Sampling finds a gap of zero, so nothing may give way, as a corner does to a disc. */
    CoreImpactTime impact = {0, false};
    if (query.depth_limit == 0 &&
        (query.seam_margin == 0 || (pair->shapes[0].count && pair->shapes[1].count)))
        impact =
            core_sample_to_impact(CORE_SIMD_DISPATCH(world, core_sampler), pair, search->delay);
    query.start = impact.delay;
    core_search_offer_pair(
        search, id, impact.certain ? impact : core_advance_to_impact(pair, &query, search->delay));
}

static bool is_crowded_out(const CaromWorld *world, CorePairId id, const CoreShapePair *pair)
{
    if (id.partner & CORE_FIXED ||
        !((world->paths.at[id.body].flags | world->paths.at[id.partner].flags) & CORE_OVERCROWDED))
        return false;
    CoreManifold manifold;
    core_manifold(pair, &pair->poses[0], &pair->poses[1], 0, &manifold);
    return core_crowding_ignores(
        world, id.body, id.partner,
        core_overlap_is_deep(world, id.body, id.partner, manifold.separation, pair->size));
}

/* Whether two convex bodies have a persistent contact, which leaves nothing else to meet. */
static bool is_one_contact(const CaromWorld *world, uint32_t body, uint32_t partner)
{
    const CorePartners *partners = &world->partners.at[body];
    return !(partner & CORE_FIXED) && !partners->unknown &&
           core_partners_may_contain(partners, partner) && core_part_count(world, body) == 1 &&
           core_part_count(world, partner) == 1;
}

/* Whether a body's bounding circle keeps clear of a far larger polygon, as most in a drum do. */
static bool passes_large_polygon(const CoreSearch *search, uint32_t other)
{
    const CaromWorld *world = search->world;
    if (other & CORE_FIXED)
        return false;
    bool swapped = core_is_far_larger(world, other, search->body);
    uint32_t large = swapped ? other : search->body, small = swapped ? search->body : other;
    if (!core_is_far_larger(world, large, small) || !(world->paths.at[large].flags & CORE_POLYGON))
        return false;
    CorePose poses[2];
    core_write_pose(world, large, CORE_POLYGON, world->now, &poses[0]);
    core_write_pose(world, small, 0, world->now, &poses[1]);
    double delay = search->delay;
    if (world->paths.at[large].flags & CORE_OWN_TICK) /* Its tick tests the pair again. */
        delay = core_min(delay, world->rigid_states.at[large].next_tick - world->now);
    return core_polygon_clearance(world, large, core_to_local(&poses[0], poses[1].position)) >
           world->paths.at[small].radius + core_approach_bound(world, large, small, poses, delay);
}

void core_search_parts(CoreSearch *search, uint32_t partner)
{
    CaromWorld *world = search->world;
    uint32_t shared_flags =
        world->paths.at[search->body].flags & world->paths.at[core_partner_body(partner)].flags;
    if (is_left_to(world, partner) || shared_flags & CORE_OVERCROWDED)
        return;
    if (core_search_flying_pair(search, partner) || is_one_contact(world, search->body, partner) ||
        passes_large_polygon(search, partner))
        return;
    CoreShapePair pair;
    core_shape_pair_begin(world, search->body, partner, &pair);
    CorePairId id = core_first_parts(world, search->body, partner, &pair);
    double approach = core_approach_bound(world, id.body, partner, pair.poses, search->delay);
    size_t tests = 0;
    do {
        tests++;
        if (core_parts_are_far(world, id, &pair, approach) || core_pair_contact(world, id))
            continue;
        core_shape_pair_select(world, id, &pair);
        if (!core_pair_is_separated(&pair, approach) && !is_crowded_out(world, id, &pair))
            search_free_pair(search, id, &pair);
        tests += TESTS_PER_ADVANCEMENT;
    } while (search->delay > 0 && core_next_parts(world, &pair, &id));
    core_charge_tests(world, tests);
}

/* When a point closes faster than `slow`, in both its path and its physical velocity. This may
 * overshoot a little: the depth limit is the guarantee. */
static double find_shock(const CaromWorld *world, CorePairId id, const CoreShapePair *pair,
                         double slow, double horizon)
{
    double delay = 0;
    for (int steps = 0; steps < MAX_NEWTON_STEPS && delay < horizon; steps++) {
        CorePose a = core_pose_after(&pair->poses[0], delay);
        CorePose b = core_pose_after(&pair->poses[1], delay);
        CoreTwist physical_a = core_physical_twist_at(world, id.body, world->now + delay);
        CoreTwist physical_b =
            core_physical_twist_at(world, core_partner_body(id.partner), world->now + delay);
        CoreManifold manifold;
        core_manifold(pair, &a, &b, 0, &manifold);
        double step = CORE_NEVER;
        for (uint32_t i = 0; i < manifold.count; i++) {
            const CoreManifoldPoint *point = &manifold.points[i];
            double speed = core_row_speed(&point->normal, &a.velocity, &b.velocity);
            if (core_max(speed, core_row_speed(&point->normal, &physical_a, &physical_b)) >= -slow)
                continue;
            if (point->gap <= SHOCK_GAP * pair->size)
                return delay;
            double acceleration =
                core_gap_acceleration(&manifold, i, &a.velocity, &b.velocity, 0) +
                vec_dot(point->normal.axis, vec_sub(a.acceleration, b.acceleration));
            step = core_min(step, core_time_to_close(point->gap, speed, acceleration));
        }
        delay += step;
    }
    return CORE_NEVER;
}

static bool is_as_solved(const CaromWorld *world, uint32_t body)
{
    return !body || world->paths.at[body].epoch == world->rigid_states.at[body].solved_epoch;
}

/* The speed at which a point's approach is an impact, or CORE_NEVER if it is only support. */
static double shock_speed(const CaromWorld *world, CorePairId id, const CoreContact *contact)
{
    if (contact->ghost || contact->jammed == world->tick_count ||
        (!contact->open_point && core_contact_is_undisturbed(world, contact)))
        return CORE_NEVER;
    return core_pair_shock_speed(world, id) *
           (contact->open_point == CORE_SLOW_POINT ? SLOW_POINT_SHOCK : 1);
}

static void search_persistent(CoreSearch *search, CorePairId id, const CoreContact *contact)
{
    const CaromWorld *world = search->world;
    if (contact->stays_clear && is_as_solved(world, id.body) &&
        is_as_solved(world, core_partner_body(id.partner)))
        return;
    uint32_t lock_id = core_shared_lock(world, id.body, id.partner);
    if (lock_id && !core_lock_is_carried(lock_id))
        return;
    double shock = lock_id ? CORE_NEVER : shock_speed(world, id, contact);
    uint32_t events = contact->heap_lane
                          ? core_lane_possible_events(world, contact, shock, search->delay)
                          : CORE_MAY_SHOCK | CORE_MAY_SINK;
    if (!events)
        return;
    CoreShapePair pair;
    core_shape_pair(world, id, &pair);
    if (events & CORE_MAY_SHOCK && shock < CORE_NEVER)
        core_search_offer_pair(
            search, id, (CoreImpactTime){find_shock(world, id, &pair, shock, search->delay), true});
    CoreAdvancement query = {.depth_limit = core_contact_depth_limit(world, contact),
                             .tick = world->scales.tick,
                             .now = world->now};
    query.depth_limit = core_lock_depth_limit(lock_id, query.depth_limit, pair.size);
    if (events & CORE_MAY_SINK && search->delay > 0)
        core_search_offer_pair(search, id, core_advance_to_impact(&pair, &query, search->delay));
}

void core_search_part_contact(CoreSearch *search, const CoreContact *contact)
{
    if (!is_left_to(search->world, core_contact_other(contact, search->body)))
        search_persistent(search, core_contact_id(contact), contact);
}

void core_search_limits(CoreSearch *search)
{
    const CaromWorld *world = search->world;
    CORE_EACH_JOINT (world, search->body, joint) {
        if (is_left_to(world, core_joint_other(joint, search->body)))
            continue;
        for (int side = 0; side < 2; side++) {
            if (!core_joint_has_limit(joint, side))
                continue;
            CorePairId id = core_limit_id(joint, side);
            if (joint->limits[side].body) {
                search_persistent(search, id, &joint->limits[side]);
                continue;
            }
            CoreShapePair pair;
            core_shape_pair(world, id, &pair);
            search_free_pair(search, id, &pair);
        }
    }
}

void core_search_dragged_wall(CoreSearch *search, uint32_t partner)
{
    const CaromWorld *world = search->world;
    const CoreTwist velocity = core_physical_twist(world, search->body);
    if (world->resting_states.at[search->body].lock_id ||
        vec_length(velocity.linear) >= core_wall_speed_cap(world))
        return;
    CoreShapePair pair;
    core_shape_pair_begin(world, search->body, partner, &pair);
    CorePairId id = core_first_parts(world, search->body, partner, &pair);
    do {
        CoreManifold manifold;
        core_shape_pair_select(world, id, &pair);
        core_manifold(&pair, &pair.poses[0], &pair.poses[1],
                      core_pair_seam_margin(world, id, pair.size), &manifold);
        const CoreManifoldPoint *point = &manifold.points[0];
        const CoreTwist wall = {core_wall_velocity(world, partner, point->position), 0};
        if (!manifold.corners_only && point->gap < CORE_SLOP * pair.size &&
            vec_dot(wall.linear, point->normal.axis) > 0 &&
            core_row_speed(&point->normal, &velocity, &wall) <
                -CATCH_UP_SHARE * vec_length(wall.linear))
            core_search_offer_pair(search, id, (CoreImpactTime){0, true});
    } while (core_next_parts(world, &pair, &id));
}
