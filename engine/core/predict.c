#include "predict.h"

#include "coast.h"
#include "contact.h"
#include "flight.h"
#include "grid.h"
#include "path.h"
#include "search.h"

static void search_exit(CoreSearch *search, CoreBox box)
{
    CaromVec position = search->position, velocity = search->velocity, pull = search->acceleration;
    const double gaps[] = {position.x - box.low.x, box.high.x - position.x, position.y - box.low.y,
                           box.high.y - position.y};
    double nearest = core_min(core_min(gaps[0], gaps[1]), core_min(gaps[2], gaps[3]));
    search->leeway = nearest;
    if (nearest > search->travel)
        return;
    const double speeds[] = {velocity.x, -velocity.x, velocity.y, -velocity.y};
    const double pulls[] = {pull.x, -pull.x, pull.y, -pull.y};
    for (int side = 0; side < 4; side++) {
        double delay = core_fall(gaps[side], speeds[side], pulls[side]);
        if (delay < search->delay) {
            core_search_offer(search, delay, CORE_CROSS, 0);
            search->world->plans.at[search->body].side = side;
        }
    }
}

static void mark_partners(CaromWorld *world, uint32_t body, uint32_t mark)
{
    CorePath *paths = world->paths.at;
    paths[body].flags = (paths[body].flags & ~CORE_MARKED) | mark;
    for (uint32_t index = world->bodies.at[body].first_contact; index;) {
        const CoreContact *contact = &world->contacts.at[index];
        CorePath *other = &paths[core_partner_body(core_contact_other(contact, body))];
        other->flags = (other->flags & ~CORE_MARKED) | mark;
        index = core_contact_next(contact, body);
    }
}

static void search_neighbourhood(CoreSearch *search)
{
    CaromWorld *world = search->world;
    CoreGrid *grid = &world->grid;
    CorePath *path = &world->paths.at[search->body];
    const CoreLevel *level = &grid->levels[core_level_of(path)];
    const int32_t *cell = world->plans.at[search->body].cell;
    CoreBox box = core_grid_cell_box(level, cell);
    search_exit(search, box);
    uint32_t count = core_grid_take_neighbours(world, search->body);
    grid->scans++;
    grid->looks += count;
    mark_partners(world, search->body, CORE_MARKED);
    core_search_bodies(search, grid->found.at, count);
    core_search_features(search);
    core_search_other_levels(search, core_search_bodies);
    mark_partners(world, search->body, 0);
    path->leeway = (float)core_clamp(search->leeway * CORE_LEEWAY_KEPT, 0, FLT_MAX);
}

static void predict_anywhere(CaromWorld *world, uint32_t body)
{
    const CorePath *path = &world->paths.at[body];
    bool ticked = path->flags & CORE_TICKED;
    double horizon = ticked ? world->next_tick - world->now : CORE_NEVER;
    CoreSearch search = core_search_begin(world, body, horizon);
    search.travel = core_travel(world, path->flags, search.velocity, search.acceleration);
    core_search_stop(&search);
    if (ticked)
        core_search_contacts(&search);
    double gone = core_taxicab(vec_sub(search.position, path->position));
    if (!ticked || gone + search.travel >= path->leeway)
        search_neighbourhood(&search);
    core_search_plan(&search);
    double time = world->now + search.delay;
    if (ticked)
        time = search.delay < horizon ? core_min(time, world->next_tick) : CORE_NEVER;
    core_search_commit(world, body, time);
}

void core_predict(CaromWorld *world, uint32_t body)
{
    if (core_all_coast(world))
        core_coast_predict(world, body);
    else if (core_is_in_flight(&world->paths.at[body]))
        core_flight_predict(world, body);
    else
        predict_anywhere(world, body);
}

void core_predict_crossing(CaromWorld *world, uint32_t body)
{
    if (core_all_coast(world) && world->plans.at[body].meeting >= 0) {
        core_coast_cross(world, body);
    } else {
        core_grid_cross(world, body);
        core_predict(world, body);
    }
}
