/* Maps positions to cells, moves bodies between cells and answers box queries. */
#include "broad-phase/grid.h"

#include "state/coverage.h"
#include "state/path.h"
#include "state/work.h"

/* With rows this share of the table apart, no arrangement of bodies has many hash collisions. */
#define GOLDEN_SECTION 0.6180339887498949

enum {
    /* Outside the scene, cells double in width after every so many. */
    CELLS_PER_DOUBLING = 16,
    /* The last cell then lies beyond 1e200 cells, which nothing reaches. */
    MAX_DOUBLINGS = 700,
    /* Nine neighbouring cells must not share an entry. */
    SMALLEST_TABLE = 64,
    LARGEST_TABLE = 1 << 28,
    /* Cells or bodies that can be listed for the cost of one test. */
    LISTED_PER_TEST = 4,
};

CoreTable core_table_new(size_t first, double cells)
{
    uint32_t size = SMALLEST_TABLE;
    while (size < cells && size < LARGEST_TABLE)
        size *= 2;
    return (CoreTable){first, size - 1, (uint32_t)(size * GOLDEN_SECTION) | 1};
}

/* The width of the first `count` outer cells, in inner cells. */
static double outer_distance(int32_t count)
{
    double distance = CELLS_PER_DOUBLING + count % CELLS_PER_DOUBLING;
    for (int32_t i = 0; i < count / CELLS_PER_DOUBLING; i++)
        distance *= 2;
    return distance - CELLS_PER_DOUBLING;
}

static int32_t outer_count(double distance)
{
    int32_t doublings = 0;
    distance += CELLS_PER_DOUBLING;
    for (; distance >= 2 * CELLS_PER_DOUBLING && doublings < MAX_DOUBLINGS; doublings++)
        distance /= 2;
    return (doublings - 1) * CELLS_PER_DOUBLING +
           (int32_t)core_min(distance, 2 * CELLS_PER_DOUBLING);
}

/* Where the cell with this coordinate begins. */
static double cell_start(const CoreLevel *level, int axis, int32_t coordinate)
{
    int32_t span = level->span[axis];
    double cells = coordinate < 0      ? -outer_distance(-coordinate)
                   : coordinate > span ? span + outer_distance(coordinate - span)
                                       : coordinate;
    return level->origin[axis] + cells * level->cell;
}

CoreCellBounds core_grid_outer_cell_bounds(const CoreLevel *level, const int32_t cell[2])
{
    CaromVec low = {cell_start(level, 0, cell[0]), cell_start(level, 1, cell[1])};
    CaromVec high = {cell_start(level, 0, cell[0] + 1), cell_start(level, 1, cell[1] + 1)};
    return (CoreCellBounds){vec_scale(vec_add(low, high), 0.5),
                            vec_scale(vec_sub(high, low), 0.5 + CORE_CELL_OVERLAP)};
}

int32_t core_grid_coordinate(const CoreLevel *level, int axis, double position)
{
    double cells = (position - level->origin[axis]) / level->cell;
    if (cells < 0)
        return -1 - outer_count(-cells);
    if (cells < level->span[axis])
        return (int32_t)cells;
    return level->span[axis] + outer_count(cells - level->span[axis]);
}

double core_grid_cell_width(const CoreLevel *level, CaromVec position)
{
    double x = position.x - level->origin[0], y = position.y - level->origin[1];
    double outside = core_max(core_max(-x, x - level->span[0] * level->cell),
                              core_max(-y, y - level->span[1] * level->cell));
    return level->cell + core_max(outside, 0) / CELLS_PER_DOUBLING;
}

static CoreLevel *level_of(CaromWorld *world, uint32_t body)
{
    return &world->grid.levels[core_level_of(&world->paths.at[body])];
}

static CoreCell *cell_of(CaromWorld *world, const CoreLevel *level,
                         const CorePrediction *prediction)
{
    return &world->grid.cells
                .at[core_table_index(level->bodies, prediction->cell[0], prediction->cell[1])];
}

static inline void note_used(CoreLevel *level, int axis, int32_t cell)
{
    int32_t *used = level->used[axis];
    used[0] = cell < used[0] ? cell : used[0];
    used[1] = cell > used[1] ? cell : used[1];
}

static inline void link_body(CaromWorld *world, const CoreLevel *level, CorePrediction *prediction,
                             uint32_t body)
{
    CoreCell *cell = cell_of(world, level, prediction);
    CoreEdgeList edges = core_grid_edges(&world->grid, level, prediction->cell);
    prediction->has_walls = edges.begin != edges.end;
    prediction->clear_of_walls = !prediction->has_walls;
    uint32_t slot = cell->count++;
    if (slot >= CORE_CELL_SLOTS) {
        slot = CORE_CELL_SLOTS - 1;
        world->paths.at[body].next = cell->bodies[slot];
    }
    cell->bodies[slot] = body;
}

static void unlink_from_overflow(CorePath *paths, CoreCell *cell, uint32_t body)
{
    uint32_t *link = &cell->bodies[CORE_CELL_SLOTS - 1], slot = core_grid_slot_of(cell, body);
    if (slot < CORE_CELL_SLOTS - 1)
        cell->bodies[slot] = *link;
    else
        while (*link != body)
            link = &paths[*link].next;
    *link = paths[*link].next;
}

