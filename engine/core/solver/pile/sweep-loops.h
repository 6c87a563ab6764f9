/* The bed's inner loops. A file that includes this first defines, for its vector path, the types
 * Lanes and Mask, WIDTH, LANES_FUNCTION and the functions named lanes_*. No two lanes of a block
 * share a body, so a path may take a block in parts. */
#ifndef CORE_SOLVER_PILE_SWEEP_LOOPS_H
#define CORE_SOLVER_PILE_SWEEP_LOOPS_H

#include "base/constants.h"
#include "solver/pile/sweep.h"
#include "solver/tuning.h"

#include <string.h>

#define EACH_PART(bed)                                                                             \
    for (CoreBedRows *rows = (bed)->rows.at, *end = rows + (bed)->rows.count; rows < end; rows++)  \
        for (int lane = 0; lane < CORE_BED_LANES; lane += WIDTH)

LANES_FUNCTION Lanes get(const float *floats, int lane)
{
    Lanes lanes;
    memcpy(&lanes, floats + lane, sizeof lanes);
    return lanes;
}

LANES_FUNCTION void put(float *floats, int lane, Lanes lanes)
{
    memcpy(floats + lane, &lanes, sizeof lanes);
}

LANES_FUNCTION Lanes choose(Mask mask, Lanes yes, Lanes no)
{
    return (Lanes)((mask & (Mask)yes) | (~mask & (Mask)no));
}

LANES_FUNCTION Lanes clamped(Lanes value, Lanes limit)
{
    return lanes_min(lanes_max(value, -limit), limit);
}

/* Returns the gaps. Coincident centres keep the normal that they had. */
LANES_FUNCTION Lanes measure(const CoreBedSeat *places, CoreBedRows *rows, CoreBedNotes *notes,
                             int lane)
{
    const Lanes zero = {0};
    Lanes a[4], b[4], reach = get(notes->reach, lane);
    lanes_gather(places, &rows->seats[0][lane], a);
    lanes_gather(places, &rows->seats[1][lane], b);
    Lanes x = (a[0] - b[0]) + (a[2] - b[2]), y = (a[1] - b[1]) + (a[3] - b[3]);
    Lanes distance = lanes_sqrt(x * x + y * y);
    Mask discs = reach > zero, apart = discs & (distance > zero);
    Lanes inverse = 1.0F / choose(apart, distance, zero + 1.0F);
    put(rows->normal_x, lane, choose(apart, x * inverse, get(rows->normal_x, lane)));
    put(rows->normal_y, lane, choose(apart, y * inverse, get(rows->normal_y, lane)));
    Lanes gap = choose(discs, distance - reach, get(notes->gap, lane));
    put(notes->gap, lane, gap);
    return gap;
}

/* As core_contact_set_wall and the other solver's rows do, but discs have no joints to trip on,
 * so between them the skin is as thick as the cap allows. */
LANES_FUNCTION void aim(CoreBedRows *rows, CoreBedNotes *notes, int lane, Lanes gap, float rate)
{
    const Lanes zero = {0};
    Lanes size = get(notes->size, lane), bend = get(notes->bend, lane);
    Lanes skin =
        choose(get(notes->reach, lane) > zero, zero + (float)CORE_CAP, zero + (float)CORE_SKIN);
    Lanes room = gap + (float)CORE_SLOP * size;
    Lanes push = lanes_min(-(float)CORE_BED_PUSH_SHARE * room, (float)CORE_LONGEST_PUSH * size);
    put(rows->target, lane, bend - lanes_max(gap, zero) * rate);
    put(rows->push_target, lane, bend + choose(room < zero, push, -room) * rate);
    put(notes->wall, lane,
        lanes_max(lanes_min(gap, zero) - skin * size,
                  lanes_min(-(float)CORE_CAP * size, gap - (float)CORE_CREEP * size)));
}

