/* The event loop.
 *
 * An advance carries out everything before `until` and nothing at it, and pausing writes nothing
 * but the time, so where a run pauses cannot change its outcome. At equal times sensors come first,
 * then bodies by index, then the tick. */
#include "api/sensor-event.h"
#include "api/wall.h"
#include "broad-phase/grid.h"
#include "impact/impact.h"
#include "impact/rack.h"
#include "predict/predict.h"
#include "predict/prefetch.h"
#include "predict/sensor-crossing.h"
#include "sensors/sensor.h"
#include "solver/tick.h"
#include "state/clock.h"
#include "state/contact.h"
#include "state/events.h"
#include "state/path.h"
#include "state/scales.h"

/* A pause waits for the end of the present instant, so that the world rests in a state that an
 * advance to that time also gives. It waits for no more work than this. */
enum { MAX_OVERRUN = 1 << 16 };

typedef enum { NEXT_SENSOR, NEXT_BODY, NEXT_TICK, NEXT_CLOCK } NextKind;

typedef struct {
    NextKind kind;
    double time;
    uint32_t body;
} Next;

static void for_each_body(CaromWorld *world, void (*action)(CaromWorld *world, uint32_t body))
{
    for (uint32_t body = 1; body < world->paths.count; body++)
        if (world->paths.at[body].flags & CORE_ALIVE)
            action(world, body);
}

static bool prepare_bodies(CaromWorld *world)
{
    core_walls_compact(world);
    for_each_body(world, core_path_restart);
    core_clock_start(world);
    core_scales_update(world);
    if (!core_grid_build(world) || !core_queue_reset(&world->queue, world->now))
        return false;
    world->stale = false;
    world->sensor_queue_stale = true;
    for_each_body(world, core_path_update_acceleration);
    for_each_body(world, core_predict);
    world->work += world->body_count;
    return true;
}

static bool prepare(CaromWorld *world)
{
    if (world->stale && !prepare_bodies(world))
        return false;
    if (!world->sensor_queue_stale || !world->sensors.count)
        return true;
    if (!core_queue_reset(&world->sensor_queue, world->now))
        return false;
    world->sensor_queue_stale = false;
    for_each_body(world, core_sensors_predict_crossings);
    return true;
}

static Next find_next(CaromWorld *world, double target)
{
    Next next = {NEXT_TICK, world->next_tick, 0};
    if (world->clock.drag > 0 && world->clock.end < next.time)
        next = (Next){NEXT_CLOCK, world->clock.end, 0};
    CoreQueueEntry first = core_queue_first(&world->queue, core_min(next.time, target));
    if (first.time <= next.time)
        next = (Next){NEXT_BODY, first.time, first.body};
    if (world->sensors.count) {
        first = core_queue_first(&world->sensor_queue, core_min(next.time, target));
        if (first.time <= next.time)
            next = (Next){NEXT_SENSOR, first.time, first.body};
    }
    return next;
}

static void stop_by_table_friction(CaromWorld *world, uint32_t body)
{
    core_path_restart(world, body);
    world->paths.at[body].velocity = vec(0, 0);
    world->accelerations.at[body] = vec(0, 0);
}

static bool process_body(CaromWorld *world, uint32_t body)
{
    const CorePrediction *prediction = &world->predictions.at[body];
    if (world->body_count >= CORE_PREFETCH_FROM)
        core_prefetch(world);
    if (prediction->kind == CORE_NEXT_CELL) {
        core_predict_crossing(world, body);
    } else if (prediction->kind == CORE_NEXT_IMPACT &&
               prediction->partner_epoch ==
                   world->paths.at[core_partner_body(prediction->partner)].epoch) {
        if (!core_contact_reserve(world) || !core_record_reserve(world, CORE_RACK_LINKS))
            return false;
        core_impact(world, body, prediction->partner);
    } else {
        if (prediction->kind == CORE_NEXT_STOP)
            stop_by_table_friction(world, body);
        world->paths.at[body].safe_distance = 0;
        core_predict(world, body);
    }
    return true;
}

static bool process(CaromWorld *world, Next next)
{
    world->now = next.time;
    world->work++;
    bool processed = true;
    if (next.kind == NEXT_BODY)
        processed = process_body(world, next.body);
    else if (next.kind == NEXT_TICK)
        processed = core_tick(world);
    else if (next.kind == NEXT_SENSOR)
        processed = core_sensors_process(world, next.body);
    else
        core_clock_sync(world, core_clock_true_time(&world->clock, world->now));
    if (world->grid.queries > world->grid.retune_after)
        core_grid_retune(world);
    return processed;
}

/* Pauses just before the event at the clock's `reading`, if some true time lies in between. */
static bool pause_before(CaromWorld *world, double reading, double until)
{
    double time = core_clock_true_time(&world->clock, reading);
    double rest = core_clock_reading(&world->clock, time);
    if (rest <= world->now || rest > reading || time >= until || time <= world->time)
        return false;
    world->now = rest;
    world->time = time;
    return true;
}

static CaromStatus halt(CaromWorld *world, double until, CaromStatus status)
{
    world->time = core_clamp(core_clock_true_time(&world->clock, world->now), world->time, until);
    return status;
}

static CaromStatus run(CaromWorld *world, double until, uint64_t budget)
{
    uint64_t start = world->work;
    for (;;) {
        if (!prepare(world))
            return halt(world, until, CAROM_NO_MEMORY);
        double target = core_clock_reading(&world->clock, until);
        while (!world->stale) {
            Next next = find_next(world, target);
            if (next.time >= target) {
                world->now = core_max(world->now, target);
                world->time = until;
                return CAROM_OK;
            }
            uint64_t spent = world->work - start;
            if (spent >= budget && pause_before(world, next.time, until))
                return CAROM_UNFINISHED;
            if (spent >= budget && spent - budget > MAX_OVERRUN + world->body_count)
                return halt(world, until, CAROM_UNFINISHED);
            if (!process(world, next))
                return halt(world, until, CAROM_NO_MEMORY);
        }
    }
}

CaromStatus carom_world_advance(CaromWorld *world, double until, uint64_t budget)
{
    if (!world || !(until >= world->time && until < CORE_NEVER))
        return CAROM_BAD_VALUE;
    world->events.count = 0;
    if (until == world->time)
        return core_sensors_update_overlaps(world) ? CAROM_OK : CAROM_NO_MEMORY;
    return run(world, until, budget);
}

CaromStatus carom_world_record_events(CaromWorld *world, bool record)
{
    if (!world)
        return CAROM_BAD_VALUE;
    world->recording = record;
    return CAROM_OK;
}
