/* When a body next enters or leaves a sensor. A time is reported only once the body has been seen
 * on the other side at that very time, so rounding cannot undo the event. */
#include "predict/sensor-crossing.h"

#include "geometry/separation.h"
#include "predict/polygon-crossing.h"
#include "predict/sensor-gap.h"
#include "state/path.h"
#include "state/rules.h"
#include "state/work.h"

/* A body enters when it is this share of the sizes inside, and leaves when it is one to three times
 * as far outside, so one that rests on the boundary does not flicker. */
#define BOUNDARY_WIDTH 1e-14
/* Far from the origin, the rounding of positions widens that boundary. */
#define COORDINATE_ERROR (4 * DBL_EPSILON)

/* Most crossings take a few. Halving from any horizon to the last bit takes about 110. */
enum { MAX_STEPS = 1000 };

typedef struct {
    const CaromWorld *world;
    uint32_t body;
    CaromVec centre, half;
    double radius, margin;
} Probe;

/* For the body's bounding circle, or for its centre alone. */
static Probe probe_of(const CaromWorld *world, const CoreSensor *sensor, uint32_t body, bool whole)
{
    double radius = sensor->radius + (whole ? world->paths.at[body].radius : 0);
    double margin = BOUNDARY_WIDTH * (radius + core_manhattan(sensor->half)) +
                    COORDINATE_ERROR * core_manhattan(sensor->centre);
    return (Probe){world, body, sensor->centre, sensor->half, radius, margin};
}

CORE_INLINE CoreSeparation separation_from(const Probe *probe, CaromVec point)
{
    CaromVec offset = vec_sub(point, probe->centre);
    return core_is_zero(probe->half) ? core_round_separation(offset, probe->radius)
                                     : core_box_separation(offset, probe->half, probe->radius);
}

CORE_INLINE double gap_at(const Probe *probe, double time)
{
    return separation_from(probe, core_position_at(probe->world, probe->body, time)).gap;
}

/* From outside, the separating plane bounds the gap. The result does not depend on `horizon`. */
static double entry_time(const Probe *probe, double horizon)
{
    const CaromWorld *world = probe->world;
    double time = world->now;
    for (int steps = 0; steps < MAX_STEPS && time <= horizon; steps++) {
        CoreSeparation separation =
            separation_from(probe, core_position_at(world, probe->body, time));
        if (separation.gap < -probe->margin)
            return time;
        CaromVec velocity = core_path_velocity_at(world, probe->body, time);
        double step = core_time_to_close(
            separation.gap + 2 * probe->margin, vec_dot(separation.normal, velocity),
            vec_dot(separation.normal, world->accelerations.at[probe->body]));
        time = core_later(time, step);
    }
    return CORE_NEVER;
}

/* At the corner where the path's tangents at two times meet. */
static double corner_gap(const Probe *probe, double time, double end)
{
    CaromVec corner =
        vec_add_scaled(core_position_at(probe->world, probe->body, time),
                       core_path_velocity_at(probe->world, probe->body, time), (end - time) / 2);
    return separation_from(probe, corner).gap;
}

/* From inside, a stretch of parabola stays in if the three corners of its hull do. One that ends
 * too far out is cut back by Newton's method, and any other that fails is halved. Newton's method
 * aims at a gap of twice the margin, and any from one to three times is accepted. */
static double exit_time(const Probe *probe, double horizon)
{
    const CaromWorld *world = probe->world;
    double time = world->now, step = horizon - time, finest = DBL_EPSILON * horizon;
    double failed = horizon, farthest = 3 * probe->margin;
    if (gap_at(probe, time) > probe->margin)
        return time;
    for (int steps = 1; steps < MAX_STEPS && time < horizon; steps++) {
        double end = core_min(time + core_max(step, finest), horizon);
        CoreSeparation at_end = separation_from(probe, core_position_at(world, probe->body, end));
        if (step <= finest ||
            (at_end.gap <= farthest && corner_gap(probe, time, end) <= farthest)) {
            if (at_end.gap > probe->margin)
                return end;
            time = end;
            step = time < failed ? core_max(step, failed - time) : 2 * step;
            continue;
        }
        double speed = vec_dot(at_end.normal, core_path_velocity_at(world, probe->body, end));
        double cut = at_end.gap > farthest && speed > 0
                         ? core_max((at_end.gap - 2 * probe->margin) / speed, finest)
                         : CORE_NEVER;
        step = cut < end - time ? end - time - cut : step / 2;
        failed = end;
    }
    return CORE_NEVER;
}

