/* Halves an island's tick until it can follow the island's fastest motion. */
#include "solver/rigid/tick-length.h"

#include "solver/rigid/constraints.h"
#include "solver/rigid/curves.h"
#include "solver/rigid/joint-drift.h"
#include "solver/rigid/joint-forces.h"
#include "solver/rigid/velocities.h"
#include "solver/tuning.h"
#include "state/joint.h"
#include "state/own-tick.h"

/* Radians in a tick: of a polygon in contact, of a joint's arm, and of a spring's cycle. */
#define MAX_CONTACT_TURN 0.1
#define MAX_JOINT_TURN 0.02
#define MAX_SPRING_PHASE 0.04
/* The last two grow with the number of bodies, up to this factor. */
#define MAX_LAXITY 10.0
/* A chain with a loose end may exceed the tick that its tension allows by this factor. The sideways
 * vibration of its links then takes 1.06 radians a tick, or 1.6 with the overshoot, and is stable
 * up to 2. */
#define LOOSE_END_LEEWAY 1.5
/* A tick in which the joints diverge should have been at most this share as long. */
#define DIVERGED_SHARE 0.49

enum {
    /* Each try is at most this many levels finer than the last. */
    MAX_REFINEMENT = 2,
    /* A mechanism gives way once it has been strained for so many ticks; at once, wheels jam at
       dead centre. */
    STRAIN_TICKS = 8,
};

static int greater(int a, int b)
{
    return a > b ? a : b;
}

static int lesser(int a, int b)
{
    return a < b ? a : b;
}

/* The world's tick is for contacts, which a free chain does not have. But one that is held at both
 * ends can snap taut within a tick, and loses energy on longer ones. */
CoreLevels core_free_chain_levels(const CoreMechanism *chain)
{
    return chain->joint_count > chain->body_count
               ? (CoreLevels){.leeway = 1}
               : (CoreLevels){.coarsest = CORE_DOUBLE_LEVEL, .leeway = LOOSE_END_LEEWAY};
}

double core_laxity(size_t body_count, bool struck)
{
    return core_clamp((double)body_count / 2, 1, struck ? 1 : MAX_LAXITY);
}

double core_length_for_turning(size_t body_count, bool struck, double rate)
{
    return MAX_JOINT_TURN * core_laxity(body_count, struck) / rate;
}

/* `velocities` is NULL for those that the bodies started with. */
static double length_for_turning(const CoreRigidIsland *island, const CoreTwist *velocities)
{
    const CaromWorld *world = island->world;
    const CoreSystemBody *members = island->system->bodies.at;
    double fastest = 0;
    for (size_t i = 0; i < island->system->joints.count; i++) {
        const CoreJoint *joint = &world->joints.at[island->system->joints.at[i]];
        uint32_t a = core_system_index(world, joint->bodies[0]);
        uint32_t b = core_system_index(world, joint->bodies[1]);
        fastest =
            core_max(fastest, core_joint_turn_rate(world, joint, &members[a].pose, &members[b].pose,
                                                   velocities ? velocities[a] : members[a].start,
                                                   velocities ? velocities[b] : members[b].start));
    }
    return core_length_for_turning(island->body_count, island->struck, fastest);
}

static double length_for_springs(const CoreRigidIsland *island)
{
    double greatest = 0;
    for (size_t i = 0; i < island->system->joints.count; i++) {
        const CoreJoint *joint = &island->world->joints.at[island->system->joints.at[i]];
        CoreJacobian row;
        double stretch;
        if (joint->def.kind == CAROM_SPRING)
            greatest = core_max(
                greatest, core_spring_frequency_squared(island->world, joint, &row, &stretch));
    }
    return MAX_SPRING_PHASE * core_laxity(island->body_count, island->struck) / sqrt(greatest);
}

static double length_for_contacts(const CoreRigidIsland *island)
{
    if (island->kind != CORE_SMALL_ISLAND)
        return CORE_NEVER;
    double fastest = 0;
    CORE_EACH_MEMBER (island, i) {
        const CoreSystemBody *member = &island->system->bodies.at[i];
        if (core_member_flags(island, i) & CORE_POLYGON &&
            island->world->bodies.at[member->body].first_contact)
            fastest = core_max(fastest, fabs(member->start.angular));
    }
    return core_min(MAX_CONTACT_TURN / fastest, core_length_for_curves(island));
}

double core_speed_tolerance(const CaromWorld *world, int level, double smallest)
{
    double speed = world->scales.gravity > 0
                       ? world->scales.gravity * core_level_length(world, level)
                       : CORE_SLOW_TRAVEL * smallest / world->scales.tick;
    return core_sweep_tolerance(speed);
}

/* Most of the heap's cost is in its bodies and not its sweeps, so it takes half as many ticks with
 * more sweeps, unless it is having many events. */
static CoreLevels first_levels(const CoreRigidIsland *island)
{
    const CoreMechanism *chain = core_free_chain_of(island);
    if (chain)
        return core_free_chain_levels(chain);
    double rows = core_island_row_count(island);
    bool calm_heap = island->is_heap && island->kind == CORE_LARGE_ISLAND &&
                     rows > CORE_FEW_CONTACTS && island->effort < rows;
    return (CoreLevels){.coarsest = calm_heap ? CORE_DOUBLE_LEVEL : 0, .leeway = 1};
}

