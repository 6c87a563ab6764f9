/* A wall that is dragged pushes bodies ahead of it. It is moved in steps too short to pass a body's
 * centre, and after each the body is put back outside it. A body slides along walls that stay where
 * they are; if one traps it, the dragged wall passes over it. */
#include "api/wall-push.h"

#include "state/mounting.h"
#include "state/path.h"
#include "state/shape-pair.h"
#include "state/wake.h"

/* How far a step may go into a body, as a share of its size. */
#define DEEPEST_STEP 0.5
/* Bounds the work for a wall that jumps thousands of times a body's size. */
#define SHORTEST_STEP (1.0 / 8192)

/* Sliding among other walls takes a few steps, unless the body is already buried in one. */
enum { MAX_SLIDE_STEPS = 16 };

enum {
    /* A change cannot pause. After this many tests of bounds, some tenths of a second, and this
     * many more for each body, the wall passes over the bodies that remain. */
    MAX_TESTS = 1 << 27,
    TESTS_PER_BODY = 256,
    /* What it costs to push a body out of one edge. */
    TESTS_PER_PUSH = 8,
};

typedef struct {
    const CoreEdge *before, *after; /* `before` lies among the world's edges. */
    uint32_t count;
    double distance; /* The farthest that any point of the wall moves. */
    int64_t tests_left;
} Move;

static double distance_moved(const CoreEdge *before, const CoreEdge *after)
{
    CaromVec shift = vec_sub(after->start, before->start);
    CaromVec end_shift = vec_add(shift, vec_sub(after->delta, before->delta));
    double swelling = fabs(after->radius - before->radius);
    if (before->bulge != 0 || after->bulge != 0)
        swelling = vec_distance(after->delta, before->delta) *
                       core_max(fabs(before->bulge), fabs(after->bulge)) +
                   fabs(after->bulge - before->bulge) * core_max(before->length, after->length) / 2;
    return core_max(vec_length(shift), vec_length(end_shift)) + swelling;
}

static CoreAabb swept_aabb(const Move *move, uint32_t i)
{
    const CoreEdge *before = &move->before[i], *after = &move->after[i];
    CoreAabb box = core_aabb_union(core_edge_aabb(before), core_edge_aabb(after));
    if (before->bulge == 0 && after->bulge == 0)
        return box;
    /* An arc that turns swings wide of both. */
    return core_aabb_expand(
        box, core_min(distance_moved(before, after), core_max(before->radius, after->radius)));
}

/* The bounds of a moving edge cover its whole way. */
static void bound_blocks(CaromWorld *world, const Move *move)
{
    size_t first = move->before - world->edges.at;
    for (size_t i = 0; i < world->edges.count; i++) {
        CoreAabb *block = &world->edge_blocks.at[i / CORE_EDGES_PER_BLOCK];
        CoreAabb bounds = i >= first && i - first < move->count
                              ? swept_aabb(move, i - first)
                              : core_edge_aabb(&world->edges.at[i]);
        *block = i % CORE_EDGES_PER_BLOCK ? core_aabb_union(*block, bounds) : bounds;
    }
}

/* The first edge from `index` on that is not in a block far from `position`; at least `end` if none
 * is. */
static size_t skip_far_blocks(const CaromWorld *world, Move *move, size_t index, size_t end,
                              CaromVec position, double reach)
{
    for (; index < end; index += CORE_EDGES_PER_BLOCK) {
        move->tests_left--;
        if (index % CORE_EDGES_PER_BLOCK ||
            core_aabb_contains(
                core_aabb_expand(world->edge_blocks.at[index / CORE_EDGES_PER_BLOCK], reach),
                position))
            break;
    }
    return index;
}

static CoreEdge interpolate(const CoreEdge *before, const CoreEdge *after, double share)
{
    CaromVec start = vec_add_scaled(after->start, vec_sub(before->start, after->start), 1 - share);
    CaromVec delta = vec_add_scaled(after->delta, vec_sub(before->delta, after->delta), 1 - share);
    if (before->bulge != 0 || after->bulge != 0)
        return core_edge_new_arc(start, delta,
                                 after->bulge + (before->bulge - after->bulge) * (1 - share));
    return core_edge_new(start, delta,
                         after->radius + (before->radius - after->radius) * (1 - share));
}

static bool is_unmoved(const Move *move, const CoreEdge *edge)
{
    ptrdiff_t i = edge - move->before;
    return edge->slot &&
           (i < 0 || i >= (ptrdiff_t)move->count || distance_moved(edge, &move->after[i]) == 0);
}

