/* Numbers the bodies of a system, and solves each mechanism by L D L^T in envelope storage. */
#include "mechanism/system.h"

#include "mechanism/order.h"
#include "state/joint.h"
#include "state/polygon.h"

/* For a mechanism that gives way. */
#define SOFT_REGULARISATION 1e-3
/* A pivot that has shrunk to this share is rounding error. */
#define LOST_PIVOT 1e-14
/* Joints hold a row fast if they leave it less than this share of its response. */
#define HELD_RESPONSE 1e-9

/* Products of a factorisation that cost as much as an impact. */
enum { PRODUCTS_PER_WORK = 256 };

bool core_system_clear(CaromWorld *world)
{
    CoreSystem *system = &world->system;
    if (!core_mechanisms_update(world) || !CORE_RESERVE(system->bodies, 1) ||
        !CORE_RESERVE(system->factors, 1))
        return false;
    CorePose origin = core_fixed_pose(vec(0, 0));
    if (!system->bodies.count) /* The ground never changes. */
        system->bodies.at[0] = (CoreSystemBody){.pose = origin, .next_pose = origin};
    system->bodies.count = 1;
    system->factors.count = system->joint_rows.count = system->lowers.count = 0;
    return true;
}

bool core_system_add(CaromWorld *world, uint32_t body)
{
    if (core_system_has(world, body))
        return true;
    CoreSystem *system = &world->system;
    /* The flags spare an impact of free bodies a cache miss. */
    uint32_t index =
        world->paths.at[body].flags & CORE_JOINTED ? world->rigid_states.at[body].mechanism : 0;
    CoreMechanism *mechanism = index ? &world->mechanisms.at[index] : NULL;
    CoreRange group = {system->bodies.count, mechanism ? mechanism->body_count : 1};
    if (!CORE_RESERVE(system->bodies, group.first + group.count))
        return false;
    if (mechanism) {
        CoreRange rows = {system->joint_rows.count, mechanism->row_count};
        if (!CORE_RESERVE(system->factors, system->factors.count + 1) ||
            !CORE_RESERVE(system->joint_rows, rows.first + rows.count) ||
            !CORE_RESERVE(system->lowers, system->lowers.count + mechanism->factor_size + 1))
            return false;
        system->factors.at[system->factors.count++] = (CoreFactor){mechanism, group, rows, false};
        system->joint_rows.at[rows.first].lower = system->lowers.count;
        system->joint_rows.count += rows.count;
        system->lowers.count += mechanism->factor_size;
    }
    for (uint32_t i = 0; i < group.count; i++) {
        CoreSystemBody *added = &system->bodies.at[system->bodies.count];
        added->body = mechanism ? world->mechanism_bodies.at[mechanism->first_body + i] : body;
        added->group = group;
        added->keeps_path = false;
        added->factor = mechanism ? system->factors.count : 0;
        world->bodies.at[added->body].solver_body = system->bodies.count++;
    }
    return true;
}

bool core_system_reserve(CaromWorld *world)
{
    CoreSystem *system = &world->system;
    size_t count = system->bodies.count;
    if (!CORE_RESERVE(system->velocities, count) || !CORE_RESERVE(system->previous, count) ||
        !CORE_RESERVE(system->guesses, count) || !CORE_RESERVE(system->spare, count))
        return false;
    system->velocities.at[0] = system->previous.at[0] = system->guesses.at[0] =
        system->spare.at[0] = (CoreTwist){{0, 0}, 0};
    return true;
}

void core_system_load(CaromWorld *world)
{
    for (size_t i = 1; i < world->system.bodies.count; i++) {
        CoreSystemBody *loaded = &world->system.bodies.at[i];
        core_path_restart_pose(world, loaded->body);
        loaded->pose = core_pose(world, loaded->body);
        loaded->inverse_mass = (CoreInverseMass){world->bodies.at[loaded->body].inverse_mass,
                                                 world->shapes.at[loaded->body].inverse_inertia};
    }
}

static void measure_rows(CaromWorld *world, const CoreFactor *factor)
{
    CoreSystem *system = &world->system;
    CoreJointRow *rows = &system->joint_rows.at[factor->rows.first];
    uint32_t lower = rows->lower, count = 0;
    for (uint32_t place = 0; place < factor->mechanism->joint_count; place++) {
        const CoreJoint *joint = core_factor_joint(world, factor, place);
        uint32_t a = core_system_index(world, joint->bodies[0]);
        uint32_t b = core_system_index(world, joint->bodies[1]);
        double errors[CORE_MAX_JOINT_ROWS];
        CoreJacobian jacobians[CORE_MAX_JOINT_ROWS];
        core_joint_errors(world, joint, &system->bodies.at[a].pose, &system->bodies.at[b].pose,
                          errors, jacobians);
        for (uint32_t i = 0; i < core_joint_row_count(joint->def.kind); i++, count++) {
            rows[count] = (CoreJointRow){.a = a,
                                         .b = b,
                                         .first_column = joint->first_column,
                                         .lower = lower,
                                         .jacobian = jacobians[i],
                                         .error = errors[i]};
            lower += count - joint->first_column;
        }
    }
}

