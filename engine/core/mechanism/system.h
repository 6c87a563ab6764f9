/* The bodies that one impact or tick concerns, with their joints solved exactly. Each mechanism's
 * J M^-1 J^T is factored, so an impulse on one of its bodies reaches all the others at once. */
#ifndef CORE_MECHANISM_SYSTEM_H
#define CORE_MECHANISM_SYSTEM_H

#include "state/world.h"

/* The diagonal is raised by this share of itself, so that a joint too many does no harm. */
#define CORE_REGULARISATION 1e-10
/* In a tick, as a share of the body's reach. */
#define CORE_MAX_JOINTED_CORRECTION 0.1

#define CORE_EACH_FACTOR(system, factor)                                                           \
    for (CoreFactor * (factor) = (system)->factors.at;                                             \
         (factor) != (system)->factors.at + (system)->factors.count; (factor)++)

#define CORE_EACH_JOINT_ROW(system, factor, row)                                                   \
    for (CoreJointRow * (row) = &(system)->joint_rows.at[(factor)->rows.first];                    \
         (row) != &(system)->joint_rows.at[(factor)->rows.first + (factor)->rows.count]; (row)++)

/* Those that return bool are false if memory runs out, and change nothing outside the system. */

/* Leaves only the ground in the system. */
bool core_system_clear(CaromWorld *world);

/* Adds a body with its mechanism, unless it is there. */
bool core_system_add(CaromWorld *world, uint32_t body);

/* Makes room for the bodies that were added. */
bool core_system_reserve(CaromWorld *world);

/* Restarts every body's path, and takes its pose and mass. */
void core_system_load(CaromWorld *world);

/* Measures and factors a mechanism. A `soft` one gives way a little under great tension. */
void core_system_factor(CaromWorld *world, CoreFactor *factor, bool soft);

/* Turns each row's `change` from a speed that it lacks into an impulse, and applies it. */
void core_system_solve(CoreSystem *system, const CoreFactor *factor, CoreTwist *velocities);

/* Brings every row's speed to its `target`. */
void core_system_project(CoreSystem *system, const CoreFactor *factor, CoreTwist *velocities);

/* Lets the joints of a body's mechanism, if it has one, take up the speeds that `velocities` give
 * them. Each row's `impulse` grows by what that takes. */
void core_system_absorb(CoreSystem *system, uint32_t body, CoreTwist *velocities);

/* The bodies that an impulse between two reaches: the groups of both, if they differ. */
static inline void core_system_groups(const CoreSystem *system, uint32_t a, uint32_t b,
                                      CoreRange groups[2])
{
    groups[0] = system->bodies.at[a].group;
    groups[1] = system->bodies.at[b].group;
    if (groups[0].first == groups[1].first)
        groups[1].count = 0;
}

/* Leaves in `spare` the change to those bodies from a unit impulse along `row`. */
void core_system_respond(CoreSystem *system, uint32_t a, uint32_t b, const CoreJacobian *row);

/* The change in `row`'s speed from that response. */
static inline double core_system_response(const CoreSystem *system, uint32_t a, uint32_t b,
                                          const CoreJacobian *row)
{
    return core_row_speed(row, &system->spare.at[a], &system->spare.at[b]);
}

/* The change in one row's speed from a unit impulse along another, if no joint is in the way. */
static inline double core_direct_response(CoreInverseMass a, CoreInverseMass b,
                                          const CoreJacobian *row, const CoreJacobian *other)
{
    return (a.linear + b.linear) * vec_dot(row->axis, other->axis) +
           a.angular * row->lever_a * other->lever_a + b.angular * row->lever_b * other->lever_b;
}

/* Whether joints leave so little of a row's response that they hold it fast. */
bool core_system_holds_row(const CoreSystem *system, uint32_t a, uint32_t b,
                           const CoreJacobian *row);

static inline void core_apply_impulse(CoreTwist *a, CoreTwist *b, CoreInverseMass mass_a,
                                      CoreInverseMass mass_b, const CoreJacobian *row,
                                      double impulse)
{
    a->linear = vec_add_scaled(a->linear, row->axis, impulse * mass_a.linear);
    a->angular += impulse * mass_a.angular * row->lever_a;
    b->linear = vec_add_scaled(b->linear, row->axis, -impulse * mass_b.linear);
    b->angular -= impulse * mass_b.angular * row->lever_b;
}

/* Twice the kinetic energy, if both are the body's velocity. */
static inline double core_mass_product(CoreInverseMass inverse, CoreTwist a, CoreTwist b)
{
    double linear = vec_dot(a.linear, b.linear) / inverse.linear;
    return inverse.angular > 0 ? linear + a.angular * b.angular / inverse.angular : linear;
}

/* To the two bodies alone. */
static inline void core_system_apply(const CoreSystem *system, CoreTwist *velocities, uint32_t a,
                                     uint32_t b, const CoreJacobian *row, double impulse)
{
    core_apply_impulse(&velocities[a], &velocities[b], system->bodies.at[a].inverse_mass,
                       system->bodies.at[b].inverse_mass, row, impulse);
}

/* For a body that was added, or the ground. */
static inline uint32_t core_system_index(const CaromWorld *world, uint32_t body)
{
    return world->bodies.at[body].solver_body;
}

static inline CoreSystemBody *core_system_member(const CaromWorld *world, uint32_t body)
{
    return &world->system.bodies.at[core_system_index(world, body)];
}

static inline bool core_system_has(const CaromWorld *world, uint32_t body)
{
    uint32_t index = core_system_index(world, body);
    return index < world->system.bodies.count && world->system.bodies.at[index].body == body;
}

/* Whether the body at `index` is the ground, or of a mechanism that is tied to it. */
static inline bool core_system_is_grounded(const CoreSystem *system, uint32_t index)
{
    uint32_t factor = system->bodies.at[index].factor;
    return !index || (factor && system->factors.at[factor - 1].mechanism->grounded);
}

static inline CoreJoint *core_factor_joint(const CaromWorld *world, const CoreFactor *factor,
                                           uint32_t place)
{
    return &world->joints.at[world->mechanism_joints.at[factor->mechanism->first_joint + place]];
}

/* How much of a change to a jointed body's path its joints can follow for `time`. */
static inline double core_path_correction_share(const CaromWorld *world, uint32_t body,
                                                CoreTwist change, double time)
{
    double travel = core_speed_bound(change, world->paths.at[body].radius) * time;
    return core_min(CORE_MAX_JOINTED_CORRECTION * world->paths.at[body].radius / travel, 1);
}

#endif
