/* A body that follows the pointer. It keeps its mass and is pulled with a limited force: with an
 * unlimited one, bodies trapped in a corner would be shot out. */
#ifndef CORE_SOLVER_GRAB_FORCE_H
#define CORE_SOLVER_GRAB_FORCE_H

#include "state/world.h"

/* The grabbed body's velocity after being pulled for `step`. */
CaromVec core_grab_pull(const CaromWorld *world, CaromVec velocity, double step);

#endif