LANES_FUNCTION void review(CoreBed *bed, float rate)
{
    const Lanes zero = {0};
    const CoreBedSeat *places = bed->places.at;
    bed->notable.count = 0;
    EACH_PART (bed) {
        CoreBedNotes *notes = &bed->notes.at[rows - bed->rows.at];
        Lanes gap = measure(places, rows, notes, lane), size = get(notes->size, lane);
        aim(rows, notes, lane, gap, rate);
        Mask unused = (get(rows->load, lane) == zero) & (gap > -(float)CORE_DEEP * size);
        Lanes idle = choose(unused, get(notes->idle, lane) + 1.0F, zero);
        put(notes->idle, lane, idle);
        Mask over = (gap > (float)CORE_BED_KEEP * size) | (idle > (float)CORE_MOST_IDLE_TICKS);
        for (uint32_t bits = lanes_bits(over); bits; bits &= bits - 1)
            bed->notable.at[bed->notable.count++] = notes->contacts[lane + __builtin_ctz(bits)];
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

LANES_FUNCTION void apply(const CoreBedRows *rows, int lane, Lanes *a, Lanes *b, Lanes load,
                          Lanes grip)
{
    Lanes x = get(rows->normal_x, lane), y = get(rows->normal_y, lane);
    Lanes share = get(rows->share, lane);
    exchange(a, b, share, load * x - grip * y, load * y + grip * x);
    a[2] -= grip * (a[3] * share);
    b[2] -= grip * (b[3] * (1.0F - share));
}

LANES_FUNCTION void warm(CoreBed *bed, bool rolls)
{
    CoreBedSeat *velocities = bed->velocities.at;
    EACH_PART (bed) {
        Lanes a[4], b[4];
        lanes_gather(velocities, &rows->seats[0][lane], a);
        lanes_gather(velocities, &rows->seats[1][lane], b);
        apply(rows, lane, a, b, get(rows->load, lane), get(rows->grip, lane));
        if (rolls) {
            a[2] += get(bed->notes.at[rows - bed->rows.at].roll[0], lane);
            b[2] += get(bed->notes.at[rows - bed->rows.at].roll[1], lane);
        }
        lanes_scatter(velocities, &rows->seats[0][lane], a);
        lanes_scatter(velocities, &rows->seats[1][lane], b);
    }
}

LANES_FUNCTION void resist_rolling(float *rolls, int lane, Lanes *rim, Lanes limit)
{
    Lanes before = get(rolls, lane), roll = clamped(before - *rim, limit);
    put(rolls, lane, roll);
    *rim += roll - before;
}

LANES_FUNCTION void sweep(CoreBed *bed, float rolling_resistance)
{
    const Lanes zero = {0};
    CoreBedSeat *velocities = bed->velocities.at;
    EACH_PART (bed) {
        Lanes a[4], b[4];
        lanes_gather(velocities, &rows->seats[0][lane], a);
        lanes_gather(velocities, &rows->seats[1][lane], b);
        Lanes normal_x = get(rows->normal_x, lane), normal_y = get(rows->normal_y, lane);
        Lanes share = get(rows->share, lane), x = a[0] - b[0], y = a[1] - b[1];
        Lanes turn_a = a[3] * share, turn_b = b[3] * (1.0F - share);
        Lanes speed = x * normal_x + y * normal_y;
        Lanes slip = (y * normal_x - x * normal_y) - (a[2] + b[2]);
        Lanes old_load = get(rows->load, lane), old_grip = get(rows->grip, lane);
        Lanes load = lanes_max((old_load + get(rows->target, lane)) - speed, zero);
        Lanes grip =
            clamped(old_grip - slip / (1.0F + turn_a + turn_b), get(rows->friction, lane) * load);
        apply(rows, lane, a, b, load - old_load, grip - old_grip);
        put(rows->load, lane, load);
        put(rows->grip, lane, grip);
        if (rolling_resistance > 0) {
            CoreBedNotes *notes = &bed->notes.at[rows - bed->rows.at];
            resist_rolling(notes->roll[0], lane, &a[2], load * turn_a * rolling_resistance);
            resist_rolling(notes->roll[1], lane, &b[2], load * turn_b * rolling_resistance);
        }
        lanes_scatter(velocities, &rows->seats[0][lane], a);
        lanes_scatter(velocities, &rows->seats[1][lane], b);
    }
}

/* Returns the speeds at which the paths part. */
LANES_FUNCTION Lanes gather_paths(const CoreBedPath *paths, const CoreBedRows *rows, int lane,
                                  Lanes *a, Lanes *b)
{
    lanes_gather_paths(paths, &rows->seats[0][lane], a);
    lanes_gather_paths(paths, &rows->seats[1][lane], b);
    return (a[0] - b[0]) * get(rows->normal_x, lane) + (a[1] - b[1]) * get(rows->normal_y, lane);
}

LANES_FUNCTION void push_paths(CoreBedPath *paths, const CoreBedRows *rows, int lane, Lanes *a,
                               Lanes *b, Lanes push)
{
    exchange(a, b, get(rows->share, lane), push * get(rows->normal_x, lane),
             push * get(rows->normal_y, lane));
    lanes_scatter_paths(paths, &rows->seats[0][lane], a);
    lanes_scatter_paths(paths, &rows->seats[1][lane], b);
}

LANES_FUNCTION void warm_paths(CoreBed *bed)
{
    CoreBedPath *paths = bed->paths.at;
    EACH_PART (bed) {
        Lanes a[2], b[2], push = get(rows->push, lane) * (float)CORE_PUSH_KEPT;
        gather_paths(paths, rows, lane, a, b);
        put(rows->push, lane, push);
        push_paths(paths, rows, lane, a, b, push);
    }
}

LANES_FUNCTION void sweep_paths(CoreBed *bed)
{
    const Lanes zero = {0};
    CoreBedPath *paths = bed->paths.at;
    EACH_PART (bed) {
        Lanes a[2], b[2], before = get(rows->push, lane);
        Lanes speed = gather_paths(paths, rows, lane, a, b);
        Lanes push = lanes_max((before + get(rows->push_target, lane)) - speed, zero);
        put(rows->push, lane, push);
        push_paths(paths, rows, lane, a, b, push - before);
    }
}

LANES_FUNCTION void look_ahead(CoreBed *bed, float tick)
{
    const CoreBedPath *paths = bed->paths.at;
    EACH_PART (bed) {
        const CoreBedNotes *notes = &bed->notes.at[rows - bed->rows.at];
        Lanes a[2], b[2], travel = gather_paths(paths, rows, lane, a, b) * tick;
        Mask meets = get(notes->gap, lane) + travel < get(notes->wall, lane);
        for (uint32_t bits = lanes_bits(meets) & notes->used >> lane; bits; bits &= bits - 1)
            bed->bodies.at[rows->seats[0][lane + __builtin_ctz(bits)] - CORE_BED_GROUNDS].may_meet =
                true;
    }
}

#endif
