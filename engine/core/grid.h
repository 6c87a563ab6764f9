/* The broad phase: which bodies and features can a body touch before it leaves its cell?
 *
 * Bodies of similar size share a level, whose cells are wider than any of them. Cells are hashed,
 * so space has no edge, and outside the scene they grow with distance, so that a body which has
 * fallen out crosses ever fewer. */
#ifndef CORE_GRID_H
#define CORE_GRID_H

#include "world.h"

/* A body leaves a cell only this share of its width past the edge, so it cannot hover there. */
#define CORE_CELL_OVERLAP (1.0 / 64)
/* Cell width over the largest radius: a diameter, and room for the overlap on both sides. */
#define CORE_CELL_PER_RADIUS (2 * (1 + 3 * CORE_CELL_OVERLAP))

/* Hears of `count` bodies. One body may come twice, and some may be far away. */
typedef void CoreVisitor(void *context, const uint32_t *bodies, uint32_t count);

typedef struct {
    const uint32_t *begin, *end;
} CoreFeatureList;

/* Chooses levels and cells, and enters every body and feature. */
bool core_grid_build(CaromWorld *world);

/* Enters every feature into every level. Part of core_grid_build. */
bool core_grid_build_walls(CaromWorld *world);

/* Marks the world stale if the cells have come to suit it badly. */
void core_grid_review(CaromWorld *world);

/* Returns false if the body is too large for every level. */
bool core_grid_insert(CaromWorld *world, uint32_t body);

void core_grid_remove(CaromWorld *world, uint32_t body);

/* Moves a body into the next cell, through the side in its plan. */
void core_grid_cross(CaromWorld *world, uint32_t body);

/* Visits every body of `level` whose cell reaches into `box`. */
void core_grid_visit(CaromWorld *world, uint32_t level, CoreBox box, CoreVisitor *visitor,
                     void *context);

int32_t core_grid_coordinate(const CoreLevel *level, int axis, double position);

double core_grid_outer_edge(const CoreLevel *level, int axis, int32_t coordinate);

/* A table of at least `cells` entries, from `first` on. */
CoreTable core_table_new(size_t first, double cells);

static inline uint32_t core_table_index(CoreTable table, int32_t x, int32_t y)
{
    return table.first + (((uint32_t)x + (uint32_t)y * table.stride) & table.mask);
}

static inline uint32_t core_level_of(const CorePath *path)
{
    return path->flags >> CORE_LEVEL_SHIFT;
}

/* Where the cell with this coordinate begins. */
static inline double core_grid_edge(const CoreLevel *level, int axis, int32_t coordinate)
{
    if ((uint32_t)coordinate > (uint32_t)level->span[axis])
        return core_grid_outer_edge(level, axis, coordinate);
    return level->origin[axis] + coordinate * level->cell;
}

/* What the centre of a body in this cell stays within. */
static inline CoreBox core_grid_cell_box(const CoreLevel *level, const int32_t cell[2])
{
    CaromVec low = {core_grid_edge(level, 0, cell[0]), core_grid_edge(level, 1, cell[1])};
    CaromVec high = {core_grid_edge(level, 0, cell[0] + 1), core_grid_edge(level, 1, cell[1] + 1)};
    CaromVec overlap = vec_scale(vec_sub(high, low), CORE_CELL_OVERLAP);
    return (CoreBox){vec_sub(low, overlap), vec_add(high, overlap)};
}

/* Appends the first body of a cell to `found` without a branch; the rest follow through `next`. */
static inline uint32_t core_grid_take_first(const uint32_t *cells, CoreTable table, int32_t x,
                                            int32_t y, uint32_t *found, uint32_t count)
{
    uint32_t first = cells[core_table_index(table, x, y)];
    found[count] = first;
    return count + (first != 0);
}

static inline uint32_t core_grid_take_around(const CoreGrid *grid, const CoreLevel *level,
                                             const int32_t cell[2])
{
    const uint32_t *cells = grid->cells.at;
    uint32_t *found = grid->found.at, count = 0;
    CoreTable table = level->bodies;
    int32_t x = cell[0], middle = cell[1];
#pragma GCC unroll 3
    for (int32_t row = -1; row <= 1; row++) {
        count = core_grid_take_first(cells, table, x - 1, middle + row, found, count);
        count = core_grid_take_first(cells, table, x, middle + row, found, count);
        count = core_grid_take_first(cells, table, x + 1, middle + row, found, count);
    }
    return count;
}

/* Given the first bodies of some cells, appends all the others. */
static inline uint32_t core_grid_take_rest(const CorePath *paths, uint32_t *found, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        uint32_t next = paths[found[i]].next;
        found[count] = next;
        count += next != 0;
    }
    return count;
}

static inline CoreFeatureList core_grid_features(const CoreGrid *grid, const CoreLevel *level,
                                                 const int32_t cell[2])
{
    if ((uint32_t)cell[0] > (uint32_t)level->span[0] ||
        (uint32_t)cell[1] > (uint32_t)level->span[1])
        return (CoreFeatureList){0};
    const uint32_t *start = &grid->wall_starts.at[core_table_index(
        level->walls, cell[0] >> level->wall_shift, cell[1] >> level->wall_shift)];
    return (CoreFeatureList){grid->wall_lists.at + start[0], grid->wall_lists.at + start[1]};
}

#endif