bool core_sensor_overlaps(const CaromWorld *world, const CoreSensor *sensor, uint32_t body,
                          bool was_inside)
{
    if (core_sensor_ignores(world, sensor, body))
        return false;
    Probe probe = probe_of(world, sensor, body, true);
    double gap = gap_at(&probe, world->now);
    if (world->paths.at[body].flags & CORE_POLYGON && gap <= probe.margin)
        gap = core_sensor_gap(world, sensor, body, world->now);
    if (was_inside)
        return gap <= probe.margin;
    return gap < -probe.margin && core_sensor_hidden_depth(world, sensor, body) == 0;
}

bool core_sensors_would_remove(CaromWorld *world, uint32_t body, CaromVec point, double margin)
{
    CoreNearSensors near = core_removers_near(world, point, margin);
    for (uint32_t i = 0; i < near.count; i++) {
        const CoreSensor *sensor = &world->sensors.at[near.at[i]];
        Probe probe = probe_of(world, sensor, 0, false);
        if (separation_from(&probe, point).gap < margin &&
            !core_sensor_ignores(world, sensor, body))
            return true;
    }
    return false;
}

/* The time until which the body's path is sure to hold. */
static double horizon_of(const CaromWorld *world, uint32_t body)
{
    double horizon = core_queue_time(&world->queue, body);
    if (world->paths.at[body].flags & CORE_TICKED)
        horizon = core_min(horizon, world->next_tick);
    if (world->paths.at[body].flags & CORE_OWN_TICK)
        horizon = core_min(horizon, world->rigid_states.at[body].next_tick);
    return horizon < CORE_NEVER ? horizon : world->now;
}

static double travel_until(const CaromWorld *world, uint32_t body, double horizon)
{
    double remains = horizon - world->now;
    return (core_manhattan(core_path_velocity_at(world, body, world->now)) +
            core_manhattan(world->accelerations.at[body]) * remains / 2) *
           remains;
}

/* The earliest that a free body can leave a wall which hides a sensor from it. */
static double time_off_wall(const CaromWorld *world, uint32_t body)
{
    double speed = core_speed_bound(core_physical_twist(world, body), world->paths.at[body].radius);
    return core_later(world->now,
                      core_time_to_close(CORE_BREAK_GAP * core_body_size(world, body), -speed,
                                         -vec_length(world->accelerations.at[body])));
}

static bool stays_clear(const CaromWorld *world, uint32_t body, double horizon)
{
    const CoreSensing *sensing = &world->sensing.at[body];
    double moved = core_manhattan(vec_sub(core_position(world, body), sensing->anchor));
    return !world->sensor_queue_stale &&
           moved + travel_until(world, body, horizon) < sensing->clearance;
}

CoreNearSensors core_sensors_gather(CaromWorld *world, uint32_t body, double travel)
{
    CoreNearSensors near =
        core_sensors_near(world, core_position(world, body), world->paths.at[body].radius + travel);
    uint32_t first = world->sensing.at[body].first_overlap;
    if (!first)
        return near;
    /* A change may have taken the body far from a sensor that it still counts as overlapping. */
    for (uint32_t index = first; index; index = world->overlaps.at[index].next)
        core_sensor_in(world, world->overlaps.at[index].slot)->marked = true;
    uint32_t count = 0;
    for (uint32_t i = 0; i < near.count; i++) {
        near.at[count] = near.at[i];
        count += !world->sensors.at[near.at[i]].marked;
    }
    for (uint32_t index = first; index; index = world->overlaps.at[index].next)
        near.at[count++] = world->slots.at[world->overlaps.at[index].slot].index;
    near.count = count;
    return near;
}

