/* Moves free bodies under attraction, in steps that all of them share. */
#ifndef CORE_SOLVER_ATTRACTION_STEP_H
#define CORE_SOLVER_ATTRACTION_STEP_H

#include "state/world.h"

/* Ends the present step, gives each free body the parabola of the next, and predicts. False if
 * memory runs out. */
bool core_attraction_step(CaromWorld *world);

/* In a small world, ends the step so that the impact sees true velocities. The next step, which
 * follows at once, predicts for every body. */
void core_attraction_before_impact(CaromWorld *world, uint32_t body, uint32_t other);

#endif
