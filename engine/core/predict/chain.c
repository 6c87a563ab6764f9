/* Most links can reach nothing before the next tick, which their bounding circles show. Such a link
 * needs no event but that of leaving its cell, since the first link's tick is that of them all. */
#include "predict/chain.h"

#include "predict/predict.h"
#include "predict/search.h"
#include "state/coverage.h"
#include "state/work.h"

/* With more bodies near a stretch, each link searches for itself. */
enum { MAX_OTHERS = 32 };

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

/* Three cells in a row or a column. */
typedef struct {
    uint32_t middle, step;
} Line;

/* Covers the nine cells round each link. A move to the next cell needs only one more line. It takes
 * them all to be of the finest level, which list_others checks. */
static size_t list_lines(const CaromWorld *world, const uint32_t *links, uint32_t count,
                         Line *lines)
{
    CoreTable table = world->grid.levels[0].bodies;
    const int32_t *last = NULL;
    size_t end = 0;
    for (uint32_t i = 0; i < count; i++) {
        const int32_t *cell = world->predictions.at[links[i]].cell;
        uint32_t key = core_table_key(table, cell[0], cell[1]);
        uint32_t across = last ? (uint32_t)cell[0] - last[0] : 2,
                 up = last ? (uint32_t)cell[1] - last[1] : 0;
        last = cell;
        if (across + 1 > 2 || up + 1 > 2) {
            for (uint32_t column = 0; column < 3; column++)
                lines[end++] = (Line){key + column - 1, table.stride};
            continue;
        }
        lines[end] = (Line){key + across, table.stride};
        end += across != 0;
        lines[end] = (Line){key + up * table.stride, 1};
        end += up != 0;
    }
    return end;
}

/* Moves to `kept` the bodies from there to `end` in `grid.results` that are not awaiting
 * prediction. Returns the new end. */
static inline size_t without_due(CaromWorld *world, size_t kept, size_t end)
{
    uint32_t *others = world->grid.results.at;
    for (size_t i = kept; i < end; i++) {
        uint32_t other = others[kept] = others[i];
        kept += !(world->paths.at[other].flags & CORE_PREDICTION_DUE);
    }
    return kept;
}

/* Drops from `grid.results` the distant bodies that only share an entry of the grid's table with
 * the links' neighbours. Returns the new end. */
static size_t without_distant(CaromWorld *world, const uint32_t *links, uint32_t count, size_t end)
{
    int32_t low[2] = {INT32_MAX, INT32_MAX}, high[2] = {INT32_MIN, INT32_MIN};
    for (uint32_t i = 0; i < count && end; i++) {
        const int32_t *cell = world->predictions.at[links[i]].cell;
        for (int axis = 0; axis < 2; axis++) {
            low[axis] = cell[axis] < low[axis] ? cell[axis] : low[axis];
            high[axis] = cell[axis] > high[axis] ? cell[axis] : high[axis];
        }
    }
    uint32_t *others = world->grid.results.at;
    size_t kept = 0;
    for (size_t i = 0; i < end; i++) {
        const int32_t *cell = world->predictions.at[others[kept] = others[i]].cell;
        kept += (cell[0] >= low[0] - 1) & (cell[0] <= high[0] + 1) & (cell[1] >= low[1] - 1) &
                (cell[1] <= high[1] + 1);
    }
    return kept;
}

/* Lists in `grid.results` the other bodies near the links. Returns how many, or more than
 * MAX_OTHERS if it gave up. */
static size_t list_others(CaromWorld *world, const uint32_t *links, uint32_t count)
{
    CoreGrid *grid = &world->grid;
    Line lines[3 * CORE_STRETCH];
    size_t end = 0, line_count = list_lines(world, links, count, lines), kept = 0, listed = 0;
    for (size_t i = 0; i < line_count; i++) {
        end = core_grid_collect_line(world->paths.at, grid->cells.at, grid->levels[0].bodies.mask,
                                     lines[i].middle, lines[i].step, grid->results.at, end);
        if (end <= CORE_VISIT_BATCH)
            continue;
        listed += end - kept;
        end = kept = without_due(world, kept, end);
        if (kept > MAX_OTHERS)
            return kept;
    }
    /* For retuning, three lines are one query. */
    grid->queries += line_count / 3;
    grid->candidates += listed + end - kept;
    end = without_distant(world, links, count, without_due(world, kept, end));
    for (uint32_t i = 0; i < count && grid->level_count > 1 && end <= MAX_OTHERS; i++) {
        uint32_t more = end;
        if (!core_grid_collect_larger(world, links[i], core_body_cell_bounds(world, links[i]),
                                      &more))
            return SIZE_MAX;
        end = without_due(world, end, more);
    }
    return end;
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

/* A bit for each link that may meet a body which has its prediction already, other than the
 * first link meeting the one `before` it, to which it is hinged. */
static uint32_t find_obstructed(CaromWorld *world, const uint32_t *links, uint32_t count,
                                uint32_t before, double horizon)
{
    size_t other_count = list_others(world, links, count);
    if (other_count == 0 || other_count > MAX_OTHERS)
        return other_count ? UINT32_MAX : 0;
    uint32_t obstructed = 0;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t *others = world->grid.results.at;
        core_update_coverage(world, links[i], others, other_count);
        for (size_t k = 0; k < other_count; k++)
            if ((i > 0 || others[k] != before) &&
                !stays_clear(world, &world->paths.at[links[i]], others[k], horizon))
                obstructed |= 1U << i;
    }
    return obstructed;
}

void core_predict_stretch(CaromWorld *world, const CoreMechanism *chain, uint32_t first,
                          uint32_t count, uint32_t near)
{
    const uint32_t *links = &world->mechanism_bodies.at[chain->first_body + first];
    double tick = world->rigid_states.at[links[0]].next_tick, horizon = tick - world->now;
    uint32_t unclear =
        near |
        (world->stale ? 0 : find_obstructed(world, links, count, first ? links[-1] : 0, horizon));
    for (uint32_t i = 0; i < count; i++) {
        uint32_t body = links[i];
        world->paths.at[body].flags &= ~CORE_PREDICTION_DUE;
        if (world->stale)
            continue;
        CorePrediction *prediction = &world->predictions.at[body];
        if (unclear >> i & 1 || (prediction->has_walls && !has_clear_walls(world, body, horizon))) {
            core_predict(world, body);
            continue;
        }
        double time =
            world->now + find_exit(world, body, core_body_cell_bounds(world, body), horizon);
        prediction->kind = time < tick ? CORE_NEXT_CELL : CORE_NEXT_TICK;
        prediction->impact_time = -1;
        time = time < tick ? time : first + i == 0 ? tick : CORE_NEVER;
        if (time != core_queue_time(&world->queue, body) || world->sensors.count)
            core_search_commit(world, body, time);
    }
    world->work += count;
}
