/* The solver's inner loops. A file that includes this first defines LANES_FUNCTION, lanes_min,
 * lanes_max and lanes_transpose for its vector path. */
#ifndef CORE_SOLVER_SWEEP_LOOPS_H
#define CORE_SOLVER_SWEEP_LOOPS_H

#include "solver/sweep.h"

typedef struct {
    CoreLanes x, y, rim, inverse_mass;
} Four;

LANES_FUNCTION Four gather(const CoreVelocity *velocities, const uint32_t *seats)
{
    Four four = {velocities[seats[0]].all, velocities[seats[1]].all, velocities[seats[2]].all,
                 velocities[seats[3]].all};
    lanes_transpose(&four.x, &four.y, &four.rim, &four.inverse_mass);
    return four;
}

LANES_FUNCTION void scatter(CoreVelocity *velocities, const uint32_t *seats, Four *four)
{
    lanes_transpose(&four->x, &four->y, &four->rim, &four->inverse_mass);
    velocities[seats[0]].all = four->x;
    velocities[seats[1]].all = four->y;
    velocities[seats[2]].all = four->rim;
    velocities[seats[3]].all = four->inverse_mass;
}

LANES_FUNCTION void exchange(Four *a, Four *b, CoreLanes impulse_x, CoreLanes impulse_y)
{
    a->x += impulse_x * a->inverse_mass;
    a->y += impulse_y * a->inverse_mass;
    b->x -= impulse_x * b->inverse_mass;
    b->y -= impulse_y * b->inverse_mass;
}

LANES_FUNCTION void apply(const CoreRows *rows, Four *a, Four *b, CoreLanes load, CoreLanes grip)
{
    exchange(a, b, load * rows->normal_x - grip * rows->normal_y,
             load * rows->normal_y + grip * rows->normal_x);
    a->rim -= grip * rows->turn[0];
    b->rim -= grip * rows->turn[1];
}

LANES_FUNCTION CoreLanes clamped(CoreLanes value, CoreLanes limit)
{
    return lanes_min(lanes_max(value, -limit), limit);
}

LANES_FUNCTION CoreLanes widest(CoreLanes so_far, CoreLanes change)
{
    return lanes_max(so_far, lanes_max(change, -change));
}

LANES_FUNCTION double largest(CoreLanes lanes)
{
    return core_max(core_max(lanes[0], lanes[1]), core_max(lanes[2], lanes[3]));
}

/* Returns the change in the rim's speed. */
LANES_FUNCTION CoreLanes resist_rolling(CoreRows *rows, int side, Four *four, double resistance)
{
    CoreLanes roll =
        clamped(rows->roll[side] - four->rim, rows->load * rows->turn[side] * resistance);
    CoreLanes change = roll - rows->roll[side];
    rows->roll[side] = roll;
    four->rim += change;
    return change;
}

LANES_FUNCTION void warm(CoreRowRange range, CoreVelocity *velocities)
{
    for (const CoreRows *rows = range.begin; rows < range.end; rows++) {
        Four a = gather(velocities, rows->seats[0]), b = gather(velocities, rows->seats[1]);
        apply(rows, &a, &b, rows->load, rows->grip);
        if (range.rolling_resistance > 0) {
            a.rim += rows->roll[0];
            b.rim += rows->roll[1];
        }
        scatter(velocities, rows->seats[0], &a);
        scatter(velocities, rows->seats[1], &b);
    }
}

LANES_FUNCTION double sweep(CoreRowRange range, CoreVelocity *velocities)
{
    const CoreLanes zero = {0};
    CoreLanes change = zero;
    for (CoreRows *rows = range.begin; rows < range.end; rows++) {
        Four a = gather(velocities, rows->seats[0]), b = gather(velocities, rows->seats[1]);
        CoreLanes x = a.x - b.x, y = a.y - b.y;
        CoreLanes speed = x * rows->normal_x + y * rows->normal_y;
        /* A normal impulse acts through the centres, so it leaves the slip as it is. */
        CoreLanes slip = (y * rows->normal_x - x * rows->normal_y) - (a.rim + b.rim);
        CoreLanes load = lanes_max(rows->load + (rows->target - speed) * rows->normal_mass, zero);
        CoreLanes grip = clamped(rows->grip - slip * rows->tangent_mass, rows->friction * load);
        CoreLanes more_load = load - rows->load, more_grip = grip - rows->grip;
        rows->load = load;
        rows->grip = grip;
        apply(rows, &a, &b, more_load, more_grip);
        CoreLanes response = a.inverse_mass + b.inverse_mass;
        change = widest(widest(change, more_load * response), more_grip * response);
        if (range.rolling_resistance > 0) {
            change = widest(change, resist_rolling(rows, 0, &a, range.rolling_resistance));
            change = widest(change, resist_rolling(rows, 1, &b, range.rolling_resistance));
        }
        scatter(velocities, rows->seats[0], &a);
        scatter(velocities, rows->seats[1], &b);
    }
    return largest(change);
}

LANES_FUNCTION void warm_paths(CoreRowRange range, CoreVelocity *velocities)
{
    for (const CoreRows *rows = range.begin; rows < range.end; rows++) {
        Four a = gather(velocities, rows->seats[0]), b = gather(velocities, rows->seats[1]);
        exchange(&a, &b, rows->push * rows->normal_x, rows->push * rows->normal_y);
        scatter(velocities, rows->seats[0], &a);
        scatter(velocities, rows->seats[1], &b);
    }
}

LANES_FUNCTION double sweep_paths(CoreRowRange range, CoreVelocity *velocities)
{
    const CoreLanes zero = {0};
    CoreLanes change = zero;
    for (CoreRows *rows = range.begin; rows < range.end; rows++) {
        Four a = gather(velocities, rows->seats[0]), b = gather(velocities, rows->seats[1]);
        CoreLanes speed = (a.x - b.x) * rows->normal_x + (a.y - b.y) * rows->normal_y;
        CoreLanes push =
            lanes_max(rows->push + (rows->push_target - speed) * rows->normal_mass, zero);
        CoreLanes more = push - rows->push;
        rows->push = push;
        exchange(&a, &b, more * rows->normal_x, more * rows->normal_y);
        change = widest(change, more * (a.inverse_mass + b.inverse_mass));
        scatter(velocities, rows->seats[0], &a);
        scatter(velocities, rows->seats[1], &b);
    }
    return largest(change);
}

#endif
