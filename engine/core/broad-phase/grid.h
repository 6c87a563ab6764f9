/* The broad phase: which bodies and edges can a body touch before it leaves its cell?
 *
 * Bodies of similar size share a level, whose cells are wider than any of them. Cells are hashed,
 * so space is unbounded. Inner cells, which cover the scene, have one width. Outer cells grow with
 * distance, so that a body which has fallen out crosses ever fewer. */
#ifndef CORE_BROAD_PHASE_GRID_H
#define CORE_BROAD_PHASE_GRID_H

#include "state/world.h"

#include <string.h>

/* A body leaves a cell only this share of its width past the border, so it cannot flicker between
 * two. */
#define CORE_CELL_OVERLAP (1.0 / 64)
/* Cell width over the largest radius: a diameter, and room for the overlap on both sides. */
#define CORE_CELL_PER_RADIUS (2 * (1 + 3 * CORE_CELL_OVERLAP))

/* Receives `count` bodies. One body may come twice, and some may be far away. */
typedef void CoreVisitor(void *context, const uint32_t *bodies, uint32_t count);

typedef struct {
    const uint32_t *begin, *end;
} CoreEdgeList;

/* The bounds that the centre of a body in a cell stays within. */
typedef struct {
    CaromVec middle, half;
} CoreCellBounds;

/* Chooses levels and cells, and inserts every body and edge. */
bool core_grid_build(CaromWorld *world);

/* Inserts every edge into every level. Part of core_grid_build. */
bool core_grid_build_walls(CaromWorld *world);

/* Marks the world stale if another cell size would be much faster. */
void core_grid_retune(CaromWorld *world);

/* Returns false if the body is too large for every level. */
bool core_grid_insert(CaromWorld *world, uint32_t body);

void core_grid_remove(CaromWorld *world, uint32_t body);

/* Moves a body into the next cell, through the side in its prediction. */
void core_grid_cross(CaromWorld *world, uint32_t body);

/* Visits every body of `level` whose cell reaches into `box`. */
void core_grid_visit(CaromWorld *world, uint32_t level, CoreAabb box, CoreVisitor *visitor,
                     void *context);

/* Visits every other body that comes within `reach` of the `position` of `body`. */
void core_grid_visit_near(CaromWorld *world, uint32_t body, CaromVec position, double reach,
                          CoreVisitor *visitor, void *context);

int32_t core_grid_coordinate(const CoreLevel *level, int axis, double position);

/* About the longer side of the cell at a position. */
double core_grid_cell_width(const CoreLevel *level, CaromVec position);

/* The first and last cell whose bodies can have their centres between `low` and `high`. */
void core_grid_cells_between(const CoreLevel *level, int axis, double low, double high,
                             int32_t range[2]);

CoreCellBounds core_grid_outer_cell_bounds(const CoreLevel *level, const int32_t cell[2]);

/* A table of at least `cells` entries, from `first` on. */
CoreTable core_table_new(size_t first, double cells);

/* Neighbours' keys differ by 1 along a row and by the stride along a column. */
static inline uint32_t core_table_key(CoreTable table, int32_t x, int32_t y)
{
    return (uint32_t)x + (uint32_t)y * table.stride;
}

/* From a cell's key to that of its neighbour on a side, as in CorePrediction. */
static inline uint32_t core_table_step(CoreTable table, uint32_t side)
{
    return (1 + side / 2 * (table.stride - 1)) * (side % 2 * 2 - 1);
}

static inline uint32_t core_table_index(CoreTable table, int32_t x, int32_t y)
{
    return table.first + (core_table_key(table, x, y) & table.mask);
}

static inline uint32_t core_level_of(const CorePath *path)
{
    return path->flags >> CORE_LEVEL_SHIFT;
}

static inline bool core_grid_is_inner(const CoreLevel *level, const int32_t cell[2])
{
    return (uint32_t)cell[0] < (uint32_t)level->span[0] &&
           (uint32_t)cell[1] < (uint32_t)level->span[1];
}

