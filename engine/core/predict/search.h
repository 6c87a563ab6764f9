/* One body's search for its next event, in any kind of world. */
#ifndef CORE_PREDICT_SEARCH_H
#define CORE_PREDICT_SEARCH_H

#include "broad-phase/grid.h"
#include "predict/sensor-crossing.h"
#include "state/path.h"

typedef struct {
    CaromWorld *world;
    uint32_t body;
    CaromVec position, velocity, acceleration; /* Those of its path, at present. */
    double travel;                             /* The most that it moves before the next tick. */
    double safe_distance;
    double delay; /* Until the best event so far. */
    CorePredictionKind kind;
    uint32_t partner, detail; /* As in CorePrediction. */
} CoreSearch;

/* The most that a body moves between the present and the next tick; unlimited if it moves without
 * being ticked. */
static inline double core_travel(const CaromWorld *world, uint32_t flags, CaromVec velocity,
                                 CaromVec acceleration)
{
    double speed = core_manhattan(velocity), gain = core_manhattan(acceleration);
    if (!(flags & CORE_TICKED))
        return speed + gain > 0 ? CORE_NEVER : 0;
    double remains = world->next_tick - world->now;
    return (speed + gain * remains / 2) * remains;
}

static inline void core_search_offer(CoreSearch *search, double delay, CorePredictionKind kind,
                                     uint32_t partner)
{
    if (delay < search->delay) {
        search->delay = delay;
        search->kind = kind;
        search->partner = partner;
        search->detail = 0;
    }
}

/* Whether a gap, changing no faster than its plane says, outlasts the best event so far. */
static inline bool core_search_stays_open(const CoreSearch *search, double gap, double speed,
                                          double acceleration)
{
    double delay = core_min(search->delay, FLT_MAX);
    return gap + (core_min(speed, 0) + core_min(acceleration, 0) * delay / 2) * delay > 0;
}

/* The body's offset from the nearest point of a segment, or from the centre of a ring. */
static inline CaromVec core_search_offset_from(const CoreSearch *search, const CoreEdge *edge)
{
    CaromVec offset = vec_sub(search->position, edge->start);
    double along = core_clamp(vec_dot(offset, edge->direction), 0, edge->length);
    return vec_add_scaled(offset, edge->direction, -along);
}

static inline CoreSearch core_search_begin(CaromWorld *world, uint32_t body, double horizon)
{
    return (CoreSearch){
        .world = world,
        .body = body,
        .position = core_position(world, body),
        .velocity = core_path_velocity_at(world, body, world->now),
        .acceleration = world->accelerations.at[body],
        .travel = CORE_NEVER,
        .safe_distance = 0,
        .delay = horizon,
        .kind = CORE_NEXT_RECHECK,
        .partner = 0,
    };
}

/* Offers the moment at which table friction brings the body to rest. */
static inline void core_search_stop(CoreSearch *search)
{
    const CaromWorld *world = search->world;
    if (world->scales.table_deceleration == 0 || world->scales.approximate_paths ||
        core_is_zero(search->acceleration))
        return;
    const CorePath *path = &world->paths.at[search->body];
    double stop = path->time + vec_length(path->velocity) / world->scales.table_deceleration;
    core_search_offer(search, core_max(stop - world->now, 0), CORE_NEXT_STOP, 0);
}

/* Makes the best event the body's prediction. */
static inline void core_search_store(const CoreSearch *search)
{
    CorePrediction *prediction = &search->world->predictions.at[search->body];
    prediction->kind = search->kind;
    prediction->impact_time = -1;
    prediction->partner = search->partner;
    prediction->detail = search->detail;
    prediction->partner_epoch = search->world->paths.at[core_partner_body(search->partner)].epoch;
}

/* Queues the body's prediction for `time`. */
static inline void core_search_commit(CaromWorld *world, uint32_t body, double time)
{
    core_queue_set(&world->queue, body, time);
    if (world->sensors.count)
        core_sensors_predict(world, body);
}

#endif
