/* Chooses the kind of prediction that suits a body. */
#include "predict/predict.h"

#include "broad-phase/grid.h"
#include "predict/flight.h"
#include "predict/narrow-phase.h"
#include "predict/straight.h"
#include "predict/ticked.h"

void core_predict(CaromWorld *world, uint32_t body)
{
    if (core_all_straight(world))
        core_straight_predict(world, body);
    else if (core_is_in_flight(&world->paths.at[body]))
        core_flight_predict(world, body, CORE_SKIP_NOTHING);
    else
        core_ticked_predict(world, body, CORE_SKIP_NOTHING);
}

void core_predict_crossing(CaromWorld *world, uint32_t body)
{
    if (core_all_straight(world) && world->predictions.at[body].impact_time >= 0) {
        core_straight_cross(world, body);
    } else {
        core_grid_cross(world, body);
        core_predict(world, body);
    }
}

/* Looks no further than `end`, or the event that the body has already. */
static CoreSearch begin_sooner(CaromWorld *world, uint32_t body, double end)
{
    return core_search_begin(world, body,
                             core_min(end, core_queue_time(&world->queue, body)) - world->now);
}

static void commit_if_found(const CoreSearch *search, double end)
{
    CaromWorld *world = search->world;
    end = core_min(end, core_queue_time(&world->queue, search->body));
    if (!(search->delay < end - world->now))
        return;
    core_search_store(search);
    core_search_commit(world, search->body, core_min(world->now + search->delay, end));
}

void core_predict_pair(CaromWorld *world, uint32_t body, uint32_t other, double end)
{
    CoreSearch search = begin_sooner(world, body, end);
    core_search_body(&search, other);
    commit_if_found(&search, end);
}

void core_predict_contact(CaromWorld *world, uint32_t body, const CoreContact *contact, double end)
{
    CoreSearch search = begin_sooner(world, body, end);
    core_search_contact(&search, contact);
    commit_if_found(&search, end);
}

void core_predict_system(CaromWorld *world)
{
    const CoreSystemBody *members = world->system.bodies.at;
    size_t count = world->system.bodies.count;
    for (size_t i = 1; i < count; i++)
        world->paths.at[members[i].body].flags |= CORE_PREDICTION_DUE;
    for (size_t i = 1; i < count; i++) {
        world->paths.at[members[i].body].flags &= ~CORE_PREDICTION_DUE;
        if (!world->stale)
            core_predict(world, members[i].body);
    }
    world->work += count;
}
