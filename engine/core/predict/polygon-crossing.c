/* Times a polygon's entry like an impact, and its exit by steps that its speed bounds. */
#include "predict/polygon-crossing.h"

#include "geometry/advancement.h"
#include "geometry/manifold.h"
#include "state/polygon.h"

/* Inside a sensor, a step covers at least this share of the body's size. */
#define MIN_STEP 1e-4
/* An entry aims this share of the size inside, beyond what advancement takes for touching. */
#define ENTRY_DEPTH 1e-11

enum { MAX_STEPS = 1000 };

/* `corners` holds the vertices of a rectangle. */
static void pair_with_sensor(const CaromWorld *world, const CoreSensor *sensor, uint32_t body,
                             double time, CoreVertex corners[4], CoreShapePair *pair)
{
    CaromVec normal = {0, -1};
    for (int i = 0; i < 4; i++, normal = vec_perp(normal))
        corners[i] = (CoreVertex){{i == 1 || i == 2 ? sensor->half.x : -sensor->half.x,
                                   i < 2 ? -sensor->half.y : sensor->half.y},
                                  normal};
    pair->kind = CORE_CONTACT_SOLID;
    pair->limit = 0;
    pair->size = world->shapes.at[body].size;
    pair->poses[0] = core_pose_at(world, body, CORE_POLYGON, time);
    pair->poses[1] = core_fixed_pose(sensor->centre);
    pair->shapes[1] = (CoreConvex){corners, sensor->radius > 0 ? 0 : 4, sensor->radius,
                                   sensor->radius + vec_length(sensor->half)};
}

double core_polygon_sensor_gap(const CaromWorld *world, const CoreSensor *sensor, uint32_t body,
                               double time)
{
    CoreVertex corners[4];
    CoreShapePair pair;
    pair_with_sensor(world, sensor, body, time, corners, &pair);
    double gap = CORE_NEVER;
    for (uint32_t part = 0; part < core_part_count(world, body); part++) {
        CoreManifold manifold;
        pair.shapes[0] = core_convex_of(world, body, part);
        core_manifold(&pair, &pair.poses[0], &pair.poses[1], 0, &manifold);
        gap = core_min(gap, manifold.separation);
    }
    return gap;
}

/* A time until which no part gets deeper into the sensor than `depth`. */
static double step_outside(const CaromWorld *world, const CoreSensor *sensor, uint32_t body,
                           double time, double depth, double horizon)
{
    CoreVertex corners[4];
    CoreShapePair pair;
    pair_with_sensor(world, sensor, body, time, corners, &pair);
    const CoreAdvancement query = {
        .depth_limit = -depth - ENTRY_DEPTH * pair.size, .tick = world->scales.tick, .now = time};
    double delay = horizon - time;
    for (uint32_t part = 0; part < core_part_count(world, body); part++) {
        pair.shapes[0] = core_convex_of(world, body, part);
        delay = core_min(delay, core_advance_to_impact(&pair, &query, delay).delay);
    }
    return delay;
}

static double step_inside(const CaromWorld *world, uint32_t body, double time, double depth)
{
    CorePose pose = core_pose_at(world, body, CORE_POLYGON, time);
    return core_time_to_close(core_max(depth, MIN_STEP * world->shapes.at[body].size),
                              -core_speed_bound(pose.velocity, world->paths.at[body].radius),
                              -core_manhattan(pose.acceleration));
}

static bool has_crossed(double gap, bool inside, double margin)
{
    return inside ? gap > margin : gap < -margin;
}

double core_polygon_crossing_time(const CaromWorld *world, const CoreSensor *sensor, uint32_t body,
                                  bool inside, double margin, double horizon)
{
    double before = world->now, time = before;
    for (int steps = 0;; steps++) {
        double gap = core_polygon_sensor_gap(world, sensor, body, time);
        if (has_crossed(gap, inside, margin))
            break;
        if (time >= horizon)
            return CORE_NEVER;
        if (steps == MAX_STEPS)
            return time;
        double step = inside ? step_inside(world, body, time, -gap)
                             : step_outside(world, sensor, body, time, 2 * margin, horizon);
        before = time;
        time = core_min(core_later(time, step), horizon);
    }
    for (int steps = 0; steps < DBL_MANT_DIG; steps++) {
        double middle = before + (time - before) / 2;
        if (middle == before || middle == time)
            break;
        bool crossed =
            has_crossed(core_polygon_sensor_gap(world, sensor, body, middle), inside, margin);
        *(crossed ? &time : &before) = middle;
    }
    return time;
}
