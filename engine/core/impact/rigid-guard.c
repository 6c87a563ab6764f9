/* Corrects and locks the paths of polygons and mechanisms. */
#include "impact/rigid-guard.h"

#include "impact/guard.h"
#include "mechanism/system.h"
#include "state/path.h"

static void correct_path(CaromWorld *world, uint32_t body, CoreTwist velocity)
{
    CoreTwist change = core_twist_sub(velocity, core_path_twist(world, body));
    CoreRestingState *resting = &world->resting_states.at[body];
    core_path_start_ticking(world, body);
    resting->velocity_bias = vec_add(resting->velocity_bias, change.linear);
    world->paths.at[body].velocity = velocity.linear;
    if (world->paths.at[body].flags & CORE_ORIENTED) {
        world->rigid_states.at[body].spin_bias += change.angular;
        world->bodies.at[body].spin = velocity.angular;
    }
}

/* A mechanism that is tied to the world can only lock by standing still. */
static uint32_t lock_of(const CaromWorld *world, uint32_t index)
{
    const CoreSystemBody *member = &world->system.bodies.at[index];
    if (!index ||
        (member->factor && world->system.factors.at[member->factor - 1].mechanism->grounded))
        return CORE_GROUND_LOCK;
    return world->resting_states.at[member->body].lock_id;
}

/* A lock stops the path's spin, and takes a whole mechanism. */
static void join_lock(CaromWorld *world, uint32_t index, CaromVec velocity, uint32_t lock_id)
{
    CoreRange group = world->system.bodies.at[index].group;
    for (uint32_t i = group.first; i < group.first + group.count; i++) {
        uint32_t body = world->system.bodies.at[i].body;
        correct_path(world, body, (CoreTwist){velocity, 0});
        world->resting_states.at[body].lock_id = lock_id;
    }
}

static CaromVec mean_path_velocity(const CaromWorld *world)
{
    CaromVec momentum = {0, 0};
    double mass = 0;
    for (size_t i = 1; i < world->system.bodies.count; i++) {
        uint32_t body = world->system.bodies.at[i].body;
        mass += world->shapes.at[body].mass;
        momentum =
            vec_add_scaled(momentum, world->paths.at[body].velocity, world->shapes.at[body].mass);
    }
    return vec_scale(momentum, 1 / mass);
}

/* Both join the older lock, or a new one. */
static void lock(CaromWorld *world, uint32_t a, uint32_t b)
{
    uint32_t own = lock_of(world, a), other = lock_of(world, b);
    bool other_leads = !own || (other && other < own);
    uint32_t lock_id = other_leads ? other : own;
    CaromVec velocity = world->paths.at[world->system.bodies.at[other_leads ? b : a].body].velocity;
    if (lock_id == CORE_GROUND_LOCK) {
        velocity = vec(0, 0);
    } else if (!lock_id) {
        velocity = mean_path_velocity(world);
        lock_id = CORE_GROUND_LOCK + ++world->last_lock_id;
    }
    join_lock(world, a, velocity, lock_id);
    join_lock(world, b, velocity, lock_id);
}

static bool would_open_joints(const CaromWorld *world)
{
    const CoreSystem *system = &world->system;
    for (size_t i = 1; i < system->bodies.count; i++) {
        uint32_t body = system->bodies.at[i].body;
        if (system->bodies.at[i].factor &&
            core_path_correction_share(world, body, system->velocities.at[i],
                                       world->rigid_states.at[body].next_tick - world->now) < 1)
            return true;
    }
    return false;
}

void core_rigid_guard_paths(CaromWorld *world, CoreImpactSite site, double chatter)
{
    CoreSystem *system = &world->system;
    if (chatter > CORE_LOCK_CHATTER) {
        lock(world, site.a, site.b);
        return;
    }
    uint32_t body = system->bodies.at[site.a].body, other = system->bodies.at[site.b].body;
    CoreTwist a = core_path_twist(world, body), b = core_path_twist(world, other);
    double noise = CORE_SPEED_NOISE / 2 *
                   (core_speed_bound(a, world->paths.at[body].radius) +
                    core_speed_bound(b, world->paths.at[other].radius));
    CoreImpactRows rows = {0};
    site.rows[CORE_TANGENT] = NULL;
    for (int i = 0; i < 2 && site.rows[i]; i++)
        rows.speeds[i] = core_row_speed(site.rows[i], &a, &b);
    if (core_min(rows.speeds[0], rows.speeds[1]) >= -noise)
        return;
    for (size_t i = 1; i < system->bodies.count; i++)
        if (world->resting_states.at[system->bodies.at[i].body].lock_id)
            system->bodies.at[i].inverse_mass = (CoreInverseMass){0, 0};
    core_impact_responses(system, &site, &rows);
    for (int i = 0; i < 2; i++) {
        if (rows.speeds[i] < -noise && rows.response[i][i] == 0) {
            lock(world, site.a, site.b);
            return;
        }
    }
    double impulses[CORE_CONTACT_ROWS];
    core_solve_impact(&rows, 0, 0, impulses);
    core_impact_spread(system, &site, impulses);
    if (would_open_joints(world)) {
        lock(world, site.a, site.b);
        return;
    }
    for (size_t i = 1; i < system->bodies.count; i++) {
        uint32_t member = system->bodies.at[i].body;
        correct_path(
            world, member,
            core_twist_add_scaled(core_path_twist(world, member), system->velocities.at[i], 1));
    }
}
