/* A body that follows the pointer. It keeps its mass and is pulled with a limited force: with an
 * unlimited one, bodies trapped in a corner would be shot out. */
#ifndef CORE_SOLVER_GRAB_FORCE_H
#define CORE_SOLVER_GRAB_FORCE_H

#include "state/scales.h"

/* A grabbed disc's velocity after being pulled for `step`. */
static inline CaromVec core_grab_pull(const CaromWorld *world, CaromVec velocity, double step)
{
    CaromVec anchor = vec_add(world->paths.at[world->grabbed].position, world->grab_anchor);
    CaromVec change = vec_sub(core_grab_velocity(world, anchor), velocity);
    return vec_add(velocity, core_limit(change, core_grab_acceleration(world) * step));
}

#endif