/* An entry of J M^-1 J^T: the sum over the bodies that two rows share. */
static double matrix_entry(const CoreSystem *system, const CoreJointRow *row,
                           const CoreJointRow *column)
{
    const CoreJacobian *p = &row->jacobian, *q = &column->jacobian;
    CoreInverseMass a = system->bodies.at[row->a].inverse_mass;
    CoreInverseMass b = system->bodies.at[row->b].inverse_mass;
    double along = vec_dot(p->axis, q->axis), sum = 0;
    if (row->a == column->a)
        sum += a.linear * along + a.angular * p->lever_a * q->lever_a;
    if (row->a == column->b)
        sum -= a.linear * along + a.angular * p->lever_a * q->lever_b;
    if (row->b == column->a)
        sum -= b.linear * along + b.angular * p->lever_b * q->lever_a;
    if (row->b == column->b)
        sum += b.linear * along + b.angular * p->lever_b * q->lever_b;
    return sum;
}

void core_system_factor(CaromWorld *world, CoreFactor *factor, bool soft)
{
    CoreSystem *system = &world->system;
    CoreJointRow *rows = &system->joint_rows.at[factor->rows.first];
    uint64_t products = 0;
    measure_rows(world, factor);
    factor->soft = soft;
    for (uint32_t i = 0; i < factor->rows.count; i++) {
        uint32_t first = rows[i].first_column;
        double *lower = &system->lowers.at[rows[i].lower];
        for (uint32_t j = first; j < i; j++) {
            const double *above = &system->lowers.at[rows[j].lower];
            uint32_t start = rows[j].first_column;
            double entry = matrix_entry(system, &rows[i], &rows[j]);
            for (uint32_t k = first > start ? first : start; k < j; k++, products++)
                entry -= lower[k - first] * above[k - start];
            lower[j - first] = entry;
        }
        double diagonal = matrix_entry(system, &rows[i], &rows[i]);
        double pivot = diagonal * (1 + (soft ? SOFT_REGULARISATION : CORE_REGULARISATION));
        for (uint32_t j = first; j < i; j++) {
            double scaled = lower[j - first] * rows[j].inverse_pivot;
            pivot -= scaled * lower[j - first];
            lower[j - first] = scaled;
        }
        rows[i].inverse_pivot = pivot > LOST_PIVOT * diagonal ? 1 / pivot : 0;
    }
    world->work += products / PRODUCTS_PER_WORK;
}

/* Each row waits for its neighbour's part, which so goes by a variable and not through memory. */
void core_system_solve(CoreSystem *system, const CoreFactor *factor, CoreTwist *velocities)
{
    CoreJointRow *rows = &system->joint_rows.at[factor->rows.first];
    double last = 0;
    for (uint32_t i = 0; i < factor->rows.count; i++) {
        const double *lower = &system->lowers.at[rows[i].lower];
        double change = rows[i].change;
        for (uint32_t j = rows[i].first_column; j + 1 < i; j++)
            change -= *lower++ * rows[j].change;
        rows[i].change = last = rows[i].first_column < i ? change - *lower * last : change;
    }
    for (uint32_t i = 0; i < factor->rows.count; i++)
        rows[i].change *= rows[i].inverse_pivot;
    last = 0;
    for (uint32_t i = factor->rows.count; i-- > 0;) {
        const double *lower = &system->lowers.at[rows[i].lower];
        double impulse = rows[i].change -= last;
        for (uint32_t j = rows[i].first_column; j + 1 < i; j++)
            rows[j].change -= *lower++ * impulse;
        last = rows[i].first_column < i ? *lower * impulse : 0;
        rows[i].impulse += impulse;
        core_system_apply(system, velocities, rows[i].a, rows[i].b, &rows[i].jacobian, impulse);
    }
}

void core_system_project(CoreSystem *system, const CoreFactor *factor, CoreTwist *velocities)
{
    CORE_EACH_JOINT_ROW (system, factor, row)
        row->change =
            row->target - core_row_speed(&row->jacobian, &velocities[row->a], &velocities[row->b]);
    core_system_solve(system, factor, velocities);
}

void core_system_absorb(CoreSystem *system, uint32_t body, CoreTwist *velocities)
{
    if (!system->bodies.at[body].factor)
        return;
    const CoreFactor *factor = &system->factors.at[system->bodies.at[body].factor - 1];
    /* The second pass takes up what regularisation left. */
    for (int pass = 0; pass < 2; pass++) {
        CORE_EACH_JOINT_ROW (system, factor, row)
            row->change = -core_row_speed(&row->jacobian, &velocities[row->a], &velocities[row->b]);
        core_system_solve(system, factor, velocities);
    }
}

void core_system_respond(CoreSystem *system, uint32_t a, uint32_t b, const CoreJacobian *row)
{
    CoreRange groups[2];
    core_system_groups(system, a, b, groups);
    for (int side = 0; side < 2; side++)
        for (uint32_t i = 0; i < groups[side].count; i++)
            system->spare.at[groups[side].first + i] = (CoreTwist){{0, 0}, 0};
    core_system_apply(system, system->spare.at, a, b, row, 1);
    for (int side = 0; side < 2 && groups[side].count; side++)
        core_system_absorb(system, groups[side].first, system->spare.at);
}

bool core_system_holds_row(const CoreSystem *system, uint32_t a, uint32_t b,
                           const CoreJacobian *row)
{
    double direct = core_direct_response(system->bodies.at[a].inverse_mass,
                                         system->bodies.at[b].inverse_mass, row, row);
    return core_system_response(system, a, b, row) <= HELD_RESPONSE * direct;
}
