/* Prefetches the records, partners, cells and neighbours of coming events. */
#include "predict/prefetch.h"

#include "broad-phase/grid.h"

/* These must all be inlined: gcc removes calls to a function that only prefetches. */

/* How many events ahead each step is fetched. */
enum { FOR_NEIGHBOURS = 1, FOR_CELLS, FOR_PARTNER, FOR_RECORDS };

_Static_assert((int)FOR_RECORDS <= CORE_QUEUE_LOOKAHEAD, "The queue must see that far");

CORE_INLINE void fetch_records(const CaromWorld *world, uint32_t body)
{
    __builtin_prefetch(&world->paths.at[body]);
    __builtin_prefetch(&world->predictions.at[body]);
    if (!world->scales.force_free)
        __builtin_prefetch(&world->accelerations.at[body]);
}

/* The other body of a predicted impact, or 0. */
CORE_INLINE uint32_t partner_of(const CaromWorld *world, uint32_t body)
{
    const CorePrediction *prediction = &world->predictions.at[body];
    return core_partner_body(prediction->partner) &
           -(uint32_t)(prediction->kind == CORE_NEXT_IMPACT);
}

CORE_INLINE void fetch_partner(const CaromWorld *world, uint32_t body)
{
    uint32_t other = partner_of(world, body);
    fetch_records(world, other);
    __builtin_prefetch(&world->bodies.at[other]);
    __builtin_prefetch(&world->bodies.at[body & -(uint32_t)(other != 0)]);
}

/* Most bodies are of the finest level, and a wrong guess does no harm. */
CORE_INLINE uint32_t key_of(const CaromWorld *world, uint32_t body)
{
    const int32_t *cell = world->predictions.at[body].cell;
    return core_table_key(world->grid.levels[0].bodies, cell[0], cell[1]);
}

CORE_INLINE const CoreCell *cell_at(const CaromWorld *world, uint32_t key)
{
    return &world->grid.cells.at[key & world->grid.levels[0].bodies.mask];
}

CORE_INLINE void fetch_cells_around(const CaromWorld *world, uint32_t key)
{
    uint32_t row = world->grid.levels[0].bodies.stride;
    for (uint32_t i = 0; i < 3; i++) {
        const char *middle = (const char *)cell_at(world, key + (i - 1) * row);
        __builtin_prefetch(middle - sizeof(CoreCell));
        __builtin_prefetch(middle + sizeof(CoreCell));
    }
}

/* A vacant slot holds body 0, and few cells fill their last. */
CORE_INLINE void fetch_line(const CaromWorld *world, uint32_t middle, uint32_t step)
{
    for (uint32_t i = 0; i < 3; i++) {
        const CoreCell *cell = cell_at(world, middle + (i - 1) * step);
        __builtin_prefetch(&world->paths.at[cell->bodies[0]]);
        __builtin_prefetch(&world->paths.at[cell->bodies[1]]);
    }
}

CORE_INLINE void fetch_cells(const CaromWorld *world, uint32_t body)
{
    const CorePrediction *prediction = &world->predictions.at[body];
    uint32_t step = core_table_step(world->grid.levels[0].bodies, prediction->side);
    fetch_cells_around(world, key_of(world, body) +
                                  (step & -(uint32_t)(prediction->kind == CORE_NEXT_CELL)));
    fetch_cells_around(world, key_of(world, partner_of(world, body)));
}

CORE_INLINE void fetch_neighbours(const CaromWorld *world, uint32_t body)
{
    const CorePrediction *prediction = &world->predictions.at[body];
    CoreTable table = world->grid.levels[0].bodies;
    uint32_t key = key_of(world, body);
    if (prediction->kind == CORE_NEXT_CELL) {
        __builtin_prefetch(
            core_grid_wall_start(&world->grid, world->grid.levels, prediction->cell));
        fetch_line(world, key + 2 * core_table_step(table, prediction->side),
                   core_table_step(table, prediction->side ^ 2));
        return;
    }
    uint32_t other_key = key_of(world, core_partner_body(prediction->partner));
    for (uint32_t i = 0; i < 3; i++) {
        fetch_line(world, key + (i - 1) * table.stride, 1);
        fetch_line(world, other_key + (i - 1) * table.stride, 1);
    }
}

void core_prefetch(const CaromWorld *world)
{
    const CoreQueue *queue = &world->queue;
    fetch_records(world, core_queue_peek(queue, FOR_RECORDS));
    fetch_partner(world, core_queue_peek(queue, FOR_PARTNER));
    fetch_cells(world, core_queue_peek(queue, FOR_CELLS));
    fetch_neighbours(world, core_queue_peek(queue, FOR_NEIGHBOURS));
}
