/* What follows from the operations of lanes-avx2.h or lanes-portable.h, which include this. */
#ifndef CORE_SOLVER_LANES_H
#define CORE_SOLVER_LANES_H

LANES_FUNCTION CoreLanes lanes_clamp(CoreLanes value, CoreLanes limit)
{
    return lanes_min(lanes_max(value, -limit), limit);
}

LANES_FUNCTION CoreLanes lanes_max_abs(CoreLanes so_far, CoreLanes change)
{
    return lanes_max(so_far, lanes_max(change, -change));
}

LANES_FUNCTION double lanes_largest(CoreLanes lanes)
{
    return core_max(core_max(lanes[0], lanes[1]), core_max(lanes[2], lanes[3]));
}

#endif
