/* Chooses the grid's levels and cell sizes, and retunes them as the scene changes. */
#include "broad-phase/grid.h"
#include "state/scales.h"

#include <string.h>

/* The cell width as a share of the mean spacing: it balances crossings against neighbours. */
#define CELL_PER_SPACING 0.85
/* Hash table entries for each body. The smaller number gives a uniform gas few hash collisions.
 * Scattered bodies need more, which only a small table can afford. */
#define ENTRIES_PER_BODY 2.0
#define AMPLE_ENTRIES_PER_BODY 6.0
#define SMALL_TABLE 65536
/* A level takes in bodies that widen its cells by up to this factor... */
#define MAX_WIDENING 2.5
/* ...and any at all while it holds under this share of those that remain, or few in all. */
#define MIN_LEVEL_SHARE 0.125
#define MIN_LEVEL_BODIES 32
/* Keeps cell coordinates within 32 bits, and cells far wider than rounding errors. */
#define MAX_CELLS_ACROSS 1e9

/* Bodies and edges that a query returns: the target, and the limits that cause a new layout. Hash
 * collisions alone can give 9 / ENTRIES_PER_BODY. */
#define GOOD_CANDIDATES 6.0
#define FEW_CANDIDATES 5.0
#define MANY_CANDIDATES 12.0
/* So many mean that the bodies have moved to the outer cells. */
#define FAR_TOO_MANY_CANDIDATES 48.0
/* Cells are too small only if most queries come from crossing them. */
#define MAX_CROSSING_SHARE 0.75
/* They then grow to give this many candidates at most, as some so far were hash collisions. */
#define MAX_CANDIDATES_AFTER_GROWTH 9.0
#define MAX_GROWTH 2.0
/* A smaller gain than this factor is not worth a new layout. */
#define MIN_SHRINKING 1.25
/* Costs, in candidates: of a crossing, and for each pair of a crowd that goes through the outer
 * cells. */
#define CROSSING_COST 50.0
#define OUTER_COST 64.0

enum {
    /* A layout costs about two queries an object, so these keep its share of the time small. */
    QUERIES_PER_BODY = 32,
    QUERIES_PER_EDGE = 16,
    MIN_QUERIES = 2048,
    /* The first estimate is poor for separate clusters, so it is retuned this much sooner. */
    FIRST_RETUNE_SPEED_UP = 8,
    /* One for each power of two that a radius can have. */
    SIZE_CLASSES = 256,
};

typedef struct {
    uint32_t count;
    double largest_radius;
} SizeClass;

static uint32_t size_class_of(double radius)
{
    uint64_t bits;
    memcpy(&bits, &radius, sizeof bits);
    return (uint32_t)(bits >> (DBL_MANT_DIG - 1)) - (DBL_MAX_EXP - SIZE_CLASSES / 2);
}

static void count_sizes(const CaromWorld *world, SizeClass *classes)
{
    for (uint32_t body = 1; body < world->paths.count; body++) {
        const CorePath *path = &world->paths.at[body];
        if (!(path->flags & CORE_ALIVE))
            continue;
        SizeClass *size = &classes[size_class_of(path->radius)];
        size->count++;
        size->largest_radius = core_max(size->largest_radius, path->radius);
    }
}

/* Splits the sizes into levels, and writes how many bodies each has. */
static void choose_levels(CaromWorld *world, uint32_t *counts)
{
    CoreGrid *grid = &world->grid;
    SizeClass classes[SIZE_CLASSES] = {0};
    count_sizes(world, classes);
    uint32_t remaining = world->body_count, index = 0;
    double base_cell = grid->base_cell, base = base_cell;
    grid->levels[0] = (CoreLevel){.cell = base_cell};
    for (const SizeClass *size = classes; size < classes + SIZE_CLASSES; size++) {
        if (size->count == 0)
            continue;
        double needed = CORE_CELL_PER_RADIUS * size->largest_radius;
        if ((index == 0 && counts[0] < MIN_LEVEL_BODIES) ||
            counts[index] < MIN_LEVEL_SHARE * remaining) {
            base = core_max(base_cell, needed);
        } else if (needed > MAX_WIDENING * base && index + 1 < CORE_MAX_LEVELS) {
            index++;
            base_cell = grid->base_cell * sqrt((double)world->body_count / remaining);
            base = core_max(base_cell, needed);
        }
        grid->levels[index] = (CoreLevel){.cell = core_max(base_cell, needed),
                                          .largest_radius = size->largest_radius};
        counts[index] += size->count;
        remaining -= size->count;
    }
    grid->level_count = index + 1;
}

static double estimate_base_cell(const CaromWorld *world, CoreAabb middle)
{
    CaromVec sides = vec_scale(vec_sub(middle.high, middle.low), 2);
    double count = core_max(world->body_count, 1);
    double spacing = core_max(sqrt(sides.x * sides.y / count), core_max(sides.x, sides.y) / count);
    return CELL_PER_SPACING * spacing;
}

