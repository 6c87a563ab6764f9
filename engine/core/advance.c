/* The event loop.
 *
 * An advance carries out everything before `until` and nothing at it, and pausing writes nothing
 * but the time, so where a run pauses cannot change its outcome. At equal times rules come first,
 * then sensors, then bodies by index, then the world's tick, then the heap's. */
#include "api/moving-wall.h"
#include "api/rebuild.h"
#include "api/rule-event.h"
#include "api/sensor-event.h"
#include "base/refusal.h"
#include "broad-phase/grid.h"
#include "impact/impact.h"
#include "impact/rack.h"
#include "impact/rigid-impact.h"
#include "impact/ties.h"
#include "predict/predict.h"
#include "predict/prefetch.h"
#include "solver/attraction-step.h"
#include "solver/chain/tick.h"
#include "solver/rigid/tick.h"
#include "solver/tick.h"
#include "state/clock.h"
#include "state/contact.h"
#include "state/events.h"
#include "state/path.h"
#include "state/work.h"

typedef enum { NEXT_RULE, NEXT_SENSOR, NEXT_BODY, NEXT_TICK, NEXT_HEAP, NEXT_CLOCK } NextKind;

typedef struct {
    NextKind kind;
    double time;
    uint32_t body;
} Next;

static Next find_next(CaromWorld *world, double target)
{
    Next next = {NEXT_TICK, world->next_tick, 0};
    if (world->heap.next_tick < next.time)
        next = (Next){NEXT_HEAP, world->heap.next_tick, 0};
    if (world->clock.drag > 0 && world->clock.end < next.time)
        next = (Next){NEXT_CLOCK, world->clock.end, 0};
    bool has_rule = world->rules.next <= next.time;
    if (has_rule)
        next = (Next){NEXT_RULE, core_max(world->rules.next, world->now), 0};
    CoreQueueEntry first = core_queue_first(&world->queue, core_min(next.time, target));
    if (first.time <= next.time)
        next = (Next){NEXT_BODY, first.time, first.body};
    if (world->sensors.count) {
        first = core_queue_first(&world->sensor_queue, core_min(next.time, target));
        if (first.time <= next.time)
            next = (Next){NEXT_SENSOR, first.time, first.body};
    }
    if (has_rule && world->rules.next <= next.time)
        next.kind = NEXT_RULE;
    return next;
}

static void stop_by_table_friction(CaromWorld *world, uint32_t body)
{
    core_path_restart(world, body);
    world->paths.at[body].velocity = vec(0, 0);
    world->accelerations.at[body] = vec(0, 0);
}

static bool still_holds(const CaromWorld *world, const CorePrediction *prediction)
{
    return prediction->partner_epoch ==
           world->paths.at[core_partner_body(prediction->partner)].epoch;
}

/* A pair, on the fast path if it suits. */
CORE_INLINE bool collide_alone(CaromWorld *world, CorePairId id)
{
    if (id.joint || core_needs_rigid_impact(world, id.body, id.partner))
        return core_rigid_impact(world, &id, 1);
    if (!core_contact_reserve(world, 1) || !core_record_reserve(world, 1))
        return false;
    core_impact(world, id.body, id.partner);
    return true;
}

static bool collide_with_ties(CaromWorld *world, CorePairId id)
{
    CorePairId ties[CORE_MAX_TIES];
    ties[0] = id;
    uint32_t count = core_ties_find(world, ties);
    if (count > 1)
        return core_rigid_impact(world, ties, count);
    if (!collide_alone(world, id))
        return false;
    core_count_deflection(world, id.body, id.partner);
    return true;
}

/* On the fast path if it suits. */
static bool tick_island(CaromWorld *world, uint32_t body)
{
    CoreChainResult result = core_chain_tick(world, body);
    return result == CORE_CHAIN_DECLINED ? core_rigid_tick(world, body)
                                         : result == CORE_CHAIN_TICKED;
}

/* A body that was just given a velocity or a joint must obey its joints before it strikes anything.
 */
static inline bool awaits_joints(const CaromWorld *world, uint32_t body)
{
    return world->paths.at[body].flags & CORE_JOINTED && world->rigid_states.at[body].struck &&
           world->rigid_states.at[body].next_tick <= world->now;
}

CORE_INLINE bool collide(CaromWorld *world, CorePairId id)
{
    uint32_t other = core_partner_body(id.partner);
    if (awaits_joints(world, other))
        return tick_island(world, other);
    if (world->attraction.pulls.count)
        core_attraction_before_impact(world, id.body, other);
    if (other && core_may_break_rack(world, id.body, other) && !id.joint) {
        if (!core_rack_reserve(world))
            return false;
        if (core_rack_break(world, id.body, other))
            return true;
    }
    return core_may_tie(world, id.body, other) ? collide_with_ties(world, id)
                                               : collide_alone(world, id);
}

static bool process_body(CaromWorld *world, uint32_t body)
{
    const CorePrediction *prediction = &world->predictions.at[body];
    if (world->body_count >= CORE_PREFETCH_FROM)
        core_prefetch(world);
    if (prediction->kind == CORE_NEXT_CELL) {
        core_predict_crossing(world, body);
    } else if (prediction->kind == CORE_NEXT_IMPACT && still_holds(world, prediction)) {
        uint32_t parts = prediction->detail;
        return collide(world, (CorePairId){body, prediction->partner, {parts, parts >> 16}, NULL});
    } else if (prediction->kind == CORE_NEXT_LIMIT && still_holds(world, prediction)) {
        return collide(world, core_limit_id(&world->joints.at[prediction->detail / 2],
                                            prediction->detail % 2));
    } else if (prediction->kind == CORE_NEXT_TICK) {
        return tick_island(world, body);
    } else {
        if (prediction->kind == CORE_NEXT_STOP)
            stop_by_table_friction(world, body);
        core_predict(world, body);
    }
    return true;
}

