/* The steps of a rigid island's tick: gather, solve, break, then constrain, free or sleep. */
#include "solver/rigid/tick.h"

#include "predict/predict.h"
#include "solver/heap.h"
#include "solver/resting.h"
#include "solver/rigid/constraints.h"
#include "solver/rigid/energy.h"
#include "solver/rigid/positions.h"
#include "solver/rigid/sleep.h"
#include "solver/rigid/sweep.h"
#include "solver/rigid/tick-length.h"
#include "solver/tuning.h"
#include "state/attraction.h"
#include "state/events.h"
#include "state/hand-over.h"
#include "state/joint.h"
#include "state/own-tick.h"
#include "state/path.h"
#include "state/wake.h"

/* Effort fades by this factor a tick, and each unit of it buys so many more constraints swept. */
#define EFFORT_DECAY 0.95
#define CONSTRAINTS_PER_EFFORT 5.0
/* A slow body that is wedged in a heap loses this share of its spin a tick, or it would rock for
 * ever. */
#define HEAP_SPIN_LOSS (1.0 / 64)
/* A locked mechanism loses this share of its motion a tick. It does not move on, so its joints
 * would otherwise speed it up with the same forces again and again. */
#define LOCKED_SPEED_LOSS 0.1

/* A body is a heavy load at this many times the harmonic mean of its island's masses. */
#define HEAVY_LOAD 64.0

/* Wide rows cost so many times less. */
enum { MIN_WIDE_SWEEPS = 3, WIDE_SPEED_UP = 8 };

/* Under a heavy load: the constraints swept in a sub-step, and the fewest and most sweeps. With 8,
 * a wall of 24 by 24 bricks creeps from under a load of 1,000 bricks. */
enum { LOADED_BUDGET = 20000, MIN_LOADED_SWEEPS = 16, MAX_LOADED_SWEEPS = 64 };

static bool is_locked_mechanism(const CoreRigidIsland *island, uint32_t index)
{
    return core_member_flags(island, index) & CORE_JOINTED &&
           core_lock_of(island->world, island->system->bodies.at[index].body);
}

/* Those that are not locked to the ground keep their common momentum. */
static void slow_locked_mechanisms(const CoreRigidIsland *island)
{
    const CaromWorld *world = island->world;
    CoreSystemBody *members = island->system->bodies.at;
    CaromVec momentum = {0, 0};
    double mass = 0;
    CORE_EACH_MEMBER (island, i) {
        uint32_t body = members[i].body;
        if (is_locked_mechanism(island, i) && core_lock_of(world, body) != CORE_GROUND_LOCK) {
            momentum =
                vec_add_scaled(momentum, members[i].start.linear, world->shapes.at[body].mass);
            mass += world->shapes.at[body].mass;
        }
    }
    CORE_EACH_MEMBER (island, i) {
        if (!is_locked_mechanism(island, i))
            continue;
        bool grounded = core_lock_of(world, members[i].body) == CORE_GROUND_LOCK;
        CoreTwist kept = {grounded ? vec(0, 0) : vec_scale(momentum, 1 / mass), 0};
        members[i].start = core_twist_add_scaled(
            members[i].start, core_twist_sub(kept, members[i].start), LOCKED_SPEED_LOSS);
    }
}

static void load_members(CoreRigidIsland *island)
{
    CaromWorld *world = island->world;
    island->smallest = CORE_NEVER;
    island->last_length = -1;
    CORE_EACH_MEMBER (island, i) {
        CoreSystemBody *member = &island->system->bodies.at[i];
        CoreRigidState *state = core_member_state(island, i);
        uint32_t body = member->body;
        core_wake_struck(world, body);
        if (world->attraction.pulls.count)
            core_attraction_refresh(world, body);
        member->start = core_physical_twist(world, body);
        member->was_free = !(world->paths.at[body].flags & CORE_CONSTRAINED);
        if (world->resting_states.at[body].lock_id)
            member->start.linear = core_velocity_without_blocked_fall(
                world, member->start.linear, world->resting_states.at[body].velocity_bias,
                state->tick_length);
        if (!member->was_free) {
            /* A tick that was brought forward cut the last one short. */
            bool agrees = state->tick_end == world->now &&
                          (island->last_length < 0 || island->last_length == state->tick_length);
            island->last_length = agrees ? state->tick_length : 0;
        }
        island->smallest = core_min(island->smallest, world->shapes.at[body].size);
        island->struck |= state->struck;
        island->effort += state->effort;
        state->effort *= EFFORT_DECAY;
    }
    if (island->joint_count)
        slow_locked_mechanisms(island);
    core_system_load(world);
}