static void set_level(CoreRigidIsland *island, int level)
{
    const CaromWorld *world = island->world;
    island->end = core_next_tick_at_level(world, level);
    island->length = island->end - world->now;
    island->level = level;
    island->tolerance = core_speed_tolerance(world, level, island->smallest);
}

static void factor(CoreRigidIsland *island, bool soft)
{
    CORE_EACH_FACTOR (island->system, each) {
        core_system_factor(island->world, each, soft);
        each->mechanism->has_play |= soft;
    }
    core_constraints_prepare(island);
}

/* Whether the mechanisms have long been strained, and have play left to give. */
static bool can_give_way(const CoreRigidIsland *island)
{
    const CoreSystem *system = island->system;
    for (size_t i = 0; i < system->joint_rows.count; i++) {
        const CoreJointRow *row = &system->joint_rows.at[i];
        if (fabs(row->error) >= CORE_JOINT_PLAY * core_joint_row_size(island, row))
            return false;
    }
    return system->factors.at[0].mechanism->strain_ticks >= STRAIN_TICKS;
}

CoreLevels core_levels_needed(const CaromWorld *world, CoreLevels tried, double for_turning,
                              double for_tension)
{
    int finest = tried.level + MAX_REFINEMENT;
    int turning = lesser(core_level_for(world, tried.coarsest, for_turning), finest);
    CoreLevels needed = tried;
    needed.motion = greater(tried.motion, turning);
    needed.tension = lesser(core_level_for(world, tried.coarsest, for_tension), finest);
    needed.level = greater(tried.level, greater(needed.motion, needed.tension));
    return needed;
}

/* Returns whether the solution stands. If not, `levels` has changed. */
static bool try_level(CoreRigidIsland *island, CoreLevels *levels)
{
    const CaromWorld *world = island->world;
    int tried = levels->level;
    set_level(island, tried);
    bool converged = core_rigid_solve_velocities(island);
    double for_tension = levels->leeway * core_measure_joint_forces(island);
    if (!converged)
        for_tension = core_min(for_tension, DIVERGED_SHARE * island->length);
    double for_turning = length_for_turning(island, island->system->velocities.at);
    CoreLevels needed = core_levels_needed(world, *levels, for_turning, for_tension);
    bool too_long = island->length > CORE_MAX_OVERSHOOT * for_tension;
    if (needed.tension > CORE_STRAIN_LEVEL && !levels->soft && island->system->factors.count &&
        (can_give_way(island) || (tried == CORE_MAX_LEVEL && too_long))) {
        levels->soft = true;
        levels->level = greater(levels->motion, lesser(tried, CORE_STRAIN_LEVEL));
        factor(island, true);
        return false;
    }
    *levels = needed;
    too_long |= island->length > CORE_MAX_OVERSHOOT * for_turning;
    island->unresolved = tried == CORE_MAX_LEVEL && too_long;
    return levels->level == tried || !too_long;
}

static bool only_joints_hold(const CoreRigidIsland *island)
{
    CORE_EACH_CONSTRAINT (island, i)
        if (!island->system->details.at[i].contact || !island->system->details.at[i].joint)
            return false;
    return true;
}

int core_level_to_keep(CoreLevels levels, int kept)
{
    return greater(greater(levels.motion, levels.tension), kept - 1);
}

static void remember(const CoreRigidIsland *island, CoreLevels levels, int kept)
{
    bool pendulum = island->body_count <= CORE_MAX_PENDULUM_BODIES && only_joints_hold(island);
    CORE_EACH_MEMBER (island, i) {
        CoreRigidState *state = core_member_state(island, i);
        state->level = levels.level;
        state->finest_level = pendulum ? greater(state->finest_level, levels.motion) : 0;
        int next = core_level_to_keep(levels, kept);
        next = pendulum ? greater(next, state->finest_level) : next;
        state->kept_level = state->first_joint ? next : 0;
    }
    CORE_EACH_FACTOR (island->system, each) {
        int strain = each->mechanism->strain_ticks;
        strain += levels.tension > CORE_STRAIN_LEVEL || levels.soft ? 1 : -1;
        each->mechanism->strain_ticks = greater(lesser(strain, 2 * STRAIN_TICKS), 0);
    }
}

void core_rigid_solve_at_best_length(CoreRigidIsland *island)
{
    const CaromWorld *world = island->world;
    CoreLevels levels = first_levels(island);
    int kept = levels.coarsest;
    CORE_EACH_MEMBER (island, i)
        if (core_member_state(island, i)->first_joint)
            kept = greater(kept, core_member_state(island, i)->kept_level);
    double for_motion = core_min(length_for_turning(island, NULL), length_for_springs(island));
    levels.motion = core_level_for(world, levels.coarsest, for_motion);
    levels.level = greater(greater(levels.motion, kept),
                           core_level_for(world, levels.coarsest, length_for_contacts(island)));
    /* Otherwise one taut chain would shorten the ticks of all that it carries. */
    if (island->kind != CORE_SMALL_ISLAND && island->system->factors.count)
        core_make_tension_implicit(island, core_level_length(world, levels.motion));
    factor(island, false);
    while (!try_level(island, &levels))
        continue;
    remember(island, levels, kept);
}
