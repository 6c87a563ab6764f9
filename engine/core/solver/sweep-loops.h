/* The solver's inner loops. A file that includes this first includes the lanes of its instruction
 * set. */
#ifndef CORE_SOLVER_SWEEP_LOOPS_H
#define CORE_SOLVER_SWEEP_LOOPS_H

#include "solver/sweep.h"

typedef struct {
    CoreLanes x, y, rim_speed, inverse_mass;
} Four;

LANES_FUNCTION Four gather(const CoreVelocity *velocities, const uint32_t *solver_bodies)
{
    Four four = {velocities[solver_bodies[0]].all, velocities[solver_bodies[1]].all,
                 velocities[solver_bodies[2]].all, velocities[solver_bodies[3]].all};
    lanes_transpose(&four.x, &four.y, &four.rim_speed, &four.inverse_mass);
    return four;
}

LANES_FUNCTION void scatter(CoreVelocity *velocities, const uint32_t *solver_bodies, Four *four)
{
    lanes_transpose(&four->x, &four->y, &four->rim_speed, &four->inverse_mass);
    velocities[solver_bodies[0]].all = four->x;
    velocities[solver_bodies[1]].all = four->y;
    velocities[solver_bodies[2]].all = four->rim_speed;
    velocities[solver_bodies[3]].all = four->inverse_mass;
}

LANES_FUNCTION void exchange(Four *a, Four *b, CoreLanes impulse_x, CoreLanes impulse_y)
{
    a->x += impulse_x * a->inverse_mass;
    a->y += impulse_y * a->inverse_mass;
    b->x -= impulse_x * b->inverse_mass;
    b->y -= impulse_y * b->inverse_mass;
}

LANES_FUNCTION void apply(const CoreRows *rows, Four *a, Four *b, CoreLanes normal_impulse,
                          CoreLanes friction_impulse)
{
    exchange(a, b, normal_impulse * rows->normal_x - friction_impulse * rows->normal_y,
             normal_impulse * rows->normal_y + friction_impulse * rows->normal_x);
    a->rim_speed -= friction_impulse * rows->rim_response[0];
    b->rim_speed -= friction_impulse * rows->rim_response[1];
}

/* Returns the change in the rim's speed. */
LANES_FUNCTION CoreLanes resist_rolling(CoreRows *rows, int side, Four *four, double resistance)
{
    CoreLanes rolling_impulse =
        lanes_clamp(rows->rolling_impulse[side] - four->rim_speed,
                    rows->normal_impulse * rows->rim_response[side] * resistance);
    CoreLanes change = rolling_impulse - rows->rolling_impulse[side];
    rows->rolling_impulse[side] = rolling_impulse;
    four->rim_speed += change;
    return change;
}

LANES_FUNCTION void warm_start(CoreRowRange range, CoreVelocity *velocities)
{
    for (const CoreRows *rows = range.begin; rows < range.end; rows++) {
        Four a = gather(velocities, rows->bodies[0]), b = gather(velocities, rows->bodies[1]);
        apply(rows, &a, &b, rows->normal_impulse, rows->friction_impulse);
        if (range.rolling_resistance > 0) {
            a.rim_speed += rows->rolling_impulse[0];
            b.rim_speed += rows->rolling_impulse[1];
        }
        scatter(velocities, rows->bodies[0], &a);
        scatter(velocities, rows->bodies[1], &b);
    }
}

LANES_FUNCTION double sweep(CoreRowRange range, CoreVelocity *velocities)
{
    const CoreLanes zero = {0};
    CoreLanes change = zero;
    for (CoreRows *rows = range.begin; rows < range.end; rows++) {
        Four a = gather(velocities, rows->bodies[0]), b = gather(velocities, rows->bodies[1]);
        CoreLanes x = a.x - b.x, y = a.y - b.y;
        CoreLanes speed = x * rows->normal_x + y * rows->normal_y;
        /* A normal impulse acts through the centres, so it leaves the slip as it is. */
        CoreLanes slip = (y * rows->normal_x - x * rows->normal_y) - (a.rim_speed + b.rim_speed);
        CoreLanes normal_impulse =
            lanes_max(rows->normal_impulse + (rows->target - speed) * rows->normal_mass, zero);
        CoreLanes friction_impulse = lanes_clamp(rows->friction_impulse - slip * rows->tangent_mass,
                                                 rows->friction * normal_impulse);
        CoreLanes normal_change = normal_impulse - rows->normal_impulse,
                  friction_change = friction_impulse - rows->friction_impulse;
        rows->normal_impulse = normal_impulse;
        rows->friction_impulse = friction_impulse;
        apply(rows, &a, &b, normal_change, friction_change);
        CoreLanes inverse_mass_sum = a.inverse_mass + b.inverse_mass;
        change = lanes_max_abs(lanes_max_abs(change, normal_change * inverse_mass_sum),
                               friction_change * inverse_mass_sum);
        if (range.rolling_resistance > 0) {
            change = lanes_max_abs(change, resist_rolling(rows, 0, &a, range.rolling_resistance));
            change = lanes_max_abs(change, resist_rolling(rows, 1, &b, range.rolling_resistance));
        }
        scatter(velocities, rows->bodies[0], &a);
        scatter(velocities, rows->bodies[1], &b);
    }
    return lanes_largest(change);
}

LANES_FUNCTION void warm_start_positions(CoreRowRange range, CoreVelocity *velocities)
{
    for (const CoreRows *rows = range.begin; rows < range.end; rows++) {
        Four a = gather(velocities, rows->bodies[0]), b = gather(velocities, rows->bodies[1]);
        exchange(&a, &b, rows->position_impulse * rows->normal_x,
                 rows->position_impulse * rows->normal_y);
        scatter(velocities, rows->bodies[0], &a);
        scatter(velocities, rows->bodies[1], &b);
    }
}

LANES_FUNCTION double sweep_positions(CoreRowRange range, CoreVelocity *velocities)
{
    const CoreLanes zero = {0};
    CoreLanes change = zero;
    for (CoreRows *rows = range.begin; rows < range.end; rows++) {
        Four a = gather(velocities, rows->bodies[0]), b = gather(velocities, rows->bodies[1]);
        CoreLanes speed = (a.x - b.x) * rows->normal_x + (a.y - b.y) * rows->normal_y;
        CoreLanes position_impulse = lanes_max(
            rows->position_impulse + (rows->position_target - speed) * rows->normal_mass, zero);
        CoreLanes more = position_impulse - rows->position_impulse;
        rows->position_impulse = position_impulse;
        exchange(&a, &b, more * rows->normal_x, more * rows->normal_y);
        change = lanes_max_abs(change, more * (a.inverse_mass + b.inverse_mass));
        scatter(velocities, rows->bodies[0], &a);
        scatter(velocities, rows->bodies[1], &b);
    }
    return lanes_largest(change);
}

#endif
