/* Measures and checks outlines, and cuts them along diagonals until every part is convex. */
#include "geometry/outline.h"

#include "geometry/convex.h"

#include <string.h>

/* An outline needs this much area for the square of its perimeter. */
#define LEAST_ROUNDNESS 1e-9
/* An outline that turns by less than this sine runs straight on. */
#define STRAIGHT 1e-12
/* A diagonal that leaves its vertex reflex counts as this many times as long, squared. */
#define REFLEX_PENALTY 1e6

/* Some of an outline's points. */
typedef struct {
    const CaromVec *points;
    uint16_t indices[CAROM_MAX_BODY_POINTS];
    uint32_t count;
} Loop;

static CaromVec point_at(const Loop *loop, uint32_t place)
{
    return loop->points[loop->indices[place % loop->count]];
}

/* Positive if `point` is to the left of the line. */
static double side_of(CaromVec from, CaromVec to, CaromVec point)
{
    return vec_cross(vec_sub(to, from), vec_sub(point, from));
}

static double turn_at(const Loop *loop, uint32_t place)
{
    return side_of(point_at(loop, place + loop->count - 1), point_at(loop, place),
                   point_at(loop, place + 1));
}

static bool straddles(CaromVec from, CaromVec to, CaromVec first, CaromVec second)
{
    double one = side_of(from, to, first), other = side_of(from, to, second);
    return core_min(one, other) <= 0 && core_max(one, other) >= 0;
}

static bool spans_meet(double a, double b, double c, double d)
{
    return core_max(a, b) >= core_min(c, d) && core_max(c, d) >= core_min(a, b);
}

/* Whether the chord between two places touches an edge that has neither as an end. */
static bool chord_meets_edge(const Loop *loop, uint32_t from, uint32_t to)
{
    CaromVec a = point_at(loop, from), b = point_at(loop, to);
    for (uint32_t start = loop->count - 1, end = 0; end < loop->count; start = end++) {
        CaromVec c = loop->points[loop->indices[start]], d = loop->points[loop->indices[end]];
        if (spans_meet(a.x, b.x, c.x, d.x) && spans_meet(a.y, b.y, c.y, d.y) && start != from &&
            start != to && end != from && end != to && straddles(a, b, c, d) &&
            straddles(c, d, a, b))
            return true;
    }
    return false;
}

static void drop_repeats(Loop *loop, const CaromVec *points, size_t count)
{
    loop->points = points;
    loop->count = 0;
    for (size_t i = 0; i < count; i++)
        if (!vec_equal(points[i], points[(i + 1) % count]))
            loop->indices[loop->count++] = (uint16_t)i;
}

static void drop_straight_vertices(Loop *loop)
{
    for (uint32_t place = loop->count; place-- > 0 && loop->count > 3;) {
        CaromVec point = point_at(loop, place);
        double lengths = vec_distance(point, point_at(loop, place + loop->count - 1)) *
                         vec_distance(point, point_at(loop, place + 1));
        if (fabs(turn_at(loop, place)) <= STRAIGHT * lengths)
            memmove(&loop->indices[place], &loop->indices[place + 1],
                    (--loop->count - place) * sizeof *loop->indices);
    }
}

CoreOutlineMeasures core_outline_measure(const CaromVec *points, size_t count)
{
    CoreOutlineMeasures sums = {0};
    for (size_t i = 0; i < count; i++) {
        /* About the first point, so that a distant outline loses no digits. */
        CaromVec a = vec_sub(points[i], points[0]), b = vec_sub(points[(i + 1) % count], points[0]);
        double area = vec_cross(a, b) / 2;
        sums.area += area;
        sums.perimeter += vec_distance(a, b);
        sums.centroid = vec_add_scaled(sums.centroid, vec_add(a, b), area / 3);
        sums.unit_inertia += area * (vec_dot(a, a) + vec_dot(a, b) + vec_dot(b, b)) / 6;
    }
    if (sums.area == 0)
        return (CoreOutlineMeasures){0, sums.perimeter, count ? points[0] : vec(0, 0), 0};
    CaromVec centroid = vec(sums.centroid.x / sums.area, sums.centroid.y / sums.area);
    sums.unit_inertia = sums.unit_inertia / sums.area - vec_dot(centroid, centroid);
    sums.centroid = vec_add(points[0], centroid);
    return sums;
}