static bool process(CaromWorld *world, Next next)
{
    world->now = next.time;
    world->work++;
    world->unpaused = (CoreUnpaused){0};
    bool processed = true;
    if (next.kind == NEXT_BODY)
        processed = process_body(world, next.body);
    else if (next.kind == NEXT_TICK)
        processed = core_tick(world);
    else if (next.kind == NEXT_HEAP)
        processed = core_heap_tick(world);
    else if (next.kind == NEXT_SENSOR)
        processed = core_sensors_process(world, next.body);
    else if (next.kind == NEXT_RULE)
        processed = core_rules_process(world);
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
    world->partway = false;
    return true;
}

/* Stops among the events of the present instant. */
static CaromStatus halt(CaromWorld *world, double until, CaromStatus status)
{
    world->time = core_clamp(core_clock_true_time(&world->clock, world->now), world->time, until);
    world->partway = true;
    return status;
}

typedef struct {
    uint64_t end;         /* The value of `world->work` at which the budget is spent. */
    uint64_t overrun_end; /* And at which the overrun is; 0 until that begins. */
    double partway_at;    /* The instant that the advance began partway through, or -1. */
} Budget;

static Budget budget_of(const CaromWorld *world, uint64_t units)
{
    return (Budget){
        .end = units < UINT64_MAX - world->work ? world->work + units : UINT64_MAX,
        .partway_at = world->partway ? world->now : -1,
    };
}

/* A spent budget is overrun by up to the allowance, to reach the end of the present instant: the
 * world then rests in a state that an advance to that time also gives. An instant that has already
 * proved too long for that is not waited for again. */
static bool must_halt(const CaromWorld *world, Budget *budget)
{
    if (world->work <= budget->end)
        return false;
    if (!budget->overrun_end)
        budget->overrun_end = world->work + core_work_allowance(world);
    return world->work > budget->overrun_end || world->now == budget->partway_at;
}

static CaromStatus run(CaromWorld *world, double until, Budget budget)
{
    for (;;) {
        while (core_rebuild_is_due(world)) {
            if (must_halt(world, &budget))
                return halt(world, until, CAROM_UNFINISHED);
            if (!core_rebuild_step(world))
                return halt(world, until, CAROM_NO_MEMORY);
        }
        double target = core_clock_reading(&world->clock, until);
        /* Of what core_rebuild_is_due tests, an event can set only these two flags. */
        while (!world->stale && !(world->sensors.count && world->sensor_queue_stale)) {
            Next next = find_next(world, target);
            if (next.time >= target) {
                world->now = core_max(world->now, target);
                world->time = until;
                world->partway = false;
                return CAROM_OK;
            }
            if (world->work >= budget.end) {
                if (pause_before(world, next.time, until))
                    return CAROM_UNFINISHED;
                if (must_halt(world, &budget))
                    return halt(world, until, CAROM_UNFINISHED);
            }
            if (!process(world, next))
                return halt(world, until, CAROM_NO_MEMORY);
        }
    }
}

/* A step of the moving walls is a change between two runs, so the event loop need not look for it.
 */
static CaromStatus run_between_wall_steps(CaromWorld *world, double until, Budget budget)
{
    for (double step; (step = core_moving_walls_next(world)) < until;) {
        if (step > world->time) {
            CaromStatus status = run(world, step, budget);
            if (status != CAROM_OK)
                return status;
            if (world->work >= budget.end)
                return CAROM_UNFINISHED;
        }
        if (!core_moving_walls_step(world))
            return CAROM_NO_MEMORY;
    }
    return run(world, until, budget);
}

/* An advance by no time only reports the bodies that changes have put into or out of sensors. */
static CaromStatus update_overlaps(CaromWorld *world, Budget budget)
{
    while (world->sensors.count && world->rebuilding.next_overlap) {
        if (must_halt(world, &budget))
            return CAROM_UNFINISHED;
        if (!core_rebuild_overlaps_step(world))
            return CAROM_NO_MEMORY;
    }
    return CAROM_OK;
}

CaromStatus carom_world_advance(CaromWorld *world, double until, uint64_t budget)
{
    if (!core_require(world, "world") ||
        !core_require(until >= world->time && until < CORE_NEVER, "until"))
        return CAROM_BAD_VALUE;
    CaromStatus status = CAROM_NO_MEMORY;
    if (core_record_begin(world))
        status = until == world->time
                     ? update_overlaps(world, budget_of(world, budget))
                     : run_between_wall_steps(world, until, budget_of(world, budget));
    world->events_unread = status != CAROM_OK;
    return status;
}

CaromStatus carom_world_step(CaromWorld *world, double seconds)
{
    if (!core_require(world, "world") ||
        !core_require(seconds >= 0 && seconds < CORE_NEVER, "seconds"))
        return CAROM_BAD_VALUE;
    return carom_world_advance(world, world->time + seconds, CAROM_UNLIMITED);
}

CaromStatus carom_world_record_events(CaromWorld *world, bool record)
{
    if (!world)
        return core_refuse("world");
    world->recording = record;
    return CAROM_OK;
}
