/* Solves one group of islands for a tick: velocities, then positions. */
#include "solver/solver.h"

#include "solver/grab-force.h"
#include "solver/resting.h"
#include "solver/rows.h"
#include "solver/sweep.h"
#include "solver/tuning.h"
#include "state/weight.h"

enum {
    /* Rows swept for the cost of an impact. */
    ROWS_PER_WORK = 64,
};

typedef struct {
    CaromWorld *world;
    const CoreSweeps *sweeps;
    CoreRowRange rows;
    const uint32_t *solver_bodies, *solver_bodies_end;
    CoreVelocity *velocities;
    /* What the velocities would be without the contacts' impulses. */
    CoreVelocity *free_velocities;
    double step, tolerance;
    double residual; /* The largest change of speed in the last sweep. */
    uint64_t sweep_count;
    bool held; /* A hand pushes it, and may let go at any moment. */
} Group;

static double lanes_sum(const CoreLanes *lanes)
{
    return ((*lanes)[0] + (*lanes)[1]) + ((*lanes)[2] + (*lanes)[3]);
}

static CaromVec accelerated(const Group *group, const CoreSolverBody *solver_body,
                            CaromVec velocity)
{
    const CaromWorld *world = group->world;
    if (solver_body->body == world->grabbed)
        return core_grab_pull(world, velocity, group->step);
    double step = group->step * solver_body->share;
    CaromVec weight = core_weight(world, solver_body->body);
    if (world->scales.drag == 0)
        return vec_add_scaled(velocity, weight, step);
    double loss = world->scales.drag * step / 2;
    return vec_scale(vec_add_scaled(vec_scale(velocity, 1 - loss), weight, step), 1 / (1 + loss));
}

/* Adds a sub-step of acceleration, and the last sub-step's impulses again as a warm start. */
static void accelerate(const Group *group)
{
    const CoreSolverBody *solver_bodies = group->world->solver.bodies.at;
    for (const uint32_t *solver_body = group->solver_bodies; solver_body < group->solver_bodies_end;
         solver_body++) {
        CoreVelocity *velocity = &group->velocities[*solver_body],
                     *base = &group->free_velocities[*solver_body];
        CaromVec next =
            accelerated(group, &solver_bodies[*solver_body], vec(velocity->x, velocity->y));
        CoreLanes impulse_part = velocity->all - base->all;
        CoreLanes start = {next.x, next.y, velocity->rim_speed, velocity->inverse_mass};
        base->all = start;
        velocity->all = start + impulse_part;
    }
}

static void apply_table_friction(const Group *group)
{
    const CaromWorld *world = group->world;
    for (const uint32_t *solver_body = group->solver_bodies; solver_body < group->solver_bodies_end;
         solver_body++) {
        CoreVelocity *velocity = &group->velocities[*solver_body];
        double maximum = world->scales.table_deceleration * group->step *
                         world->solver.bodies.at[*solver_body].share;
        CaromVec loss = core_limit(vec(velocity->x, velocity->y), maximum);
        CoreLanes change = {loss.x, loss.y, 0, 0};
        velocity->all -= change;
        group->free_velocities[*solver_body].all -= change;
    }
}

/* After a huge impulse a full warm start would fling bodies apart, so it is scaled by the factor
 * that leaves least kinetic energy. */
