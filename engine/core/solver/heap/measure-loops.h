/* The inner loops that turn the heap's manifolds into rows, and that find the contacts which may
 * have an event. A file that includes this first includes the lanes of its instruction set. */
#ifndef CORE_SOLVER_HEAP_MEASURE_LOOPS_H
#define CORE_SOLVER_HEAP_MEASURE_LOOPS_H

#include "solver/contact-lanes.h"
#include "solver/rigid/contact-update.h"

/* As CORE_PARALLEL_ROWS, for single precision. */
#define PARALLEL_ROWS 1e-5F

#define EACH_VECTOR(heap)                                                                          \
    for (const uint32_t *next = (heap)->order.at, *end = next + (heap)->order.count; next < end;   \
         next++)                                                                                   \
        for (int lane = 0; lane < CORE_FLOAT_LANES; lane += WIDTH)

typedef struct {
    Lanes x, y;
} Vecs;

LANES_FUNCTION Vecs get_vecs(const CoreFloats field[2], int lane)
{
    return (Vecs){get(field[0], lane), get(field[1], lane)};
}

LANES_FUNCTION Vecs rotated(const Lanes rotation[2], Vecs a)
{
    return (Vecs){rotation[0] * a.x - rotation[1] * a.y, rotation[1] * a.x + rotation[0] * a.y};
}

LANES_FUNCTION Lanes dot(Vecs a, Vecs b)
{
    return a.x * b.x + a.y * b.y;
}

LANES_FUNCTION Lanes cross(Vecs a, Vecs b)
{
    return a.x * b.y - a.y * b.x;
}

LANES_FUNCTION Mask has_flags(const CoreHeapDetails *details, int lane, int32_t flags)
{
    Mask all;
    memcpy(&all, details->flags + lane, sizeof all);
    return (all & flags) == flags;
}

/* Zero where the mask is clear. */
LANES_FUNCTION Lanes inverse_where(Mask mask, Lanes a)
{
    return (Lanes)(mask & (Mask)(1.0F / a));
}

LANES_FUNCTION Lanes response_of(const CoreHeapRows *rows, int lane, int row, int other)
{
    return 1.0F +
           get(rows->inverse_inertias[0], lane) * get(rows->levers[row][0], lane) *
               get(rows->levers[other][0], lane) +
           get(rows->inverse_inertias[1], lane) * get(rows->levers[row][1], lane) *
               get(rows->levers[other][1], lane);
}

LANES_FUNCTION void find_responses(CoreHeapBlock *block, int lane)
{
    CoreHeapRows *rows = &block->rows;
    Mask pushes = has_flags(&block->details, lane, CORE_LANE_PUSHES);
    Mask both = has_flags(&block->details, lane, CORE_LANE_PUSHES | CORE_LANE_TWO_POINTS);
    Lanes first = response_of(rows, lane, 0, 0), second = response_of(rows, lane, 1, 1);
    Lanes coupling = response_of(rows, lane, 0, 1),
          determinant = first * second - coupling * coupling;
    put(rows->responses[0], lane, first);
    put(rows->responses[1], lane, second);
    put(rows->coupling, lane, coupling);
    put(rows->inverse_responses[0], lane, inverse_where(pushes, first));
    put(rows->inverse_responses[1], lane, inverse_where(both, second));
    put(rows->inverse_responses[CORE_TANGENT], lane,
        inverse_where(pushes, response_of(rows, lane, CORE_TANGENT, CORE_TANGENT)));
    put(rows->inverse_determinant, lane,
        inverse_where(both & (determinant > PARALLEL_ROWS * first * second), determinant));
}

