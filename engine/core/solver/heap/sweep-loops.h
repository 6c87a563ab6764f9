/* The inner loops that solve the heap's rows. A file that includes this first includes the lanes of
 * its instruction set. No two lanes of a block share a body, so a block can be solved in parts. */
#ifndef CORE_SOLVER_HEAP_SWEEP_LOOPS_H
#define CORE_SOLVER_HEAP_SWEEP_LOOPS_H

#include "base/prefetch.h"
#include "solver/heap/measure-loops.h"

enum { BLOCKS_AHEAD = 3 };

/* The velocities of both sides: x, y and spin. */
typedef struct {
    Lanes a[4], b[4];
} Sides;

LANES_FUNCTION void gather_sides(const CoreQuad *velocities, const CoreHeapRows *rows, int lane,
                                 Sides *sides)
{
    lanes_gather(velocities, &rows->bodies[0][lane], sides->a);
    lanes_gather(velocities, &rows->bodies[1][lane], sides->b);
}

LANES_FUNCTION void scatter_sides(CoreQuad *velocities, const CoreHeapRows *rows, int lane,
                                  Sides *sides)
{
    lanes_scatter(velocities, &rows->bodies[0][lane], sides->a);
    lanes_scatter(velocities, &rows->bodies[1][lane], sides->b);
}

LANES_FUNCTION Lanes turning_speed(const CoreHeapRows *rows, int lane, int row, const Sides *sides)
{
    return get(rows->levers[row][0], lane) * sides->a[2] -
           get(rows->levers[row][1], lane) * sides->b[2];
}

/* An impulse, with its moments about each side. */
LANES_FUNCTION void apply(const CoreHeapRows *rows, int lane, Sides *sides, Vecs impulse,
                          Lanes moment_a, Lanes moment_b)
{
    Lanes share = get(rows->share, lane), rest = 1.0F - share;
    sides->a[0] += impulse.x * share;
    sides->a[1] += impulse.y * share;
    sides->a[2] += moment_a * get(rows->inverse_inertias[0], lane);
    sides->b[0] -= impulse.x * rest;
    sides->b[1] -= impulse.y * rest;
    sides->b[2] -= moment_b * get(rows->inverse_inertias[1], lane);
}

LANES_FUNCTION void apply_normals(const CoreHeapRows *rows, int lane, Sides *sides, Lanes first,
                                  Lanes second)
{
    apply(rows, lane, sides,
          (Vecs){(first + second) * get(rows->normal_x, lane),
                 (first + second) * get(rows->normal_y, lane)},
          first * get(rows->levers[0][0], lane) + second * get(rows->levers[1][0], lane),
          first * get(rows->levers[0][1], lane) + second * get(rows->levers[1][1], lane));
}

LANES_FUNCTION void apply_friction(const CoreHeapRows *rows, int lane, Sides *sides, Lanes impulse)
{
    apply(rows, lane, sides,
          (Vecs){-impulse * get(rows->normal_y, lane), impulse * get(rows->normal_x, lane)},
          impulse * get(rows->levers[CORE_TANGENT][0], lane),
          impulse * get(rows->levers[CORE_TANGENT][1], lane));
}

/* As core_solve_normals, for the given targets and impulses. Returns the change of speed. */
LANES_FUNCTION Lanes solve_normals(const CoreHeapRows *rows, int lane, Sides *sides,
                                   CoreFloats *targets, CoreFloats *impulses)
{
    const Lanes zero = {0}, coupling = get(rows->coupling, lane);
    const Lanes responses[] = {get(rows->responses[0], lane), get(rows->responses[1], lane)};
    const Lanes before[] = {get(impulses[0], lane), get(impulses[1], lane)};
    Lanes speeds[2], both[2], alone[2], changes[2];
    Lanes along = (sides->a[0] - sides->b[0]) * get(rows->normal_x, lane) +
                  (sides->a[1] - sides->b[1]) * get(rows->normal_y, lane);
    for (int row = 0; row < 2; row++)
        speeds[row] =
            (along + turning_speed(rows, lane, row, sides)) -
            (get(targets[row], lane) + responses[row] * before[row] + coupling * before[!row]);
    for (int row = 0; row < 2; row++) {
        both[row] = (coupling * speeds[!row] - responses[!row] * speeds[row]) *
                    get(rows->inverse_determinant, lane);
        alone[row] = lanes_max(-speeds[row] * get(rows->inverse_responses[row], lane), zero);
    }
    Mask together = lanes_min(both[0], both[1]) > 0,
         second = alone[1] * speeds[1] < alone[0] * speeds[0];
    for (int row = 0; row < 2; row++) {
        Lanes impulse =
            choose(together, both[row], (Lanes)((row ? second : ~second) & (Mask)alone[row]));
        changes[row] = impulse - before[row];
        put(impulses[row], lane, impulse);
    }
    apply_normals(rows, lane, sides, changes[0], changes[1]);
    return lanes_max(magnitude(changes[0] * responses[0] + changes[1] * coupling),
                     magnitude(changes[0] * coupling + changes[1] * responses[1]));
}