static void scale_warm_start(const Group *group)
{
    double gain = 0, stiffness = 0;
    for (const uint32_t *solver_body = group->solver_bodies; solver_body < group->solver_bodies_end;
         solver_body++) {
        const CoreVelocity *base = &group->free_velocities[*solver_body];
        CoreLanes impulse_part = group->velocities[*solver_body].all - base->all;
        CoreLanes momentum = impulse_part * (CoreLanes){1, 1, 0.5, 0} / base->inverse_mass;
        CoreLanes work = momentum * base->all, square = momentum * impulse_part;
        gain -= lanes_sum(&work);
        stiffness += lanes_sum(&square);
    }
    for (const CoreRows *rows = group->rows.begin; rows < group->rows.end; rows++) {
        CoreLanes work = rows->normal_impulse * rows->target;
        gain += lanes_sum(&work);
    }
    if (!(gain < stiffness) || stiffness == 0)
        return;
    double factor = core_max(gain / stiffness, 0);
    for (const uint32_t *solver_body = group->solver_bodies; solver_body < group->solver_bodies_end;
         solver_body++) {
        CoreLanes base = group->free_velocities[*solver_body].all;
        group->velocities[*solver_body].all =
            base + (group->velocities[*solver_body].all - base) * factor;
    }
    for (CoreRows *rows = group->rows.begin; rows < group->rows.end; rows++) {
        rows->normal_impulse *= factor;
        rows->friction_impulse *= factor;
        rows->rolling_impulse[0] *= factor;
        rows->rolling_impulse[1] *= factor;
    }
}

/* Returns the sum of the squared changes since `before`, and leaves the changes there. */
static double measure_changes(const Group *group)
{
    CoreCgState *cg = group->world->solver.cg_states.at;
    CoreLanes squares = {0};
    for (const CoreRows *rows = group->rows.begin; rows < group->rows.end; rows++, cg++) {
        cg->before[0] = rows->normal_impulse - cg->before[0];
        cg->before[1] = rows->friction_impulse - cg->before[1];
        squares += cg->before[0] * cg->before[0] + cg->before[1] * cg->before[1];
    }
    return lanes_sum(&squares);
}

/* The conjugate gradient step: moves the impulses on in the direction in which they have been
 * changing. */
static void step_along_direction(const Group *group, double factor)
{
    CoreCgState *cg = group->world->solver.cg_states.at;
    for (CoreRows *rows = group->rows.begin; rows < group->rows.end; rows++, cg++) {
        CoreLanes normal_impulse = rows->normal_impulse, friction_impulse = rows->friction_impulse;
        rows->normal_impulse = cg->direction[0] * factor;
        rows->friction_impulse = cg->direction[1] * factor;
        cg->direction[0] = rows->normal_impulse + cg->before[0];
        cg->direction[1] = rows->friction_impulse + cg->before[1];
        group->sweeps->warm_start((CoreRowRange){rows, rows + 1, 0}, group->velocities);
        rows->normal_impulse += normal_impulse;
        rows->friction_impulse += friction_impulse;
    }
}

/* Nonlinear conjugate gradients, ending on a plain sweep. */
static void sweep_with_cg(Group *group, uint32_t maximum)
{
    CoreCgState *cg_states = group->world->solver.cg_states.at;
    size_t count = group->rows.end - group->rows.begin;
    double last_squares = 0;
    for (uint32_t done = 1;; done++) {
        for (size_t i = 0; i < count; i++) {
            cg_states[i].before[0] = group->rows.begin[i].normal_impulse;
            cg_states[i].before[1] = group->rows.begin[i].friction_impulse;
        }
        group->sweep_count++;
        group->residual = group->sweeps->sweep(group->rows, group->velocities);
        if (group->residual <= group->tolerance || done == maximum)
            return;
        double squares = measure_changes(group);
        if (squares < last_squares) {
            step_along_direction(group, squares / last_squares);
        } else {
            for (size_t i = 0; i < count; i++) {
                cg_states[i].direction[0] = cg_states[i].before[0];
                cg_states[i].direction[1] = cg_states[i].before[1];
            }
        }
        last_squares = squares;
    }
}

static void sweep_repeatedly(Group *group, double (*sweep)(CoreRowRange, CoreVelocity *),
                             CoreVelocity *velocities, uint32_t maximum)
{
    for (uint32_t done = 0; done < maximum; done++) {
        group->sweep_count++;
        group->residual = sweep(group->rows, velocities);
        if (group->residual <= group->tolerance)
            return;
    }
}

static void copy_velocities(const Group *group, CoreVelocity *copies)
{
    for (const uint32_t *solver_body = group->solver_bodies; solver_body < group->solver_bodies_end;
         solver_body++)
        copies[*solver_body] = group->velocities[*solver_body];
}

