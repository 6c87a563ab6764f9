/* One body's search for its next event, in any kind of world. */
#ifndef CORE_PREDICT_SEARCH_H
#define CORE_PREDICT_SEARCH_H

#include "broad-phase/grid.h"
#include "geometry/time-of-impact.h"
#include "predict/sensor-crossing.h"
#include "state/path.h"
#include "state/shape-pair.h"

typedef struct {
    CaromWorld *world;
    uint32_t body;
    CaromVec position, velocity, acceleration; /* Those of its path, at present. */
    double delay;                              /* Until the best event so far. */
    CorePredictionKind kind;
    uint32_t partner, detail; /* As in CorePrediction. */
    uint32_t skipped;         /* It leaves out the neighbours that have one of these flags. */
} CoreSearch;

/* What a tick has shown to give a body no event before the next, or will test by itself. */
typedef enum {
    CORE_SKIP_NOTHING,
    CORE_SKIP_CONTACTS = 1,
    CORE_SKIP_NEIGHBOURS = 2,
    CORE_SKIP_HEAP_PAIRS = 4, /* For a body that the heap's list tracks: the pairs in that list. */
} CoreSkip;

/* A quick test that may say no wrongly. */
static inline bool core_stays_in_cell(const CaromWorld *world, uint32_t body, CoreCellBounds bounds,
                                      double delay)
{
    const CorePath *path = &world->paths.at[body];
    double time = core_min(world->now - path->time + delay, FLT_MAX);
    CoreXY start = core_xy(path->position) - core_xy(bounds.middle);
    CoreXY room = core_xy(bounds.half) -
                  core_xy_abs(core_xy(world->accelerations.at[body])) * (time * time / 2);
    CoreXY first = room - core_xy_abs(start),
           last = room - core_xy_abs(start + core_xy(path->velocity) * time);
    return core_min(core_min(first[0], first[1]), core_min(last[0], last[1])) > 0;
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

/* The same for two parts, or a joint's limit. */
CORE_INLINE void core_search_offer_pair(CoreSearch *search, CorePairId id, CoreImpactTime impact)
{
    const CaromWorld *world = search->world;
    if (!(impact.delay < search->delay))
        return;
    bool certain = impact.certain || world->now + impact.delay == world->now;
    bool swapped = id.body != search->body;
    CorePredictionKind kind = id.joint ? CORE_NEXT_LIMIT : CORE_NEXT_IMPACT;
    core_search_offer(search, impact.delay, certain ? kind : CORE_NEXT_RECHECK,
                      swapped ? id.body : id.partner);
    search->detail = id.joint ? 2 * (uint32_t)(id.joint - world->joints.at) + id.parts[0]
                              : id.parts[swapped] | (uint32_t)id.parts[!swapped] << 16;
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

/* Whether a covered body stays in its cell for `delay`, and meets no new wall. */
static inline bool core_meets_no_border_or_wall(const CaromWorld *world, uint32_t body,
                                                double delay)
{
    return world->predictions.at[body].clear_of_walls &&
           core_stays_in_cell(world, body, core_body_cell_bounds(world, body), delay);
}

/* Queues the body's prediction for `time`. */
static inline void core_search_commit(CaromWorld *world, uint32_t body, double time)
{
    core_queue_set(&world->queue, body, time);
    if (world->sensors.count)
        core_sensors_predict(world, body);
}

#endif