CoreOutlineFault core_outline_check(const CaromVec *points, size_t count)
{
    if (count > CAROM_MAX_BODY_POINTS)
        return CORE_OUTLINE_TOO_MANY_POINTS;
    Loop loop;
    drop_repeats(&loop, points, count);
    CoreOutlineMeasures measures = core_outline_measure(points, count);
    double least = LEAST_ROUNDNESS * measures.perimeter * measures.perimeter, turning = 0;
    for (uint32_t place = 0; place < loop.count; place++)
        turning += fabs(turn_at(&loop, place));
    if (turning <= least)
        return CORE_OUTLINE_NO_AREA;
    for (uint32_t place = 0; place < loop.count; place++)
        if (chord_meets_edge(&loop, place, (place + 1) % loop.count))
            return CORE_OUTLINE_CROSSES_ITSELF;
    return fabs(measures.area) > least ? CORE_OUTLINE_SOLID : CORE_OUTLINE_NO_AREA;
}

/* Finds the shortest diagonal from a reflex vertex, preferring one that leaves it convex on both
 * sides. Returns `from` if rounding hides them all. */
static uint32_t find_diagonal(const Loop *loop, uint32_t from)
{
    CaromVec before = point_at(loop, from + loop->count - 1), point = point_at(loop, from);
    CaromVec after = point_at(loop, from + 1);
    double costs[CAROM_MAX_BODY_POINTS];
    for (uint32_t to = 0; to < loop->count; to++) {
        CaromVec end = point_at(loop, to), chord = vec_sub(end, point);
        double first = side_of(before, point, end), second = side_of(point, after, end);
        costs[to] = vec_dot(chord, chord) * (core_min(first, second) >= 0 ? 1 : REFLEX_PENALTY);
        if (core_max(first, second) <= 0 || (to + loop->count + 1 - from) % loop->count <= 2)
            costs[to] = CORE_NEVER;
    }
    for (uint32_t tried = 0; tried < loop->count; tried++) {
        uint32_t best = 0;
        for (uint32_t to = 1; to < loop->count; to++)
            if (costs[to] < costs[best])
                best = to;
        if (costs[best] < CORE_NEVER && !chord_meets_edge(loop, from, best))
            return best;
        costs[best] = CORE_NEVER;
    }
    return from;
}

/* Returns false if the loop is a finished part. */
static bool choose_cut(const Loop *loop, uint32_t cut[2])
{
    for (cut[0] = 0; cut[0] < loop->count; cut[0]++) {
        if (turn_at(loop, cut[0]) >= 0)
            continue;
        cut[1] = find_diagonal(loop, cut[0]);
        if (cut[1] != cut[0])
            return true;
    }
    cut[0] = 0;
    cut[1] = loop->count / 2;
    return loop->count > CORE_MAX_CONVEX_VERTICES;
}

/* Appends the loop's points from one place to another as a part. */
static void append_part(CoreDecomposition *parts, const Loop *loop, uint32_t from, uint32_t to)
{
    uint32_t end = parts->part_count ? parts->ends[parts->part_count - 1] : 0;
    for (uint32_t place = from; place <= (to < from ? to + loop->count : to); place++)
        parts->indices[end++] = loop->indices[place < loop->count ? place : place - loop->count];
    parts->ends[parts->part_count++] = (uint16_t)end;
}

static void take_last_part(CoreDecomposition *parts, Loop *loop)
{
    uint32_t end = parts->ends[--parts->part_count];
    uint32_t start = parts->part_count ? parts->ends[parts->part_count - 1] : 0;
    loop->count = end - start;
    memcpy(loop->indices, &parts->indices[start], loop->count * sizeof *loop->indices);
}

void core_outline_decompose(const CaromVec *points, size_t count, CoreDecomposition *result)
{
    Loop loop;
    drop_repeats(&loop, points, count);
    result->corner_count = result->part_count = 0;
    if (loop.count < 3)
        return;
    if (core_outline_measure(points, count).area < 0) {
        for (uint32_t low = 0, high = loop.count - 1; low < high; low++, high--) {
            uint16_t index = loop.indices[low];
            loop.indices[low] = loop.indices[high];
            loop.indices[high] = index;
        }
    }
    for (uint32_t place = 0; place < loop.count; place++)
        if (turn_at(&loop, place) > 0)
            result->corners[result->corner_count++] = loop.indices[place];
    CoreDecomposition pending = {.part_count = 0};
    append_part(&pending, &loop, 0, loop.count - 1);
    while (pending.part_count) {
        take_last_part(&pending, &loop);
        drop_straight_vertices(&loop);
        uint32_t cut[2];
        if (choose_cut(&loop, cut)) {
            append_part(&pending, &loop, cut[0], cut[1]);
            append_part(&pending, &loop, cut[1], cut[0]);
        } else {
            append_part(result, &loop, 0, loop.count - 1);
        }
    }
}
