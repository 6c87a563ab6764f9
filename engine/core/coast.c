#include "coast.h"

#include "flight.h"
#include "grid.h"
#include "sift.h"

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

/* Against the `count` bodies in `grid.found`, which must beat the time of `meeting`. */
CORE_INLINE void predict(CaromWorld *world, uint32_t body, uint32_t count, double meeting)
{
    CoreGrid *grid = &world->grid;
    const CorePath *path = &world->paths.at[body];
    CorePlan *plan = &world->plans.at[body];
    const CoreLevel *level = &grid->levels[core_level_of(path)];
    double now = world->now;
    CaromVec position = vec_add_scaled(path->position, path->velocity, now - path->time);
    CoreRoom room = core_grid_room(level, plan->cell);
    double exit = now + straight_exit(room, position, path->velocity, &plan->side);
    bool all_listed = core_grid_take_larger(world, body, room, &count);
    const uint32_t *others = core_sift_list(world, count);
    CoreNearest nearest =
        core_sifter(world)->nearest(world, path, position.x, position.y, others, count);

    /* By masks, as a branch here would be a coin toss. */
    uint32_t other = others[nearest.place], sooner = -(uint32_t)(now + nearest.delay < meeting);
    plan->partner ^= (plan->partner ^ other) & sooner;
    plan->partner_epoch ^= (plan->partner_epoch ^ world->paths.at[other].epoch) & sooner;
    plan->meeting = meeting = core_min(now + nearest.delay, meeting);
    plan->kind = CORE_MEET + (exit < meeting) * (CORE_CROSS - CORE_MEET);
    double time = core_min(meeting, exit);
    if (plan->walled || !all_listed)
        time = search_further(world, body, time, all_listed);
    core_search_commit(world, body, time);
}

void core_coast_predict(CaromWorld *world, uint32_t body)
{
    uint32_t count = core_grid_take_neighbours(world, body);
    world->grid.scans++;
    world->grid.looks += count;
    predict(world, body, count, CORE_NEVER);
}

void core_coast_cross(CaromWorld *world, uint32_t body)
{
    core_grid_cross(world, body);
    uint32_t count = core_grid_take_ahead(world, body);
    world->grid.scans++;
    world->grid.looks += 3 * count; /* As if it had looked at all nine cells. */
    predict(world, body, count, world->plans.at[body].meeting);
}
