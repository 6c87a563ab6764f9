/* Walks the cells along a box's way, nearest first, so that an early hit ends the search. */
#include "broad-phase/grid-search.h"

#include "broad-phase/grid.h"
#include "state/moving-wall.h"

/* A jointed body is reported a little off its path; this share of its radius covers that. */
#define REPORTED_OFFSET 0.25

enum { CELLS_PER_STRIDE = 2, FREE_CELLS = 64 };

/* One of a level's two tables. */
typedef struct {
    const CoreLevel *level;
    bool walls;
    double margin;
    double cells_left; /* Until visiting everything would have been quicker. */
} Walk;

static void visit_bodies(const CoreGridSearch *search, const CoreLevel *level, int32_t x, int32_t y)
{
    const CaromWorld *world = search->world;
    const CoreCell *cell = &world->grid.cells.at[core_table_index(level->bodies, x, y)];
    for (uint32_t i = 0, body = 0; i < cell->count; i++) {
        body = i < CORE_CELL_SLOTS ? cell->bodies[i] : world->paths.at[body].next;
        const int32_t *own = world->predictions.at[body].cell;
        if (own[0] == x && own[1] == y) /* Other cells share the entry. */
            search->visit(search->context, body);
    }
}

static void visit_edges(const CoreGridSearch *search, Walk *walk, int32_t x, int32_t y)
{
    const CoreGrid *grid = &search->world->grid;
    const uint32_t *start = &grid->wall_starts.at[core_table_index(walk->level->walls, x, y)];
    walk->cells_left -= start[1] - start[0];
    for (uint32_t i = start[0]; i < start[1]; i++)
        search->visit(search->context, CORE_FIXED | grid->wall_lists.at[i]);
}

static void find_range(const Walk *walk, int axis, double low, double high, int32_t range[2])
{
    core_grid_cells_between(walk->level, axis, low - walk->margin, high + walk->margin, range);
    for (int end = 0; walk->walls && end < 2; end++) /* Every wall lies in the inner cells. */
        range[end] =
            (int32_t)core_clamp(range[end], 0, walk->level->span[axis]) >> walk->level->wall_shift;
}

/* False if it gave up. */
static bool walk_cells(const CoreGridSearch *search, Walk walk)
{
    double cell = walk.level->cell * (walk.walls ? 1U << walk.level->wall_shift : 1);
    double stride = core_max(CELLS_PER_STRIDE * cell, core_aabb_extent(search->box)) /
                    vec_length(search->translation);
    for (double from = 0, to = 0; to < 1 && from <= *search->fraction; from = to) {
        to = core_min(from + stride, 1);
        CoreAabb box = core_aabb_swept(search->box, search->translation, from, to);
        int32_t columns[2], rows[2];
        find_range(&walk, 0, box.low.x, box.high.x, columns);
        find_range(&walk, 1, box.low.y, box.high.y, rows);
        walk.cells_left -= (columns[1] - columns[0] + 1.0) * (rows[1] - rows[0] + 1.0);
        for (int32_t y = rows[0]; y <= rows[1]; y++) {
            for (int32_t x = columns[0]; x <= columns[1]; x++) {
                if (walk.cells_left < 0)
                    return false;
                if (walk.walls)
                    visit_edges(search, &walk, x, y);
                else
                    visit_bodies(search, walk.level, x, y);
            }
        }
    }
    return true;
}

void core_grid_search_bodies(const CoreGridSearch *search)
{
    const CaromWorld *world = search->world;
    bool done = !world->stale;
    for (uint32_t index = 0; done && index < world->grid.level_count; index++) {
        const CoreLevel *level = &world->grid.levels[index];
        done =
            walk_cells(search, (Walk){level, false, (1 + REPORTED_OFFSET) * level->largest_radius,
                                      FREE_CELLS + (double)world->paths.count});
    }
    for (uint32_t body = 1; !done && body < world->paths.count; body++)
        if (world->paths.at[body].flags & CORE_ALIVE)
            search->visit(search->context, body);
}

void core_grid_search_edges(const CoreGridSearch *search)
{
    const CaromWorld *world = search->world;
    Walk walk = {world->grid.levels, true, 0, FREE_CELLS + (double)world->edges.count};
    for (size_t i = 0; i < world->moving_walls.count; i++)
        walk.margin = core_max(walk.margin,
                               vec_length(core_moving_wall_lag(world, &world->moving_walls.at[i])));
    if (!world->stale && walk_cells(search, walk))
        return;
    for (uint32_t edge = 0; edge < world->edges.count; edge++)
        if (world->edges.at[edge].slot)
            search->visit(search->context, CORE_FIXED | edge);
}