static inline CoreCellBounds core_grid_cell_bounds(const CoreLevel *level, const int32_t cell[2])
{
    if (__builtin_expect(!core_grid_is_inner(level, cell), false))
        return core_grid_outer_cell_bounds(level, cell);
    double half = (0.5 + CORE_CELL_OVERLAP) * level->cell;
    return (CoreCellBounds){{level->origin[0] + (cell[0] + 0.5) * level->cell,
                             level->origin[1] + (cell[1] + 0.5) * level->cell},
                            {half, half}};
}

static inline CoreCellBounds core_body_cell_bounds(const CaromWorld *world, uint32_t body)
{
    return core_grid_cell_bounds(&world->grid.levels[core_level_of(&world->paths.at[body])],
                                 world->predictions.at[body].cell);
}

static inline CoreAabb core_grid_cell_aabb(const CoreLevel *level, const int32_t cell[2])
{
    CoreCellBounds bounds = core_grid_cell_bounds(level, cell);
    return (CoreAabb){vec_sub(bounds.middle, bounds.half), vec_add(bounds.middle, bounds.half)};
}

/* The side of a cell, as in CorePrediction, that lies towards `heading` on one axis. */
static inline uint8_t core_side_of(bool vertical, CaromVec heading)
{
    uint32_t upwards = (heading.x > 0) | (heading.y > 0) << 1;
    return 2 * vertical + (upwards >> vertical & 1);
}

/* Appends a cell's bodies to `found`. Copying every slot spares a branch on how many are in use. */
static inline size_t core_grid_collect(const CorePath *paths, const CoreCell *cell, uint32_t *found,
                                       size_t count)
{
    size_t in_cell = cell->count, end = count + in_cell;
    memcpy(found + count, cell, sizeof *cell);
    if (__builtin_expect(in_cell > CORE_CELL_SLOTS, false))
        for (count += CORE_CELL_SLOTS; count < end; count++)
            found[count] = paths[found[count - 1]].next;
    return end;
}

/* Likewise for a cell and the two that are a `step` to either side. */
static inline size_t core_grid_collect_line(const CorePath *paths, const CoreCell *cells,
                                            uint32_t mask, uint32_t middle, uint32_t step,
                                            uint32_t *found, size_t count)
{
    count = core_grid_collect(paths, &cells[(middle - step) & mask], found, count);
    count = core_grid_collect(paths, &cells[middle & mask], found, count);
    return core_grid_collect(paths, &cells[(middle + step) & mask], found, count);
}

/* The slot that holds a body, in a cell that has not overflowed. */
static inline uint32_t core_grid_slot_of(const CoreCell *cell, uint32_t body)
{
    uint32_t past_first = cell->bodies[0] != body;
    return past_first + (past_first & (cell->bodies[1] != body));
}

/* Lists in `grid.results`, from `first` on, the other bodies of a body's level in the nine cells
 * around it. Returns the end of the list. */
CORE_INLINE uint32_t core_grid_append_neighbours(CaromWorld *world, uint32_t body, uint32_t first)
{
    const CorePath *paths = world->paths.at;
    CoreTable table = world->grid.levels[core_level_of(&paths[body])].bodies;
    const CoreCell *cells = world->grid.cells.at + table.first;
    const int32_t *place = world->predictions.at[body].cell;
    uint32_t *found = world->grid.results.at + first,
             middle = core_table_key(table, place[0], place[1]);
    const CoreCell *own = &cells[middle & table.mask];
    size_t count = core_grid_collect(paths, own, found, 0), slot = core_grid_slot_of(own, body);
    while (__builtin_expect(count > CORE_CELL_SLOTS, false) && found[slot] != body)
        slot++;
    found[slot] = found[--count];
    count = core_grid_collect(paths, &cells[(middle - 1) & table.mask], found, count);
    count = core_grid_collect(paths, &cells[(middle + 1) & table.mask], found, count);
    count =
        core_grid_collect_line(paths, cells, table.mask, middle - table.stride, 1, found, count);
    count =
        core_grid_collect_line(paths, cells, table.mask, middle + table.stride, 1, found, count);
    return first + count;
}

static inline uint32_t core_grid_collect_neighbours(CaromWorld *world, uint32_t body)
{
    return core_grid_append_neighbours(world, body, 0);
}