/* From the last sub-step, which is past any impact that the first ones absorbed. */
static void store_accelerations(const Group *group, const CoreVelocity *before)
{
    CaromWorld *world = group->world;
    for (const uint32_t *solver_body = group->solver_bodies; solver_body < group->solver_bodies_end;
         solver_body++) {
        const CoreSolverBody *member = &world->solver.bodies.at[*solver_body];
        CoreLanes rate = (group->velocities[*solver_body].all - before[*solver_body].all) /
                         (group->step * member->share);
        const CoreVelocity *velocity = &group->velocities[*solver_body];
        if (!core_stops_within(world, vec(velocity->x, velocity->y), vec(rate[0], rate[1]),
                               world->scales.tick))
            core_store_acceleration(world, member->body, vec(rate[0], rate[1]), rate[2]);
    }
}

static void solve_velocities(Group *group, uint32_t sweeps)
{
    bool use_cg = sweeps >= CORE_MIN_CG_SWEEPS;
    int sub_steps = group->world->solver.sub_steps;
    CoreVelocity *before = group->world->solver.path_velocities.at; /* Not yet in use. */
    copy_velocities(group, group->free_velocities);
    for (int sub_step = 0; sub_step < sub_steps; sub_step++) {
        if (sub_step == sub_steps - 1)
            copy_velocities(group, before);
        accelerate(group);
        if (sub_step == 0)
            group->sweeps->warm_start(group->rows, group->velocities);
        if (use_cg)
            scale_warm_start(group);
        if (group->world->scales.table_deceleration > 0)
            apply_table_friction(group);
        if (use_cg)
            sweep_with_cg(group, sweeps);
        else
            sweep_repeatedly(group, group->sweeps->sweep, group->velocities, sweeps);
    }
    if (!group->held)
        store_accelerations(group, before);
}

/* Overlap is removed by path velocities alone, so it adds no kinetic energy. They start from the
 * last sub-step's velocity: the mean, against outdated normals, would add energy. */
static void solve_positions(Group *group, uint32_t sweeps)
{
    CoreVelocity *paths = group->world->solver.path_velocities.at;
    copy_velocities(group, paths);
    group->sweeps->warm_start_positions(group->rows, paths);
    sweep_repeatedly(group, group->sweeps->sweep_positions, paths, sweeps);
}

void core_solve(CaromWorld *world, CoreIsland *island)
{
    const CoreScales *scales = &world->scales;
    const uint32_t *solver_bodies = &world->solver.body_order.at[island->first_body];
    double speed = scales->gravity > 0 ? scales->gravity * scales->tick : scales->slow_speed;
    Group group = {
        .world = world,
        .sweeps = core_sweeps(world),
        .rows = core_rows_pack(world, island),
        .solver_bodies = solver_bodies,
        .solver_bodies_end = solver_bodies + island->body_count,
        .velocities = world->solver.velocities.at,
        .free_velocities = world->solver.free_velocities.at,
        .step = scales->tick / CORE_SUB_STEPS,
        .tolerance = core_sweep_tolerance(speed),
    };
    for (const uint32_t *member = solver_bodies; world->grabbed && member < group.solver_bodies_end;
         member++)
        group.held |= world->solver.bodies.at[*member].body == world->grabbed;
    double rows = island->group ? core_max(island->row_count, 1) : CORE_NEVER;
    solve_velocities(&group, (uint32_t)core_max(CORE_ROW_BUDGET / rows, 1));
    island->residual = group.residual;
    if (world->pile.active && group.residual > group.tolerance)
        world->pile.unconverged_rows += island->row_count;
    solve_positions(&group,
                    (uint32_t)core_clamp(CORE_POSITION_ROW_BUDGET / rows, CORE_MIN_POSITION_SWEEPS,
                                         CORE_MAX_POSITION_SWEEPS));
    core_rows_unpack(world, group.rows);
    world->work +=
        group.sweep_count * (group.rows.end - group.rows.begin) * CORE_LANES / ROWS_PER_WORK;
}
