/* The sub-steps of the rigid solver. Each row aims at the speed that leaves its gap or error
 * unchanged after a straight step, which is what keeps a pendulum's energy. */
#include "solver/rigid/velocities.h"

#include "solver/heap/heap.h"
#include "solver/resting.h"
#include "solver/rigid/energy.h"
#include "solver/rigid/joint-drift.h"
#include "solver/rigid/sweep.h"
#include "solver/tuning.h"
#include "state/joint.h"
#include "state/weight.h"

/* A spring turns through at most the root of this, in radians of its cycle, in a tick. */
#define MAX_SPRING_PHASE_SQUARED 0.25
/* Above this many radians a tick, curvature is followed ever less: it would feed on itself. */
#define MAX_CURVED_TURN 0.25
/* Contacts are swept again after the joints have changed a speed by this many tolerances. */
#define JOINT_DISTURBANCE 10.0

enum { FIRST_OF_THIS_TICK = CORE_SUB_STEPS / 2, MAX_SHAKE_ROUNDS = 3 };

double core_spring_frequency_squared(const CaromWorld *world, const CoreJoint *joint,
                                     CoreJacobian *row, double *stretch)
{
    const CoreSystemBody *a = core_system_member(world, joint->bodies[0]);
    const CoreSystemBody *b = core_system_member(world, joint->bodies[1]);
    *stretch = core_joint_position(joint, &a->pose, &b->pose, row) - core_joint_length(joint);
    return joint->def.stiffness * core_direct_response(a->inverse_mass, b->inverse_mass, row, row);
}

double core_spring_force(const CoreRigidIsland *island, const CoreJoint *joint, CoreJacobian *row)
{
    double stretch;
    double phase_squared = core_spring_frequency_squared(island->world, joint, row, &stretch) *
                           island->length * island->length;
    return -joint->def.stiffness * core_min(MAX_SPRING_PHASE_SQUARED / phase_squared, 1) * stretch;
}

static void add_applied_forces(const CoreRigidIsland *island)
{
    CORE_EACH_MEMBER (island, i) {
        const CoreSystemBody *member = &island->system->bodies.at[i];
        CoreTwist force = core_applied_force(island->world, member->body);
        CoreTwist *sum = &island->system->spare.at[i];
        sum->linear = vec_add_scaled(sum->linear, force.linear, member->inverse_mass.linear);
        sum->angular += force.angular * member->inverse_mass.angular;
    }
}

static void find_accelerations(const CoreRigidIsland *island, double step)
{
    const CaromWorld *world = island->world;
    CoreSystem *system = island->system;
    CORE_EACH_MEMBER (island, i)
        system->spare.at[i] =
            (CoreTwist){core_weight(world, system->bodies.at[i].body),
                        -system->velocities.at[i].angular * system->bodies.at[i].spin_loss / step};
    if (world->applied_forces.count)
        add_applied_forces(island);
    for (size_t i = 0; i < system->joints.count; i++) {
        const CoreJoint *joint = &world->joints.at[system->joints.at[i]];
        if (joint->def.kind != CAROM_SPRING)
            continue;
        CoreJacobian row;
        double force = core_spring_force(island, joint, &row);
        core_system_apply(system, system->spare.at, core_system_index(world, joint->bodies[0]),
                          core_system_index(world, joint->bodies[1]), &row, force);
    }
    CORE_EACH_MEMBER (island, i)
        system->bodies.at[i].acceleration = system->spare.at[i];
}

static void set_impulses(const CoreRigidIsland *island, double step)
{
    CORE_EACH_CONSTRAINT (island, i) {
        CoreRow *rows = island->system->constraints.at[i].rows;
        for (int row = 0; row < CORE_CONTACT_ROWS; row++)
            rows[row].impulse =
                rows[row].response > 0 ? island->system->details.at[i].forces[row] * step : 0;
    }
}

