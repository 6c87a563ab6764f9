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
    /* An island of no more bodies, that only joints hold, never goes back to a longer tick. Each
     * change of length would cost a pendulum a little energy. */
    CORE_MAX_PENDULUM_BODIES = 3,
};

typedef enum {
    CORE_SMALL_ISLAND, /* It is solved to convergence, and follows curved paths to second order. */
    CORE_LARGE_ISLAND,
    CORE_LOADED_ISLAND, /* A large one that bears a body far heavier than most. */
} CoreIslandKind;

typedef struct {
    CaromWorld *world;
    CoreSystem *system;
    /* It is the heap, with what its lanes cannot hold; see solver/heap/heap.h. */
    bool is_heap;
    size_t contact_count, joint_count; /* As gathered; some contacts may then be dropped. */
    bool needs_rigid_solver; /* It has a polygon, a joint, a conveyor or an applied force. */
    double postponed_to;     /* Or 0. */
    bool meets_heap;
    bool touches_sleepers; /* It is what is left awake of a large island. */

    CoreIslandKind kind; /* Known once its constraints are built. */
    size_t body_count;   /* With those of the heap. */
    bool grounded;
    bool struck;       /* Every velocity belongs to the present, so no impulse is warm. */
    bool driven;       /* A hand, motor, conveyor or force keeps it from sleeping. */
    bool loose_joints; /* Sweeps ignore the joints, which are solved after each. */
    bool unresolved;   /* Even the shortest tick is too long for its joints. */
    double mass_ratio; /* Of its heaviest body without joints to the harmonic mean. */
    double effort;
    double smallest; /* Body size. */
    double sleep_speed;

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

/* Its constraints and lanes, but at least 1. */
static inline double core_island_row_count(const CoreRigidIsland *island)
{
    size_t lanes = island->is_heap ? island->world->heap.row_count : 0;
    return core_max((double)(island->system->constraints.count + lanes), 1);
}

/* Such an island has sweeps enough for conjugate gradients and a scaled warm start. */
static inline bool core_island_converges(const CoreRigidIsland *island)
{
    return island->kind != CORE_LARGE_ISLAND;
}

static inline uint32_t core_member_flags(const CoreRigidIsland *island, uint32_t index)
{
    return island->world->paths.at[island->system->bodies.at[index].body].flags;
}

/* Whether it is more than a pendulum, is not strained, and feels only gravity and drag. */
static inline bool core_is_plain_chain(const CaromWorld *world, const CoreMechanism *mechanism)
{
    return mechanism->is_chain && mechanism->body_count > CORE_MAX_PENDULUM_BODIES &&
           !mechanism->strain_ticks && world->scales.table_deceleration == 0 &&
           !world->attraction.count;
}

/* A free chain is a plain one that nothing touches, holds, drives or has just struck. NULL unless
 * the island is one. */
static inline CoreMechanism *core_free_chain_of(const CoreRigidIsland *island)
{
    const CoreSystem *system = island->system;
    if (system->factors.count != 1 || system->constraints.count || island->is_heap ||
        island->struck)
        return NULL;
    CoreMechanism *mechanism = system->factors.at[0].mechanism;
    return core_is_plain_chain(island->world, mechanism) ? mechanism : NULL;
}

/* Adds to the system all that joints, and contacts without a lane, link to the `seeds`, and makes
 * room for its tick. Unless it is the heap, it stops early if it `meets_heap`, or to set
 * `postponed_to` if it is better left to a large island's next tick. False if memory runs out. */
bool core_island_gather(CoreRigidIsland *island, const uint32_t *seeds, size_t count);

/* See solver/rigid/sleep.h. */
static inline bool core_sleeps_as_ground(const CaromWorld *world, uint32_t body)
{
    return (world->paths.at[body].flags & (CORE_ASLEEP | CORE_JOINTED)) == CORE_ASLEEP &&
           world->rigid_states.at[body].in_large_island;
}

#endif
