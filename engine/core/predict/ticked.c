#include "predict/ticked.h"

#include "broad-phase/grid.h"
#include "geometry/bounce.h"
#include "predict/filter.h"
#include "predict/flight.h"
#include "predict/search.h"
#include "state/contact.h"
#include "state/path.h"

/* A body that covers more than this share of its radius in a tick outruns any leeway in a crowd. */
#define HASTY_TRAVEL 0.02

static void search_exit(CoreSearch *search, CoreRoom room)
{
    CaromVec offset = vec_sub(search->position, room.middle);
    CaromVec velocity = search->velocity, pull = search->acceleration;
    search->leeway = core_min(room.half.x - fabs(offset.x), room.half.y - fabs(offset.y));
    if (search->leeway > search->travel)
        return;
    const double gaps[] = {room.half.x + offset.x, room.half.x - offset.x, room.half.y + offset.y,
                           room.half.y - offset.y};
    const double speeds[] = {velocity.x, -velocity.x, velocity.y, -velocity.y};
    const double pulls[] = {pull.x, -pull.x, pull.y, -pull.y};
    uint32_t sides = 0;
    for (int side = 0; side < 4; side++)
        sides |= !core_search_stays_open(search, gaps[side], speeds[side], pulls[side]) << side;
    for (; sides; sides &= sides - 1) {
        int side = __builtin_ctz(sides);
        double delay = core_fall(gaps[side], speeds[side], pulls[side]);
        if (delay < search->delay) {
            core_search_offer(search, delay, CORE_CROSS, 0);
            search->world->plans.at[search->body].side = side;
        }
    }
}

/* A cheap proof, for most contacts of discs, that neither a shock nor the wall comes in time. */
static inline bool stays_quiet(const CoreSearch *search, const CoreContact *contact)
{
    const CaromWorld *world = search->world;
    uint32_t partner = core_contact_other(contact, search->body);
    uint32_t other = core_partner_body(partner);
    const CorePath *own = &world->paths.at[search->body], *path = &world->paths.at[other];
    if ((own->flags | path->flags) & CORE_BOX)
        return false;
    CaromVec offset, velocity = search->velocity, pull = search->acceleration;
    double reach = own->radius + core_contact_wall(world, contact);
    if (other) {
        offset = vec_sub(search->position, core_position(world, other));
        velocity = vec_sub(velocity, core_path_velocity_at(world, other, world->now));
        pull = vec_sub(pull, world->accelerations.at[other]);
        reach += path->radius;
    } else {
        const CoreFeature *feature = core_partner_feature(world, partner);
        offset = core_search_offset_from(search, feature);
        reach += feature->radius;
    }
    /* Within a ring, or past the wall, this is negative. */
    double clearance = core_clearance_squared(offset, reach), closing = vec_dot(offset, velocity);
    double fall = core_min(closing, 0) + core_min(vec_dot(offset, pull), 0) * search->delay / 2;
    bool settled = own->flags & (other ? path : own)->flags & CORE_SETTLED;
    return (clearance + 2 * fall * search->delay > 0) &
           (settled | (-closing < world->scales.slow * reach));
}

static void search_contacts(CoreSearch *search)
{
    CORE_EACH_CONTACT (search->world, search->body, contact)
        if (!stays_quiet(search, contact))
            core_search_contact(search, contact);
}

/* A CoreVisitor whose context is the search. */
static void search_loose_bodies(void *context, const uint32_t *bodies, uint32_t count)
{
    CoreSearch *search = context;
    CaromWorld *world = search->world;
    const CorePath *paths = world->paths.at;
    uint32_t *loose = world->grid.found.at, kept = 0;
    bool any_in_flight = false;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t other = bodies[i];
        loose[kept] = other;
        kept += !core_contact_exists(world, search->body, other);
        any_in_flight |= core_is_in_flight(&paths[other]);
    }
    /* No tick bounds the travel of a body in flight. */
    search->leeway = any_in_flight ? 0 : search->leeway;
    core_sift_list(world, kept);
    for (uint32_t first = 0; first < kept; first += CORE_MOST_SIFTED) {
        uint32_t part = kept - first < CORE_MOST_SIFTED ? kept - first : CORE_MOST_SIFTED;
        uint64_t suspects = core_sifter(world)->share_room(search, loose + first, part);
        for (; suspects; suspects &= suspects - 1)
            core_search_body(search, loose[first + __builtin_ctzll(suspects)]);
    }
}

static void search_neighbourhood(CoreSearch *search)
{
    CaromWorld *world = search->world;
    CoreGrid *grid = &world->grid;
    uint32_t body = search->body;
    CorePath *path = &world->paths.at[body];
    const CorePlan *plan = &world->plans.at[body];
    CoreRoom room = core_grid_room(&grid->levels[core_level_of(path)], plan->cell);
    search_exit(search, room);
    uint32_t count = core_grid_take_neighbours(world, body);
    grid->scans++;
    grid->looks += count;
    bool all_listed = core_grid_take_larger(world, body, room, &count);
    bool hasty = core_taxicab(search->velocity) * world->scales.tick > HASTY_TRAVEL * path->radius;
    if (hasty)
        core_flight_sift(search, grid->found.at, count);
    else
        search_loose_bodies(search, grid->found.at, count);
    if (plan->walled)
        core_search_features(search);
    if (!all_listed)
        core_search_other_levels(search, search_loose_bodies);
    path->leeway = (float)core_clamp(search->leeway * CORE_LEEWAY_KEPT, 0, FLT_MAX);
}

void core_ticked_predict(CaromWorld *world, uint32_t body, bool contacts_clear)
{
    const CorePath *path = &world->paths.at[body];
    bool ticked = path->flags & CORE_TICKED;
    double horizon = ticked ? world->next_tick - world->now : CORE_NEVER;
    CoreSearch search = core_search_begin(world, body, horizon);
    search.travel = core_travel(world, path->flags, search.velocity, search.acceleration);
    core_search_stop(&search);
    if (ticked && !contacts_clear)
        search_contacts(&search);
    double gone = core_taxicab(vec_sub(search.position, path->position));
    if (!ticked || gone + search.travel >= path->leeway)
        search_neighbourhood(&search);
    core_search_plan(&search);
    double time = world->now + search.delay;
    if (ticked)
        time = search.delay < horizon ? core_min(time, world->next_tick) : CORE_NEVER;
    core_search_commit(world, body, time);
}
