/* The rigid solver's inner loops. */
#include "solver/rigid/sweep.h"

#include "solver/heap/heap.h"
#include "solver/tuning.h"

/* Constraints swept for the cost of an impact. */
enum { CONSTRAINTS_PER_WORK = 16 };

/* A large island goes colour by colour, where constraints of one colour share no body. From
 * neighbour to neighbour, sweeps and warm starts would drive waves through a tall stack. */
void core_rigid_order(const CoreRigidIsland *island)
{
    CoreSystem *system = island->system;
    system->order.count = system->constraints.count;
    if (!system->constraints.count)
        return;
    uint32_t starts[CORE_RIGID_COLOURS + 1] = {0};
    CORE_EACH_MEMBER (island, i)
        system->bodies.at[i].colours = 0;
    CORE_EACH_CONSTRAINT (island, i) {
        uint64_t *a = &system->bodies.at[system->constraints.at[i].a].colours;
        uint64_t *b = &system->bodies.at[system->constraints.at[i].b].colours;
        int colour = island->kind == CORE_SMALL_ISLAND
                         ? 0
                         : __builtin_ctzll(~(*a | *b) | (uint64_t)1 << (CORE_RIGID_COLOURS - 1));
        *a |= (uint64_t)(system->constraints.at[i].a != 0) << colour;
        *b |= (uint64_t)(system->constraints.at[i].b != 0) << colour;
        system->details.at[i].colour = colour;
        starts[colour + 1]++;
    }
    for (int colour = 1; colour < CORE_RIGID_COLOURS; colour++)
        starts[colour] += starts[colour - 1];
    CORE_EACH_CONSTRAINT (island, i)
        system->order.at[starts[system->details.at[i].colour]++] = i;
}

static void apply_through_joints(const CoreSystem *system, const CoreConstraint *constraint,
                                 int row, double impulse, CoreTwist *velocities)
{
    if (constraint->rows[row].response == 0)
        return;
    CoreRange groups[2];
    core_system_groups(system, constraint->a, constraint->b, groups);
    const CoreTwist *response =
        &system->responses.at[constraint->first_response + row * constraint->response_count];
    for (int side = 0; side < 2; side++) {
        CoreTwist *velocity = &velocities[groups[side].first];
        for (uint32_t i = 0; i < groups[side].count; i++)
            velocity[i] = core_twist_add_scaled(velocity[i], *response++, impulse);
    }
}

CORE_INLINE void apply(const CoreSystem *system, const CoreConstraint *constraint, int row,
                       double impulse, CoreTwist *velocities)
{
    if (impulse == 0)
        return;
    if (constraint->response_count)
        apply_through_joints(system, constraint, row, impulse, velocities);
    else
        core_apply_impulse(&velocities[constraint->a], &velocities[constraint->b],
                           constraint->inverse_masses[0], constraint->inverse_masses[1],
                           &constraint->rows[row].jacobian, impulse);
}

/* How far a row's speed is above its target. */
CORE_INLINE double excess(const CoreConstraint *constraint, int row, const CoreTwist *velocities)
{
    return core_row_speed(&constraint->rows[row].jacobian, &velocities[constraint->a],
                          &velocities[constraint->b]) -
           constraint->rows[row].target;
}

/* Both at once: one at a time, a stack of boxes creeps. Returns the largest change of speed. */
CORE_INLINE double solve_normals(const CoreSystem *system, CoreConstraint *constraint,
                                 CoreTwist *velocities)
{
    CoreRow *rows = constraint->rows;
    double first = rows[0].response, second = rows[1].response, coupling = constraint->coupling;
    double speeds[2] = {excess(constraint, 0, velocities) - first * rows[0].impulse, 0};
    double impulses[2] = {first > 0 ? core_max(-speeds[0] / first, 0) : 0, 0};
    if (constraint->normal_count == 2) {
        speeds[0] -= coupling * rows[1].impulse;
        speeds[1] = excess(constraint, 1, velocities) - coupling * rows[0].impulse -
                    second * rows[1].impulse;
        core_solve_normals(first, coupling, second, speeds, impulses);
    }
    double changes[2];
    for (int row = 0; row < 2; row++) {
        changes[row] = impulses[row] - rows[row].impulse;
        rows[row].impulse = impulses[row];
        apply(system, constraint, row, changes[row], velocities);
    }
    return core_max(fabs(changes[0] * first + changes[1] * coupling),
                    fabs(changes[0] * coupling + changes[1] * second));
}