/* Returns the change of impulse, which is no more than that of speed. */
LANES_FUNCTION Lanes solve_friction(CoreHeapRows *rows, int lane, Sides *sides, Lanes load)
{
    Lanes slip = (sides->a[1] - sides->b[1]) * get(rows->normal_x, lane) -
                 (sides->a[0] - sides->b[0]) * get(rows->normal_y, lane) +
                 turning_speed(rows, lane, CORE_TANGENT, sides);
    Lanes before = get(rows->impulses[CORE_TANGENT], lane);
    Lanes impulse = clamped(before - slip * get(rows->inverse_responses[CORE_TANGENT], lane),
                            get(rows->friction, lane) * load);
    put(rows->impulses[CORE_TANGENT], lane, impulse);
    apply_friction(rows, lane, sides, impulse - before);
    return magnitude(impulse - before);
}

/* A colour's blocks lie scattered, so the processor cannot guess the next. */
LANES_FUNCTION void prefetch_rows(const CoreHeap *heap, const uint32_t *next, const uint32_t *end)
{
    if (end - next > BLOCKS_AHEAD)
        core_prefetch_bytes(&heap->blocks.at[next[BLOCKS_AHEAD]].rows, sizeof(CoreHeapRows));
}

LANES_FUNCTION void set_targets(CoreHeap *heap, float rate, float scale)
{
    EACH_VECTOR (heap) {
        CoreHeapBlock *block = &heap->blocks.at[*next];
        for (int row = 0; row < 2; row++)
            put(block->rows.targets[row], lane,
                lanes_max(get(block->details.gaps[row], lane), (Lanes){0}) * -rate);
        for (int row = 0; row < CORE_CONTACT_ROWS; row++)
            put(block->rows.impulses[row], lane,
                get(block->details.first_impulses[row], lane) * scale);
    }
}

LANES_FUNCTION void warm_start(CoreHeap *heap, bool rolls)
{
    CoreQuad *velocities = heap->velocities.at;
    EACH_VECTOR (heap) {
        const CoreHeapBlock *block = &heap->blocks.at[*next];
        const CoreHeapRows *rows = &block->rows;
        Sides sides;
        gather_sides(velocities, rows, lane, &sides);
        apply_normals(rows, lane, &sides, get(rows->impulses[0], lane),
                      get(rows->impulses[1], lane));
        apply_friction(rows, lane, &sides, get(rows->impulses[CORE_TANGENT], lane));
        if (rolls) {
            sides.a[2] += get(block->details.rolling_impulses[0], lane);
            sides.b[2] += get(block->details.rolling_impulses[1], lane);
        }
        scatter_sides(velocities, rows, lane, &sides);
    }
}

LANES_FUNCTION float sweep(CoreHeap *heap, float rolling_resistance)
{
    CoreQuad *velocities = heap->velocities.at;
    CoreHeapBlock *blocks = heap->blocks.at;
    Lanes largest = {0};
    EACH_VECTOR (heap) {
        prefetch_rows(heap, next, end);
        CoreHeapRows *rows = &blocks[*next].rows;
        Sides sides;
        gather_sides(velocities, rows, lane, &sides);
        largest =
            lanes_max(solve_normals(rows, lane, &sides, rows->targets, rows->impulses), largest);
        Lanes load = get(rows->impulses[0], lane) + get(rows->impulses[1], lane);
        largest = lanes_max(solve_friction(rows, lane, &sides, load), largest);
        for (int side = 0; side < 2 && rolling_resistance > 0; side++) {
            CoreHeapDetails *details = &blocks[*next].details;
            Lanes lever = get(details->rolling_levers[side], lane);
            Lanes limit =
                load * lever * get(rows->inverse_inertias[side], lane) * rolling_resistance;
            Lanes change = resist_rolling(details->rolling_impulses[side], lane,
                                          side ? &sides.b[2] : &sides.a[2], limit);
            largest = lanes_max(change * lever, largest);
        }
        scatter_sides(velocities, rows, lane, &sides);
    }
    return largest_of(largest);
}

LANES_FUNCTION void start_gradients(CoreHeap *heap)
{
    for (size_t i = 0; i < heap->order.count; i++) {
        CoreHeapGradient *gradient = &heap->gradients.at[heap->order.at[i]];
        memcpy(gradient->before, heap->blocks.at[heap->order.at[i]].rows.impulses,
               sizeof gradient->before);
        memset(gradient->directions, 0, sizeof gradient->directions);
    }
}

