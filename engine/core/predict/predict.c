/* Chooses the kind of prediction that suits a body. */
#include "predict/predict.h"

#include "broad-phase/grid.h"
#include "predict/flight.h"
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

void core_predict_system(CaromWorld *world)
{
    const CoreSystemBody *members = world->system.bodies.at;
    size_t count = world->system.bodies.count;
    for (size_t i = 1; i < count; i++)
        if (!members[i].keeps_path)
            world->paths.at[members[i].body].flags |= CORE_PREDICTION_DUE;
    for (size_t i = 1; i < count; i++) {
        world->paths.at[members[i].body].flags &= ~CORE_PREDICTION_DUE;
        if (!world->stale && !members[i].keeps_path)
            core_predict(world, members[i].body);
    }
    world->work += count;
}
