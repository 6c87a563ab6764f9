/* Predicts the next event of a body on a parabola. */
#include "predict/flight.h"

#include "broad-phase/grid.h"
#include "predict/filter.h"
#include "predict/narrow-phase.h"
#include "predict/one-pair.h"
#include "predict/parts.h"
#include "predict/prefetch.h"
#include "predict/search.h"
#include "state/contact.h"
#include "state/coverage.h"
#include "state/shape-pair.h"
#include "state/work.h"

/* A spinning polygon looks again after so many radians, which gives its sensors a horizon. */
#define LONGEST_TURN 64.0

void core_flight_filter(void *context, const uint32_t *bodies, uint32_t count)
{
    CoreSearch *search = context;
    CaromWorld *world = search->world;
    uint32_t flags = world->paths.at[search->body].flags;
    bool touches = flags & (CORE_TICKED | CORE_OWN_TICK | CORE_ASLEEP);
    core_charge_tests(world, count);
    core_filter_pad(world, count);
    core_update_coverage(world, search->body, bodies, count);
    for (uint32_t first = 0; first < count; first += CORE_MAX_FILTERED) {
        uint32_t part = count - first < CORE_MAX_FILTERED ? count - first : CORE_MAX_FILTERED;
        uint64_t candidates = core_filter(world)->candidates(search, bodies + first, part);
        for (uint64_t rest = world->parts.count ? candidates : 0; rest; rest &= rest - 1)
            core_prefetch_solid(world, bodies[first + __builtin_ctzll(rest)]);
        for (; candidates; candidates &= candidates - 1) {
            uint32_t other = bodies[first + __builtin_ctzll(candidates)];
            uint32_t other_flags = world->paths.at[other].flags;
            if (other_flags & search->skipped)
                continue;
            /* A polygon that touches a body with one part may yet hit it with another. */
            if (touches && !((flags | other_flags) & CORE_POLYGON) &&
                core_contact_exists(world, search->body, other))
                continue;
            /* A large body gives each event to the small one, unless that is yet to search. */
            if (!(flags & CORE_OWN_TICK && core_dwarfs(world, search->body, other)))
                core_search_body(search, other);
            else if (!(other_flags & CORE_PREDICTION_DUE))
                core_predict_pair(world, other, search->body, world->now + search->delay);
        }
    }
}

/* When a coordinate reaches either border of its cell; `heading` is left with the sign of that
 * border. */
static inline double time_to_border(double to_middle, double half, double *heading, double accel)
{
    double sign = copysign(1, *heading), speed = fabs(*heading);
    double ahead = core_max(half + sign * to_middle, half * DBL_EPSILON);
    double discriminant = speed * speed + 2 * sign * accel * ahead;
    if (discriminant > 0) {
        *heading = sign;
        return 2 * ahead / (sqrt(discriminant) + speed);
    }
    *heading = accel;
    return core_time_to_close(half - sign * to_middle, speed, -fabs(accel));
}

static void search_exit(CoreSearch *search, CoreCellBounds bounds)
{
    CaromVec to_middle = vec_sub(bounds.middle, search->position);
    CaromVec heading = search->velocity;
    double across = time_to_border(to_middle.x, bounds.half.x, &heading.x, search->acceleration.x);
    double along = time_to_border(to_middle.y, bounds.half.y, &heading.y, search->acceleration.y);
    search->world->predictions.at[search->body].side = core_side_of(along < across, heading);
    search->delay = core_min(across, along);
    search->kind = CORE_NEXT_CELL;
}

