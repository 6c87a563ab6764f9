/* The pile solver's inner loops. A file that includes this first includes the lanes of its
 * instruction set. No two lanes of a block share a body, so a block can be solved in parts. */
#ifndef CORE_SOLVER_PILE_SWEEP_LOOPS_H
#define CORE_SOLVER_PILE_SWEEP_LOOPS_H

#include "base/constants.h"
#include "solver/contact-lanes.h"
#include "solver/pile/sweep.h"
#include "solver/tuning.h"
#include "state/material.h"

#define RIM_RESPONSE ((float)core_rim_response(1))

#define EACH_VECTOR(pile)                                                                          \
    for (CorePileRows *rows = (pile)->rows.at, *end = rows + (pile)->rows.count; rows < end;       \
         rows++)                                                                                   \
        for (int lane = 0; lane < CORE_FLOAT_LANES; lane += WIDTH)

/* Returns the gaps. Coincident centres keep the normal that they had. */
LANES_FUNCTION Lanes measure(const CoreQuad *positions, CorePileRows *rows,
                             CorePileDetails *details, int lane)
{
    const Lanes zero = {0};
    Lanes a[4], b[4], reach = get(details->reach, lane);
    lanes_gather(positions, &rows->bodies[0][lane], a);
    lanes_gather(positions, &rows->bodies[1][lane], b);
    Lanes x = (a[0] - b[0]) + (a[2] - b[2]), y = (a[1] - b[1]) + (a[3] - b[3]);
    Lanes distance = lanes_sqrt(x * x + y * y);
    Mask discs = reach > zero, apart = discs & (distance > zero);
    Lanes inverse = 1.0F / choose(apart, distance, zero + 1.0F);
    put(rows->normal_x, lane, choose(apart, x * inverse, get(rows->normal_x, lane)));
    put(rows->normal_y, lane, choose(apart, y * inverse, get(rows->normal_y, lane)));
    Lanes gap = choose(discs, distance - reach, get(details->gap, lane));
    put(details->gap, lane, gap);
    return gap;
}

/* Like core_contact_set_depth_limit and core_rows_pack. Discs have no seams to catch on, so between
 * them the skin is CORE_MAX_DEPTH. */
LANES_FUNCTION void set_targets(CorePileRows *rows, CorePileDetails *details, int lane, Lanes gap,
                                float rate, float correction_rate)
{
    const Lanes zero = {0};
    Lanes size = get(details->size, lane), curvature_speed = get(details->curvature_speed, lane);
    Lanes skin = choose(get(details->reach, lane) > zero, zero + (float)CORE_MAX_DEPTH,
                        zero + (float)CORE_SKIN);
    Lanes slack = gap + (float)CORE_SLOP * size;
    Lanes correction = overlap_correction(slack, size);
    put(rows->target, lane, curvature_speed - lanes_max(gap, zero) * rate);
    put(rows->position_target, lane,
        curvature_speed + choose(slack < zero, correction * correction_rate, -slack * rate));
    put(details->depth_limit, lane, depth_limit(gap, size, skin));
}

LANES_FUNCTION void update_rows(CorePile *pile, float rate, float correction_rate)
{
    const Lanes zero = {0};
    const CoreQuad *positions = pile->positions.at;
    pile->worklist.count = 0;
    EACH_VECTOR (pile) {
        CorePileDetails *details = &pile->details.at[rows - pile->rows.at];
        Lanes gap = measure(positions, rows, details, lane), size = get(details->size, lane);
        set_targets(rows, details, lane, gap, rate, correction_rate);
        Mask unused =
            (get(rows->normal_impulse, lane) == zero) & (gap > -(float)CORE_DEEP_OVERLAP * size);
        Lanes idle_ticks =
            choose(unused,
                   lanes_min(get(details->idle_ticks, lane) + 1.0F, zero + (float)UINT8_MAX), zero);
        put(details->idle_ticks, lane, idle_ticks);
        Mask over =
            (gap > (float)CORE_PILE_BREAK_GAP * size) |
            ((idle_ticks > (float)CORE_MAX_IDLE_TICKS) &
             ((gap > (float)CORE_PILE_IDLE_GAP * size) | (get(details->reach, lane) == zero)));
        for (uint32_t bits = lanes_bits(over); bits; bits &= bits - 1)
            pile->worklist.at[pile->worklist.count++] =
                details->contacts[lane + __builtin_ctz(bits)];
    }
}

LANES_FUNCTION void exchange(Lanes *a, Lanes *b, Lanes share, Lanes x, Lanes y)
{
    Lanes rest = 1.0F - share;
    a[0] += x * share;
    a[1] += y * share;
    b[0] -= x * rest;
    b[1] -= y * rest;
}

LANES_FUNCTION void apply(const CorePileRows *rows, int lane, Lanes *a, Lanes *b,
                          Lanes normal_impulse, Lanes friction_impulse)
{
    Lanes x = get(rows->normal_x, lane), y = get(rows->normal_y, lane);
    Lanes share = get(rows->share, lane);
    exchange(a, b, share, normal_impulse * x - friction_impulse * y,
             normal_impulse * y + friction_impulse * x);
    a[2] -= friction_impulse * (RIM_RESPONSE * share);
    b[2] -= friction_impulse * (RIM_RESPONSE * (1.0F - share));
}

