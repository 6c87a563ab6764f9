#include "solver/solver.h"

#include "solver/grab-force.h"
#include "solver/rows.h"
#include "solver/sweep.h"
#include "solver/tuning.h"

/* A sweep has converged once it changes no speed by this share of what a sub-step adds. */
#define CONVERGED 1e-5

enum {
    MOST_PATH_SWEEPS = 1000,
    /* Conjugate gradients and a scaled warm start need this many sweeps; with fewer they harm. */
    CAREFUL_SWEEPS = 8,
    /* Row visits that cost as much as an impact. */
    ROWS_PER_WORK = 64,
};

typedef struct {
    CaromWorld *world;
    const CoreSweeps *sweeps;
    CoreRowRange rows;
    const uint32_t *seats, *seats_end;
    CoreVelocity *velocities;
    CoreVelocity *bases; /* What the velocities would be without the contacts' impulses. */
    double step, tolerance;
} Group;

static double lanes_sum(const CoreLanes *lanes)
{
    return ((*lanes)[0] + (*lanes)[1]) + ((*lanes)[2] + (*lanes)[3]);
}

static void count_sweep(const Group *group)
{
    group->world->work += (group->rows.end - group->rows.begin) * CORE_LANES / ROWS_PER_WORK;
}

static CaromVec accelerated(const Group *group, const CoreSeat *seat, CaromVec velocity)
{
    const CaromWorld *world = group->world;
    if (seat->body == world->grabbed)
        return core_grab_pull(world, velocity, group->step);
    double step = group->step * seat->share;
    if (world->scales.drag == 0)
        return vec_add_scaled(velocity, world->settings.gravity, step);
    double loss = world->scales.drag * step / 2;
    return vec_scale(vec_add_scaled(vec_scale(velocity, 1 - loss), world->settings.gravity, step),
                     1 / (1 + loss));
}

/* Adds a sub-step of acceleration, and the last sub-step's impulses again as a warm start. */
static void accelerate(const Group *group)
{
    const CoreSeat *seats = group->world->solver.seats.at;
    for (const uint32_t *seat = group->seats; seat < group->seats_end; seat++) {
        CoreVelocity *velocity = &group->velocities[*seat], *base = &group->bases[*seat];
        CaromVec next = accelerated(group, &seats[*seat], vec(velocity->x, velocity->y));
        CoreLanes kick = velocity->all - base->all;
        CoreLanes start = {next.x, next.y, velocity->rim, velocity->inverse_mass};
        base->all = start;
        velocity->all = start + kick;
    }
}

static void rub_on_cloth(const Group *group)
{
    const CaromWorld *world = group->world;
    for (const uint32_t *seat = group->seats; seat < group->seats_end; seat++) {
        CoreVelocity *velocity = &group->velocities[*seat];
        double most = world->scales.cloth * group->step * world->solver.seats.at[*seat].share;
        CaromVec loss = core_limit(vec(velocity->x, velocity->y), most);
        CoreLanes change = {loss.x, loss.y, 0, 0};
        velocity->all -= change;
        group->bases[*seat].all -= change;
    }
}

/* After a huge impulse a full warm start would fling bodies apart, so it is scaled by the factor
 * that leaves least kinetic energy. */
static void scale_warm_start(const Group *group)
{
    double gain = 0, stiffness = 0;
    for (const uint32_t *seat = group->seats; seat < group->seats_end; seat++) {
        const CoreVelocity *base = &group->bases[*seat];
        CoreLanes kick = group->velocities[*seat].all - base->all;
        CoreLanes momentum = kick * (CoreLanes){1, 1, 0.5, 0} / base->inverse_mass;
        CoreLanes work = momentum * base->all, square = momentum * kick;
        gain -= lanes_sum(&work);
        stiffness += lanes_sum(&square);
    }
    for (const CoreRows *rows = group->rows.begin; rows < group->rows.end; rows++) {
        CoreLanes work = rows->load * rows->target;
        gain += lanes_sum(&work);
    }
    if (!(gain < stiffness) || stiffness == 0)
        return;
    double factor = core_max(gain / stiffness, 0);
    for (const uint32_t *seat = group->seats; seat < group->seats_end; seat++) {
        CoreLanes base = group->bases[*seat].all;
        group->velocities[*seat].all = base + (group->velocities[*seat].all - base) * factor;
    }
    for (CoreRows *rows = group->rows.begin; rows < group->rows.end; rows++) {
        rows->load *= factor;
        rows->grip *= factor;
        rows->roll[0] *= factor;
        rows->roll[1] *= factor;
    }
}