/* From the second side's centre to the first's. */
LANES_FUNCTION Vecs find_offset(const CoreHeap *heap, const CoreHeapBlock *block, int lane)
{
    Lanes a[4], b[4], parts[4];
    lanes_gather(heap->positions.at, &block->rows.bodies[0][lane], a);
    lanes_gather(heap->positions.at, &block->rows.bodies[1][lane], b);
    for (int i = 0; i < 4; i++)
        parts[i] = (a[i] - b[i]) + get(block->manifolds.origin[i], lane);
    return (Vecs){parts[0] + parts[2], parts[1] + parts[3]};
}

/* Writes the normals, levers, gaps and drifts. */
LANES_FUNCTION void place_manifolds(const CoreHeap *heap, CoreHeapBlock *block, int lane)
{
    const CoreHeapManifolds *manifolds = &block->manifolds;
    CoreHeapRows *rows = &block->rows;
    Lanes a[2], b[2], distance = get(manifolds->distance, lane),
                      radius = get(manifolds->radius, lane);
    lanes_gather_pairs(heap->rotations.at, &rows->bodies[0][lane], a);
    lanes_gather_pairs(heap->rotations.at, &rows->bodies[1][lane], b);
    Vecs offset = find_offset(heap, block, lane),
         anchor = rotated(b, get_vecs(manifolds->anchor, lane));
    Vecs face = rotated(b, get_vecs(manifolds->normal, lane)), arms[2], apart[2];
    for (int i = 0; i < 2; i++) {
        arms[i] = rotated(a, get_vecs(manifolds->points[i], lane));
        apart[i] = (Vecs){offset.x + arms[i].x - anchor.x, offset.y + arms[i].y - anchor.y};
    }
    Lanes length = lanes_sqrt(dot(apart[0], apart[0])), inverse = 1.0F / length;
    Mask round = (distance > 0) & (length > 0);
    Vecs normal = {choose(round, apart[0].x * inverse, face.x),
                   choose(round, apart[0].y * inverse, face.y)};
    put(rows->normal_x, lane, normal.x);
    put(rows->normal_y, lane, normal.y);
    for (int i = 0; i < 2; i++) {
        put(block->details.gaps[i], lane, dot(normal, apart[i]) - distance);
        put(rows->levers[i][0], lane, cross(arms[i], normal));
        put(rows->levers[i][1], lane,
            choose(round, cross(anchor, normal), cross(arms[i], normal) + cross(offset, normal)));
    }
    put(rows->levers[CORE_TANGENT][0], lane, dot(arms[0], normal) - radius);
    put(rows->levers[CORE_TANGENT][1], lane, dot(anchor, normal) + (distance - radius));
    Lanes sunk =
        lanes_max(get(manifolds->level, lane) - get(block->details.gaps[0], lane), (Lanes){0});
    Lanes turned = magnitude(a[0] * b[0] + a[1] * b[1] - get(manifolds->turn[0], lane)) +
                   magnitude(a[1] * b[0] - a[0] * b[1] - get(manifolds->turn[1], lane));
    put(block->details.drift, lane,
        magnitude(cross(face, apart[0])) + sunk + turned * get(manifolds->turn_lever, lane));
}

LANES_FUNCTION uint32_t measure(const CoreHeap *heap, CoreHeapBlock *block)
{
    CoreHeapDetails *details = &block->details;
    uint32_t stale = 0;
    for (int lane = 0; lane < CORE_FLOAT_LANES; lane += WIDTH) {
        place_manifolds(heap, block, lane);
        find_responses(block, lane);
        Lanes size = get(details->size, lane);
        Lanes gap = lanes_min(get(details->gaps[0], lane) - get(block->manifolds.overhang, lane),
                              get(details->gaps[1], lane));
        put(details->depth_limit, lane,
            lanes_min(depth_limit(gap, size, get(details->skin, lane)),
                      get(details->greatest_limit, lane)));
        for (int row = 0; row < CORE_CONTACT_ROWS; row++)
            put(details->first_impulses[row], lane, get(block->rows.impulses[row], lane));
        Mask idle = (get(details->idle_ticks, lane) > (float)CORE_MAX_IDLE_TICKS) &
                    (gap > (float)CORE_HEAP_IDLE_GAP * size);
        stale |= lanes_bits(idle | (gap > (float)CORE_HEAP_BREAK_GAP * size) |
                            (get(details->drift, lane) > get(block->manifolds.max_drift, lane)))
                 << lane;
    }
    return stale;
}

