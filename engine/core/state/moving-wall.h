/* Walls that have a velocity. Their edges stand still and catch up in steps, which the advance
 * takes at fixed times. Callers see them where the velocity has taken them. */
#ifndef CORE_STATE_MOVING_WALL_H
#define CORE_STATE_MOVING_WALL_H

#include "state/world.h"

/* NULL if the wall in `slot` stands still. */
static inline CoreMovingWall *core_moving_wall_find(const CaromWorld *world, uint32_t slot)
{
    for (size_t i = 0; i < world->moving_walls.count; i++)
        if (world->moving_walls.at[i].slot == slot)
            return &world->moving_walls.at[i];
    return NULL;
}

/* How far the wall is ahead of its edges. Accepts NULL. */
static inline CaromVec core_moving_wall_lag(const CaromWorld *world, const CoreMovingWall *wall)
{
    return wall ? vec_scale(wall->velocity, world->time - wall->time) : vec(0, 0);
}

#endif