/* Offers the body's own tick, and what its contacts and joints do before then. */
static void search_own_tick(CoreSearch *search, CoreSkip skip)
{
    CaromWorld *world = search->world;
    core_search_offer(search, world->rigid_states.at[search->body].next_tick - world->now,
                      CORE_NEXT_TICK, 0);
    if (skip & CORE_SKIP_CONTACTS)
        return;
    core_charge_tests(world, world->partners.at[search->body].unknown);
    CORE_EACH_CONTACT (world, search->body, contact) {
        uint32_t other = core_partner_body(core_contact_other(contact, search->body));
        if (!core_dwarfs(world, search->body, other))
            core_search_contact(search, contact);
        else if (!(world->paths.at[other].flags & CORE_PREDICTION_DUE))
            core_predict_contact(world, other, contact, world->now + search->delay);
        if (search->delay == 0)
            return;
    }
    core_search_limits(search);
}

/* Shortens the list in `grid.results`, as two bodies that share one of these flags ignore each
 * other. */
static uint32_t without_ignored(CoreSearch *search, uint32_t count, uint32_t flags)
{
    CaromWorld *world = search->world;
    uint32_t *others = world->grid.results.at, kept = 0;
    core_charge_tests(world, count);
    core_update_coverage(world, search->body, others, count);
    for (uint32_t i = 0; i < count; i++) {
        others[kept] = others[i];
        kept += !(world->paths.at[others[i]].flags & flags);
    }
    return kept;
}

static void search_neighbours(CoreSearch *search, const CoreCellBounds *bounds)
{
    CaromWorld *world = search->world;
    CoreGrid *grid = &world->grid;
    uint32_t count = core_grid_collect_neighbours(world, search->body);
    grid->queries++;
    grid->candidates += count;
    bool all_listed = core_grid_collect_larger(world, search->body, *bounds, &count);
    uint32_t ignoring = world->paths.at[search->body].flags & (CORE_OVERCROWDED | CORE_SPREADING);
    if (ignoring)
        count = without_ignored(search, count, ignoring);
    core_flight_filter(search, grid->results.at, count);
    if (!all_listed)
        core_search_other_levels(search, core_flight_filter);
}

void core_search_surroundings(CoreSearch *search, const CoreCellBounds *bounds, CoreSkip skip)
{
    CaromWorld *world = search->world;
    uint32_t body = search->body;
    if (search->delay == 0) /* Nothing can come sooner, and that event predicts again. */
        return;
    bool marks = world->partners.at[body].unknown && !(world->paths.at[body].flags & CORE_POLYGON);
    if (marks)
        core_contacts_mark_partners(world, body, true);
    if (!(skip & CORE_SKIP_NEIGHBOURS))
        search_neighbours(search, bounds);
    if (world->predictions.at[body].has_walls)
        core_search_edges(search);
    if (marks)
        core_contacts_mark_partners(world, body, false);
}

void core_flight_predict(CaromWorld *world, uint32_t body, CoreSkip skip)
{
    CoreSearch search = core_search_begin(world, body, CORE_NEVER);
    CoreCellBounds bounds = core_body_cell_bounds(world, body);
    search_exit(&search, bounds);
    core_search_stop(&search);
    uint32_t flags = world->paths.at[body].flags;
    if (flags & CORE_POLYGON)
        core_search_offer(&search,
                          core_later(world->now, LONGEST_TURN / fabs(world->bodies.at[body].spin)) -
                              world->now,
                          CORE_NEXT_RECHECK, 0);
    if (flags & CORE_OWN_TICK)
        search_own_tick(&search, skip);
    if (skip & CORE_SKIP_HEAP_PAIRS)
        search.skipped = CORE_COVERED << CORE_HEAP_LIST;

    core_search_surroundings(&search, &bounds, skip);

    core_search_store(&search);
    double time = world->now + search.delay;
    if (flags & CORE_OWN_TICK) {
        double tick = world->rigid_states.at[body].next_tick;
        time = search.kind == CORE_NEXT_TICK ? tick : core_min(time, tick);
        if (flags & CORE_IN_HEAP && search.kind == CORE_NEXT_TICK && tick == world->heap.next_tick)
            time = CORE_NEVER;
    }
    core_search_commit(world, body, time);
}