/* Goes back to the middle of the last tick. */
static void begin(const CoreRigidIsland *island, double last_length)
{
    CoreSystem *system = island->system;
    CoreTwist *velocities = system->velocities.at;
    CORE_EACH_MEMBER (island, i) {
        const CoreSystemBody *member = &system->bodies.at[i];
        velocities[i] =
            core_twist_add_scaled(member->start, core_member_state(island, i)->acceleration,
                                  member->was_free ? 0 : -last_length / 2);
    }
    find_accelerations(island, (last_length + island->length) / 2);
    set_impulses(island, island->struck ? 0 : last_length / CORE_SUB_STEPS);
    for (size_t i = 0; i < system->joint_rows.count; i++) {
        CoreJointRow *row = &system->joint_rows.at[i];
        row->start_speed = core_row_speed(&row->jacobian, &velocities[row->a], &velocities[row->b]);
    }
}

/* From sub-steps of the last tick to those of this one, which are `ratio` times as long. */
static void change_step(const CoreRigidIsland *island, double ratio)
{
    CoreSystem *system = island->system;
    CORE_EACH_MEMBER (island, i) {
        CoreTwist velocity = system->bodies.at[i].present = system->velocities.at[i];
        system->previous.at[i] = core_twist_add_scaled(
            velocity, core_twist_sub(velocity, system->previous.at[i]), -ratio);
    }
    if (island->struck) {
        set_impulses(island, island->length / CORE_SUB_STEPS);
        return;
    }
    for (size_t i = 0; i < system->order.count; i++)
        for (int row = 0; row < CORE_CONTACT_ROWS; row++)
            system->constraints.at[system->order.at[i]].rows[row].impulse *= ratio;
    if (island->is_heap)
        core_heap_change_step(island->world, island->length);
}

static void guess_last_velocities(const CoreRigidIsland *island, int sub_step)
{
    CoreSystem *system = island->system;
    CORE_EACH_MEMBER (island, i) {
        bool unknown = system->bodies.at[i].was_free && sub_step == FIRST_OF_THIS_TICK;
        CoreTwist velocity = system->velocities.at[i];
        system->guesses.at[i] =
            core_twist_add_scaled(velocity, core_twist_sub(velocity, system->previous.at[i]),
                                  unknown ? 0 : CORE_SUB_STEPS - sub_step);
    }
}

/* A motor is a bounded row, and a damper a soft one that follows the trapezoid rule. */
static void aim_single_row(const CoreRigidIsland *island, uint32_t index, int sub_step, double step)
{
    const CoreSystem *system = island->system;
    CoreConstraint *constraint = &system->constraints.at[index];
    const CoreConstraintDetail *detail = &system->details.at[index];
    CoreRow *row = &constraint->rows[CORE_TANGENT];
    bool idle = sub_step < FIRST_OF_THIS_TICK && system->bodies.at[constraint->a].was_free &&
                (!constraint->b || system->bodies.at[constraint->b].was_free);
    constraint->bound = idle ? 0 : detail->max_force * step;
    row->target = detail->speed;
    if (detail->damping > 0) {
        constraint->softness = 2 / core_max(detail->damping * step, DBL_MIN);
        row->target = -core_row_speed(&row->jacobian, &system->velocities.at[constraint->a],
                                      &system->velocities.at[constraint->b]);
    }
    if (!constraint->load_offset)
        row->impulse = core_clamp(row->impulse, -constraint->bound, constraint->bound);
}

/* What turns the acceleration of a gap into the speed that it costs in half a tick. */
static double curvature_time(const CoreRigidIsland *island, const CoreConstraint *constraint,
                             const CoreManifold *manifold, const CoreTwist *a, const CoreTwist *b)
{
    double rate = fabs(manifold->curvature) * vec_distance(a->linear, b->linear);
    if (core_member_flags(island, constraint->a) & CORE_ORIENTED)
        rate = core_max(rate, fabs(a->angular));
    if (core_member_flags(island, constraint->b) & CORE_ORIENTED)
        rate = core_max(rate, fabs(b->angular));
    double share = core_min(MAX_CURVED_TURN / (rate * island->length), 1);
    return island->length / 2 * share * share;
}