CORE_INLINE double solve_last_row(const CoreSystem *system, CoreConstraint *constraint,
                                  CoreTwist *velocities)
{
    CoreRow *row = &constraint->rows[CORE_TANGENT];
    const CoreRow *load = (constraint - constraint->load_offset)->rows;
    double limit = constraint->bound + constraint->friction * (load[0].impulse + load[1].impulse);
    double speed =
        excess(constraint, CORE_TANGENT, velocities) + constraint->softness * row->impulse;
    double impulse =
        core_clamp(row->impulse - speed / (row->response + constraint->softness), -limit, limit);
    double change = impulse - row->impulse;
    row->impulse = impulse;
    apply(system, constraint, CORE_TANGENT, change, velocities);
    return fabs(change) * row->response;
}

void core_rigid_project(const CoreRigidIsland *island, CoreTwist *velocities)
{
    CORE_EACH_FACTOR (island->system, factor)
        core_system_project(island->system, factor, velocities);
}

static void mend_loose_joints(const CoreRigidIsland *island, CoreTwist *velocities)
{
    if (island->loose_joints)
        core_rigid_project(island, velocities);
}

/* Returns the largest change of speed. */
CORE_INLINE double sweep_once(const CoreRigidIsland *island, CoreTwist *velocities,
                              bool normals_only)
{
    CoreSystem *system = island->system;
    double largest = 0;
    if (island->is_heap)
        largest = core_heap_sweep(island->world, velocities, normals_only);
    for (size_t i = 0; i < system->order.count; i++) {
        CoreConstraint *constraint = &system->constraints.at[system->order.at[i]];
        if (constraint->normal_count)
            largest = core_max(largest, solve_normals(system, constraint, velocities));
        if (!normals_only && constraint->rows[CORE_TANGENT].response > 0)
            largest = core_max(largest, solve_last_row(system, constraint, velocities));
    }
    mend_loose_joints(island, velocities);
    island->world->work += 1 + (system->order.count + system->responses.count / CORE_CONTACT_ROWS) /
                                   CONSTRAINTS_PER_WORK;
    return largest;
}

/* Short ticks carry on from each other's impulses. With all their sweeps, a jammed mechanism that
 * cannot converge would cost a hundred times as much. */
static uint32_t sweeps_in_tick(const CoreRigidIsland *island, uint32_t sweeps)
{
    uint32_t share = island->level > 0 ? sweeps >> island->level : sweeps;
    return (uint32_t)core_max(share, core_min(sweeps, 2 * CORE_MIN_CG_SWEEPS));
}

void core_rigid_sweep_normals(const CoreRigidIsland *island, CoreTwist *velocities,
                              uint32_t max_sweeps)
{
    for (uint32_t done = 0, most = sweeps_in_tick(island, max_sweeps); done < most; done++)
        if (sweep_once(island, velocities, true) <= island->tolerance)
            return;
}

/* Turns each row's `changes` from its impulse before a sweep into the change, and returns the sum
 * of their squares. */
static double measure_changes(const CoreRigidIsland *island)
{
    double squares = island->is_heap ? core_heap_measure_changes(island->world) : 0;
    CORE_EACH_CONSTRAINT (island, i) {
        double *changes = island->system->details.at[i].changes;
        for (int row = 0; row < CORE_CONTACT_ROWS; row++) {
            changes[row] = island->system->constraints.at[i].rows[row].impulse - changes[row];
            squares += changes[row] * changes[row];
        }
    }
    return squares;
}

