/* Predicts the next event of a disc in a world without forces. */
#include "predict/straight.h"

#include "broad-phase/grid.h"
#include "predict/filter.h"
#include "predict/flight.h"
#include "predict/narrow-phase.h"
#include "predict/search.h"
#include "state/work.h"

/* Never, for a speed of zero. */
static inline double time_to_border(double to_middle, double half, double speed)
{
    return core_max(half + copysign(1, speed) * to_middle, half * DBL_EPSILON) / fabs(speed);
}

static inline double straight_exit(CoreCellBounds bounds, CaromVec position, CaromVec velocity,
                                   uint8_t *side)
{
    double across = time_to_border(bounds.middle.x - position.x, bounds.half.x, velocity.x);
    double along = time_to_border(bounds.middle.y - position.y, bounds.half.y, velocity.y);
    *side = core_side_of(along < across, velocity);
    return core_min(across, along);
}

/* Returns the time of the first event, given one at `time` with the bodies that were listed. */
static double search_further(CaromWorld *world, uint32_t body, double time, bool all_listed)
{
    CoreSearch search = core_search_begin(world, body, time - world->now);
    search.kind = CORE_NEXT_CELL;
    core_search_edges(&search);
    if (!all_listed)
        core_search_other_levels(&search, core_flight_filter);
    if (search.kind == CORE_NEXT_CELL)
        return time;
    core_search_store(&search);
    return world->now + search.delay;
}

/* A prediction in progress. Its three steps each wait for the one before, so they are separate, to
 * let the processor interleave those of two bodies. */
typedef struct {
    uint32_t body;
    uint32_t first, end; /* Its part of `grid.results`. */
    bool all_listed;
    CoreCellBounds bounds;
    CaromVec position;
    CoreNearest nearest;
} Query;

/* The bodies of its own level are listed already. */
CORE_INLINE void begin(CaromWorld *world, Query *query, uint32_t body, uint32_t first, uint32_t end)
{
    const CoreLevel *level = &world->grid.levels[core_level_of(&world->paths.at[body])];
    query->body = body;
    query->bounds = core_grid_cell_bounds(level, world->predictions.at[body].cell);
    query->all_listed = core_grid_collect_larger(world, body, query->bounds, &end);
    query->first = first;
    query->end = end;
    core_filter_pad(world, end);
    world->grid.queries++;
    core_charge_tests(world, end - first);
}

CORE_INLINE void begin_with_neighbours(CaromWorld *world, Query *query, uint32_t body,
                                       uint32_t first)
{
    uint32_t end = core_grid_append_neighbours(world, body, first);
    world->grid.candidates += end - first;
    begin(world, query, body, first, end);
}

CORE_INLINE void filter(const CaromWorld *world, Query *query)
{
    const CorePath *path = &world->paths.at[query->body];
    CaromVec position = vec_add_scaled(path->position, path->velocity, world->now - path->time);
    query->position = position;
    query->nearest = core_filter(world)->nearest(world, path, position.x, position.y,
                                                 world->grid.results.at + query->first,
                                                 query->end - query->first);
}

/* Returns the time of the first event. The prediction keeps its partner unless `impact_time` is
 * beaten. */
CORE_INLINE double choose_event(CaromWorld *world, const Query *query, double impact_time)
{
    const CorePath *paths = world->paths.at;
    CorePrediction *prediction = &world->predictions.at[query->body];
    double now = world->now, found = now + query->nearest.delay;
    double exit = now + straight_exit(query->bounds, query->position, paths[query->body].velocity,
                                      &prediction->side);
    uint32_t other = world->grid.results.at[query->first + query->nearest.index];
    /* Selects by masks, as a branch here would be unpredictable. */
    uint32_t kept = -(uint32_t)((impact_time < CORE_NEVER) & (impact_time <= found));
    prediction->partner = (prediction->partner & kept) | (other & ~kept);
    prediction->partner_epoch = (prediction->partner_epoch & kept) | (paths[other].epoch & ~kept);
    prediction->impact_time = impact_time = core_min(found, impact_time);
    prediction->kind =
        CORE_NEXT_IMPACT + (exit < impact_time) * (CORE_NEXT_CELL - CORE_NEXT_IMPACT);
    return core_min(impact_time, exit);
}

/* Overwrites `grid.results`. */
CORE_INLINE void finish(CaromWorld *world, const Query *query, double time)
{
    if (world->predictions.at[query->body].has_walls || !query->all_listed)
        time = search_further(world, query->body, time, query->all_listed);
    core_search_commit(world, query->body, time);
}

void core_straight_predict(CaromWorld *world, uint32_t body)
{
    Query query;
    begin_with_neighbours(world, &query, body, 0);
    filter(world, &query);
    finish(world, &query, choose_event(world, &query, CORE_NEVER));
}

void core_straight_predict_both(CaromWorld *world, uint32_t body, uint32_t other)
{
    Query first, second;
    begin_with_neighbours(world, &first, body, 0);
    begin_with_neighbours(world, &second, other, first.end + CORE_FILTER_PADDING);
    filter(world, &first);
    filter(world, &second);
    double first_time = choose_event(world, &first, CORE_NEVER);
    double second_time = choose_event(world, &second, CORE_NEVER);
    finish(world, &first, first_time);
    finish(world, &second, second_time);
}

void core_straight_cross(CaromWorld *world, uint32_t body)
{
    core_grid_cross(world, body);
    uint32_t count = core_grid_collect_ahead(world, body);
    world->grid.candidates += 3 * count; /* As if it had queried all nine cells. */
    Query query;
    begin(world, &query, body, 0, count);
    filter(world, &query);
    finish(world, &query, choose_event(world, &query, world->predictions.at[body].impact_time));
}
