/* The steps of a rigid island's tick: gather, solve, break, then constrain, free or sleep. */
#include "solver/rigid/tick.h"

#include "predict/heap.h"
#include "predict/predict.h"
#include "solver/heap/assign.h"
#include "solver/heap/heap.h"
#include "solver/heap/members.h"
#include "solver/rigid/bodies.h"
#include "solver/rigid/constraints.h"
#include "solver/rigid/energy.h"
#include "solver/rigid/positions.h"
#include "solver/rigid/sleep.h"
#include "solver/rigid/sweep.h"
#include "solver/rigid/tick-length.h"
#include "solver/tuning.h"
#include "state/events.h"
#include "state/hand-over.h"
#include "state/joint.h"
#include "state/lock.h"
#include "state/own-tick.h"
#include "state/path.h"
#include "state/wake.h"

/* Each unit of effort buys so many more constraints swept. */
#define CONSTRAINTS_PER_EFFORT 2.5
/* A locked mechanism loses this share of its motion a tick. It does not move on, so its joints
 * would otherwise speed it up with the same forces again and again. */
#define LOCKED_SPEED_LOSS 0.1

/* That starts only after so many ticks, or a piece that rattles on a cart would brake it. */
enum { BRIEF_LOCK_TICKS = 2 };

/* The fewest sweeps for a large island. The heap's lanes cost less than constraints, so its budget
 * buys so many times more. */
enum { MIN_LARGE_SWEEPS = 2, HEAP_SPEED_UP = 8 };

/* Under a heavy load: the constraints swept in a sub-step, and the fewest and most sweeps. With 8,
 * a wall of 24 by 24 bricks creeps from under a load of 1,000 bricks. */
enum { LOADED_BUDGET = 20000, MIN_LOADED_SWEEPS = 16, MAX_LOADED_SWEEPS = 64 };

static bool is_locked_mechanism(const CoreRigidIsland *island, uint32_t index)
{
    return core_member_state(island, index)->locked_ticks > BRIEF_LOCK_TICKS;
}

/* Whether a body, or another of its mechanism, is the carrier of its lock. */
static bool carries_own_lock(const CaromWorld *world, uint32_t body)
{
    uint32_t lock_id = core_lock_of(world, body),
             mechanism = world->rigid_states.at[body].mechanism;
    if (!core_lock_is_carried(lock_id))
        return false;
    uint32_t carrier = core_lock_carrier(lock_id);
    return mechanism ? world->rigid_states.at[carrier].mechanism == mechanism : carrier == body;
}

/* A carrier does not count, as it does move on. */
static void count_locked_ticks(const CoreRigidIsland *island)
{
    CORE_EACH_MEMBER (island, i) {
        uint8_t *ticks = &core_member_state(island, i)->locked_ticks;
        uint32_t body = island->system->bodies.at[i].body;
        bool locked = core_member_flags(island, i) & CORE_JOINTED &&
                      core_lock_of(island->world, body) && !carries_own_lock(island->world, body);
        *ticks = locked ? *ticks + (*ticks < UINT8_MAX) : 0;
    }
}

/* Those that are not locked to the ground keep their common momentum. */
static void slow_locked_mechanisms(const CoreRigidIsland *island)
{
    const CaromWorld *world = island->world;
    CoreSystemBody *members = island->system->bodies.at;
    CaromVec momentum = {0, 0};
    double mass = 0;
    count_locked_ticks(island);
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
    double heaviest = 0, inverse_sum = 0;
    CORE_EACH_MEMBER (island, i) {
        CoreSystemBody *member = &island->system->bodies.at[i];
        uint32_t body = member->body;
        core_wake_struck(world, body);
        member->start = core_rigid_load_body(island, body);
        member->spin_loss = 0;
        member->was_free = !(world->paths.at[body].flags & CORE_CONSTRAINED);
        island->struck |= core_member_state(island, i)->struck;
        if (!(world->paths.at[body].flags & CORE_JOINTED)) /* Its joints carry it. */
            heaviest = core_max(heaviest, world->shapes.at[body].mass);
        inverse_sum += world->bodies.at[body].inverse_mass;
    }
    island->mass_ratio =
        heaviest * inverse_sum / core_max((double)island->system->bodies.count - 1, 1);
    if (island->joint_count)
        slow_locked_mechanisms(island);
    core_system_load(world);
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
    if (island->kind == CORE_LOADED_ISLAND)
        return !island->is_heap && is_cold(island) ? most * CORE_MAX_EFFORT_SWEEPS : most;
    if (island->is_heap)
        return core_min(
            core_max(MIN_LARGE_SWEEPS, HEAP_SPEED_UP * CORE_ROW_BUDGET / count) + earned, most);
    return core_max(core_min(MIN_LARGE_SWEEPS + earned, CORE_MAX_EFFORT_SWEEPS),
                    CORE_ROW_BUDGET / count);
}