/* Carries the impulses on in the direction in which they have been changing. */
static void step_along_direction(const CoreRigidIsland *island, double factor,
                                 CoreTwist *velocities)
{
    if (island->is_heap)
        core_heap_step_along_direction(island->world, velocities, factor);
    CORE_EACH_CONSTRAINT (island, i) {
        CoreConstraint *constraint = &island->system->constraints.at[i];
        CoreConstraintDetail *detail = &island->system->details.at[i];
        for (int row = 0; row < CORE_CONTACT_ROWS; row++) {
            double step = factor * detail->directions[row];
            detail->directions[row] = step + detail->changes[row];
            constraint->rows[row].impulse += step;
            apply(island->system, constraint, row, step, velocities);
        }
    }
    mend_loose_joints(island, velocities);
}

/* Gauss-Seidel, sped up by nonlinear conjugate gradients. It ends on a plain sweep, which clamps
 * the impulses. */
void core_rigid_sweep(CoreRigidIsland *island, CoreTwist *velocities)
{
    double last_squares = 0;
    uint32_t most = sweeps_in_tick(island, island->sweeps);
    if (island->is_heap && core_island_converges(island))
        core_heap_start_gradients(island->world);
    for (uint32_t done = 1;; done++) {
        for (uint32_t i = 0; core_island_converges(island) && i < island->system->constraints.count;
             i++)
            for (int row = 0; row < CORE_CONTACT_ROWS; row++)
                island->system->details.at[i].changes[row] =
                    island->system->constraints.at[i].rows[row].impulse;
        island->residual = sweep_once(island, velocities, false);
        if (island->residual <= island->tolerance || done >= most)
            return;
        if (!core_island_converges(island))
            continue;
        double squares = measure_changes(island);
        step_along_direction(island, squares < last_squares ? squares / last_squares : 0,
                             velocities);
        last_squares = squares;
    }
}

void core_rigid_warm_start(const CoreRigidIsland *island, CoreTwist *velocities)
{
    CoreSystem *system = island->system;
    for (size_t i = 0; i < system->order.count; i++) {
        const CoreConstraint *constraint = &system->constraints.at[system->order.at[i]];
        for (int row = 0; row < CORE_CONTACT_ROWS; row++)
            apply(system, constraint, row, constraint->rows[row].impulse, velocities);
    }
    mend_loose_joints(island, velocities);
}

void core_rigid_scaled_warm_start(const CoreRigidIsland *island, CoreTwist *velocities)
{
    const CoreSystem *system = island->system;
    CoreTwist *before = system->spare.at;
    double gain = 0, stiffness = 0;
    if (!system->constraints.count)
        return;
    CORE_EACH_MEMBER (island, i)
        before[i] = velocities[i];
    CORE_EACH_CONSTRAINT (island, i)
        for (int row = 0; row < CORE_CONTACT_ROWS; row++)
            gain -= system->constraints.at[i].rows[row].impulse *
                    excess(&system->constraints.at[i], row, before);
    core_rigid_warm_start(island, velocities);
    CORE_EACH_MEMBER (island, i) {
        CoreTwist change = core_twist_sub(velocities[i], before[i]);
        stiffness += core_mass_product(system->bodies.at[i].inverse_mass, change, change);
    }
    if (!(gain < stiffness) || stiffness == 0)
        return;
    double factor = core_max(gain / stiffness, 0);
    CORE_EACH_MEMBER (island, i)
        velocities[i] =
            core_twist_add_scaled(before[i], core_twist_sub(velocities[i], before[i]), factor);
    CORE_EACH_CONSTRAINT (island, i)
        for (int row = 0; row < CORE_CONTACT_ROWS; row++)
            system->constraints.at[i].rows[row].impulse *= factor;
}
