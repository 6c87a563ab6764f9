/* Times a polygon's entry like an impact, and its exit by steps that its speed bounds. */
#include "predict/polygon-crossing.h"

#include "geometry/advancement.h"
#include "geometry/manifold.h"
#include "predict/sensor-gap.h"
#include "state/polygon.h"

/* Inside a sensor, a step covers at least this share of the body's size. */
#define MIN_STEP 1e-4
/* An entry aims this share of the size inside, beyond what advancement takes for touching. */
#define ENTRY_DEPTH 1e-11

enum { MAX_STEPS = 1000 };

/* A time until which no part gets deeper into the sensor than `depth`. */
static double step_outside(const CaromWorld *world, const CoreSensor *sensor, uint32_t body,
                           double time, double depth, double horizon)
{
    CoreVertex corners[4];
    CoreShapePair pair;
    core_pair_with_sensor(world, sensor, body, time, corners, &pair);
    const CoreAdvancement query = {
        .depth_limit = -depth - ENTRY_DEPTH * pair.size, .tick = world->scales.tick, .now = time};
    double delay = horizon - time;
    for (uint32_t part = 0; part < core_part_count(world, body); part++) {
        core_write_convex(world, body, part, &pair.shapes[0]);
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
        double gap = core_sensor_gap(world, sensor, body, time);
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
        bool crossed = has_crossed(core_sensor_gap(world, sensor, body, middle), inside, margin);
        *(crossed ? &time : &before) = middle;
    }
    return time;
}