void core_sensors_predict_crossings(CaromWorld *world, uint32_t body)
{
    CoreSensing *sensing = &world->sensing.at[body];
    double horizon = horizon_of(world, body), travel = travel_until(world, body, horizon);
    double first = sensing->remover ? sensing->removal_time : CORE_NEVER;
    sensing->anchor = core_position(world, body);
    CoreNearSensors near = core_sensors_gather(world, body, travel);
    sensing->clearance = near.beyond - world->paths.at[body].radius;
    size_t tests = near.tests + near.count;
    for (uint32_t i = 0; i < near.count; i++) {
        CoreSensor *sensor = &world->sensors.at[near.at[i]];
        Probe probe = probe_of(world, sensor, body, true);
        bool inside = sensor->marked;
        sensor->marked = false;
        if (core_sensor_ignores(world, sensor, body)) {
            first = inside ? world->now : first;
            continue;
        }
        double gap = separation_from(&probe, sensing->anchor).gap;
        double clearance = inside ? -gap : gap;
        bool polygon = world->paths.at[body].flags & CORE_POLYGON;
        if (polygon && inside) /* Only then is all of its bounding circle inside. */
            clearance -= 2 * world->paths.at[body].radius;
        if (clearance <= travel) {
            double hidden = !inside && gap <= CORE_BREAK_GAP * world->paths.at[body].radius
                                ? core_sensor_hidden_depth(world, sensor, body)
                                : 0;
            probe.margin += hidden;
            if (hidden > 0 && !(world->paths.at[body].flags & (CORE_CONSTRAINED | CORE_ASLEEP)))
                first = core_min(first, time_off_wall(world, body));
            double time = polygon  ? core_polygon_crossing_time(world, sensor, body, inside,
                                                                probe.margin, horizon)
                          : inside ? exit_time(&probe, horizon)
                                   : entry_time(&probe, horizon);
            first = core_min(first, time);
            tests += CORE_TESTS_PER_WORK;
        }
        sensing->clearance =
            core_min(sensing->clearance, inside && sensor->removes ? 0 : clearance);
    }
    core_queue_set(&world->sensor_queue, body, first);
    core_charge_sensor_tests(world, tests);
}

/* Of sensors that it enters at once, the first in the list takes it. */
static void predict_removal(CaromWorld *world, uint32_t body, double horizon)
{
    CoreSensing *sensing = &world->sensing.at[body];
    double reach = world->paths.at[body].radius + travel_until(world, body, horizon);
    CoreNearSensors near = core_removers_near(world, core_position(world, body), reach);
    sensing->removal_time = CORE_NEVER;
    for (uint32_t i = 0, first = 0; i < near.count; i++) {
        const CoreSensor *sensor = &world->sensors.at[near.at[i]];
        if (core_sensor_ignores(world, sensor, body))
            continue;
        Probe probe = probe_of(world, sensor, body, false);
        double time = entry_time(&probe, horizon);
        if (time < sensing->removal_time || (time == sensing->removal_time && near.at[i] < first)) {
            sensing->removal_time = time;
            sensing->remover = sensor->slot;
            first = near.at[i];
        }
    }
    core_charge_tests(world, near.tests + near.count);
}

void core_sensors_predict(CaromWorld *world, uint32_t body)
{
    CoreSensing *sensing = &world->sensing.at[body];
    double horizon = horizon_of(world, body);
    sensing->remover = 0;
    if (stays_clear(world, body, horizon)) {
        core_queue_set(&world->sensor_queue, body, CORE_NEVER);
        return;
    }
    if (world->has_had_remover && !world->stale)
        predict_removal(world, body, horizon);
    if (!world->sensor_queue_stale)
        core_sensors_predict_crossings(world, body);
}
