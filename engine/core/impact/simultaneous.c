/* Accelerated projected gradient descent. Unlike Gauss-Seidel it treats all rows alike, so a
 * symmetric scene gets a symmetric answer however soon it stops. */
#include "impact/simultaneous.h"

#include "impact/ties.h"
#include "mechanism/system.h"
#include "state/shape-pair.h"

#include <string.h>

/* It has converged once no speed is out by this share of the fastest. */
#define CONVERGED 1e-14

enum {
    /* A wedge of one degree takes about 2,000. */
    MAX_ITERATIONS = 4000,
    /* Iterations times rows and bodies, and how many of those cost as much as an impact. */
    MAX_EFFORT = 1 << 18,
    EFFORT_PER_WORK = 32,
    /* In a large island the solver is no more exact than this makes an impact. */
    MAX_EFFORT_IN_HEAP = 1 << 11,
};

typedef enum { NORMALS = 1, FRICTION = 2 } RowKinds;

typedef struct {
    CaromWorld *world;
    CoreImpactConstraint *const *constraints;
    uint32_t count;
    double row_count, fastest;
    double last[CORE_MAX_TIES][CORE_CONTACT_ROWS]; /* The impulses of the last iteration. */
    double held_friction[CORE_MAX_TIES];           /* What friction gave before the rebound. */
    double friction_share[CORE_MAX_TIES];          /* Of the normal impulses, for the rest. */
} Solver;

static void spread(const Solver *solver)
{
    CoreSystem *system = &solver->world->system;
    core_impact_clear(system);
    for (uint32_t i = 0; i < solver->count; i++)
        core_impact_add(system, &solver->constraints[i]->site, solver->constraints[i]->impulses);
    core_impact_absorb(system);
}

static double speed_change(const Solver *solver, const CoreImpactConstraint *constraint, int row)
{
    const CoreTwist *changes = solver->world->system.velocities.at;
    return constraint->site.rows[row]
               ? core_row_speed(constraint->site.rows[row], &changes[constraint->site.a],
                                &changes[constraint->site.b])
               : 0;
}

/* Writes an impact's impulses after one step downhill. No step this short can overshoot. */
static void descend(const Solver *solver, uint32_t index, RowKinds kinds, double *next)
{
    const CoreImpactConstraint *constraint = solver->constraints[index];
    for (int row = 0; row < CORE_CONTACT_ROWS; row++) {
        double response = constraint->rows.response[row][row];
        next[row] = constraint->impulses[row];
        if (response > 0 && kinds & (row == CORE_TANGENT ? FRICTION : NORMALS))
            next[row] -= (constraint->rows.speeds[row] + speed_change(solver, constraint, row)) /
                         (response * solver->row_count);
    }
    next[0] = core_max(next[0], 0);
    next[1] = core_max(next[1], 0);
    double limit = solver->friction_share[index] * (next[0] + next[1]),
           held = solver->held_friction[index];
    next[CORE_TANGENT] = core_clamp(next[CORE_TANGENT], held - limit, held + limit);
}

static void iterate(Solver *solver, RowKinds kinds)
{
    double effort = solver->row_count + (double)(solver->world->system.bodies.count +
                                                 solver->world->system.lowers.count);
    bool in_heap = core_in_large_island(solver->world, solver->world->system.bodies.at[1].body);
    double most = core_clamp((in_heap ? MAX_EFFORT_IN_HEAP : MAX_EFFORT) / effort,
                             solver->row_count, MAX_ITERATIONS);
    for (uint32_t i = 0; i < solver->count; i++)
        memcpy(solver->last[i], solver->constraints[i]->impulses, sizeof solver->last[i]);
    for (uint32_t done = 1, run = 0;; done++) {
        double next[CORE_MAX_TIES][CORE_CONTACT_ROWS], largest = 0, progress = 0;
        spread(solver);
        for (uint32_t i = 0; i < solver->count; i++) {
            descend(solver, i, kinds, next[i]);
            for (int row = 0; row < CORE_CONTACT_ROWS; row++) {
                double change = (next[i][row] - solver->constraints[i]->impulses[row]) *
                                solver->constraints[i]->rows.response[row][row];
                largest = core_max(largest, fabs(change));
                progress += change * (next[i][row] - solver->last[i][row]);
            }
        }
        bool finished = largest * solver->row_count <= CONVERGED * solver->fastest || done >= most;
        run = progress > 0 && !finished ? run + 1 : 0;
        for (uint32_t i = 0; i < solver->count; i++) {
            for (int row = 0; row < CORE_CONTACT_ROWS; row++) {
                solver->constraints[i]->impulses[row] =
                    next[i][row] + run / (run + 3.0) * (next[i][row] - solver->last[i][row]);
                solver->last[i][row] = next[i][row];
            }
        }
        if (finished) {
            solver->world->work += (uint64_t)(done * effort / EFFORT_PER_WORK);
            return;
        }
    }
}

/* Rebounds of different restitutions can add energy between them. */
static void limit_energy(const Solver *solver)
{
    double linear = 0, quadratic = 0;
    for (uint32_t i = 0; i < solver->count; i++) {
        const CoreImpactConstraint *constraint = solver->constraints[i];
        if (constraint->restitution > 1)
            return;
        for (int row = 0; row < CORE_CONTACT_ROWS; row++) {
            linear += constraint->impulses[row] * constraint->rows.speeds[row];
            quadratic += constraint->impulses[row] * speed_change(solver, constraint, row) / 2;
        }
    }
    if (!(linear + quadratic > 0 && quadratic > 0))
        return;
    for (uint32_t i = 0; i < solver->count; i++)
        for (int row = 0; row < CORE_CONTACT_ROWS; row++)
            solver->constraints[i]->impulses[row] *= core_max(-linear / quadratic, 0);
    spread(solver);
}

void core_solve_simultaneous(CaromWorld *world, CoreImpactConstraint *const *constraints,
                             uint32_t count)
{
    Solver solver = {.world = world, .constraints = constraints, .count = count};
    bool rubs = false;
    for (uint32_t i = 0; i < count; i++) {
        core_impact_responses(&world->system, &constraints[i]->site, &constraints[i]->rows);
        for (int row = 0; row < CORE_CONTACT_ROWS; row++) {
            constraints[i]->impulses[row] = 0;
            solver.row_count += constraints[i]->rows.response[row][row] > 0;
            solver.fastest = core_max(solver.fastest, fabs(constraints[i]->rows.speeds[row]));
        }
        solver.friction_share[i] = constraints[i]->friction;
        rubs |= constraints[i]->friction > 0;
    }
    /* Normals go first, so that friction does nothing where they suffice. */
    iterate(&solver, NORMALS);
    if (rubs)
        iterate(&solver, NORMALS | FRICTION);
    for (uint32_t i = 0; i < count; i++) {
        double restitution = constraints[i]->restitution;
        constraints[i]->impulses[0] *= 1 + restitution;
        constraints[i]->impulses[1] *= 1 + restitution;
        solver.held_friction[i] = constraints[i]->impulses[CORE_TANGENT];
        solver.friction_share[i] *= restitution / (1 + restitution);
    }
    if (rubs)
        iterate(&solver, FRICTION);
    spread(&solver);
    limit_energy(&solver);
}
