#include "predict/straight.h"

#include "broad-phase/grid.h"
#include "predict/filter.h"
#include "predict/flight.h"
#include "predict/search.h"

/* Never, for a speed of zero. */
static inline double time_to_edge(double to_middle, double half, double speed)
{
    return core_max(half + copysign(1, speed) * to_middle, half * DBL_EPSILON) / fabs(speed);
}

static inline double straight_exit(CoreRoom room, CaromVec position, CaromVec velocity,
                                   uint8_t *side)
{
    double across = time_to_edge(room.middle.x - position.x, room.half.x, velocity.x);
    double along = time_to_edge(room.middle.y - position.y, room.half.y, velocity.y);
    *side = core_side_of(along < across, velocity);
    return core_min(across, along);
}

/* Returns the time of the first event, given one at `time` with the bodies that were listed. */
static double search_further(CaromWorld *world, uint32_t body, double time, bool all_listed)
{
    CoreSearch search = core_search_begin(world, body, time - world->now);
    search.kind = CORE_CROSS;
    core_search_features(&search);
    if (!all_listed)
        core_search_other_levels(&search, core_flight_sift);
    if (search.kind == CORE_CROSS)
        return time;
    core_search_plan(&search);
    return world->now + search.delay;
}

/* A prediction has three steps, each of which waits long for the one before. They are apart so that
 * those of two bodies can overlap. */
typedef struct {
    uint32_t body;
    uint32_t first, end; /* Its part of `grid.found`. */
    bool all_listed;
    CoreRoom room;
    CaromVec position;
    CoreNearest nearest;
} Forecast;

/* The bodies of its own level are listed already. */
CORE_INLINE void begin(CaromWorld *world, Forecast *forecast, uint32_t body, uint32_t first,
                       uint32_t end)
{
    const CoreLevel *level = &world->grid.levels[core_level_of(&world->paths.at[body])];
    forecast->body = body;
    forecast->room = core_grid_room(level, world->plans.at[body].cell);
    forecast->all_listed = core_grid_take_larger(world, body, forecast->room, &end);
    forecast->first = first;
    forecast->end = end;
    core_sift_list(world, end);
    world->grid.scans++;
}

CORE_INLINE void begin_afresh(CaromWorld *world, Forecast *forecast, uint32_t body, uint32_t first)
{
    uint32_t end = core_grid_append_neighbours(world, body, first);
    world->grid.looks += end - first;
    begin(world, forecast, body, first, end);
}

CORE_INLINE void sift(const CaromWorld *world, Forecast *forecast)
{
    const CorePath *path = &world->paths.at[forecast->body];
    CaromVec position = vec_add_scaled(path->position, path->velocity, world->now - path->time);
    forecast->position = position;
    forecast->nearest = core_sifter(world)->nearest(world, path, position.x, position.y,
                                                    world->grid.found.at + forecast->first,
                                                    forecast->end - forecast->first);
}

/* Returns the time of the first event. The plan keeps its partner unless `meeting` is beaten. */
CORE_INLINE double choose_event(CaromWorld *world, const Forecast *forecast, double meeting)
{
    const CorePath *paths = world->paths.at;
    CorePlan *plan = &world->plans.at[forecast->body];
    double now = world->now, found = now + forecast->nearest.delay;
    double exit = now + straight_exit(forecast->room, forecast->position,
                                      paths[forecast->body].velocity, &plan->side);
    uint32_t other = world->grid.found.at[forecast->first + forecast->nearest.place];
    /* By masks, as a branch here would be a coin toss. */
    uint32_t kept = -(uint32_t)((meeting < CORE_NEVER) & (meeting <= found));
    plan->partner = (plan->partner & kept) | (other & ~kept);
    plan->partner_epoch = (plan->partner_epoch & kept) | (paths[other].epoch & ~kept);
    plan->meeting = meeting = core_min(found, meeting);
    plan->kind = CORE_MEET + (exit < meeting) * (CORE_CROSS - CORE_MEET);
    return core_min(meeting, exit);
}

/* Overwrites `grid.found`. */
CORE_INLINE void finish(CaromWorld *world, const Forecast *forecast, double time)
{
    if (world->plans.at[forecast->body].walled || !forecast->all_listed)
        time = search_further(world, forecast->body, time, forecast->all_listed);
    core_search_commit(world, forecast->body, time);
}

void core_coast_predict(CaromWorld *world, uint32_t body)
{
    Forecast forecast;
    begin_afresh(world, &forecast, body, 0);
    sift(world, &forecast);
    finish(world, &forecast, choose_event(world, &forecast, CORE_NEVER));
}

void core_coast_predict_both(CaromWorld *world, uint32_t body, uint32_t other)
{
    Forecast first, second;
    begin_afresh(world, &first, body, 0);
    begin_afresh(world, &second, other, first.end + CORE_SIFT_PADDING);
    sift(world, &first);
    sift(world, &second);
    double first_time = choose_event(world, &first, CORE_NEVER);
    double second_time = choose_event(world, &second, CORE_NEVER);
    finish(world, &first, first_time);
    finish(world, &second, second_time);
}

void core_coast_cross(CaromWorld *world, uint32_t body)
{
    core_grid_cross(world, body);
    uint32_t count = core_grid_take_ahead(world, body);
    world->grid.looks += 3 * count; /* As if it had looked at all nine cells. */
    Forecast forecast;
    begin(world, &forecast, body, 0, count);
    sift(world, &forecast);
    finish(world, &forecast, choose_event(world, &forecast, world->plans.at[body].meeting));
}
