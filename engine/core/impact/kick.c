/* A kick is a second, plastic and frictionless impact with a wall that moves at its speed. */
#include "impact/kick.h"

#include "impact/ties.h"
#include "mechanism/system.h"
#include "state/rules.h"

/* A point that its joints barely let move would fling its mechanism. So a kick moves no more than
 * this many times the mass that takes part. */
#define MAX_LEVERAGE 100.0

double core_kick_for(const CaromWorld *world, const CoreImpactConstraint *constraint,
                     uint32_t partner)
{
    double kick = core_kick_of(world, partner);
    const double *speeds = constraint->rows.speeds;
    double slowest = core_min(speeds[0], speeds[constraint->site.rows[CORE_SECOND_NORMAL] != NULL]);
    return slowest < kick ? kick : 0;
}

/* The impact as the rebound leaves it, seen from the moving wall. */
static CoreImpactConstraint after_rebound(const CoreSystem *system,
                                          const CoreImpactConstraint *constraint)
{
    CoreImpactConstraint push = {.site = constraint->site, .rows = constraint->rows};
    push.site.rows[CORE_TANGENT] = NULL;
    push.rows.speeds[CORE_TANGENT] = 0;
    for (int row = 0; row < CORE_TANGENT && push.site.rows[row]; row++)
        push.rows.speeds[row] +=
            core_row_speed(push.site.rows[row], &system->velocities.at[push.site.a],
                           &system->velocities.at[push.site.b]) -
            constraint->kick;
    return push;
}

static double greatest_impulse(const CaromWorld *world, double kick)
{
    double mass = 0;
    for (size_t i = 1; i < world->system.bodies.count; i++)
        mass += world->shapes.at[world->system.bodies.at[i].body].mass;
    return MAX_LEVERAGE * mass * kick;
}

void core_add_kicks(CaromWorld *world, CoreImpactConstraint *const *constraints, uint32_t count)
{
    CoreSystem *system = &world->system;
    CoreImpactConstraint pushes[CORE_MAX_TIES], *listed[CORE_MAX_TIES];
    double kick = 0, total = 0;
    for (uint32_t i = 0; i < count; i++)
        kick = core_max(kick, constraints[i]->kick);
    if (kick == 0)
        return;
    for (uint32_t i = 0; i < count; i++) {
        pushes[i] = after_rebound(system, constraints[i]);
        listed[i] = &pushes[i];
    }
    if (count > 1) {
        core_solve_simultaneous(world, listed, count);
    } else {
        core_impact_responses(system, &pushes->site, &pushes->rows);
        core_solve_impact(&pushes->rows, 0, 0, pushes->impulses);
    }
    for (uint32_t i = 0; i < count; i++)
        total += pushes[i].impulses[0] + pushes[i].impulses[1];
    double share = core_min(greatest_impulse(world, kick) / total, 1);
    core_impact_clear(system);
    for (uint32_t i = 0; i < count; i++) {
        for (int row = 0; row < CORE_TANGENT; row++)
            constraints[i]->impulses[row] += share * pushes[i].impulses[row];
        core_impact_add(system, &constraints[i]->site, constraints[i]->impulses);
    }
    core_impact_absorb(system);
}
