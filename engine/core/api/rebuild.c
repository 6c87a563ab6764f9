/* Rebuilds the scales, the grid and the queues after a change, and predicts for every body. */
#include "api/rebuild.h"

#include "api/moving-wall.h"
#include "api/wall.h"
#include "broad-phase/grid.h"
#include "predict/predict.h"
#include "predict/sensor-crossing.h"
#include "sensors/sensor.h"
#include "state/attraction.h"
#include "state/clock.h"
#include "state/path.h"
#include "state/scales.h"
#include "state/work.h"

static void for_each_body(CaromWorld *world, void (*action)(CaromWorld *world, uint32_t body))
{
    for (uint32_t body = 1; body < world->paths.count; body++)
        if (world->paths.at[body].flags & CORE_ALIVE)
            action(world, body);
}

static bool is_alive(const CaromWorld *world, uint32_t body)
{
    return body < world->paths.count && world->paths.at[body].flags & CORE_ALIVE;
}

/* The index after `body`, or 0 after the last. */
static uint32_t following(const CaromWorld *world, uint32_t body)
{
    return body + 1 < world->paths.count ? body + 1 : 0;
}

static void restart(CaromWorld *world, uint32_t body)
{
    core_path_restart(world, body);
    world->paths.at[body].flags &= ~CORE_IN_OVERSIZED_RACK; /* A change may have made it smaller. */
}

static bool begin_bodies(CaromWorld *world)
{
    core_walls_compact(world);
    if (!core_moving_walls_mark(world) || !core_attraction_rebuild(world))
        return false;
    for_each_body(world, restart);
    core_clock_start(world);
    core_scales_update(world);
    if (!core_grid_build(world) || !core_queue_reset(&world->queue, world->now))
        return false;
    world->stale = false;
    world->sensor_queue_stale = true;
    for_each_body(world, core_path_update_acceleration);
    world->work +=
        world->paths.count + world->edges.count + world->contacts.count / CORE_TESTS_PER_WORK;
    world->unpaused.work = 0;
    world->rebuilding.next_body = 1;
    return true;
}

static bool begin_sensors(CaromWorld *world)
{
    if (!core_queue_reset(&world->sensor_queue, world->now))
        return false;
    world->sensor_queue_stale = false;
    world->unpaused.sensor_work = 0;
    world->rebuilding.next_sensing = 1;
    return true;
}

static void predict_next(CaromWorld *world, uint32_t *next,
                         void (*predict)(CaromWorld *world, uint32_t body))
{
    if (is_alive(world, *next))
        predict(world, *next);
    world->work++;
    *next = following(world, *next);
}

bool core_rebuild_step(CaromWorld *world)
{
    CoreRebuilding *rebuilding = &world->rebuilding;
    if (world->stale)
        return begin_bodies(world);
    if (rebuilding->next_body)
        predict_next(world, &rebuilding->next_body, core_predict);
    else if (world->sensor_queue_stale)
        return begin_sensors(world);
    else
        predict_next(world, &rebuilding->next_sensing, core_sensors_predict_crossings);
    return true;
}

bool core_rebuild_overlaps_step(CaromWorld *world)
{
    uint32_t body = world->rebuilding.next_overlap;
    if (is_alive(world, body) && !core_sensors_update_body(world, body))
        return false;
    world->rebuilding.next_overlap = following(world, body);
    return true;
}
