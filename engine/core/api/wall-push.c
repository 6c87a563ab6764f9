/* A wall that is dragged pushes bodies ahead of it. It is moved in steps too short to pass a body's
 * centre, and after each the body is put back outside it. A body slides along walls that stay where
 * they are; if one traps it, the dragged wall passes over it. */
#include "api/wall-push.h"

#include "geometry/separation.h"
#include "state/pair.h"
#include "state/path.h"
#include "state/wake.h"

/* How far a step may go into a body, as a share of its size. */
#define DEEPEST_STEP 0.5
/* Bounds the work for a wall that jumps thousands of times a body's size. */
#define SHORTEST_STEP (1.0 / 8192)

/* A push among other walls is a few hops, unless the body is already buried in one. */
enum { MOST_HOPS = 16 };

typedef struct {
    const CoreFeature *before, *after; /* `before` lies among the world's features. */
    uint32_t count;
    double distance; /* The farthest that any point of it goes. */
} Move;

static double distance_moved(const CoreFeature *before, const CoreFeature *after)
{
    CaromVec shift = vec_sub(after->start, before->start);
    CaromVec end_shift = vec_add(shift, vec_sub(after->edge, before->edge));
    return core_max(vec_length(shift), vec_length(end_shift)) +
           fabs(after->radius - before->radius);
}

static CoreBox swept_box(const Move *move, uint32_t i)
{
    return core_box_union(core_feature_box(&move->before[i]), core_feature_box(&move->after[i]));
}

static CoreFeature on_its_way(const CoreFeature *before, const CoreFeature *after, double share)
{
    return core_feature_new(
        vec_add_scaled(after->start, vec_sub(before->start, after->start), 1 - share),
        vec_add_scaled(after->edge, vec_sub(before->edge, after->edge), 1 - share),
        after->radius + (before->radius - after->radius) * (1 - share));
}

/* Returns the gap before the push. */
static double push_out(const CaromWorld *world, uint32_t body, CaromVec *position,
                       const CoreFeature *feature, bool pushes)
{
    double gap = CORE_NEVER;
    for (uint32_t corner = 0; corner < CORE_CORNERS; corner++) {
        CorePair pair = core_pair_with_feature(world, body, *position, feature, corner);
        CoreSeparation separation = core_separation(&pair, pair.offset);
        if (separation.gap < 0 && pushes)
            *position = vec_add_scaled(*position, separation.normal, -separation.gap);
        gap = core_min(gap, separation.gap);
        if (pair.kind != CORE_PAIR_INSIDE)
            break;
    }
    return gap;
}

static bool stands_still(const Move *move, const CoreFeature *feature)
{
    ptrdiff_t i = feature - move->before;
    return feature->slot &&
           (i < 0 || i >= (ptrdiff_t)move->count || distance_moved(feature, &move->after[i]) == 0);
}

/* From a body to the walls that stand still. */
typedef struct {
    double gap;
    double distance; /* Of its centre; at most its diameter. */
} Clearance;

static Clearance clear_still_walls(const CaromWorld *world, uint32_t body, const Move *move,
                                   CaromVec *position, bool pushes)
{
    double reach = 2 * world->paths.at[body].radius;
    Clearance clearance = {CORE_NEVER, reach};
    for (size_t i = 0; i < world->features.count; i++) {
        const CoreFeature *feature = &world->features.at[i];
        if (!core_box_holds(core_box_widen(core_feature_box(feature), reach), *position) ||
            !stands_still(move, feature))
            continue;
        clearance.distance =
            core_min(clearance.distance, core_feature_distance(feature, *position));
        clearance.gap = core_min(clearance.gap, push_out(world, body, position, feature, pushes));
    }
    return clearance;
}

/* No hop is as long as the centre's distance from a wall, so it passes through none. */
static CaromVec slide(const CaromWorld *world, uint32_t body, const Move *move, CaromVec position,
                      CaromVec way)
{
    double allowed = -CORE_CAP * core_body_size(world, body);
    for (int hops = 0; hops < MOST_HOPS && !core_is_zero(way); hops++) {
        Clearance here = clear_still_walls(world, body, move, &position, false);
        CaromVec hop = core_limit(way, here.distance / 2), next = vec_add(position, hop);
        clear_still_walls(world, body, move, &next, true);
        if (vec_distance(next, position) >= here.distance ||
            clear_still_walls(world, body, move, &next, false).gap < core_min(here.gap, allowed))
            break;
        position = next;
        way = vec_sub(way, hop);
    }
    return position;
}

static CaromVec shoved_position(const CaromWorld *world, uint32_t body, const Move *move)
{
    CaromVec position = core_position(world, body);
    double radius = world->paths.at[body].radius, size = core_body_size(world, body);
    for (double share = 0;;) {
        double gap = CORE_NEVER;
        CaromVec pushed = position;
        for (uint32_t i = 0; i < move->count; i++) {
            if (!core_box_holds(core_box_widen(swept_box(move, i), 2 * radius), position) ||
                stands_still(move, &move->before[i]))
                continue;
            CoreFeature feature = on_its_way(&move->before[i], &move->after[i], share);
            gap = core_min(gap, push_out(world, body, &pushed, &feature, share > 0));
        }
        position = slide(world, body, move, position, vec_sub(pushed, position));
        if (share == 1 || gap == CORE_NEVER)
            return position;
        double step = (core_max(gap, 0) + DEEPEST_STEP * size) / move->distance;
        share = core_min(share + core_max(step, SHORTEST_STEP), 1);
    }
}

void core_wall_shove(CaromWorld *world, const CoreFeature *before, const CoreFeature *after,
                     uint32_t count)
{
    Move move = {before, after, count, 0};
    CoreBox swept = CORE_EMPTY_BOX;
    for (uint32_t i = 0; i < count; i++) {
        double distance = distance_moved(&before[i], &after[i]);
        move.distance = core_max(move.distance, distance);
        if (distance > 0)
            swept = core_box_union(swept, swept_box(&move, i));
    }
    for (uint32_t body = 1; body < world->paths.count && move.distance > 0; body++) {
        CorePath *path = &world->paths.at[body];
        CaromVec position = core_position(world, body);
        if (!(path->flags & CORE_ALIVE) ||
            !core_box_holds(core_box_widen(swept, path->radius), position))
            continue;
        CaromVec shoved = shoved_position(world, body, &move);
        if (vec_equal(shoved, position))
            continue;
        core_wake(world, body);
        core_path_restart(world, body);
        path->position = shoved;
        world->visits_unsettled = true;
    }
}
