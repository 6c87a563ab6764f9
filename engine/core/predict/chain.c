/* Most links can reach nothing before the next tick, which their bounding circles show. Such a link
 * needs no event but that of leaving its cell, since the first link's tick is that of them all. */
#include "predict/chain.h"

#include "predict/predict.h"
#include "predict/search.h"
#include "state/coverage.h"
#include "state/work.h"

/* Whether a link's bounding circle keeps clear of another body's for `horizon`. */
static bool stays_clear(const CaromWorld *world, const CorePath *path, uint32_t other,
                        double horizon)
{
    const CorePath *its = &world->paths.at[other];
    double elapsed = world->now - its->time;
    CoreXY acceleration = core_xy(world->accelerations.at[other]), gain = acceleration * elapsed;
    CoreXY offset = core_xy(path->position) - core_xy(its->position) -
                    (core_xy(its->velocity) + gain / 2) * elapsed;
    CoreXY velocity = core_xy(path->velocity) - core_xy(its->velocity) - gain;
    double speed = core_xy_sum(core_xy_abs(velocity) + core_xy_abs(acceleration) * (horizon / 2));
    double reach = path->radius + its->radius + speed * horizon;
    return core_xy_dot(offset, offset) > reach * reach;
}

/* Apart from the link `before` it, and the later ones, which will test it in their turn. */
static bool has_clear_neighbours(CaromWorld *world, uint32_t body, CoreCellBounds bounds,
                                 uint32_t before, double horizon)
{
    uint32_t count = core_grid_collect_neighbours(world, body);
    world->grid.queries++;
    world->grid.candidates += count;
    if (!core_grid_collect_larger(world, body, bounds, &count) || count >= CORE_TESTS_PER_WORK)
        return false;
    uint32_t *others = world->grid.results.at, kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t other = others[kept] = others[i];
        kept += (other != before) & !(world->paths.at[other].flags & CORE_PREDICTION_DUE);
    }
    core_update_coverage(world, body, others, kept);
    for (uint32_t i = 0; i < kept; i++)
        if (!stays_clear(world, &world->paths.at[body], others[i], horizon))
            return false;
    return true;
}

static bool has_clear_walls(const CaromWorld *world, uint32_t body, double horizon)
{
    const CorePath *path = &world->paths.at[body];
    CoreEdgeList edges = core_grid_edges_near(world, body);
    if (edges.end - edges.begin >= CORE_TESTS_PER_WORK || world->now < world->walls_dragged_until)
        return false;
    double reach = path->radius + core_manhattan(path->velocity) * horizon;
    for (const uint32_t *index = edges.begin; index != edges.end; index++)
        if (!(core_edge_distance(&world->edges.at[*index], path->position) > reach))
            return false;
    return true;
}

/* When the link leaves its cell, or CORE_NEVER if that is not within `horizon`. */
static double find_exit(CaromWorld *world, uint32_t body, CoreCellBounds bounds, double horizon)
{
    const CorePath *path = &world->paths.at[body];
    CaromVec offset = vec_sub(path->position, bounds.middle), velocity = path->velocity;
    CaromVec end = vec_add_scaled(offset, velocity, horizon);
    if (fabs(end.x) < bounds.half.x && fabs(end.y) < bounds.half.y)
        return CORE_NEVER;
    double across =
        core_max(bounds.half.x - copysign(1, velocity.x) * offset.x, bounds.half.x * DBL_EPSILON) /
        fabs(velocity.x);
    double along =
        core_max(bounds.half.y - copysign(1, velocity.y) * offset.y, bounds.half.y * DBL_EPSILON) /
        fabs(velocity.y);
    world->predictions.at[body].side = core_side_of(along < across, velocity);
    return core_min(across, along);
}

void core_predict_chain(CaromWorld *world, const CoreMechanism *chain)
{
    const uint32_t *bodies = &world->mechanism_bodies.at[chain->first_body];
    double tick = world->rigid_states.at[bodies[0]].next_tick, horizon = tick - world->now;
    for (uint32_t i = 0; i < chain->body_count; i++)
        world->paths.at[bodies[i]].flags |= CORE_PREDICTION_DUE;
    for (uint32_t i = 0; i < chain->body_count; i++) {
        uint32_t body = bodies[i], before = i > 0 ? bodies[i - 1] : 0;
        world->paths.at[body].flags &= ~CORE_PREDICTION_DUE;
        if (world->stale)
            continue;
        CorePrediction *prediction = &world->predictions.at[body];
        CoreCellBounds bounds = core_grid_cell_bounds(
            &world->grid.levels[core_level_of(&world->paths.at[body])], prediction->cell);
        if (!has_clear_neighbours(world, body, bounds, before, horizon) ||
            (prediction->has_walls && !has_clear_walls(world, body, horizon))) {
            core_predict(world, body);
            continue;
        }
        double time = world->now + find_exit(world, body, bounds, horizon);
        prediction->kind = time < tick ? CORE_NEXT_CELL : CORE_NEXT_TICK;
        prediction->impact_time = -1;
        core_search_commit(world, body, time < tick ? time : i == 0 ? tick : CORE_NEVER);
    }
    world->work += chain->body_count;
}
