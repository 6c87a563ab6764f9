/* Halves an island's tick until it can follow the island's fastest motion. */
#include "solver/rigid/tick-length.h"

#include "solver/rigid/constraints.h"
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
/* A tick that proves this many times too long is solved again. */
#define MAX_OVERSHOOT 1.5
/* One in which the joints diverge should have been at most this share as long. */
#define DIVERGED_SHARE 0.49

enum {
    /* Each try is at most this many levels finer than the last. */
    MAX_REFINEMENT = 2,
    /* A chain that is pulled straight needs an endless force. It gives way once its tension has
     * asked for more than this level for so many ticks; at once, wheels jam at dead centre. */
    STRAIN_LEVEL = 4,
    STRAIN_TICKS = 8,
    /* An island of no more bodies, that only joints hold, never goes back to a longer tick. Each
     * change of length would cost a pendulum a little energy. */
    MAX_PENDULUM_BODIES = 3,
};

typedef struct {
    int level;
    int motion;  /* What turning and springs need. */
    int tension; /* What the joints' forces need. */
    bool soft;
} Levels;

static int greater(int a, int b)
{
    return a > b ? a : b;
}

static int lesser(int a, int b)
{
    return a < b ? a : b;
}

/* A large island is held to less accuracy than a lone pendulum, except just after a blow. */
static double laxity(const CoreRigidIsland *island)
{
    return core_clamp((double)(island->system->bodies.count - 1) / 2, 1,
                      island->struck ? 1 : MAX_LAXITY);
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
    return MAX_JOINT_TURN * laxity(island) / fastest;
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
    return MAX_SPRING_PHASE * laxity(island) / sqrt(greatest);
}

static int level_for_contacts(const CoreRigidIsland *island)
{
    double fastest = 0;
    CORE_EACH_MEMBER (island, i) {
        const CoreSystemBody *member = &island->system->bodies.at[i];
        if (core_member_flags(island, i) & CORE_POLYGON &&
            island->world->bodies.at[member->body].first_contact)
            fastest = core_max(fastest, fabs(member->start.angular));
    }
    return island->small ? core_level_for(island->world, MAX_CONTACT_TURN / fastest) : 0;
}

static void set_level(CoreRigidIsland *island, int level)
{
    const CaromWorld *world = island->world;
    island->end = core_next_tick_at_level(world, level);
    island->length = island->end - world->now;
    double speed = world->scales.gravity > 0
                       ? world->scales.gravity * core_level_length(world, level)
                       : CORE_SLOW_TRAVEL * island->smallest / world->scales.tick;
    island->tolerance = CORE_CONVERGED * speed / CORE_SUB_STEPS;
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

/* Returns whether the solution stands. If not, `levels` has changed. */
static bool try_level(CoreRigidIsland *island, Levels *levels)
{
    const CaromWorld *world = island->world;
    int tried = levels->level;
    set_level(island, tried);
    bool converged = core_rigid_solve_velocities(island);
    double for_tension = core_measure_joint_forces(island);
    if (!converged)
        for_tension = core_min(for_tension, DIVERGED_SHARE * island->length);
    double for_turning = length_for_turning(island, island->system->velocities.at);
    int tension = lesser(core_level_for(world, for_tension), tried + MAX_REFINEMENT);
    bool too_long = island->length > MAX_OVERSHOOT * for_tension;
    if (tension > STRAIN_LEVEL && !levels->soft && island->system->factors.count &&
        (can_give_way(island) || (tried == CORE_MAX_LEVEL && too_long))) {
        levels->soft = true;
        levels->level = greater(levels->motion, lesser(tried, STRAIN_LEVEL));
        factor(island, true);
        return false;
    }
    levels->tension = tension;
    levels->motion =
        greater(levels->motion, lesser(core_level_for(world, for_turning), tried + MAX_REFINEMENT));
    levels->level = greater(tried, greater(levels->motion, tension));
    return levels->level == tried || (!too_long && island->length <= MAX_OVERSHOOT * for_turning);
}

static bool only_joints_hold(const CoreRigidIsland *island)
{
    CORE_EACH_CONSTRAINT (island, i)
        if (!island->system->details.at[i].contact || !island->system->details.at[i].joint)
            return false;
    return true;
}

static void remember(const CoreRigidIsland *island, Levels levels, int kept)
{
    bool pendulum =
        island->system->bodies.count - 1 <= MAX_PENDULUM_BODIES && only_joints_hold(island);
    CORE_EACH_MEMBER (island, i) {
        CoreRigidState *state = core_member_state(island, i);
        state->level = levels.level;
        state->finest_level = pendulum ? greater(state->finest_level, levels.motion) : 0;
        /* Ticks lengthen by one level at a time. */
        int next =
            greater(greater(levels.motion, state->finest_level), greater(levels.tension, kept - 1));
        state->kept_level = state->first_joint ? next : 0;
    }
    CORE_EACH_FACTOR (island->system, each) {
        int strain = each->mechanism->strain_ticks;
        strain += levels.tension > STRAIN_LEVEL || levels.soft ? 1 : -1;
        each->mechanism->strain_ticks = greater(lesser(strain, 2 * STRAIN_TICKS), 0);
    }
}

void core_rigid_solve_at_best_length(CoreRigidIsland *island)
{
    int kept = 0;
    CORE_EACH_MEMBER (island, i)
        kept = greater(kept, core_member_state(island, i)->kept_level);
    double for_motion = core_min(length_for_turning(island, NULL), length_for_springs(island));
    Levels levels = {.motion = core_level_for(island->world, for_motion)};
    levels.level = greater(greater(levels.motion, kept), level_for_contacts(island));
    factor(island, false);
    while (!try_level(island, &levels))
        continue;
    remember(island, levels, kept);
}
