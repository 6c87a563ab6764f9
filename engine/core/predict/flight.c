/* Predicts the next event of a body on a parabola. */
#include "predict/flight.h"

#include "broad-phase/grid.h"
#include "predict/filter.h"
#include "predict/narrow-phase.h"
#include "predict/parts.h"
#include "predict/search.h"
#include "state/contact.h"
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
    search->safe_distance = 0;
    for (uint32_t first = 0; first < count; first += CORE_MAX_FILTERED) {
        uint32_t part = count - first < CORE_MAX_FILTERED ? count - first : CORE_MAX_FILTERED;
        uint64_t candidates = core_filter(world)->candidates(search, bodies + first, part);
        for (; candidates; candidates &= candidates - 1) {
            uint32_t other = bodies[first + __builtin_ctzll(candidates)];
            /* A polygon that touches a body with one part may yet hit it with another. */
            if (!touches || (flags | world->paths.at[other].flags) & CORE_POLYGON ||
                !core_contact_exists(world, search->body, other))
                core_search_body(search, other);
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
static void search_own_tick(CoreSearch *search)
{
    CaromWorld *world = search->world;
    core_search_offer(search, world->rigid_states.at[search->body].next_tick - world->now,
                      CORE_NEXT_TICK, 0);
    core_charge_tests(world, world->partners.at[search->body].unknown);
    CORE_EACH_CONTACT (world, search->body, contact)
        core_search_contact(search, contact);
    core_search_limits(search);
}

void core_flight_predict(CaromWorld *world, uint32_t body)
{
    CoreGrid *grid = &world->grid;
    const CoreLevel *level = &grid->levels[core_level_of(&world->paths.at[body])];
    const CorePrediction *prediction = &world->predictions.at[body];
    CoreSearch search = core_search_begin(world, body, CORE_NEVER);
    CoreCellBounds bounds = core_grid_cell_bounds(level, prediction->cell);
    search_exit(&search, bounds);
    core_search_stop(&search);
    uint32_t flags = world->paths.at[body].flags;
    if (flags & CORE_POLYGON)
        core_search_offer(&search,
                          core_later(world->now, LONGEST_TURN / fabs(world->bodies.at[body].spin)) -
                              world->now,
                          CORE_NEXT_RECHECK, 0);
    if (flags & CORE_OWN_TICK)
        search_own_tick(&search);
    bool marks =
        flags & CORE_OWN_TICK && !(flags & CORE_POLYGON) && world->partners.at[body].unknown;
    if (marks)
        core_contacts_mark_partners(world, body, true);
    uint32_t count = core_grid_collect_neighbours(world, body);
    grid->queries++;
    grid->candidates += count;
    bool all_listed = core_grid_collect_larger(world, body, bounds, &count);
    core_flight_filter(&search, grid->results.at, count);
    if (prediction->has_walls)
        core_search_edges(&search);
    if (!all_listed)
        core_search_other_levels(&search, core_flight_filter);
    if (marks)
        core_contacts_mark_partners(world, body, false);
    core_search_store(&search);
    double time = world->now + search.delay;
    if (flags & CORE_OWN_TICK) {
        double tick = world->rigid_states.at[body].next_tick;
        time = search.kind == CORE_NEXT_TICK ? tick : core_min(time, tick);
    }
    core_search_commit(world, body, time);
}