/* Returns the sum of the squared changes since `before`, and leaves the changes there. */
static double measure_changes(const Group *group)
{
    CoreTrend *trend = group->world->solver.trends.at;
    CoreLanes squares = {0};
    for (const CoreRows *rows = group->rows.begin; rows < group->rows.end; rows++, trend++) {
        trend->before[0] = rows->load - trend->before[0];
        trend->before[1] = rows->grip - trend->before[1];
        squares += trend->before[0] * trend->before[0] + trend->before[1] * trend->before[1];
    }
    return lanes_sum(&squares);
}

/* Carries the impulses on in the direction in which they have been changing. */
static void follow_trend(const Group *group, double factor)
{
    CoreTrend *trend = group->world->solver.trends.at;
    for (CoreRows *rows = group->rows.begin; rows < group->rows.end; rows++, trend++) {
        CoreLanes load = rows->load, grip = rows->grip;
        rows->load = trend->direction[0] * factor;
        rows->grip = trend->direction[1] * factor;
        trend->direction[0] = rows->load + trend->before[0];
        trend->direction[1] = rows->grip + trend->before[1];
        group->sweeps->warm((CoreRowRange){rows, rows + 1, 0}, group->velocities);
        rows->load += load;
        rows->grip += grip;
    }
}

/* Nonlinear conjugate gradients, ending on a plain sweep. */
static void sweep_with_trend(const Group *group, uint32_t most)
{
    CoreTrend *trends = group->world->solver.trends.at;
    size_t count = group->rows.end - group->rows.begin;
    double last_squares = 0;
    for (uint32_t done = 1;; done++) {
        for (size_t i = 0; i < count; i++) {
            trends[i].before[0] = group->rows.begin[i].load;
            trends[i].before[1] = group->rows.begin[i].grip;
        }
        count_sweep(group);
        if (group->sweeps->sweep(group->rows, group->velocities) <= group->tolerance ||
            done == most)
            return;
        double squares = measure_changes(group);
        if (squares < last_squares) {
            follow_trend(group, squares / last_squares);
        } else {
            for (size_t i = 0; i < count; i++) {
                trends[i].direction[0] = trends[i].before[0];
                trends[i].direction[1] = trends[i].before[1];
            }
        }
        last_squares = squares;
    }
}

static void sweep_plainly(const Group *group, double (*sweep)(CoreRowRange, CoreVelocity *),
                          CoreVelocity *velocities, uint32_t most)
{
    for (uint32_t done = 0; done < most; done++) {
        count_sweep(group);
        if (sweep(group->rows, velocities) <= group->tolerance)
            return;
    }
}

static void solve_velocities(const Group *group, uint32_t sweeps)
{
    bool careful = sweeps >= CAREFUL_SWEEPS;
    for (const uint32_t *seat = group->seats; seat < group->seats_end; seat++)
        group->bases[*seat] = group->velocities[*seat];
    for (int sub_step = 0; sub_step < CORE_SUB_STEPS; sub_step++) {
        accelerate(group);
        if (sub_step == 0)
            group->sweeps->warm(group->rows, group->velocities);
        if (careful)
            scale_warm_start(group);
        if (group->world->scales.cloth > 0)
            rub_on_cloth(group);
        if (careful)
            sweep_with_trend(group, sweeps);
        else
            sweep_plainly(group, group->sweeps->sweep, group->velocities, sweeps);
    }
}

/* Overlap is removed from the paths alone, so it adds no kinetic energy. They start from the last
 * sub-step's velocity: the mean, against stale normals, would pump energy in. */
static void solve_paths(const Group *group, uint32_t sweeps)
{
    CoreVelocity *paths = group->world->solver.path_velocities.at;
    for (const uint32_t *seat = group->seats; seat < group->seats_end; seat++)
        paths[*seat] = group->velocities[*seat];
    group->sweeps->warm_paths(group->rows, paths);
    sweep_plainly(group, group->sweeps->sweep_paths, paths, sweeps);
}

void core_solve(CaromWorld *world, const CoreIsland *island)
{
    const CoreScales *scales = &world->scales;
    const uint32_t *seats = &world->solver.seat_order.at[island->first_seat];
    double speed = scales->gravity > 0 ? scales->gravity * scales->tick : scales->slow;
    Group group = {
        .world = world,
        .sweeps = core_sweeps(world),
        .rows = core_rows_pack(world, island),
        .seats = seats,
        .seats_end = seats + island->seat_count,
        .velocities = world->solver.velocities.at,
        .bases = world->solver.bases.at,
        .step = scales->tick / CORE_SUB_STEPS,
        .tolerance = CONVERGED * speed / CORE_SUB_STEPS,
    };
    double rows = island->group ? core_max(island->row_count, 1) : CORE_NEVER;
    solve_velocities(&group, (uint32_t)core_max(CORE_ROW_BUDGET / rows, 1));
    solve_paths(&group, (uint32_t)core_clamp(CORE_PATH_ROW_BUDGET / rows, CORE_LEAST_PATH_SWEEPS,
                                             MOST_PATH_SWEEPS));
    core_rows_unpack(world, group.rows);
}
