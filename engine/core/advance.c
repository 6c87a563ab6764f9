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
enum { LONGEST_OVERRUN = 1 << 16 };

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
    core_walls_sweep(world);
    for_each_body(world, core_path_restart);
    core_clock_start(world);
    core_scales_update(world);
    if (!core_grid_build(world) || !core_queue_reset(&world->queue, world->now))
        return false;
    world->stale = false;
    world->watches_stale = true;
    for_each_body(world, core_path_refit);
    for_each_body(world, core_predict);
    world->work += world->body_count;
    return true;
}

static bool prepare(CaromWorld *world)
{
    if (world->stale && !prepare_bodies(world))
        return false;
    if (!world->watches_stale || !world->sensors.count)
        return true;
    if (!core_queue_reset(&world->watch_queue, world->now))
        return false;
    world->watches_stale = false;
    for_each_body(world, core_sensors_watch_crossings);
    return true;
}

static Next find_next(CaromWorld *world, double target)
{
    Next next = {NEXT_TICK, world->next_tick, 0};
    if (world->clock.rate > 0 && world->clock.end < next.time)
        next = (Next){NEXT_CLOCK, world->clock.end, 0};
    CoreQueueEntry first = core_queue_first(&world->queue, core_min(next.time, target));
    if (first.time <= next.time)
        next = (Next){NEXT_BODY, first.time, first.body};
    if (world->sensors.count) {
        first = core_queue_first(&world->watch_queue, core_min(next.time, target));
        if (first.time <= next.time)
            next = (Next){NEXT_SENSOR, first.time, first.body};
    }
    return next;
}

static void stop_on_cloth(CaromWorld *world, uint32_t body)
{
    core_path_restart(world, body);
    world->paths.at[body].velocity = vec(0, 0);
    world->accelerations.at[body] = vec(0, 0);
}

static bool serve_body(CaromWorld *world, uint32_t body)
{
    const CorePlan *plan = &world->plans.at[body];
    if (world->body_count >= CORE_FORESEE_FROM)
        core_foresee(world);
    if (plan->kind == CORE_CROSS) {
        core_predict_crossing(world, body);
    } else if (plan->kind == CORE_MEET &&
               plan->partner_epoch == world->paths.at[core_partner_body(plan->partner)].epoch) {
        if (!core_contact_reserve(world) || !core_record_reserve(world, CORE_RACK_LINKS))
            return false;
        core_impact(world, body, plan->partner);
    } else {
        if (plan->kind == CORE_STOP)
            stop_on_cloth(world, body);
        world->paths.at[body].leeway = 0;
        core_predict(world, body);
    }
    return true;
}

static bool serve(CaromWorld *world, Next next)
{
    world->now = next.time;
    world->work++;
    bool served = true;
    if (next.kind == NEXT_BODY)
        served = serve_body(world, next.body);
    else if (next.kind == NEXT_TICK)
        served = core_tick(world);
    else if (next.kind == NEXT_SENSOR)
        served = core_sensors_serve(world, next.body);
    else
        core_clock_set_right(world, core_clock_true_time(&world->clock, world->now));
    if (world->grid.scans > world->grid.review_after)
        core_grid_review(world);
    return served;
}

/* Rests just before the event at `reading`, if there is a true time for that. */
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
            if (spent >= budget && spent - budget > LONGEST_OVERRUN + world->body_count)
                return halt(world, until, CAROM_UNFINISHED);
            if (!serve(world, next))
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
        return core_sensors_settle(world) ? CAROM_OK : CAROM_NO_MEMORY;
    return run(world, until, budget);
}

CaromStatus carom_world_record_events(CaromWorld *world, bool record)
{
    if (!world)
        return CAROM_BAD_VALUE;
    world->recording = record;
    return CAROM_OK;
}
