#include "impact/guard.h"

#include "geometry/bounce.h"
#include "state/path.h"

/* The ground is always locked, and outranks every body. */
enum { GROUND_RANK = 1 };

static uint32_t rank_of(const CaromWorld *world, uint32_t body)
{
    return body ? world->holds.at[body].rank : GROUND_RANK;
}

static void steer(CaromWorld *world, uint32_t body, CaromVec velocity)
{
    CorePath *path = &world->paths.at[body];
    CoreHold *hold = &world->holds.at[body];
    hold->offset = vec_add(hold->offset, vec_sub(velocity, path->velocity));
    path->velocity = velocity;
    world->steer_count++;
    core_path_enlist(world, body);
}

static void adopt(CaromWorld *world, uint32_t body, CaromVec velocity, uint32_t rank)
{
    steer(world, body, velocity);
    world->holds.at[body].rank = rank;
}

/* Bodies of one rank share one path velocity. Ranks only fall, so a cascade of locks ends. */
static void lock(CaromWorld *world, uint32_t body, uint32_t other)
{
    uint32_t rank = rank_of(world, body), other_rank = rank_of(world, other);
    CaromVec velocity = world->paths.at[body].velocity;
    CaromVec other_velocity = world->paths.at[other].velocity;
    if (!rank && !other_rank) {
        double own = world->bodies.at[body].inverse_mass;
        double share = own / (own + world->bodies.at[other].inverse_mass);
        CaromVec common = vec_add_scaled(velocity, vec_sub(other_velocity, velocity), share);
        rank = GROUND_RANK + ++world->last_rank;
        adopt(world, body, common, rank);
        adopt(world, other, common, rank);
    } else if (!rank || (other_rank && other_rank < rank)) {
        adopt(world, body, other_velocity, other_rank);
    } else if (other) {
        adopt(world, other, velocity, rank);
    }
}

void core_guard_paths(CaromWorld *world, uint32_t body, uint32_t other, CaromVec axis, double heat)
{
    if (heat > CORE_LOCK_HEAT) {
        lock(world, body, other);
        return;
    }
    CaromVec velocity = world->paths.at[body].velocity;
    CaromVec other_velocity = world->paths.at[other].velocity;
    CaromVec relative = vec_sub(velocity, other_velocity);
    double noise = CORE_SPEED_NOISE / 2 * (core_taxicab(velocity) + core_taxicab(other_velocity));
    if (vec_dot(relative, axis) >= -noise * vec_length(axis))
        return;
    double give = rank_of(world, body) ? 0 : world->bodies.at[body].inverse_mass;
    double other_give = rank_of(world, other) ? 0 : world->bodies.at[other].inverse_mass;
    if (give + other_give == 0) {
        lock(world, body, other);
        return;
    }
    CaromVec impulse = core_bounce(axis, relative, 0, give + other_give);
    steer(world, body, vec_add_scaled(velocity, impulse, give));
    if (other)
        steer(world, other, vec_add_scaled(other_velocity, impulse, -other_give));
}
