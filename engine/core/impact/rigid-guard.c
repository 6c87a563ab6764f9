/* Corrects and locks the paths of polygons and mechanisms. */
#include "impact/rigid-guard.h"

#include "impact/guard.h"
#include "mechanism/system.h"
#include "state/hand-over.h"
#include "state/lock.h"
#include "state/path.h"
#include "state/shape-pair.h"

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

/* A mechanism that is tied to the world can only lock by standing still, or as a carrier. */
static uint32_t lock_of(const CaromWorld *world, uint32_t index)
{
    uint32_t lock_id = core_lock_of(world, world->system.bodies.at[index].body);
    return core_system_is_grounded(&world->system, index) && !core_lock_is_carried(lock_id)
               ? CORE_GROUND_LOCK
               : lock_id;
}

/* A lock takes a whole mechanism, and moves as one rigid body: with `velocity` at `origin`. */
static void join_lock(CaromWorld *world, uint32_t index, CoreTwist velocity, CaromVec origin,
                      uint32_t lock_id)
{
    CoreRange group = world->system.bodies.at[index].group;
    for (uint32_t i = group.first; i < group.first + group.count; i++) {
        uint32_t body = world->system.bodies.at[i].body;
        CaromVec arm = vec_sub(world->paths.at[body].position, origin);
        if (core_lock_is_carried(lock_id)) /* The disc solver's locks cannot turn. */
            core_hand_to_rigid_solver(world, body);
        double spin = world->shapes.at[body].inverse_inertia > 0 ? velocity.angular : 0;
        correct_path(world, body, (CoreTwist){core_point_velocity(velocity, arm), spin});
        world->system.bodies.at[i].keeps_path = false;
        world->resting_states.at[body].lock_id = lock_id;
        world->rigid_states.at[body].lock_spin = velocity.angular;
    }
}

/* Whether only welds join the bodies of its mechanism, if it has one. */
static bool moves_as_one(const CaromWorld *world, const CoreSystemBody *member)
{
    const CoreFactor *factor =
        member->factor ? &world->system.factors.at[member->factor - 1] : NULL;
    for (uint32_t place = 0; factor && place < factor->mechanism->joint_count; place++) {
        const CoreJoint *joint = core_factor_joint(world, factor, place);
        if (joint->bodies[1] && joint->def.kind != CAROM_WELD)
            return false;
    }
    return true;
}

/* Were a drum stopped for a piece that jams on it, all that it holds would crash into it. So a
 * large body leads a lock of its own, if straight paths can follow its turning. Unless it is
 * pinned, it must be so heavy that it keeps its path. */
static bool can_carry(const CaromWorld *world, uint32_t index, uint32_t carried)
{
    const CoreSystem *system = &world->system;
    const CoreSystemBody *carrier = &system->bodies.at[index];
    uint32_t body = carrier->body, piece = system->bodies.at[carried].body;
    if (!body || !(carrier->keeps_path || core_system_is_grounded(system, index)) ||
        !core_dwarfs(world, body, piece) || core_system_is_grounded(system, carried))
        return false;
    double turn = core_path_twist(world, body).angular *
                  (world->rigid_states.at[body].next_tick - world->now);
    return core_lock_would_lead(world, body, piece) && core_lock_would_lead(world, body, body) &&
           turn * turn * world->paths.at[body].radius / 2 <
               CORE_SKIN * core_body_size(world, piece) &&
           moves_as_one(world, carrier);
}

static void start_carrying(CaromWorld *world, uint32_t index)
{
    const CoreSystemBody *members = world->system.bodies.at;
    CoreRange group = members[index].group;
    double spin = core_path_twist(world, members[index].body).angular;
    for (uint32_t i = group.first; i < group.first + group.count; i++) {
        world->resting_states.at[members[i].body].lock_id =
            core_lock_carried_by(members[index].body);
        world->rigid_states.at[members[i].body].lock_spin = spin;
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

/* Both join the lock that leads, or a new one. Only the ground's is left if a carried lock
 * has let them sink too far, or would swing a far larger body round its carrier. */
static void lock(CaromWorld *world, uint32_t a, uint32_t b)
{
    if (can_carry(world, b, a))
        start_carrying(world, b);
    uint32_t own = lock_of(world, a), other = lock_of(world, b);
    bool other_leads = !own || core_lock_leads(world, other, own);
    uint32_t lock_id = other_leads ? other : own, follower = other_leads ? a : b;
    uint32_t leader = world->system.bodies.at[other_leads ? b : a].body;
    CoreTwist velocity = {world->paths.at[leader].velocity, 0};
    CaromVec origin = world->paths.at[leader].position;
    if (lock_id == CORE_GROUND_LOCK || core_system_is_grounded(&world->system, follower) ||
        (core_lock_is_carried(lock_id) &&
         (own == other || core_is_far_larger(world, world->system.bodies.at[follower].body,
                                             core_lock_carrier(lock_id))))) {
        velocity.linear = vec(0, 0);
        lock_id = CORE_GROUND_LOCK;
    } else if (core_lock_is_carried(lock_id)) {
        velocity.angular = world->rigid_states.at[leader].lock_spin;
        join_lock(world, follower, velocity, origin, lock_id);
        return;
    } else if (!lock_id) {
        velocity.linear = mean_path_velocity(world);
        lock_id = core_new_plain_lock(world);
    }
    join_lock(world, a, velocity, origin, lock_id);
    join_lock(world, b, velocity, origin, lock_id);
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
    /* A locked piece cannot yield, so a drum would take the whole correction. The normal passes
     * near its axle, which would make that a large spin. */
    if (core_lock_of(world, body) && can_carry(world, site.b, site.a)) {
        lock(world, site.a, site.b);
        return;
    }
    for (size_t i = 1; i < system->bodies.count; i++)
        if (world->resting_states.at[system->bodies.at[i].body].lock_id ||
            system->bodies.at[i].keeps_path)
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