static bool has_heavy_load(const CoreRigidIsland *island)
{
    double heaviest = 0, inverse_sum = 0;
    CORE_EACH_MEMBER (island, i) {
        double mass = island->world->shapes.at[island->system->bodies.at[i].body].mass;
        if (!(core_member_flags(island, i) & CORE_JOINTED)) /* Its joints carry it. */
            heaviest = core_max(heaviest, mass);
        inverse_sum += 1 / mass;
    }
    return heaviest * inverse_sum > HEAVY_LOAD * (double)(island->system->bodies.count - 1);
}

static void damp_in_heap(const CoreRigidIsland *island, uint32_t index)
{
    const CaromWorld *world = island->world;
    CoreSystemBody *member = &island->system->bodies.at[index];
    double rim_speed = fabs(member->start.angular) * world->paths.at[member->body].radius;
    if (core_is_wedged(world, member->body) &&
        rim_speed < CORE_SLOW_TICKS * world->scales.gravity * world->scales.tick)
        member->start.angular *= 1 - HEAP_SPIN_LOSS;
    member->start.linear =
        core_velocity_without_ringing(world, member->body, member->start.linear,
                                      core_member_state(island, index)->acceleration.linear);
}

/* Most of its contacts are new, and have no impulse to start from. */
static bool is_cold(const CoreRigidIsland *island)
{
    size_t count = 0;
    CORE_EACH_CONSTRAINT (island, i) {
        const CoreContact *contact = island->system->details.at[i].contact;
        count += contact && contact->normal_impulse == 0 && contact->idle_ticks == 0 &&
                 contact->position_impulse == 0;
    }
    return 2 * count > island->system->constraints.count;
}

/* Events earn an island more. A stack that starts from cold gets enough not to sag. */
static double sweeps_for(const CoreRigidIsland *island, double count)
{
    double most = core_clamp(LOADED_BUDGET / count, MIN_LOADED_SWEEPS, MAX_LOADED_SWEEPS);
    double earned = CONSTRAINTS_PER_EFFORT * island->effort / count;
    if (island->heavily_loaded)
        return is_cold(island) ? most * CORE_MAX_EFFORT_SWEEPS : most;
    if (!island->wide)
        return core_max(core_min(1 + earned, CORE_MAX_EFFORT_SWEEPS), CORE_ROW_BUDGET / count);
    return core_min(core_max(MIN_WIDE_SWEEPS, WIDE_SPEED_UP * CORE_ROW_BUDGET / count) + 2 * earned,
                    most);
}

/* Once the constraints are known, and the last tick's biases and seam margins have been used. */
static void prepare_members(CoreRigidIsland *island)
{
    CaromWorld *world = island->world;
    double count = core_max((double)island->system->constraints.count, 1);
    island->small = !island->wide && CORE_ROW_BUDGET / count >= CORE_MIN_CG_SWEEPS;
    island->heavily_loaded =
        !island->small && !island->wide && island->grounded && has_heavy_load(island);
    island->sweeps = (uint32_t)sweeps_for(island, count);
    island->struck &= island->small;
    CORE_EACH_MEMBER (island, i) {
        CoreSystemBody *member = &island->system->bodies.at[i];

        member->was_free |= island->struck;
        if (!island->small && island->grounded)
            damp_in_heap(island, i);
        world->resting_states.at[member->body] = (CoreRestingState){0};
    }
}

/* A motor that is not stalled keeps its island awake, however slow it is. */
static bool has_running_motor(const CoreRigidIsland *island)
{
    CORE_EACH_CONSTRAINT (island, i) {
        const CoreConstraint *constraint = &island->system->constraints.at[i];
        if (!constraint->normal_count && island->system->details.at[i].speed != 0 &&
            fabs(constraint->rows[CORE_TANGENT].impulse) < constraint->bound)
            return true;
    }
    return false;
}

/* Returns whether any broke. */
static bool break_joints(const CoreRigidIsland *island)
{
    CaromWorld *world = island->world;
    bool broke = false;
    for (size_t i = 0; i < island->system->joints.count; i++) {
        CoreJoint *joint = &world->joints.at[island->system->joints.at[i]];
        if (vec_length(joint->force) > joint->def.break_force) {
            core_record_event(world, CAROM_EVENT_BREAK, joint->slot, joint->bodies[0]);
            core_joint_erase(world, joint);
            broke = true;
        }
    }
    return broke;
}

/* A polygon's path cannot slow its spin, so under drag or table friction it takes the mean over the
 * coming tick. */
