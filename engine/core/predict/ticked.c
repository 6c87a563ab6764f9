/* Predicts a body's next event before the next tick. */
#include "predict/ticked.h"

#include "broad-phase/grid.h"
#include "geometry/bounce.h"
#include "predict/filter.h"
#include "predict/flight.h"
#include "predict/narrow-phase.h"
#include "predict/search.h"
#include "state/contact.h"
#include "state/path.h"
#include "state/work.h"

/* A body that covers more than this share of its radius in a tick would use up any safe distance at
 * once. */
#define FAST_TRAVEL 0.02

static void search_exit(CoreSearch *search, CoreCellBounds bounds)
{
    CaromVec offset = vec_sub(search->position, bounds.middle);
    CaromVec velocity = search->velocity, accel = search->acceleration;
    search->safe_distance =
        core_min(bounds.half.x - fabs(offset.x), bounds.half.y - fabs(offset.y));
    if (search->safe_distance > search->travel)
        return;
    const double gaps[] = {bounds.half.x + offset.x, bounds.half.x - offset.x,
                           bounds.half.y + offset.y, bounds.half.y - offset.y};
    const double speeds[] = {velocity.x, -velocity.x, velocity.y, -velocity.y};
    const double accels[] = {accel.x, -accel.x, accel.y, -accel.y};
    uint32_t sides = 0;
    for (int side = 0; side < 4; side++)
        sides |= !core_search_stays_open(search, gaps[side], speeds[side], accels[side]) << side;
    for (; sides; sides &= sides - 1) {
        int side = __builtin_ctz(sides);
        double delay = core_time_to_close(gaps[side], speeds[side], accels[side]);
        if (delay < search->delay) {
            core_search_offer(search, delay, CORE_NEXT_CELL, 0);
            search->world->predictions.at[search->body].side = side;
        }
    }
}

/* A cheap proof, for most contacts of discs, that neither a shock nor the depth limit comes before
 * the best event. */
static inline bool has_no_event(const CoreSearch *search, const CoreContact *contact)
{
    const CaromWorld *world = search->world;
    uint32_t partner = core_contact_other(contact, search->body);
    uint32_t other = core_partner_body(partner);
    const CorePath *own = &world->paths.at[search->body], *path = &world->paths.at[other];
    CaromVec offset, velocity = search->velocity, accel = search->acceleration;
    double reach = own->radius + core_contact_depth_limit(world, contact);
    if (other) {
        offset = vec_sub(search->position, core_position(world, other));
        velocity = vec_sub(velocity, core_path_velocity_at(world, other, world->now));
        accel = vec_sub(accel, world->accelerations.at[other]);
        reach += path->radius;
    } else {
        const CoreEdge *edge = core_partner_edge(world, partner);
        offset = core_search_offset_from(search, edge);
        reach += edge->radius;
    }
    /* Within a ring, or past the depth limit, this is negative. */
    double clearance = core_clearance_squared(offset, reach), closing = vec_dot(offset, velocity);
    double fall = core_min(closing, 0) + core_min(vec_dot(offset, accel), 0) * search->delay / 2;
    bool undisturbed = own->flags & (other ? path : own)->flags & CORE_UNDISTURBED;
    return (clearance + 2 * fall * search->delay > 0) &
           (undisturbed | (-closing < world->scales.slow_speed * reach));
}

static void search_contacts(CoreSearch *search)
{
    core_charge_tests(search->world, search->world->partners.at[search->body].unknown);
    CORE_EACH_CONTACT (search->world, search->body, contact)
        if (!has_no_event(search, contact))
            core_search_contact(search, contact);
}

/* A CoreVisitor whose context is the search. */
static void search_new_contacts(void *context, const uint32_t *bodies, uint32_t count)
{
    CoreSearch *search = context;
    CaromWorld *world = search->world;
    const CorePath *paths = world->paths.at;
    uint32_t *others = world->grid.results.at, kept = 0;
    bool any_in_flight = false;
    core_charge_tests(world, count);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t other = bodies[i];
        others[kept] = other;
        kept += !core_contact_exists(world, search->body, other);
        any_in_flight |= core_is_in_flight(&paths[other]);
    }
    /* No tick bounds the travel of a body in flight. */
    search->safe_distance = any_in_flight ? 0 : search->safe_distance;
    core_filter_pad(world, kept);
    for (uint32_t first = 0; first < kept; first += CORE_MAX_FILTERED) {
        uint32_t part = kept - first < CORE_MAX_FILTERED ? kept - first : CORE_MAX_FILTERED;
        uint64_t candidates =
            core_filter(world)->candidates_sharing_gaps(search, others + first, part);
        for (; candidates; candidates &= candidates - 1)
            core_search_body(search, others[first + __builtin_ctzll(candidates)]);
    }
}

/* Shortens the list in `grid.results`, as two overcrowded bodies ignore each other. */
static uint32_t without_overcrowded(CoreSearch *search, uint32_t count)
{
    CaromWorld *world = search->world;
    uint32_t *others = world->grid.results.at, kept = 0;
    core_charge_tests(world, count);
    search->safe_distance = 0;
    for (uint32_t i = 0; i < count; i++) {
        others[kept] = others[i];
        kept += !(world->paths.at[others[i]].flags & CORE_OVERCROWDED);
    }
    return kept;
}

static void search_neighbourhood(CoreSearch *search)
{
    CaromWorld *world = search->world;
    CoreGrid *grid = &world->grid;
    uint32_t body = search->body;
    CorePath *path = &world->paths.at[body];
    const CorePrediction *prediction = &world->predictions.at[body];
    CoreCellBounds bounds =
        core_grid_cell_bounds(&grid->levels[core_level_of(path)], prediction->cell);
    search_exit(search, bounds);
    uint32_t count = core_grid_collect_neighbours(world, body);
    grid->queries++;
    grid->candidates += count;
    bool all_listed = core_grid_collect_larger(world, body, bounds, &count);
    if (path->flags & CORE_OVERCROWDED)
        count = without_overcrowded(search, count);
    bool fast = core_manhattan(search->velocity) * world->scales.tick > FAST_TRAVEL * path->radius;
    bool marks = world->partners.at[body].unknown;
    if (marks)
        core_contacts_mark_partners(world, body, true);
    if (fast)
        core_flight_filter(search, grid->results.at, count);
    else
        search_new_contacts(search, grid->results.at, count);
    if (prediction->has_walls)
        core_search_edges(search);
    if (!all_listed)
        core_search_other_levels(search, search_new_contacts);
    if (marks)
        core_contacts_mark_partners(world, body, false);
    path->safe_distance =
        (float)core_clamp(search->safe_distance * CORE_SAFE_DISTANCE_KEPT, 0, FLT_MAX);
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
    double moved = core_manhattan(vec_sub(search.position, path->position));
    if (!ticked || moved + search.travel >= path->safe_distance)
        search_neighbourhood(&search);
    core_search_store(&search);
    double time = world->now + search.delay;
    if (ticked)
        time = search.delay < horizon ? core_min(time, world->next_tick) : CORE_NEVER;
    core_search_commit(world, body, time);
}
