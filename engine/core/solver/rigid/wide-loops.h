/* The inner loops of wide rows. A file that includes this first includes the lanes of its
 * instruction set. */
#ifndef CORE_SOLVER_RIGID_WIDE_LOOPS_H
#define CORE_SOLVER_RIGID_WIDE_LOOPS_H

#include "solver/rigid/wide.h"

typedef struct {
    CoreLanes x, y, spin;
} Twists;

LANES_FUNCTION Twists gather(const CoreTwist *velocities, const uint32_t *bodies)
{
    const CoreTwist *a = &velocities[bodies[0]], *b = &velocities[bodies[1]],
                    *c = &velocities[bodies[2]], *d = &velocities[bodies[3]];
    return (Twists){{a->linear.x, b->linear.x, c->linear.x, d->linear.x},
                    {a->linear.y, b->linear.y, c->linear.y, d->linear.y},
                    {a->angular, b->angular, c->angular, d->angular}};
}

LANES_FUNCTION void scatter(CoreTwist *velocities, const uint32_t *bodies, const Twists *twists)
{
    for (int lane = 0; lane < CORE_LANES; lane++)
        velocities[bodies[lane]] =
            (CoreTwist){{twists->x[lane], twists->y[lane]}, twists->spin[lane]};
}

LANES_FUNCTION CoreLanes choose(CoreLaneMask mask, CoreLanes yes, CoreLanes no)
{
    return (CoreLanes)((mask & (CoreLaneMask)yes) | (~mask & (CoreLaneMask)no));
}

LANES_FUNCTION CoreLanes turning_speed(const CoreWideRows *rows, int row, const Twists *a,
                                       const Twists *b)
{
    return rows->levers[row][0] * a->spin - rows->levers[row][1] * b->spin;
}

/* An impulse, with its moments about each side. */
LANES_FUNCTION void apply(const CoreWideRows *rows, Twists *a, Twists *b, CoreLanes x, CoreLanes y,
                          CoreLanes moment_a, CoreLanes moment_b)
{
    a->x += x * rows->inverse_masses[0];
    a->y += y * rows->inverse_masses[0];
    a->spin += moment_a * rows->inverse_inertias[0];
    b->x -= x * rows->inverse_masses[1];
    b->y -= y * rows->inverse_masses[1];
    b->spin -= moment_b * rows->inverse_inertias[1];
}

LANES_FUNCTION void apply_normals(const CoreWideRows *rows, Twists *a, Twists *b, CoreLanes first,
                                  CoreLanes second)
{
    apply(rows, a, b, (first + second) * rows->normal_x, (first + second) * rows->normal_y,
          first * rows->levers[0][0] + second * rows->levers[1][0],
          first * rows->levers[0][1] + second * rows->levers[1][1]);
}

LANES_FUNCTION void apply_friction(const CoreWideRows *rows, Twists *a, Twists *b,
                                   CoreLanes impulse)
{
    apply(rows, a, b, -impulse * rows->normal_y, impulse * rows->normal_x,
          impulse * rows->levers[CORE_TANGENT][0], impulse * rows->levers[CORE_TANGENT][1]);
}

/* As core_solve_normals. Returns the largest changes of speed, given those so far. */
LANES_FUNCTION CoreLanes solve_normals(CoreWideRows *rows, Twists *a, Twists *b, CoreLanes so_far)
{
    const CoreLanes zero = {0}, *responses = rows->responses;
    CoreLanes *impulses = rows->impulses, speeds[2], both[2], alone[2], changes[2];
    CoreLanes along = (a->x - b->x) * rows->normal_x + (a->y - b->y) * rows->normal_y;
    for (int row = 0; row < 2; row++)
        speeds[row] =
            (along + turning_speed(rows, row, a, b)) -
            (rows->targets[row] + responses[row] * impulses[row] + rows->coupling * impulses[!row]);
    for (int row = 0; row < 2; row++) {
        both[row] = (rows->coupling * speeds[!row] - responses[!row] * speeds[row]) *
                    rows->inverse_determinant;
        alone[row] = lanes_max(-speeds[row] * rows->inverse_responses[row], zero);
    }
    CoreLaneMask together = lanes_min(both[0], both[1]) > 0,
                 second = alone[1] * speeds[1] < alone[0] * speeds[0];
    for (int row = 0; row < 2; row++) {
        CoreLanes impulse =
            choose(together, both[row], choose(row ? second : ~second, alone[row], zero));
        changes[row] = impulse - impulses[row];
        impulses[row] = impulse;
    }
    apply_normals(rows, a, b, changes[0], changes[1]);
    for (int row = 0; row < 2; row++)
        so_far =
            lanes_max_abs(so_far, changes[row] * responses[row] + changes[!row] * rows->coupling);
    return so_far;
}

LANES_FUNCTION CoreLanes solve_friction(CoreWideRows *rows, Twists *a, Twists *b, CoreLanes so_far)
{
    CoreLanes slip = (a->y - b->y) * rows->normal_x - (a->x - b->x) * rows->normal_y +
                     turning_speed(rows, CORE_TANGENT, a, b);
    CoreLanes before = rows->impulses[CORE_TANGENT];
    rows->impulses[CORE_TANGENT] =
        lanes_clamp(before - slip * rows->inverse_responses[CORE_TANGENT],
                    rows->friction * (rows->impulses[0] + rows->impulses[1]));
    CoreLanes change = rows->impulses[CORE_TANGENT] - before;
    apply_friction(rows, a, b, change);
    return lanes_max_abs(so_far, change * rows->responses[CORE_TANGENT]);
}

LANES_FUNCTION double sweep_rows(CoreSystem *system, CoreTwist *velocities, bool with_friction)
{
    CoreLanes largest = {0};
    for (size_t i = 0, count = system->wide_rows.count; i < count; i++) {
        CoreWideRows *rows = &system->wide_rows.at[i];
        Twists a = gather(velocities, rows->bodies[0]), b = gather(velocities, rows->bodies[1]);
        largest = solve_normals(rows, &a, &b, largest);
        if (with_friction)
            largest = solve_friction(rows, &a, &b, largest);
        scatter(velocities, rows->bodies[0], &a);
        scatter(velocities, rows->bodies[1], &b);
    }
    return lanes_largest(largest);
}

LANES_FUNCTION void warm_start(CoreSystem *system, CoreTwist *velocities)
{
    for (size_t i = 0, count = system->wide_rows.count; i < count; i++) {
        const CoreWideRows *rows = &system->wide_rows.at[i];
        Twists a = gather(velocities, rows->bodies[0]), b = gather(velocities, rows->bodies[1]);
        apply_normals(rows, &a, &b, rows->impulses[0], rows->impulses[1]);
        apply_friction(rows, &a, &b, rows->impulses[CORE_TANGENT]);
        scatter(velocities, rows->bodies[0], &a);
        scatter(velocities, rows->bodies[1], &b);
    }
}

LANES_FUNCTION double sweep(CoreSystem *system, CoreTwist *velocities)
{
    return sweep_rows(system, velocities, true);
}

LANES_FUNCTION double sweep_normals(CoreSystem *system, CoreTwist *velocities)
{
    return sweep_rows(system, velocities, false);
}

#endif
