#include "predict.h"

#include "bounce.h"
#include "contact.h"
#include "grid.h"
#include "path.h"
#include "search.h"
#include "sensor.h"

static void commit(CaromWorld *world, uint32_t body, double time)
{
    core_queue_set(&world->queue, body, time);
    if (world->sensors.count)
        core_sensors_watch(world, body);
}

static void plan_event(CaromWorld *world, const CoreSearch *search)
{
    CorePlan *plan = &world->plans.at[search->body];
    plan->kind = search->kind;
    plan->meeting = -1;
    plan->partner = search->partner;
    plan->partner_epoch = world->paths.at[core_partner_body(search->partner)].epoch;
}

/* In any world */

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
    core_search_surroundings(search, box);
    mark_partners(world, search->body, 0);
    path->leeway = (float)core_clamp(search->leeway * CORE_LEEWAY_KEPT, 0, FLT_MAX);
}

static void predict_anywhere(CaromWorld *world, uint32_t body)
{
    const CorePath *path = &world->paths.at[body];
    bool ticked = path->flags & CORE_TICKED;
    double horizon = ticked ? world->next_tick - world->now : CORE_NEVER;
    CoreSearch search = {
        .world = world,
        .body = body,
        .position = core_position(world, body),
        .velocity = core_path_velocity_at(world, body, world->now),
        .acceleration = world->accelerations.at[body],
        .delay = horizon,
    };
    search.travel = core_travel(world, path->flags, search.velocity, search.acceleration);
    if (world->scales.cloth > 0 && !world->scales.refits && !core_is_zero(search.acceleration)) {
        double stop = path->time + vec_length(path->velocity) / world->scales.cloth;
        core_search_offer(&search, core_max(stop - world->now, 0), CORE_STOP, 0);
    }
    if (ticked)
        core_search_contacts(&search);
    double gone = core_taxicab(vec_sub(search.position, path->position));
    if (!ticked || gone + search.travel >= path->leeway)
        search_neighbourhood(&search);
    plan_event(world, &search);
    double time = world->now + search.delay;
    if (ticked)
        time = search.delay < horizon ? core_min(time, world->next_tick) : CORE_NEVER;
    commit(world, body, time);
}

/* Among discs that coast in straight lines. A meeting is then known however far off it is, so it
 * holds across cells, and a body that crosses one looks only at its three new neighbours. */

static bool all_coast(const CaromWorld *world)
{
    return world->scales.plain && world->ticked.count == 0;
}

typedef struct {
    double delay;
    uint32_t partner;
} Nearest;

/* Free of branches, which would mostly be mispredicted. */
static inline Nearest nearest_coasting(CaromWorld *world, const CorePath *own, CaromVec position,
                                       uint32_t count, Nearest nearest)
{
    const CorePath *paths = world->paths.at;
    const uint32_t *found = world->grid.found.at;
    double now = world->now, radius = own->radius;
    CaromVec own_velocity = own->velocity;
    double noise = -CORE_SPEED_NOISE * radius * core_taxicab(own_velocity);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t other = found[i];
        const CorePath *path = &paths[other];
        CaromVec offset =
            vec_sub(position, vec_add_scaled(path->position, path->velocity, now - path->time));
        CaromVec velocity = vec_sub(own_velocity, path->velocity);
        double reach = radius + path->radius;
        double clearance = core_clearance_squared(offset, reach);
        double closing = vec_dot(offset, velocity);
        double discriminant = closing * closing - vec_dot(velocity, velocity) * clearance;
        double delay = clearance / (sqrt(fabs(discriminant)) - closing);
        double deep = -(2 * CORE_DEEP + CORE_SLOP) * reach * core_min(radius, path->radius);
        if (clearance < deep)
            nearest = (Nearest){0, other};
        bool better = (closing < noise) & (discriminant > 0) & (delay < nearest.delay);
        nearest.partner = better ? other : nearest.partner;
        nearest.delay = better ? delay : nearest.delay;
    }
    return nearest;
}

static inline double straight_exit(CoreBox box, CaromVec position, CaromVec velocity, uint8_t *side)
{
    bool right = velocity.x > 0, up = velocity.y > 0;
    double across =
        core_max((box.high.x - position.x) / velocity.x, (box.low.x - position.x) / velocity.x);
    double along =
        core_max((box.high.y - position.y) / velocity.y, (box.low.y - position.y) / velocity.y);
    across = velocity.x == 0 ? CORE_NEVER : across;
    along = velocity.y == 0 ? CORE_NEVER : along;
    *side = across < along ? right : 2 + up;
    return core_max(core_min(across, along), 0);
}

/* Returns how many bodies of its level it looked at. */
static inline uint32_t predict_coasting(CaromWorld *world, uint32_t body, uint32_t count,
                                        double meeting)
{
    CoreGrid *grid = &world->grid;
    const CorePath *path = &world->paths.at[body];
    CorePlan *plan = &world->plans.at[body];
    const CoreLevel *level = &grid->levels[core_level_of(path)];
    double now = world->now;
    CaromVec position = vec_add_scaled(path->position, path->velocity, now - path->time);
    CoreBox box = core_grid_cell_box(level, plan->cell);
    double exit = now + straight_exit(box, position, path->velocity, &plan->side);
    Nearest nearest = nearest_coasting(world, path, position, count, (Nearest){meeting - now, 0});
    if (nearest.partner) {
        meeting = now + core_max(nearest.delay, 0);
        plan->partner = nearest.partner;
        plan->partner_epoch = world->paths.at[nearest.partner].epoch;
    }
    plan->meeting = meeting;
    plan->kind = meeting <= exit ? CORE_MEET : CORE_CROSS;
    double time = core_min(meeting, exit);
    CoreFeatureList features = core_grid_features(grid, level, plan->cell);
    if (features.begin != features.end || grid->level_count > 1) {
        CoreSearch search = {world,      body, position,   path->velocity, {0, 0},
                             CORE_NEVER, 0,    time - now, CORE_CROSS,     0};
        core_search_surroundings(&search, box);
        if (search.kind != CORE_CROSS) {
            plan_event(world, &search);
            time = now + search.delay;
        }
    }
    grid->scans++;
    commit(world, body, time);
    return count;
}

void core_predict(CaromWorld *world, uint32_t body)
{
    if (!all_coast(world)) {
        predict_anywhere(world, body);
        return;
    }
    CoreGrid *grid = &world->grid;
    uint32_t count = core_grid_take_neighbours(world, body);
    count = predict_coasting(world, body, count, CORE_NEVER);
    grid->looks += count;
}

void core_predict_crossing(CaromWorld *world, uint32_t body)
{
    const CorePlan *plan = &world->plans.at[body];
    core_grid_cross(world, body);
    if (plan->meeting < 0 || !all_coast(world)) {
        core_predict(world, body);
        return;
    }
    CoreGrid *grid = &world->grid;
    CoreTable table = grid->levels[core_level_of(&world->paths.at[body])].bodies;
    int32_t ahead = 2 * (plan->side % 2) - 1, vertical = plan->side / 2, level = 1 - vertical;
    int32_t x = plan->cell[0] + ahead * level, y = plan->cell[1] + ahead * vertical;
    uint32_t *found = grid->found.at, count = 0;
    for (int32_t step = -1; step <= 1; step++)
        count = core_grid_take(
            world->paths.at,
            &grid->cells.at[core_table_index(table, x + step * vertical, y + step * level)], found,
            count);
    count = predict_coasting(world, body, count, plan->meeting);
    grid->looks += 3 * count; /* As if it had looked at all nine cells. */
}