LANES_FUNCTION void warm_start(CorePile *pile, bool rolls)
{
    CoreQuad *velocities = pile->velocities.at;
    EACH_VECTOR (pile) {
        Lanes a[4], b[4];
        lanes_gather(velocities, &rows->bodies[0][lane], a);
        lanes_gather(velocities, &rows->bodies[1][lane], b);
        apply(rows, lane, a, b, get(rows->normal_impulse, lane), get(rows->friction_impulse, lane));
        if (rolls) {
            a[2] += get(pile->details.at[rows - pile->rows.at].rolling_impulse[0], lane);
            b[2] += get(pile->details.at[rows - pile->rows.at].rolling_impulse[1], lane);
        }
        lanes_scatter(velocities, &rows->bodies[0][lane], a);
        lanes_scatter(velocities, &rows->bodies[1][lane], b);
    }
}

LANES_FUNCTION float sweep(CorePile *pile, float rolling_resistance)
{
    const Lanes zero = {0};
    Lanes largest = zero;
    CoreQuad *velocities = pile->velocities.at;
    EACH_VECTOR (pile) {
        Lanes a[4], b[4];
        lanes_gather(velocities, &rows->bodies[0][lane], a);
        lanes_gather(velocities, &rows->bodies[1][lane], b);
        Lanes normal_x = get(rows->normal_x, lane), normal_y = get(rows->normal_y, lane);
        Lanes share = get(rows->share, lane), x = a[0] - b[0], y = a[1] - b[1];
        Lanes speed = x * normal_x + y * normal_y;
        Lanes slip = (y * normal_x - x * normal_y) - (a[2] + b[2]);
        Lanes old_normal = get(rows->normal_impulse, lane),
              old_friction = get(rows->friction_impulse, lane);
        Lanes normal_impulse = lanes_max((old_normal + get(rows->target, lane)) - speed, zero);
        Lanes friction_impulse = clamped(old_friction - slip * (1 / (1 + RIM_RESPONSE)),
                                         get(rows->friction, lane) * normal_impulse);
        apply(rows, lane, a, b, normal_impulse - old_normal, friction_impulse - old_friction);
        largest = lanes_max(magnitude(normal_impulse - old_normal) +
                                magnitude(friction_impulse - old_friction),
                            largest);
        put(rows->normal_impulse, lane, normal_impulse);
        put(rows->friction_impulse, lane, friction_impulse);
        if (rolling_resistance > 0) {
            CorePileDetails *details = &pile->details.at[rows - pile->rows.at];
            Lanes limit = normal_impulse * (RIM_RESPONSE * rolling_resistance);
            Lanes first = resist_rolling(details->rolling_impulse[0], lane, &a[2], limit * share);
            Lanes second =
                resist_rolling(details->rolling_impulse[1], lane, &b[2], limit * (1.0F - share));
            largest = lanes_max(first + second, largest);
        }
        lanes_scatter(velocities, &rows->bodies[0][lane], a);
        lanes_scatter(velocities, &rows->bodies[1][lane], b);
    }
    return largest_of(largest);
}

/* Returns the speeds at which the paths separate. */
LANES_FUNCTION Lanes gather_paths(const CoreFloatPair *paths, const CorePileRows *rows, int lane,
                                  Lanes *a, Lanes *b)
{
    lanes_gather_pairs(paths, &rows->bodies[0][lane], a);
    lanes_gather_pairs(paths, &rows->bodies[1][lane], b);
    return (a[0] - b[0]) * get(rows->normal_x, lane) + (a[1] - b[1]) * get(rows->normal_y, lane);
}

LANES_FUNCTION void apply_position_impulse(CoreFloatPair *paths, const CorePileRows *rows, int lane,
                                           Lanes *a, Lanes *b, Lanes position_impulse)
{
    exchange(a, b, get(rows->position_share, lane), position_impulse * get(rows->normal_x, lane),
             position_impulse * get(rows->normal_y, lane));
    lanes_scatter_pairs(paths, &rows->bodies[0][lane], a);
    lanes_scatter_pairs(paths, &rows->bodies[1][lane], b);
}

LANES_FUNCTION void warm_start_positions(CorePile *pile)
{
    CoreFloatPair *paths = pile->path_velocities.at;
    EACH_VECTOR (pile) {
        Lanes a[2], b[2],
            position_impulse = get(rows->position_impulse, lane) * (float)CORE_POSITION_WARM_START;
        gather_paths(paths, rows, lane, a, b);
        put(rows->position_impulse, lane, position_impulse);
        apply_position_impulse(paths, rows, lane, a, b, position_impulse);
    }
}

LANES_FUNCTION float sweep_positions(CorePile *pile)
{
    const Lanes zero = {0};
    Lanes largest = zero;
    CoreFloatPair *paths = pile->path_velocities.at;
    EACH_VECTOR (pile) {
        Lanes a[2], b[2], before = get(rows->position_impulse, lane);
        Lanes speed = gather_paths(paths, rows, lane, a, b);
        Lanes position_impulse =
            lanes_max((before + get(rows->position_target, lane)) - speed, zero);
        put(rows->position_impulse, lane, position_impulse);
        apply_position_impulse(paths, rows, lane, a, b, position_impulse - before);
        largest = lanes_max(magnitude(position_impulse - before), largest);
    }
    return largest_of(largest);
}

LANES_FUNCTION void flag_collisions(CorePile *pile, float tick)
{
    const CoreFloatPair *paths = pile->path_velocities.at;
    EACH_VECTOR (pile) {
        const CorePileDetails *details = &pile->details.at[rows - pile->rows.at];
        Lanes a[2], b[2], travel = gather_paths(paths, rows, lane, a, b) * tick;
        Mask collides = get(details->gap, lane) + travel < get(details->depth_limit, lane);
        for (uint32_t bits = lanes_bits(collides) & details->used >> lane; bits; bits &= bits - 1)
            pile->bodies.at[rows->bodies[0][lane + __builtin_ctz(bits)] - CORE_GROUNDS]
                .may_collide = true;
    }
}

#endif