/* The speed that curvature asks of a row falls from where the last tick left it to none at present,
 * and then grows to `curved`. */
static double curvature_target(int sub_step, double curved, double start_speed)
{
    if (sub_step == 0)
        return core_clamp(start_speed, -fabs(curved), fabs(curved)) / 2;
    return -curved * (sub_step - 1) / 2;
}

static void aim_contact(const CoreRigidIsland *island, uint32_t index, int sub_step)
{
    const CoreSystem *system = island->system;
    CoreConstraint *constraint = &system->constraints.at[index];
    CoreConstraintDetail *detail = &system->details.at[index];
    const CoreManifold *manifold = &detail->manifold;
    CoreRow *rows = constraint->rows;
    bool curved = island->kind == CORE_SMALL_ISLAND || manifold->curvature < 0;
    if (sub_step > 0 && !curved)
        return;
    for (uint32_t i = 0; i < constraint->normal_count; i++)
        rows[i].target = -core_max(manifold->points[i].gap, 0) / island->length;
    rows[CORE_TANGENT].target = detail->speed;
    if (!curved || sub_step == 1)
        return;
    const CoreTwist *velocities = sub_step ? system->guesses.at : system->velocities.at;
    const CoreTwist *a = &velocities[constraint->a], *b = &velocities[constraint->b];
    double time = curvature_time(island, constraint, manifold, a, b);
    if (island->length * detail->end_rate > 1) /* A body leaves an arc along its end. */
        time = 1 / detail->end_rate;
    for (uint32_t i = 0; i < constraint->normal_count; i++) {
        detail->curvature_speeds[i] =
            time * core_gap_acceleration(manifold, i, a, b, island->length);
        rows[i].target += curvature_target(sub_step, detail->curvature_speeds[i],
                                           core_row_speed(&rows[i].jacobian, a, b));
    }
    double slip = core_row_speed(&rows[CORE_TANGENT].jacobian, a, b) - detail->speed;
    uint32_t loaded = rows[1].impulse > rows[0].impulse;
    rows[CORE_TANGENT].target +=
        curvature_target(sub_step, time * core_slip_acceleration(manifold, loaded, a, b), slip);
}

static void aim_constraints(const CoreRigidIsland *island, int sub_step, double step)
{
    CORE_EACH_CONSTRAINT (island, i) {
        if (island->system->constraints.at[i].normal_count)
            aim_contact(island, i, sub_step);
        else
            aim_single_row(island, i, sub_step, step);
    }
}

static void aim_joints(const CoreRigidIsland *island, int sub_step)
{
    CoreSystem *system = island->system;
    const CoreTwist *guesses = system->guesses.at;
    CORE_EACH_FACTOR (system, factor) {
        if (sub_step >= FIRST_OF_THIS_TICK)
            core_joint_shortfall(island, factor, guesses, false);
        CORE_EACH_JOINT_ROW (system, factor, row) {
            if (sub_step < FIRST_OF_THIS_TICK)
                row->target = sub_step ? 0 : row->start_speed / 2;
            else
                row->target = (row->change +
                               core_row_speed(&row->jacobian, &guesses[row->a], &guesses[row->b])) *
                              (sub_step - 1) / 2;
        }
    }
}

/* A body that was free has had the last tick's forces already. */
static bool feels_forces(const CoreSystemBody *member, int sub_step)
{
    return sub_step >= FIRST_OF_THIS_TICK || !member->was_free;
}

