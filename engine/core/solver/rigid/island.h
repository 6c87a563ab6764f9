/* One tick of one island in the rigid solver, which takes polygons, joints and the discs that touch
 * them. The island's bodies and constraints are those of the world's system. */
#ifndef CORE_SOLVER_RIGID_ISLAND_H
#define CORE_SOLVER_RIGID_ISLAND_H

#include "mechanism/system.h"

enum {
    /* A contact and its rolling resistances; a motor and two limits; the three of a grab. */
    CORE_CONSTRAINTS_PER_ITEM = 3,
    /* With more stored responses than this, solving the joints after each sweep is cheaper. */
    CORE_MAX_RESPONSES = 4000 * CORE_CONTACT_ROWS,
    /* The most sweeps a sub-step that events can earn a large island. */
    CORE_MAX_EFFORT_SWEEPS = 8,
    /* Constraints of one colour share no body, but for those of the last. */
    CORE_RIGID_COLOURS = 64,
    /* An island with fewer gains nothing from being wide. */
    CORE_MIN_WIDE_CONTACTS = 128,
};

typedef struct {
    CaromWorld *world;
    CoreSystem *system;
    size_t contact_count, joint_count; /* As gathered; some contacts may then be dropped. */
    bool needs_rigid_solver; /* It has a polygon, a joint, a conveyor or an applied force. */
    double postponed_to;     /* Or 0. */

    /* A small island is solved to convergence, and follows curved paths to second order. */
    bool small;
    bool wide;           /* A large one that takes the fast paths of solver/rigid/wide.h and
                            state/pair-cache.h. */
    bool heavily_loaded; /* A large one with a body far heavier than most. */
    bool grounded;
    bool struck;          /* Every velocity belongs to the present, so no impulse is warm. */
    bool driven;          /* A hand, motor, conveyor or force keeps it from sleeping. */
    bool loose_joints;    /* Sweeps ignore the joints, which are solved after each. */
    bool may_double_tick; /* It is calm enough for ticks of twice the length. */
    bool finest;          /* Its tick is the shortest that there is... */
    bool outrun;          /* ...and is still too long for its joints. */
    double effort;
    double smallest; /* Body size. */

    double last_length, length; /* Of the last tick, or 0 if its bodies disagree, and of this. */
    double end;                 /* The time of the next. */
    double tolerance;           /* A sweep has converged once it changes no speed by more. */
    double residual;            /* The largest change in the last sweep of velocities. */
    uint32_t sweeps;
    int level;
    double allowed_energy; /* The kinetic energy that the tick's forces account for. */
} CoreRigidIsland;

#define CORE_EACH_MEMBER(island, i)                                                                \
    for (uint32_t i = 1; (i) < (island)->system->bodies.count; (i)++)
#define CORE_EACH_CONSTRAINT(island, i)                                                            \
    for (uint32_t i = 0; (i) < (island)->system->constraints.count; (i)++)

static inline CoreRigidState *core_member_state(const CoreRigidIsland *island, uint32_t index)
{
    return &island->world->rigid_states.at[island->system->bodies.at[index].body];
}

/* Such an island has sweeps enough for conjugate gradients and a scaled warm start. */
static inline bool core_island_converges(const CoreRigidIsland *island)
{
    return island->small || island->heavily_loaded;
}

static inline uint32_t core_member_flags(const CoreRigidIsland *island, uint32_t index)
{
    return island->world->paths.at[island->system->bodies.at[index].body].flags;
}

/* Adds to the system all that contacts and joints link to `body`, and makes room for its tick. If
 * that is better left to a large island's next tick, it stops early and sets `postponed_to`. False
 * if memory runs out. */
bool core_island_gather(CoreRigidIsland *island, uint32_t body);

#endif