static void place_level(CoreLevel *level, CoreAabb bounds)
{
    double reach = core_max(core_manhattan(bounds.low), core_manhattan(bounds.high));
    level->cell = core_max(level->cell, 2 * reach / MAX_CELLS_ACROSS + FLT_MIN);
    bounds = core_aabb_expand(bounds, 2 * level->cell);
    level->origin[0] = bounds.low.x;
    level->origin[1] = bounds.low.y;
    level->span[0] = (int32_t)((bounds.high.x - bounds.low.x) / level->cell) + 1;
    level->span[1] = (int32_t)((bounds.high.y - bounds.low.y) / level->cell) + 1;
    for (int axis = 0; axis < 2; axis++) {
        level->used[axis][0] = INT32_MAX;
        level->used[axis][1] = INT32_MIN;
    }
}

static void schedule_retune(CaromWorld *world)
{
    CoreGrid *grid = &world->grid;
    uint32_t speed_up = grid->estimated ? FIRST_RETUNE_SPEED_UP : 1;
    grid->queries = grid->crossings = grid->candidates = 0;
    grid->retune_after = (QUERIES_PER_BODY * (uint64_t)world->body_count +
                          QUERIES_PER_EDGE * (uint64_t)world->edges.count) /
                             speed_up +
                         MIN_QUERIES;
}

bool core_grid_build(CaromWorld *world)
{
    CoreGrid *grid = &world->grid;
    CoreAabb middle = core_sample_bodies(world).middle;
    CoreAabb bounds =
        core_aabb_union(core_aabb_expand(middle, core_aabb_extent(middle)), core_walls_aabb(world));
    if (grid->base_cell == 0 || world->body_count > 2 * grid->sized_for_bodies) {
        grid->estimated = true;
        grid->base_cell = estimate_base_cell(world, middle);
        grid->sized_for_bodies = world->body_count;
    }
    uint32_t counts[CORE_MAX_LEVELS] = {0};
    choose_levels(world, counts);
    size_t entries = 0;
    for (uint32_t index = 0; index < grid->level_count; index++) {
        CoreLevel *level = &grid->levels[index];
        place_level(level, bounds);
        double ample = core_min(AMPLE_ENTRIES_PER_BODY * counts[index], SMALL_TABLE);
        level->bodies = core_table_new(entries, core_max(ENTRIES_PER_BODY * counts[index], ample));
        entries += level->bodies.mask + 1;
    }
    grid->cells.count = 0;
    if (!CORE_RESIZE(grid->cells, entries) || !core_grid_build_walls(world))
        return false;
    for (uint32_t body = 1; body < world->paths.count; body++)
        if (world->paths.at[body].flags & CORE_ALIVE)
            core_grid_insert(world, body);
    schedule_retune(world);
    return true;
}

static void count_quiet_crossings(CaromWorld *world)
{
    CoreGrid *grid = &world->grid;
    double crossings = (double)grid->crossings;
    double objects = world->body_count + (double)world->edges.count;
    bool quiet = ((double)grid->queries - crossings) * objects < CROSSING_COST * crossings;
    grid->quiet_crossings = quiet ? grid->quiet_crossings + grid->crossings : 0;
}

/* A crowd that falls for ever crosses small cells ever faster, and hardly collides. In the outer
 * cells it would cross few, but test all its pairs at each. It is left to them once following it
 * with new layouts has cost as much as that. */
static bool are_outer_cells_cheaper(const CaromWorld *world)
{
    double bodies = world->body_count;
    return CROSSING_COST * (double)world->grid.quiet_crossings > OUTER_COST * bodies * bodies;
}

void core_grid_retune(CaromWorld *world)
{
    CoreGrid *grid = &world->grid;
    const CoreLevel *finest = &grid->levels[0];
    double candidates = (double)grid->candidates / (double)grid->queries;
    double crossing_share = (double)grid->crossings / (double)grid->queries;
    double minimum = CORE_CELL_PER_RADIUS * finest->largest_radius;
    count_quiet_crossings(world);
    grid->estimated = false;
    schedule_retune(world);
    bool crowded = candidates > FAR_TOO_MANY_CANDIDATES ||
                   (candidates > MANY_CANDIDATES && finest->cell > MIN_SHRINKING * minimum);
    if (crowded && !are_outer_cells_cheaper(world)) {
        grid->base_cell = core_max(finest->cell * sqrt(GOOD_CANDIDATES / candidates),
                                   world->scales.smallest_of_all);
        world->stale = true;
    } else if (candidates < FEW_CANDIDATES && crossing_share > MAX_CROSSING_SHARE) {
        grid->base_cell =
            finest->cell * core_min(sqrt(MAX_CANDIDATES_AFTER_GROWTH / candidates), MAX_GROWTH);
        world->stale = true;
    }
}