LANES_FUNCTION void list_contacts(CoreArray *list, const CoreHeapDetails *details, int lane,
                                  Mask mask)
{
    for (uint32_t bits = lanes_bits(mask); bits; bits &= bits - 1)
        ((uint32_t *)list->data)[list->count++] = details->contacts[lane + __builtin_ctz(bits)];
}

/* Whether the paths may take a contact to its depth limit, or its manifold too far. */
LANES_FUNCTION Mask may_have_event(const CoreHeap *heap, const CoreHeapBlock *block, int lane,
                                   float length)
{
    const CoreHeapRows *rows = &block->rows;
    const CoreHeapDetails *details = &block->details;
    Lanes a[4], b[4], reaches[2] = {get(details->reaches[0], lane), get(details->reaches[1], lane)};
    lanes_gather(heap->path_velocities.at, &rows->bodies[0][lane], a);
    lanes_gather(heap->path_velocities.at, &rows->bodies[1][lane], b);
    Vecs shift = {(a[0] - b[0]) * length, (a[1] - b[1]) * length};
    Vecs normal = {get(rows->normal_x, lane), get(rows->normal_y, lane)};
    Lanes turn_a = (Lanes)((reaches[0] > 0) & (Mask)(a[2] * length)),
          turn_b = (Lanes)((reaches[1] > 0) & (Mask)(b[2] * length));
    Lanes curving = (magnitude(turn_a) + magnitude(turn_b)) *
                    (magnitude(shift.x) + magnitude(shift.y) + magnitude(turn_a) * reaches[0] +
                     magnitude(turn_b) * reaches[1]);
    Lanes ends[2];
    for (int i = 0; i < 2; i++)
        ends[i] = get(details->gaps[i], lane) + dot(shift, normal) +
                  turn_a * get(rows->levers[i][0], lane) - turn_b * get(rows->levers[i][1], lane);
    Lanes radius = get(block->manifolds.radius, lane);
    Lanes slide = cross(normal, shift) + turn_a * get(rows->levers[CORE_TANGENT][0], lane) -
                  turn_b * (get(rows->levers[CORE_TANGENT][1], lane) + radius);
    Lanes drift = get(details->drift, lane) + magnitude(slide) +
                  magnitude(turn_a - turn_b) * get(block->manifolds.turn_lever, lane);
    return (lanes_min(ends[0] - get(block->manifolds.overhang, lane), ends[1]) - curving <
            get(details->depth_limit, lane)) |
           (drift > get(block->manifolds.max_drift, lane) +
                        (float)CORE_PREDICTION_DRIFT * get(details->size, lane));
}

LANES_FUNCTION void finish(CoreHeap *heap, float length)
{
    heap->closing.count = heap->on_sleepers.count = 0;
    EACH_VECTOR (heap) {
        CoreHeapBlock *block = &heap->blocks.at[*next];
        CoreHeapDetails *details = &block->details;
        Mask unloaded =
            (get(block->rows.impulses[0], lane) + get(block->rows.impulses[1], lane) == 0) &
            has_flags(details, lane, CORE_LANE_PUSHES);
        put(details->idle_ticks, lane,
            (Lanes)(unloaded & (Mask)(get(details->idle_ticks, lane) + 1.0F)));
        list_contacts(&heap->closing.raw, details, lane,
                      may_have_event(heap, block, lane, length) |
                          has_flags(details, lane, CORE_LANE_EXACT));
        list_contacts(&heap->on_sleepers.raw, details, lane,
                      has_flags(details, lane, CORE_LANE_ON_SLEEPER));
    }
}

#endif