/* Each lane has a sum of its own, so that the width of a vector changes no bit. */
LANES_FUNCTION float measure_changes(const CoreHeap *heap)
{
    CoreFloats sums = {0};
    EACH_VECTOR (heap) {
        const CoreHeapBlock *block = &heap->blocks.at[*next];
        Lanes squares = {0}, mass = get(block->details.mass, lane);
        for (int row = 0; row < CORE_CONTACT_ROWS; row++) {
            Lanes change = get(block->rows.impulses[row], lane) -
                           get(heap->gradients.at[*next].before[row], lane);
            squares += change * change;
        }
        put(sums, lane, get(sums, lane) + squares * mass * mass);
    }
    float sum = 0;
    for (int lane = 0; lane < CORE_FLOAT_LANES; lane++)
        sum += sums[lane];
    return sum;
}

LANES_FUNCTION void step_along_direction(CoreHeap *heap, float factor)
{
    CoreQuad *velocities = heap->velocities.at;
    EACH_VECTOR (heap) {
        CoreHeapRows *rows = &heap->blocks.at[*next].rows;
        CoreHeapGradient *gradient = &heap->gradients.at[*next];
        Lanes steps[CORE_CONTACT_ROWS];
        for (int row = 0; row < CORE_CONTACT_ROWS; row++) {
            Lanes impulse = get(rows->impulses[row], lane);
            steps[row] = get(gradient->directions[row], lane) * factor;
            put(gradient->directions[row], lane,
                steps[row] + (impulse - get(gradient->before[row], lane)));
            put(rows->impulses[row], lane, impulse + steps[row]);
            put(gradient->before[row], lane, impulse + steps[row]);
        }
        if (factor == 0)
            continue;
        Sides sides;
        gather_sides(velocities, rows, lane, &sides);
        apply_normals(rows, lane, &sides, steps[0], steps[1]);
        apply_friction(rows, lane, &sides, steps[CORE_TANGENT]);
        scatter_sides(velocities, rows, lane, &sides);
    }
}

LANES_FUNCTION float heaviest_load(const CoreHeap *heap)
{
    Lanes largest = {0};
    EACH_VECTOR (heap) {
        const CoreHeapBlock *block = &heap->blocks.at[*next];
        Lanes load = get(block->rows.impulses[0], lane) + get(block->rows.impulses[1], lane);
        largest = lanes_max((Lanes)(has_flags(&block->details, lane, CORE_LANE_HEAVY) & (Mask)load),
                            largest);
    }
    return largest_of(largest);
}

LANES_FUNCTION void set_path_targets(CoreHeap *heap, float rate, float correction_rate)
{
    CoreQuad *paths = heap->path_velocities.at;
    EACH_VECTOR (heap) {
        CoreHeapBlock *block = &heap->blocks.at[*next];
        CoreHeapRows *rows = &block->rows;
        Lanes size = get(block->details.size, lane), impulses[2];
        for (int row = 0; row < 2; row++) {
            Lanes slack = get(block->details.gaps[row], lane) + (float)CORE_SLOP * size;
            put(rows->position_targets[row], lane,
                choose(slack < 0, overlap_correction(slack, size) * correction_rate,
                       slack * -rate));
            impulses[row] =
                get(rows->position_impulses[row], lane) * (float)CORE_POSITION_WARM_START;
            put(rows->position_impulses[row], lane, impulses[row]);
        }
        Sides sides;
        gather_sides(paths, rows, lane, &sides);
        apply_normals(rows, lane, &sides, impulses[0], impulses[1]);
        scatter_sides(paths, rows, lane, &sides);
    }
}

LANES_FUNCTION float sweep_paths(CoreHeap *heap)
{
    CoreQuad *paths = heap->path_velocities.at;
    CoreHeapBlock *blocks = heap->blocks.at;
    Lanes largest = {0};
    EACH_VECTOR (heap) {
        prefetch_rows(heap, next, end);
        CoreHeapRows *rows = &blocks[*next].rows;
        Sides sides;
        gather_sides(paths, rows, lane, &sides);
        largest = lanes_max(
            solve_normals(rows, lane, &sides, rows->position_targets, rows->position_impulses),
            largest);
        scatter_sides(paths, rows, lane, &sides);
    }
    return largest_of(largest);
}

#define SWEEPS                                                                                     \
    {                                                                                              \
        measure, set_targets, warm_start, sweep, start_gradients, measure_changes,                 \
            step_along_direction, set_path_targets, sweep_paths, finish, heaviest_load             \
    }

#endif
