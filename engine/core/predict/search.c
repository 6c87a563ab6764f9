#include "predict/search.h"

#include "broad-phase/grid.h"
#include "geometry/separation.h"
#include "geometry/time-of-impact.h"
#include "state/contact.h"
#include "state/pair.h"
#include "state/path.h"

/* Two events this share of a tick apart are one. */
#define INSTANT 1e-9

CORE_INLINE CoreApproach approach_of(const CoreSearch *search, uint32_t other)
{
    const CaromWorld *world = search->world;
    CaromVec velocity = core_path_velocity_at(world, other, world->now);
    return (CoreApproach){
        .velocity = vec_sub(search->velocity, velocity),
        .acceleration = vec_sub(search->acceleration, world->accelerations.at[other]),
        .place = core_taxicab(search->position),
        .speed = core_taxicab(search->velocity) + core_taxicab(velocity),
        .instant = INSTANT * world->scales.tick,
    };
}

CORE_INLINE void offer_meeting(CoreSearch *search, const CorePair *pair,
                               const CoreApproach *approach, uint32_t partner)
{
    CoreMeeting meeting = core_approach(pair, approach, search->delay);
    double now = search->world->now;
    bool stuck = now + meeting.delay == now;
    core_search_offer(search, meeting.delay, meeting.certain || stuck ? CORE_MEET : CORE_LOOK_AGAIN,
                      partner);
}

static double sink_of(const CaromWorld *world, uint32_t body)
{
    return world->paths.at[body].flags & (CORE_TICKED | CORE_ASLEEP) ? world->holds.at[body].sink
                                                                     : 0;
}

CORE_INLINE void search_loose(CoreSearch *search, CorePair *pair, uint32_t partner)
{
    const CaromWorld *world = search->world;
    uint32_t other = core_partner_body(partner);
    CoreApproach approach = approach_of(search, other);
    approach.loose = true;
    if (pair->kind != CORE_PAIR_ROUND)
        pair->sink = core_min(core_max(sink_of(world, search->body), sink_of(world, other)),
                              CORE_DEEPEST_SINK * pair->size);
    offer_meeting(search, pair, &approach, partner);
}

/* Spares two discs the general case. */
CORE_INLINE void find_pair(const CoreSearch *search, uint32_t partner, CorePair *pair)
{
    const CaromWorld *world = search->world;
    uint32_t other = core_partner_body(partner);
    const CorePath *path = &world->paths.at[search->body], *other_path = &world->paths.at[other];
    if (!other || (path->flags | other_path->flags) & CORE_BOX) {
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
    CorePair pair;
    find_pair(search, other, &pair);
    search_loose(search, &pair, other);
}

/* Whether the body's bounding circle keeps clear of a segment, or of the disc that a ring bounds.
 */
static inline bool passes_by(CoreSearch *search, const CoreFeature *feature, double radius)
{
    CaromVec offset = core_search_offset_from(search, feature);
    double distance = vec_length(offset), gap = distance - feature->radius - radius;
    if (gap <= 0 ||
        !core_search_stays_open(search, gap * distance, vec_dot(offset, search->velocity),
                                vec_dot(offset, search->acceleration)))
        return false;
    search->leeway = core_min(search->leeway, gap);
    return true;
}

static void search_feature(CoreSearch *search, uint32_t index)
{
    const CaromWorld *world = search->world;
    bool box = world->paths.at[search->body].flags & CORE_BOX;
    for (uint32_t corner = 0; corner < CORE_CORNERS; corner++) {
        uint32_t partner = core_fixed_partner(index, corner);
        bool lasting = world->bodies.at[search->body].first_contact &&
                       core_contact_exists(world, search->body, partner);
        if (lasting && !box)
            return;
        CorePair pair = core_pair_with_feature(world, search->body, search->position,
                                               &world->features.at[index], corner);
        bool inside = pair.kind == CORE_PAIR_INSIDE;
        if (!lasting) {
            CoreSeparation separation = core_separation(&pair, pair.offset);
            search->leeway = core_min(search->leeway, separation.gap);
            if (inside || !core_search_stays_open(search, separation.gap,
                                                  vec_dot(separation.normal, search->velocity),
                                                  vec_dot(separation.normal, search->acceleration)))
                search_loose(search, &pair, partner);
        }
        if (!box || !inside)
            return;
    }
}

/* A large body looks only one fine cell ahead, as each look covers many of them. */
static void search_finer_level(CoreSearch *search, uint32_t index, CoreVisitor *visitor)
{
    CaromWorld *world = search->world;
    const CoreLevel *level = &world->grid.levels[index];
    double radius = world->paths.at[search->body].radius, margin = level->cell;
    double delay =
        core_fall(margin, -vec_length(search->velocity), -vec_length(search->acceleration));
    core_search_offer(search, core_later(world->now, delay) - world->now, CORE_LOOK_AGAIN, 0);
    search->leeway = core_min(search->leeway, margin);
    core_grid_visit(world, index,
                    core_box_around(search->position, radius + margin + level->largest_radius),
                    visitor, search);
}

void core_search_features(CoreSearch *search)
{
    CaromWorld *world = search->world;
    CoreGrid *grid = &world->grid;
    const CorePath *path = &world->paths.at[search->body];
    uint32_t own = core_level_of(path);
    CoreFeatureList features =
        core_grid_features(grid, &grid->levels[own], world->plans.at[search->body].cell);
    if (own == 0)
        grid->looks += features.end - features.begin;
    for (const uint32_t *index = features.begin; index != features.end; index++)
        if (!passes_by(search, &world->features.at[*index], path->radius))
            search_feature(search, *index);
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
        CoreBox box = core_grid_cell_box(&grid->levels[own], world->plans.at[search->body].cell);
        core_grid_visit(world, index,
                        core_box_widen(box, path->radius + grid->levels[index].largest_radius),
                        visitor, search);
    }
}

void core_search_contact(CoreSearch *search, const CoreContact *contact)
{
    const CaromWorld *world = search->world;
    uint32_t partner = core_contact_other(contact, search->body);
    CorePair pair;
    find_pair(search, partner, &pair);
    CoreApproach approach = approach_of(search, core_partner_body(partner));
    CoreSeparation separation = pair.kind == CORE_PAIR_ROUND
                                    ? core_round_separation(pair.offset, pair.radius)
                                    : core_separation(&pair, pair.offset);
    double speed = vec_dot(separation.normal, approach.velocity);
    bool shocked = core_contact_shocked(world, contact, -speed - contact->bend);
    approach.wall = shocked ? 0 : core_contact_wall(world, contact);
    if (pair.kind == CORE_PAIR_INSIDE ||
        !core_search_stays_open(search, separation.gap - approach.wall, speed,
                                vec_dot(separation.normal, approach.acceleration)))
        offer_meeting(search, &pair, &approach, partner);
}