/* How far a body is from the walls that do not move. */
typedef struct {
    double gap;
    double distance; /* From its centre; at most its diameter. */
} Clearance;

static Clearance clear_unmoved_walls(const CaromWorld *world, uint32_t body, Move *move,
                                     CaromVec *position, bool pushes)
{
    double reach = 2 * world->paths.at[body].radius;
    Clearance clearance = {CORE_NEVER, reach};
    size_t end = world->edges.count;
    for (size_t i = 0; (i = skip_far_blocks(world, move, i, end, *position, reach)) < end; i++) {
        const CoreEdge *edge = &world->edges.at[i];
        if (!core_aabb_contains(core_aabb_expand(core_edge_aabb(edge), reach), *position) ||
            !is_unmoved(move, edge) || core_passes_through(world, body, i))
            continue;
        move->tests_left -= TESTS_PER_PUSH;
        clearance.distance = core_min(clearance.distance, core_edge_distance(edge, *position));
        clearance.gap =
            core_min(clearance.gap, core_gap_to_edge(world, body, position, edge, pushes));
    }
    return clearance;
}

/* Each step is shorter than the centre's distance from any wall, so it passes through none. */
static CaromVec slide(const CaromWorld *world, uint32_t body, Move *move, CaromVec position,
                      CaromVec displacement)
{
    double allowed = -CORE_MAX_DEPTH * core_body_size(world, body);
    for (int steps = 0; steps < MAX_SLIDE_STEPS && !core_is_zero(displacement); steps++) {
        Clearance here = clear_unmoved_walls(world, body, move, &position, false);
        CaromVec step = core_limit(displacement, here.distance / 2), next = vec_add(position, step);
        clear_unmoved_walls(world, body, move, &next, true);
        if (vec_distance(next, position) >= here.distance ||
            clear_unmoved_walls(world, body, move, &next, false).gap < core_min(here.gap, allowed))
            break;
        position = next;
        displacement = vec_sub(displacement, step);
    }
    return position;
}

static CaromVec pushed_position(const CaromWorld *world, uint32_t body, Move *move)
{
    CaromVec position = core_position(world, body);
    double radius = world->paths.at[body].radius, size = core_body_size(world, body);
    size_t first = move->before - world->edges.at, end = first + move->count;
    for (double share = 0;;) {
        double gap = CORE_NEVER;
        CaromVec pushed = position;
        for (size_t index = first;
             (index = skip_far_blocks(world, move, index, end, position, 2 * radius)) < end;
             index++) {
            size_t i = index - first;
            if (!core_aabb_contains(core_aabb_expand(swept_aabb(move, i), 2 * radius), position) ||
                is_unmoved(move, &move->before[i]) || core_passes_through(world, body, index))
                continue;
            move->tests_left -= TESTS_PER_PUSH;
            CoreEdge edge = interpolate(&move->before[i], &move->after[i], share);
            gap = core_min(gap, core_gap_to_edge(world, body, &pushed, &edge, share > 0));
        }
        position = slide(world, body, move, position, vec_sub(pushed, position));
        if (share == 1 || gap == CORE_NEVER || move->tests_left < 0)
            return position;
        double step = (core_max(gap, 0) + DEEPEST_STEP * size) / move->distance;
        share = core_min(share + core_max(step, SHORTEST_STEP), 1);
    }
}

void core_wall_push_bodies(CaromWorld *world, const CoreEdge *before, const CoreEdge *after,
                           uint32_t count)
{
    Move move = {before, after, count, 0, MAX_TESTS + TESTS_PER_BODY * (int64_t)world->body_count};
    CoreAabb swept = CORE_EMPTY_AABB;
    for (uint32_t i = 0; i < count; i++) {
        double distance = distance_moved(&before[i], &after[i]);
        move.distance = core_max(move.distance, distance);
        if (distance > 0)
            swept = core_aabb_union(swept, swept_aabb(&move, i));
    }
    if (move.distance == 0)
        return;
    bound_blocks(world, &move);
    for (uint32_t body = 1; body < world->paths.count && move.tests_left >= 0; body++) {
        CorePath *path = &world->paths.at[body];
        CaromVec position = core_position(world, body);
        if (!(path->flags & CORE_ALIVE) ||
            !core_aabb_contains(core_aabb_expand(swept, path->radius), position))
            continue;
        CaromVec pushed_to = pushed_position(world, body, &move);
        if (vec_equal(pushed_to, position))
            continue;
        core_wake(world, body);
        core_path_restart(world, body);
        path->position = pushed_to;
        world->rebuilding.next_overlap = 1;
    }
}