static inline void unlink_body(CaromWorld *world, CoreCell *cell, uint32_t body)
{
    uint32_t last = --cell->count;
    if (last >= CORE_CELL_SLOTS) {
        unlink_from_overflow(world->paths.at, cell, body);
        return;
    }
    cell->bodies[core_grid_slot_of(cell, body)] = cell->bodies[last];
    cell->bodies[last] = 0;
}

bool core_grid_insert(CaromWorld *world, uint32_t body)
{
    CorePath *path = &world->paths.at[body];
    for (uint32_t index = 0; index < world->grid.level_count; index++) {
        CoreLevel *level = &world->grid.levels[index];
        if (path->radius > level->largest_radius)
            continue;
        CaromVec position = core_position(world, body);
        path->flags &= ((1U << CORE_LEVEL_SHIFT) - 1) & ~(CORE_ANY_TRACKED | CORE_ANY_COVERED);
        path->flags |= index << CORE_LEVEL_SHIFT;
        world->predictions.at[body].cell[0] = core_grid_coordinate(level, 0, position.x);
        world->predictions.at[body].cell[1] = core_grid_coordinate(level, 1, position.y);
        for (int axis = 0; axis < 2; axis++)
            note_used(level, axis, world->predictions.at[body].cell[axis]);
        link_body(world, level, &world->predictions.at[body], body);
        return true;
    }
    return false;
}

void core_grid_remove(CaromWorld *world, uint32_t body)
{
    CoreCell *cell = cell_of(world, level_of(world, body), &world->predictions.at[body]);
    core_charge_tests(world, cell->count);
    unlink_body(world, cell, body);
}

void core_grid_cross(CaromWorld *world, uint32_t body)
{
    CorePrediction *prediction = &world->predictions.at[body];
    CoreLevel *level = level_of(world, body);
    unlink_body(world, cell_of(world, level, prediction), body);
    prediction->cell[prediction->side / 2] += 2 * (prediction->side % 2) - 1;
    note_used(level, prediction->side / 2, prediction->cell[prediction->side / 2]);
    link_body(world, level, prediction, body);
    world->grid.crossings++;
}

static void visit_whole_level(CaromWorld *world, uint32_t level, CoreVisitor *visitor,
                              void *context)
{
    uint32_t *found = world->grid.results.at, count = 0;
    for (uint32_t body = 1; body < world->paths.count; body++) {
        const CorePath *path = &world->paths.at[body];
        found[count] = body;
        count += (path->flags & CORE_ALIVE) && core_level_of(path) == level;
    }
    core_charge_tests(world, world->paths.count / LISTED_PER_TEST);
    visitor(context, found, count);
}

void core_grid_cells_between(const CoreLevel *level, int axis, double low, double high,
                             int32_t range[2])
{
    double overlap = CORE_CELL_OVERLAP * level->cell;
    range[0] = core_grid_coordinate(level, axis, low - overlap);
    range[1] = core_grid_coordinate(level, axis, high + overlap);
    /* Outer cells overlap by more. */
    range[0] -= range[0] < 0 || range[0] >= level->span[axis];
    range[1] += range[1] < 0 || range[1] >= level->span[axis];
}

/* As core_grid_cells_between, but only those that may hold a body. False if there are none. */
static bool find_used_cells(const CoreLevel *level, int axis, double low, double high,
                            int32_t range[2])
{
    const int32_t *used = level->used[axis];
    core_grid_cells_between(level, axis, low, high, range);
    range[0] = range[0] > used[0] ? range[0] : used[0];
    range[1] = range[1] < used[1] ? range[1] : used[1];
    return range[0] <= range[1];
}

void core_grid_visit(CaromWorld *world, uint32_t level, CoreAabb box, CoreVisitor *visitor,
                     void *context)
{
    const CoreLevel *grid_level = &world->grid.levels[level];
    CoreTable table = grid_level->bodies;
    int32_t columns[2], rows[2];
    if (!find_used_cells(grid_level, 1, box.low.y, box.high.y, rows) ||
        !find_used_cells(grid_level, 0, box.low.x, box.high.x, columns))
        return;
    double area = (columns[1] - columns[0] + 1.0) * (rows[1] - rows[0] + 1.0);
    if (area > table.mask) {
        visit_whole_level(world, level, visitor, context);
        return;
    }
    core_charge_tests(world, (size_t)area / LISTED_PER_TEST);
    const CoreCell *cells = world->grid.cells.at + table.first;
    const CorePath *paths = world->paths.at;
    uint32_t *found = world->grid.results.at;
    size_t count = 0;
    for (int32_t y = rows[0]; y <= rows[1]; y++) {
        uint32_t key = core_table_key(table, columns[0], y);
        for (uint32_t end = core_table_key(table, columns[1] + 1, y); key != end; key++)
            count = core_grid_collect(paths, &cells[key & table.mask], found, count);
        if (count >= CORE_VISIT_BATCH || (count && y == rows[1])) {
            visitor(context, found, count);
            count = 0;
        }
    }
}

void core_grid_visit_near(CaromWorld *world, uint32_t body, CaromVec position, double reach,
                          CoreVisitor *visitor, void *context)
{
    for (uint32_t level = 0; level < world->grid.level_count; level++) {
        if (level == core_level_of(&world->paths.at[body]))
            visitor(context, world->grid.results.at, core_grid_collect_neighbours(world, body));
        else
            core_grid_visit(
                world, level,
                core_aabb_around(position, reach + world->grid.levels[level].largest_radius),
                visitor, context);
    }
}