static void free_member(const CoreRigidIsland *island, uint32_t index)
{
    CaromWorld *world = island->world;
    const CoreSystemBody *member = &island->system->bodies.at[index];
    uint32_t body = member->body;
    CorePath *path = &world->paths.at[body];
    double spin = member->present.angular;
    if (fabs(spin) * world->scales.tick < CORE_STILL_TRAVEL)
        spin = 0;
    core_own_tick_end(world, body);
    path->flags &= ~(CORE_CONSTRAINED | CORE_UNDISTURBED);
    path->velocity = member->present.linear;
    world->bodies.at[body].spin = spin;
    core_path_update_acceleration(world, body);
    if (!(path->flags & CORE_OWN_TICK))
        return;
    CoreRigidState *state = core_member_state(island, index);
    double turn = 0, end_spin = spin;
    state->tick_end = state->next_tick;
    state->tick_length = state->tick_end - world->now;
    core_rotate_damped(world, path->radius, state->tick_length, &turn, &end_spin);
    state->acceleration.angular = (end_spin - spin) / state->tick_length;
    world->bodies.at[body].spin = (spin + end_spin) / 2;
}

static void constrain_member(const CoreRigidIsland *island, uint32_t index)
{
    CaromWorld *world = island->world;
    const CoreSystem *system = island->system;
    uint32_t body = system->bodies.at[index].body;
    CorePath *path = &world->paths.at[body];
    CoreRigidState *state = core_member_state(island, index);
    CoreTwist velocity = system->velocities.at[index], along = system->guesses.at[index];
    path->flags |= CORE_CONSTRAINED | CORE_UNDISTURBED;
    path->velocity = along.linear;
    world->bodies.at[body].spin = along.angular;
    world->accelerations.at[body] = vec(0, 0);
    world->resting_states.at[body].velocity_bias = vec_sub(along.linear, velocity.linear);
    state->spin_bias = along.angular - velocity.angular;
    state->acceleration = core_twist_scale(core_twist_sub(velocity, system->previous.at[index]),
                                           CORE_SUB_STEPS / island->length);
    if (!(path->flags & CORE_JOINTED) &&
        core_stops_within(world, velocity.linear, state->acceleration.linear, island->length))
        state->acceleration.linear = vec(0, 0);
    state->next_tick = state->tick_end = island->end;
    state->tick_length = island->length;
    state->solved_epoch = path->epoch;
    state->in_large_island = !island->small;
    state->struck = false;
    double sleep_speed = CORE_SLEEP_SPEED * sqrt(world->scales.gravity * island->smallest);
    bool still =
        vec_length(along.linear) < sleep_speed &&
        (fabs(along.angular) * path->radius < sleep_speed || core_spins_for_ever(world, body));
    state->still_time = still ? state->still_time + island->length : 0;
}

static void solve(CoreRigidIsland *island)
{
    CaromWorld *world = island->world;
    load_members(island);
    island->wide = island->contact_count >= CORE_MIN_WIDE_CONTACTS && !has_heavy_load(island);
    core_constraints_build(island);
    prepare_members(island);
    core_rigid_order(island);
    core_rigid_solve_at_best_length(island);
    core_constraints_store(island);
    core_rigid_limit_energy(island);
    core_rigid_drop_shock(island);
    bool driven = island->driven || has_running_motor(island);
    core_rigid_solve_positions(island);

    CORE_EACH_MEMBER (island, i) {
        uint32_t body = island->system->bodies.at[i].body;
        if (world->bodies.at[body].first_contact || world->paths.at[body].flags & CORE_JOINTED ||
            body == world->grabbed || core_has_applied_force(world, body))
            constrain_member(island, i);
        else
            free_member(island, i);
    }
    core_rigid_wake_unbalanced(island);
    if (!break_joints(island))
        core_rigid_sleep(island, driven);
}

bool core_rigid_tick(CaromWorld *world, uint32_t body)
{
    CoreRigidIsland island = {.world = world, .system = &world->system};
    if (!core_island_gather(&island, body))
        return false;
    if (island.postponed_to > 0) {
        CORE_EACH_MEMBER (&island, i) {
            if (core_member_flags(&island, i) & CORE_ASLEEP)
                continue;
            core_member_state(&island, i)->next_tick = island.postponed_to;
            core_member_state(&island, i)->in_large_island = true;
        }
    } else if (island.needs_rigid_solver || island.contact_count == 0) {
        solve(&island);
    } else {
        CORE_EACH_MEMBER (&island, i)
            core_wake_struck(world, island.system->bodies.at[i].body);
        CORE_EACH_MEMBER (&island, i)
            core_hand_to_disc_solver(world, island.system->bodies.at[i].body);
    }
    core_predict_system(world);
    return true;
}
