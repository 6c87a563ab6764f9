/* Lists, for each cell, the edges that a body in it can touch. */
#include "broad-phase/grid.h"

enum {
    /* Wall cells are widened until the walls' length covers no more of them than these allow. */
    MIN_CELLS = 256,
    CELLS_PER_EDGE = 8,
    BODIES_PER_CELL = 32,
    /* Table entries for each cell that a wall covers, so that few empty cells share one. */
    ENTRIES_PER_CELL = 32,
};

typedef struct {
    CoreGrid *grid;
    const CoreLevel *level;
    const CoreEdge *edge;
    uint32_t index;
    double cell, reach;
    bool writing; /* False in the first pass, which only counts. */
} Raster;

/* Halves a block of cells until it is one cell or out of the edge's reach. */
static void cover(const Raster *raster, int32_t x, int32_t y, int32_t width, int32_t height)
{
    CaromVec half = vec(width * raster->cell / 2, height * raster->cell / 2);
    CaromVec centre = vec(raster->level->origin[0] + x * raster->cell + half.x,
                          raster->level->origin[1] + y * raster->cell + half.y);
    if (core_edge_distance(raster->edge, centre) > vec_length(half) + raster->reach)
        return;
    if (width > height) {
        cover(raster, x, y, width / 2, height);
        cover(raster, x + width / 2, y, width - width / 2, height);
    } else if (height > 1) {
        cover(raster, x, y, width, height / 2);
        cover(raster, x, y + height / 2, width, height - height / 2);
    } else {
        uint32_t *start =
            &raster->grid->wall_starts.at[core_table_index(raster->level->walls, x, y)];
        if (raster->writing)
            raster->grid->wall_lists.at[--*start] = raster->index;
        else
            ++*start;
    }
}

static void cover_level(CaromWorld *world, const CoreLevel *level, bool writing)
{
    uint32_t shift = level->wall_shift;
    Raster raster = {
        .grid = &world->grid,
        .level = level,
        .cell = level->cell * (1U << shift),
        .reach = level->largest_radius + 2 * CORE_CELL_OVERLAP * level->cell,
        .writing = writing,
    };
    for (raster.index = 0; raster.index < world->edges.count; raster.index++) {
        raster.edge = &world->edges.at[raster.index];
        CoreAabb box = core_aabb_expand(core_edge_aabb(raster.edge), raster.reach);
        int32_t x = core_grid_coordinate(level, 0, box.low.x) >> shift;
        int32_t y = core_grid_coordinate(level, 1, box.low.y) >> shift;
        cover(&raster, x, y, (core_grid_coordinate(level, 0, box.high.x) >> shift) - x + 1,
              (core_grid_coordinate(level, 1, box.high.y) >> shift) - y + 1);
    }
}

static void choose_table(const CaromWorld *world, CoreLevel *level, double length, size_t first)
{
    double edges = (double)world->edges.count;
    double allowed =
        MIN_CELLS + CELLS_PER_EDGE * edges + (double)world->body_count / BODIES_PER_CELL;
    double covered = length / level->cell, area = (double)level->span[0] * level->span[1];
    for (level->wall_shift = 0; covered > allowed; level->wall_shift++) {
        covered /= 2;
        area /= 4;
    }
    level->walls = core_table_new(first, core_min(2 * area, ENTRIES_PER_CELL * (covered + edges)));
}

bool core_grid_build_walls(CaromWorld *world)
{
    CoreGrid *grid = &world->grid;
    double length = 0;
    for (size_t i = 0; i < world->edges.count; i++)
        length += world->edges.at[i].length + 2 * CAROM_PI * world->edges.at[i].radius;
    size_t entries = 0;
    for (uint32_t index = 0; index < grid->level_count; index++) {
        choose_table(world, &grid->levels[index], length, entries);
        entries += grid->levels[index].walls.mask + 1;
    }
    grid->wall_starts.count = 0;
    if (!CORE_RESIZE(grid->wall_starts, entries + 1))
        return false;
    for (uint32_t index = 0; index < grid->level_count; index++)
        cover_level(world, &grid->levels[index], false);
    /* Each start now moves to its list's end, and writing moves it back. */
    for (size_t i = 1; i <= entries; i++)
        grid->wall_starts.at[i] += grid->wall_starts.at[i - 1];
    if (!CORE_RESIZE(grid->wall_lists, grid->wall_starts.at[entries] + 1))
        return false;
    for (uint32_t index = 0; index < grid->level_count; index++)
        cover_level(world, &grid->levels[index], true);
    return true;
}