static CoreIslandKind kind_of(const CoreRigidIsland *island, double count)
{
    if (island->is_heap)
        return island->world->heap.loaded_ticks ? CORE_LOADED_ISLAND : CORE_LARGE_ISLAND;
    if (CORE_ROW_BUDGET / count >= CORE_MIN_CG_SWEEPS)
        return CORE_SMALL_ISLAND;
    return island->grounded && island->mass_ratio > CORE_HEAVY_LOAD ? CORE_LOADED_ISLAND
                                                                    : CORE_LARGE_ISLAND;
}

/* Once the constraints are known, and the last tick's biases and seam margins have been used. */
static void prepare_members(CoreRigidIsland *island)
{
    CaromWorld *world = island->world;
    double count = core_island_row_count(island);
    island->kind = kind_of(island, count);
    island->sweeps = (uint32_t)sweeps_for(island, count);
    island->struck &= island->kind == CORE_SMALL_ISLAND;
    island->sleep_speed = CORE_SLEEP_SPEED * sqrt(world->scales.gravity * island->smallest);
    CORE_EACH_MEMBER (island, i) {
        CoreSystemBody *member = &island->system->bodies.at[i];
        member->was_free |= island->struck;
        if ((island->kind != CORE_SMALL_ISLAND || island->touches_sleepers) && island->grounded)
            member->start = core_damped_if_wedged(island, member->body, member->start);
        core_reset_resting_state(world, member->body);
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

static void store_members(const CoreRigidIsland *island)
{
    CaromWorld *world = island->world;
    const CoreSystem *system = island->system;
    CORE_EACH_MEMBER (island, i) {
        uint32_t body = system->bodies.at[i].body;
        if (world->bodies.at[body].first_contact || world->paths.at[body].flags & CORE_JOINTED ||
            body == world->grabbed || core_has_applied_force(world, body))
            core_rigid_constrain(island, body, system->guesses.at[i], system->velocities.at[i],
                                 core_twist_sub(system->velocities.at[i], system->previous.at[i]));
        else
            core_rigid_free(world, body, system->bodies.at[i].present);
    }
}

static void solve(CoreRigidIsland *island)
{
    CaromWorld *world = island->world;
    island->smallest = CORE_NEVER;
    island->last_length = -1;
    if (island->is_heap)
        core_heap_load_members(island);
    load_members(island);
    if (island->is_heap)
        core_heap_load_shared(island);
    core_constraints_build(island);
    if (island->is_heap)
        core_heap_update_rows(world);
    prepare_members(island);
    core_rigid_order(island);
    core_rigid_solve_at_best_length(island);
    core_constraints_store(island);
    core_rigid_limit_energy(island);
    core_rigid_drop_shock(island);
    bool driven = island->driven || has_running_motor(island);
    core_rigid_solve_positions(island);
    store_members(island);
    if (island->is_heap)
        core_heap_store_members(island);
    core_rigid_wake_unbalanced(island);
    if (break_joints(island))
        return;
    core_rigid_sleep(island, driven);
    core_heap_offer(island);
}

bool core_heap_tick(CaromWorld *world)
{
    CoreHeap *heap = &world->heap;
    CoreRigidIsland island = {
        .world = world, .system = &world->system, .is_heap = true, .grounded = true};
    if (!core_heap_reserve(world))
        return false;
    heap->next_tick = world->now;
    bool suits = core_heap_assign(world);
    if (!suits || (heap->row_count + heap->unassigned.count < CORE_MIN_HEAP_CONTACTS / 2)) {
        core_heap_release(world);
        return true;
    }
    if (!core_predict_heap_reserve(world) ||
        !core_island_gather(&island, heap->unassigned.at, heap->unassigned.count))
        return false;
    solve(&island);
    core_predict_heap(world);
    return true;
}

bool core_rigid_tick(CaromWorld *world, uint32_t body)
{
    CoreRigidIsland island = {.world = world, .system = &world->system};
    if (!core_island_gather(&island, &body, 1))
        return false;
    if (island.meets_heap)
        return core_heap_tick(world);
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