/* A plain disc's path slows its spin by itself. */
static void accelerate(const CoreRigidIsland *island, int sub_step, double step)
{
    CoreSystem *system = island->system;
    double loss = island->world->scales.drag * step / 2;
    CORE_EACH_MEMBER (island, i) {
        CoreSystemBody *member = &system->bodies.at[i];
        CoreTwist velocity = system->previous.at[i] = system->velocities.at[i];
        CoreTwist change = core_twist_scale(member->acceleration, step);
        if (loss > 0)
            change = core_twist_scale(core_twist_add_scaled(change, velocity, -2 * loss),
                                      1 / (1 + loss));
        if (!(core_member_flags(island, i) & CORE_ORIENTED))
            change.angular = member->acceleration.angular * step;
        member->external = feels_forces(member, sub_step) ? change : (CoreTwist){{0, 0}, 0};
        system->velocities.at[i] = core_twist_add_scaled(velocity, member->external, 1);
    }
}

static void apply_table_friction(const CoreRigidIsland *island, int sub_step, double step)
{
    CoreSystem *system = island->system;
    double most = island->world->scales.table_deceleration * step;
    CORE_EACH_MEMBER (island, i) {
        CoreSystemBody *member = &system->bodies.at[i];
        if (!feels_forces(member, sub_step))
            continue;
        CoreTwist *velocity = &system->velocities.at[i];
        CoreTwist loss = core_table_loss(&island->world->paths.at[member->body], *velocity, most);
        *velocity = core_twist_sub(*velocity, loss);
        member->external = core_twist_sub(member->external, loss);
    }
    core_rigid_project(island, system->velocities.at);
}

/* Returns the work of gravity, springs and drag. */
static double take_sub_step(CoreRigidIsland *island, int sub_step, double step)
{
    CoreTwist *velocities = island->system->velocities.at;
    if (sub_step >= FIRST_OF_THIS_TICK)
        guess_last_velocities(island, sub_step);
    aim_constraints(island, sub_step, step);
    aim_joints(island, sub_step);
    accelerate(island, sub_step, step);
    double work = core_rigid_kinetic_energy(island, velocities) -
                  core_rigid_kinetic_energy(island, island->system->previous.at);
    if (island->is_heap)
        work += core_heap_accelerate(island->world, velocities, sub_step, step);
    core_rigid_project(island, velocities);
    if (core_island_converges(island) && !island->is_heap)
        core_rigid_scaled_warm_start(island, velocities);
    else
        core_rigid_warm_start(island, velocities);
    if (island->world->scales.table_deceleration > 0)
        apply_table_friction(island, sub_step, step);
    core_rigid_sweep(island, velocities);
    return work;
}

static bool shake_joints(CoreRigidIsland *island)
{
    CoreSystem *system = island->system;
    bool converged = true;
    for (int round = 0; round < MAX_SHAKE_ROUNDS; round++) {
        double largest = 0;
        CORE_EACH_FACTOR (system, factor) {
            double shortfall = core_joint_shake(island, factor, system->velocities.at, false);
            if (shortfall == CORE_NEVER)
                converged = false;
            else
                largest = core_max(largest, shortfall);
        }
        if (!system->constraints.count || island->kind != CORE_SMALL_ISLAND ||
            largest <= JOINT_DISTURBANCE * island->tolerance)
            break;
        core_rigid_sweep(island, system->velocities.at);
    }
    return converged;
}

bool core_rigid_solve_velocities(CoreRigidIsland *island)
{
    double last_length = island->last_length > 0 ? island->last_length : island->length;
    begin(island, last_length);
    if (island->is_heap)
        core_heap_begin(island->world, last_length, island->length);
    island->allowed_energy = core_rigid_total_energy(island);
    for (int sub_step = 0; sub_step < CORE_SUB_STEPS; sub_step++) {
        if (sub_step == FIRST_OF_THIS_TICK)
            change_step(island, island->length / last_length);
        double length = sub_step < FIRST_OF_THIS_TICK ? last_length : island->length;
        island->allowed_energy += take_sub_step(island, sub_step, length / CORE_SUB_STEPS);
    }
    return shake_joints(island);
}
