/* The broad phase: which bodies and features can a body touch before it leaves its cell?
 *
 * Bodies of similar size share a level, whose cells are wider than any of them. Cells are hashed,
 * so space has no edge, and outside the scene they grow with distance, so that a body which has
 * fallen out crosses ever fewer. */
#ifndef CORE_GRID_H
#define CORE_GRID_H

#include "world.h"

#include <string.h>

/* A body leaves a cell only this share of its width past the edge, so it cannot hover there. */
#define CORE_CELL_OVERLAP (1.0 / 64)
/* Cell width over the largest radius: a diameter, and room for the overlap on both sides. */
#define CORE_CELL_PER_RADIUS (2 * (1 + 3 * CORE_CELL_OVERLAP))

enum {
    /* A visitor hears of about this many bodies at a time. */
    CORE_VISIT_BATCH = 48,
    /* Room in `found` beyond one place a body: a batch, and what is written past a list's end. */
    CORE_FOUND_SLACK = CORE_VISIT_BATCH + 16,
};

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

CoreBox core_grid_outer_box(const CoreLevel *level, const int32_t cell[2]);

/* A table of at least `cells` entries, from `first` on. */
CoreTable core_table_new(size_t first, double cells);

/* Neighbours' keys differ by 1 along a row and by the stride along a column. */
static inline uint32_t core_table_key(CoreTable table, int32_t x, int32_t y)
{
    return (uint32_t)x + (uint32_t)y * table.stride;
}

static inline uint32_t core_table_index(CoreTable table, int32_t x, int32_t y)
{
    return table.first + (core_table_key(table, x, y) & table.mask);
}

static inline uint32_t core_level_of(const CorePath *path)
{
    return path->flags >> CORE_LEVEL_SHIFT;
}

/* Whether a cell is one of the even ones. */
static inline bool core_grid_is_inner(const CoreLevel *level, const int32_t cell[2])
{
    return (uint32_t)cell[0] < (uint32_t)level->span[0] &&
           (uint32_t)cell[1] < (uint32_t)level->span[1];
}

/* What the centre of a body in this cell stays within. */
static inline CoreBox core_grid_cell_box(const CoreLevel *level, const int32_t cell[2])
{
    if (__builtin_expect(!core_grid_is_inner(level, cell), false))
        return core_grid_outer_box(level, cell);
    CaromVec low = {level->origin[0] + (cell[0] - CORE_CELL_OVERLAP) * level->cell,
                    level->origin[1] + (cell[1] - CORE_CELL_OVERLAP) * level->cell};
    double width = (1 + 2 * CORE_CELL_OVERLAP) * level->cell;
    return (CoreBox){low, {low.x + width, low.y + width}};
}

/* The side of a cell, as in CorePlan, that lies towards `heading` on one axis. */
static inline uint8_t core_side_of(bool vertical, CaromVec heading)
{
    uint32_t upwards = (heading.x > 0) | (heading.y > 0) << 1;
    return 2 * vertical + (upwards >> vertical & 1);
}

/* Appends a cell's bodies to `found`. Copying every slot spares a branch on how many are in use. */
static inline uint32_t core_grid_take(const CorePath *paths, const CoreCell *cell, uint32_t *found,
                                      uint32_t count)
{
    uint32_t end = count + cell->count;
    bool crowded = cell->count > CORE_CELL_SLOTS;
    memcpy(found + count, cell, sizeof *cell);
    if (__builtin_expect(crowded, false))
        for (count += CORE_CELL_SLOTS; count < end; count++)
            found[count] = paths[found[count - 1]].next;
    return end;
}

/* The slot that holds a body, in a cell that is not crowded. */
static inline uint32_t core_grid_slot_of(const CoreCell *cell, uint32_t body)
{
    uint32_t past_first = cell->bodies[0] != body;
    return past_first + (past_first & (cell->bodies[1] != body));
}

/* Lists in `grid.found` the other bodies of a body's level in the nine cells around it. */
static inline uint32_t core_grid_take_neighbours(CaromWorld *world, uint32_t body)
{
    const CorePath *paths = world->paths.at;
    CoreTable table = world->grid.levels[core_level_of(&paths[body])].bodies;
    const CoreCell *cells = world->grid.cells.at + table.first;
    const int32_t *place = world->plans.at[body].cell;
    uint32_t *found = world->grid.found.at, middle = core_table_key(table, place[0], place[1]);
    const CoreCell *own = &cells[middle & table.mask];
    uint32_t count = core_grid_take(paths, own, found, 0), slot = core_grid_slot_of(own, body);
    while (found[slot] != body)
        slot++;
    found[slot] = found[--count];
    const uint32_t row = table.stride;
    const uint32_t steps[] = {-1U, 1, -row - 1, -row, -row + 1, row - 1, row, row + 1};
#pragma GCC unroll 8
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++)
        count = core_grid_take(paths, &cells[(middle + steps[i]) & table.mask], found, count);
    return count;
}

/* Lists in `grid.found` the bodies in the three cells that a crossing has just made neighbours. */
static inline uint32_t core_grid_take_ahead(CaromWorld *world, uint32_t body)
{
    const CorePath *paths = world->paths.at;
    const CorePlan *plan = &world->plans.at[body];
    CoreTable table = world->grid.levels[core_level_of(&paths[body])].bodies;
    const CoreCell *cells = world->grid.cells.at + table.first;
    uint32_t along = 1 + plan->side / 2 * (table.stride - 1), across = table.stride + 1 - along;
    uint32_t middle =
        core_table_key(table, plan->cell[0], plan->cell[1]) + along * (2 * (plan->side % 2) - 1);
    uint32_t *found = world->grid.found.at;
    uint32_t count = core_grid_take(paths, &cells[(middle - across) & table.mask], found, 0);
    count = core_grid_take(paths, &cells[middle & table.mask], found, count);
    return core_grid_take(paths, &cells[(middle + across) & table.mask], found, count);
}

/* The work of core_grid_take_larger where there are several levels. */
bool core_grid_take_coarser(CaromWorld *world, double radius, const CoreBox *box, uint32_t *count);

/* Appends to `grid.found` the bodies of other levels that one in `box` can touch. Returns false,
 * and appends none, if that takes more than a few cells. */
static inline bool core_grid_take_larger(CaromWorld *world, uint32_t body, CoreBox box,
                                         uint32_t *count)
{
    if (world->grid.level_count == 1)
        return true;
    const CorePath *path = &world->paths.at[body];
    uint32_t more = *count;
    if (core_level_of(path) > 0 ||
        !core_grid_take_coarser(world, path->radius, &(CoreBox){box.low, box.high}, &more))
        return false;
    *count = more;
    return true;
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
