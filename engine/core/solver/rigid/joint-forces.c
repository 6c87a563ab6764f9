/* Sweeps never track what the joints carry, so it is found afterwards: it is what turns the other
 * forces' result into the solved velocities. */
#include "solver/rigid/joint-forces.h"

#include "solver/rigid/joint-drift.h"
#include "solver/rigid/velocities.h"
#include "solver/tuning.h"
#include "state/joint.h"

/* Tension may grow by this factor within a tick, and need no shorter one. */
#define TENSION_MARGIN 2.0

static void add_force(CoreJoint *joint, const CoreJacobian *row, double force)
{
    joint->force = vec_add_scaled(joint->force, row->axis, force);
    if (core_is_zero(row->axis) && joint->def.kind != CAROM_SLIDER)
        joint->torque += force * row->lever_a;
}

/* Adds the forces of limits, motors and dampers, and leaves in `velocities` what the last sub-step
 * would have given without the mechanisms. */
static void add_constraint_forces(const CoreRigidIsland *island, CoreTwist *velocities, double step)
{
    const CoreSystem *system = island->system;
    CORE_EACH_MEMBER (island, i)
        velocities[i] =
            core_twist_add_scaled(system->previous.at[i], system->bodies.at[i].external, 1);
    CORE_EACH_CONSTRAINT (island, i) {
        const CoreConstraint *constraint = &system->constraints.at[i];
        for (const CoreRow *row = constraint->rows; row < constraint->rows + CORE_CONTACT_ROWS;
             row++) {
            core_system_apply(system, velocities, constraint->a, constraint->b, &row->jacobian,
                              row->impulse);
            if (system->details.at[i].joint)
                add_force(system->details.at[i].joint, &row->jacobian, row->impulse / step);
        }
    }
}

static void add_mechanism_forces(const CoreRigidIsland *island, const CoreFactor *factor,
                                 CoreTwist *velocities, double step)
{
    CoreSystem *system = island->system;
    core_joint_keep_speeds(island, factor, system->velocities.at);
    core_system_project(system, factor, velocities);
    const CoreJointRow *row = &system->joint_rows.at[factor->rows.first];
    for (uint32_t place = 0; place < factor->mechanism->joint_count; place++) {
        CoreJoint *joint = core_factor_joint(island->world, factor, place);
        for (uint32_t i = 0; i < core_joint_row_count(joint->def.kind); i++, row++)
            add_force(joint, &row->jacobian, row->change / step);
    }
}

/* Adds to the `stiffness` of the joint's bodies: for their turning and, if `moving` too, for that
 * of their centres. Returns the greater so far. */
static double add_stiffness(const CaromWorld *world, const CoreJoint *joint, bool moving)
{
    double greatest = 0, tension = vec_length(joint->force);
    for (int side = 0; side < 2 && joint->bodies[side] && joint->def.kind != CAROM_WELD; side++) {
        CoreSystemBody *member = core_system_member(world, joint->bodies[side]);
        CoreInverseMass inverse = member->inverse_mass;
        double arm = vec_length(joint->anchors[side]);
        member->stiffness += 2 * tension * arm * inverse.angular;
        if (core_joint_is_link(joint->def.kind))
            member->stiffness +=
                2 * tension * (moving * inverse.linear + inverse.angular * arm * arm) /
                core_max(core_joint_length(joint), world->paths.at[member->body].radius);
        greatest = core_max(greatest, member->stiffness);
    }
    return greatest;
}

/* Sets each body's `stiffness` from the joints' forces, and returns the greatest. */
static double measure_stiffness(const CoreRigidIsland *island, bool moving)
{
    const CaromWorld *world = island->world;
    CoreSystem *system = island->system;
    double greatest = 0;
    CORE_EACH_MEMBER (island, i)
        system->bodies.at[i].stiffness = 0;
    for (size_t i = 0; i < system->joints.count; i++)
        greatest = core_max(greatest,
                            add_stiffness(world, &world->joints.at[system->joints.at[i]], moving));
    return greatest;
}

void core_make_tension_implicit(const CoreRigidIsland *island, double length)
{
    measure_stiffness(island, false);
    CORE_EACH_MEMBER (island, i) {
        CoreSystemBody *member = &island->system->bodies.at[i];
        double factor = core_max(TENSION_MARGIN * member->stiffness * length * length, 1);
        member->inverse_mass.angular /= factor;
        member->spin_loss = 1 - 1 / factor;
    }
}

double core_measure_joint_forces(const CoreRigidIsland *island)
{
    const CaromWorld *world = island->world;
    CoreSystem *system = island->system;
    if (!system->joints.count)
        return CORE_NEVER;
    for (size_t i = 0; i < system->joints.count; i++) {
        CoreJoint *joint = &world->joints.at[system->joints.at[i]];
        joint->force = vec(0, 0);
        joint->torque = 0;
        if (joint->def.kind == CAROM_SPRING) {
            CoreJacobian row;
            double force = core_spring_force(island, joint, &row);
            add_force(joint, &row, force);
        }
    }
    double step = island->length / CORE_SUB_STEPS;
    add_constraint_forces(island, system->spare.at, step);
    CORE_EACH_FACTOR (system, factor)
        add_mechanism_forces(island, factor, system->spare.at, step);
    return 1 / sqrt(measure_stiffness(island, true));
}
