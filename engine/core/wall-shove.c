/* A wall that is dragged pushes bodies ahead of it. It is moved in steps too short to pass a body's
 * centre, and after each the body is put back outside it. */
#include "contact.h"
#include "geometry.h"
#include "path.h"
#include "wall.h"

/* How far a step may go into a body, as a share of its size. */
#define DEEPEST_STEP 0.5
/* Bounds the work for a wall that jumps thousands of times a body's size. */
#define SHORTEST_STEP (1.0 / 8192)

typedef struct {
    const CoreFeature *before, *after;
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

/* Returns the gap that is left. */
static double push_out(const CaromWorld *world, uint32_t body, CaromVec *position,
                       const CoreFeature *feature, bool pushes)
{
    double gap = CORE_NEVER;
    for (uint32_t corner = 0; corner < CORE_CORNERS; corner++) {
        CorePair pair = core_pair_with_feature(world, body, *position, feature, corner);
        CoreSeparation separation = core_separation(&pair, pair.offset);
        if (separation.gap < 0 && pushes)
            *position = vec_add_scaled(*position, separation.normal, -separation.gap);
        gap = core_min(gap, core_max(separation.gap, 0));
        if (pair.kind != CORE_PAIR_INSIDE)
            break;
    }
    return gap;
}

static CaromVec shoved_position(const CaromWorld *world, uint32_t body, const Move *move)
{
    CaromVec position = core_position(world, body);
    double radius = world->paths.at[body].radius, size = core_body_size(world, body);
    for (double share = 0;;) {
        double gap = CORE_NEVER;
        for (uint32_t i = 0; i < move->count; i++) {
            if (!core_box_holds(core_box_widen(swept_box(move, i), 2 * radius), position))
                continue;
            CoreFeature feature = on_its_way(&move->before[i], &move->after[i], share);
            gap = core_min(gap, push_out(world, body, &position, &feature, share > 0));
        }
        if (share == 1 || gap == CORE_NEVER)
            return position;
        double step = (gap + DEEPEST_STEP * size) / move->distance;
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