/* Lists in `grid.results` the bodies in the three cells that a crossing has just made
 * neighbours. */
static inline uint32_t core_grid_collect_ahead(CaromWorld *world, uint32_t body)
{
    const CorePath *paths = world->paths.at;
    const CorePrediction *prediction = &world->predictions.at[body];
    CoreTable table = world->grid.levels[core_level_of(&paths[body])].bodies;
    const CoreCell *cells = world->grid.cells.at + table.first;
    uint32_t across = core_table_step(table, prediction->side ^ 2);
    uint32_t middle = core_table_key(table, prediction->cell[0], prediction->cell[1]) +
                      core_table_step(table, prediction->side);
    return core_grid_collect_line(paths, cells, table.mask, middle, across, world->grid.results.at,
                                  0);
}

/* Appends to `grid.results` the bodies of other levels that one in `bounds` can touch. Returns
 * false, and appends none, if that takes more than a few cells. */
CORE_INLINE bool core_grid_collect_larger(CaromWorld *world, uint32_t body, CoreCellBounds bounds,
                                          uint32_t *count)
{
    const CoreGrid *grid = &world->grid;
    const CorePath *paths = world->paths.at;
    if (grid->level_count == 1)
        return true;
    if (core_level_of(&paths[body]) > 0)
        return false;
    uint32_t *found = grid->results.at;
    size_t end = *count;
    double own_reach = core_max(bounds.half.x, bounds.half.y) + paths[body].radius;
    for (const CoreLevel *level = grid->levels + 1; level < grid->levels + grid->level_count;
         level++) {
        double scale = 1 / level->cell;
        double reach = (own_reach + level->largest_radius) * scale + CORE_CELL_OVERLAP;
        double left = (bounds.middle.x - level->origin[0]) * scale - reach;
        double bottom = (bounds.middle.y - level->origin[1]) * scale - reach;
        if (!(core_min(left, bottom) >= 0 && reach < 1 && left + 2 < level->span[0] &&
              bottom + 2 < level->span[1]))
            return false;
        CoreTable table = level->bodies;
        const CoreCell *cells = grid->cells.at + table.first;
        uint32_t key = core_table_key(table, (int32_t)left, (int32_t)bottom), up = table.stride;
        end = core_grid_collect(paths, &cells[key & table.mask], found, end);
        end = core_grid_collect(paths, &cells[(key + 1) & table.mask], found, end);
        end = core_grid_collect(paths, &cells[(key + up) & table.mask], found, end);
        end = core_grid_collect(paths, &cells[(key + up + 1) & table.mask], found, end);
        if (reach < 0.5)
            continue;
        end = core_grid_collect(paths, &cells[(key + 2) & table.mask], found, end);
        end = core_grid_collect(paths, &cells[(key + up + 2) & table.mask], found, end);
        end = core_grid_collect_line(paths, cells, table.mask, key + 2 * up + 1, 1, found, end);
    }
    *count = end;
    return true;
}

static inline const uint32_t *core_grid_wall_start(const CoreGrid *grid, const CoreLevel *level,
                                                   const int32_t cell[2])
{
    return &grid->wall_starts.at[core_table_index(level->walls, cell[0] >> level->wall_shift,
                                                  cell[1] >> level->wall_shift)];
}

static inline CoreEdgeList core_grid_edges(const CoreGrid *grid, const CoreLevel *level,
                                           const int32_t cell[2])
{
    if ((uint32_t)cell[0] > (uint32_t)level->span[0] ||
        (uint32_t)cell[1] > (uint32_t)level->span[1])
        return (CoreEdgeList){0};
    const uint32_t *start = core_grid_wall_start(grid, level, cell);
    return (CoreEdgeList){grid->wall_lists.at + start[0], grid->wall_lists.at + start[1]};
}

/* Those that a body can touch before it leaves its cell. */
static inline CoreEdgeList core_grid_edges_near(const CaromWorld *world, uint32_t body)
{
    return core_grid_edges(&world->grid, &world->grid.levels[core_level_of(&world->paths.at[body])],
                           world->predictions.at[body].cell);
}

#endif
