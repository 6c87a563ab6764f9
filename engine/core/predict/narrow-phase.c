/* The narrow phase of a prediction: one body against a neighbour, an edge or a contact. */
#include "predict/narrow-phase.h"

#include "broad-phase/grid.h"
#include "geometry/separation.h"
#include "geometry/time-of-impact.h"
#include "predict/arc.h"
#include "predict/parts.h"
#include "state/contact.h"
#include "state/crowding.h"
#include "state/joint.h"
#include "state/lock.h"
#include "state/mounting.h"
#include "state/pair.h"
#include "state/path.h"
#include "state/shape-pair.h"
#include "state/work.h"

/* Times this share of a tick apart count as equal. */
#define INSTANT 1e-9
/* Corners and pegs shrink by these shares of a disc's size and coordinates, so that it passes those
 * that are exactly in line. */
#define FLUSH 1e-13
#define FLUSH_ROUNDING (8 * DBL_EPSILON)
/* As a share of a large body's radius, however fine the cells of the others are. */
#define MIN_LOOK_AHEAD (1.0 / 32)

CORE_INLINE CoreToiInput toi_input(const CoreSearch *search, uint32_t other)
{
    const CaromWorld *world = search->world;
    CaromVec velocity = core_path_velocity_at(world, other, world->now);
    return (CoreToiInput){
        .velocity = vec_sub(search->velocity, velocity),
        .acceleration = vec_sub(search->acceleration, world->accelerations.at[other]),
        .coordinate_size = core_manhattan(search->position),
        .speed = core_manhattan(search->velocity) + core_manhattan(velocity),
        .instant = INSTANT * world->scales.tick,
    };
}

CORE_INLINE void offer_impact(CoreSearch *search, const CorePair *pair, const CoreToiInput *input,
                              uint32_t partner)
{
    CoreImpactTime toi =
        pair->segment && pair->segment->bulge != 0
            ? core_time_to_arc(pair->segment, pair->size, search->position, input, search->delay)
            : core_time_of_impact(pair, input, search->delay);
    double now = search->world->now;
    bool stuck = now + toi.delay == now;
    core_search_offer(search, toi.delay,
                      toi.certain || stuck ? CORE_NEXT_IMPACT : CORE_NEXT_RECHECK, partner);
}

static double seam_margin_of(const CaromWorld *world, uint32_t body)
{
    return world->paths.at[body].flags & (CORE_TICKED | CORE_OWN_TICK | CORE_ASLEEP)
               ? world->resting_states.at[body].seam_margin
               : 0;
}

CORE_INLINE void search_pair(CoreSearch *search, CorePair *pair, uint32_t partner)
{
    const CaromWorld *world = search->world;
    uint32_t other = core_partner_body(partner);
    CoreToiInput input = toi_input(search, other);
    input.no_contact = true;
    double flush = FLUSH * pair->size + FLUSH_ROUNDING * input.coordinate_size;
    if (pair->kind == CORE_PAIR_CAPSULE)
        pair->seam_margin = core_min(core_max(seam_margin_of(world, search->body), flush),
                                     CORE_MAX_SEAM_MARGIN * pair->size);
    else if (pair->kind == CORE_PAIR_ROUND && !other)
        pair->radius -= core_min(flush, CORE_SLOP * pair->size);
    offer_impact(search, pair, &input, partner);
}

/* Like core_pair, with a fast path for two discs. */
CORE_INLINE void find_pair(const CoreSearch *search, uint32_t partner, CorePair *pair)
{
    const CaromWorld *world = search->world;
    uint32_t other = core_partner_body(partner);
    const CorePath *path = &world->paths.at[search->body], *other_path = &world->paths.at[other];
    if (!other) {
        *pair = core_pair(world, search->body, partner);
        return;
    }
    *pair = (CorePair){
        .kind = CORE_PAIR_ROUND,
        .offset = vec_sub(search->position, core_position(world, other)),
        .radius = path->radius + other_path->radius,
        .size = core_min(path->radius, other_path->radius),
    };
}

void core_search_body(CoreSearch *search, uint32_t other)
{
    const CaromWorld *world = search->world;
    if (search->delay == 0 || core_layers_differ(world, search->body, other))
        return;
    uint32_t flags = world->paths.at[search->body].flags,
             other_flags = world->paths.at[other].flags;
    if (flags & other_flags & CORE_SPREADING ||
        (flags & other_flags & CORE_JOINTED && core_joint_exempts(world, search->body, other)))
        return;
    if ((flags | other_flags) & CORE_POLYGON) {
        core_search_parts(search, other);
        return;
    }
    if (flags & CORE_OWN_TICK && core_shared_lock(world, search->body, other))
        return;
    CorePair pair;
    find_pair(search, other, &pair);
    if ((flags | other_flags) & CORE_OVERCROWDED) {
        bool deep = core_separation(&pair, pair.offset).gap < -CORE_DEEP_OVERLAP * pair.size;
        if (core_crowding_ignores(world, search->body, other, deep))
            return;
    }
    search_pair(search, &pair, other);
}

/* Whether the body's bounding circle keeps clear of a segment, or of what a ring or an arc
 * bounds. */
