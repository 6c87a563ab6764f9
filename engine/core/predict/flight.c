#include "predict/flight.h"

#include "broad-phase/grid.h"
#include "predict/filter.h"
#include "predict/search.h"
#include "state/contact.h"

void core_flight_sift(void *context, const uint32_t *bodies, uint32_t count)
{
    CoreSearch *search = context;
    CaromWorld *world = search->world;
    bool touches = !core_is_in_flight(&world->paths.at[search->body]);
    core_sift_list(world, count);
    search->leeway = 0;
    for (uint32_t first = 0; first < count; first += CORE_MOST_SIFTED) {
        uint32_t part = count - first < CORE_MOST_SIFTED ? count - first : CORE_MOST_SIFTED;
        uint64_t suspects = core_sifter(world)->suspects(search, bodies + first, part);
        for (; suspects; suspects &= suspects - 1) {
            uint32_t other = bodies[first + __builtin_ctzll(suspects)];
            if (!touches || !core_contact_exists(world, search->body, other))
                core_search_body(search, other);
        }
    }
}

/* When a coordinate reaches either edge; `heading` is left with the sign of that edge. */
static inline double time_to_edge(double to_middle, double half, double *heading, double pull)
{
    double sign = copysign(1, *heading), speed = fabs(*heading);
    double ahead = core_max(half + sign * to_middle, half * DBL_EPSILON);
    double discriminant = speed * speed + 2 * sign * pull * ahead;
    if (discriminant > 0) {
        *heading = sign;
        return 2 * ahead / (sqrt(discriminant) + speed);
    }
    *heading = pull;
    return core_fall(half - sign * to_middle, speed, -fabs(pull));
}

static void search_exit(CoreSearch *search, CoreRoom room)
{
    CaromVec to_middle = vec_sub(room.middle, search->position);
    CaromVec heading = search->velocity;
    double across = time_to_edge(to_middle.x, room.half.x, &heading.x, search->acceleration.x);
    double along = time_to_edge(to_middle.y, room.half.y, &heading.y, search->acceleration.y);
    search->world->plans.at[search->body].side = core_side_of(along < across, heading);
    search->delay = core_min(across, along);
    search->kind = CORE_CROSS;
}

void core_flight_predict(CaromWorld *world, uint32_t body)
{
    CoreGrid *grid = &world->grid;
    const CoreLevel *level = &grid->levels[core_level_of(&world->paths.at[body])];
    const CorePlan *plan = &world->plans.at[body];
    CoreSearch search = core_search_begin(world, body, CORE_NEVER);
    CoreRoom room = core_grid_room(level, plan->cell);
    search_exit(&search, room);
    core_search_stop(&search);
    uint32_t count = core_grid_take_neighbours(world, body);
    grid->scans++;
    grid->looks += count;
    bool all_listed = core_grid_take_larger(world, body, room, &count);
    core_flight_sift(&search, grid->found.at, count);
    if (plan->walled)
        core_search_features(&search);
    if (!all_listed)
        core_search_other_levels(&search, core_flight_sift);
    core_search_plan(&search);
    core_search_commit(world, body, world->now + search.delay);
}
