/* Takes the steps of walls that have a velocity; see state/moving-wall.h. */
#ifndef CORE_API_MOVING_WALL_H
#define CORE_API_MOVING_WALL_H

#include "state/world.h"

/* The true time of the next step, or CORE_NEVER. */
static inline double core_moving_walls_next(const CaromWorld *world)
{
    return world->moving_walls.count ? world->next_wall_step : CORE_NEVER;
}

/* Brings every wall's edges up to the present. False if memory runs out. */
bool core_moving_walls_step(CaromWorld *world);

/* Gives their edges the velocities with which they strike, for a rebuild. False likewise. */
bool core_moving_walls_mark(CaromWorld *world);

/* Takes its velocity from the wall in `slot`, if it has one. */
void core_moving_wall_forget(CaromWorld *world, uint32_t slot);

#endif