static inline bool passes_by(const CoreSearch *search, const CoreEdge *edge, double radius)
{
    CaromVec offset = core_search_offset_from(search, edge);
    double distance = vec_length(offset), gap = distance - edge->radius - radius;
    return gap > 0 &&
           core_search_stays_open(search, gap * distance, vec_dot(offset, search->velocity),
                                  vec_dot(offset, search->acceleration));
}

static void search_edge(CoreSearch *search, uint32_t index)
{
    const CaromWorld *world = search->world;
    const CorePath *path = &world->paths.at[search->body];
    uint32_t partner = CORE_FIXED | index;
    if (core_passes_through(world, search->body, index))
        return;
    if (path->flags & CORE_POLYGON) {
        core_search_parts(search, partner);
        return;
    }
    if (world->bodies.at[search->body].first_contact &&
        core_contact_exists(world, search->body, partner))
        return;
    CorePair pair = core_pair_with_edge(path->radius, search->position, &world->edges.at[index]);
    CoreSeparation separation = core_separation(&pair, pair.offset);
    if (pair.kind == CORE_PAIR_INSIDE ||
        !core_search_stays_open(search, separation.gap,
                                vec_dot(separation.normal, search->velocity),
                                vec_dot(separation.normal, search->acceleration)))
        search_pair(search, &pair, partner);
}

/* A large body predicts only a short way ahead, as each query covers many fine cells. */
static void search_finer_level(CoreSearch *search, uint32_t index, CoreVisitor *visitor)
{
    CaromWorld *world = search->world;
    const CoreLevel *level = &world->grid.levels[index];
    double radius = world->paths.at[search->body].radius;
    double margin =
        core_max(core_grid_cell_width(level, search->position), MIN_LOOK_AHEAD * radius);
    double delay = core_time_to_close(margin, -vec_length(search->velocity),
                                      -vec_length(search->acceleration));
    core_search_offer(search, core_later(world->now, delay) - world->now, CORE_NEXT_RECHECK, 0);
    core_grid_visit(world, index,
                    core_aabb_around(search->position, radius + margin + level->largest_radius),
                    visitor, search);
}

void core_search_edges(CoreSearch *search)
{
    CaromWorld *world = search->world;
    CoreGrid *grid = &world->grid;
    const CorePath *path = &world->paths.at[search->body];
    uint32_t own = core_level_of(path);
    CoreEdgeList edges = core_grid_edges_near(world, search->body);
    core_charge_tests(world, edges.end - edges.begin);
    if (own == 0)
        grid->candidates += edges.end - edges.begin;
    for (const uint32_t *index = edges.begin; index != edges.end; index++)
        if (!passes_by(search, &world->edges.at[*index], path->radius))
            search_edge(search, *index);
    if (world->now < world->walls_dragged_until)
        for (const uint32_t *index = edges.begin; index != edges.end; index++)
            if (core_wall_is_dragged(world, CORE_FIXED | *index) &&
                !core_passes_through(world, search->body, *index))
                core_search_dragged_wall(search, CORE_FIXED | *index);
}

void core_search_other_levels(CoreSearch *search, CoreVisitor *visitor)
{
    CaromWorld *world = search->world;
    const CoreGrid *grid = &world->grid;
    const CorePath *path = &world->paths.at[search->body];
    uint32_t own = core_level_of(path);
    for (uint32_t index = 0; index < own; index++)
        search_finer_level(search, index, visitor);
    for (uint32_t index = own + 1; index < grid->level_count; index++) {
        CoreAabb box =
            core_grid_cell_aabb(&grid->levels[own], world->predictions.at[search->body].cell);
        core_grid_visit(world, index,
                        core_aabb_expand(box, path->radius + grid->levels[index].largest_radius),
                        visitor, search);
    }
}

void core_search_contact(CoreSearch *search, const CoreContact *contact)
{
    const CaromWorld *world = search->world;
    uint32_t partner = core_contact_other(contact, search->body);
    if ((world->paths.at[search->body].flags | world->paths.at[core_partner_body(partner)].flags) &
        CORE_POLYGON) {
        core_search_part_contact(search, contact);
        return;
    }
    CorePair pair;
    find_pair(search, partner, &pair);
    CoreToiInput input = toi_input(search, core_partner_body(partner));
    CoreSeparation separation = pair.kind == CORE_PAIR_ROUND
                                    ? core_round_separation(pair.offset, pair.radius)
                                    : core_separation(&pair, pair.offset);
    double speed = vec_dot(separation.normal, input.velocity);
    bool is_shock = core_contact_is_shock(world, contact, -speed - contact->curvature_speed);
    input.depth_limit = is_shock ? 0 : core_contact_depth_limit(world, contact);
    if (!is_shock && !(partner & CORE_FIXED) && !(world->paths.at[partner].flags & CORE_OWN_TICK))
        input.depth_limit = core_min(input.depth_limit, -core_disc_skin(world) * pair.size);
    if (world->paths.at[search->body].flags & CORE_OWN_TICK)
        input.depth_limit = core_lock_depth_limit(core_shared_lock(world, search->body, partner),
                                                  input.depth_limit, pair.size);
    if (pair.kind == CORE_PAIR_INSIDE ||
        !core_search_stays_open(search, separation.gap - input.depth_limit, speed,
                                vec_dot(separation.normal, input.acceleration)))
        offer_impact(search, &pair, &input, partner);
}
