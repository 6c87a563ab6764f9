/* What a tick makes of a body: held on a straight path, free again, or asleep. */
#ifndef CORE_SOLVER_RESTING_H
#define CORE_SOLVER_RESTING_H

#include "state/world.h"

/* The body's path must start at present. */
static inline void core_hold(CaromWorld *world, uint32_t body, CaromVec path_velocity,
                             CaromVec velocity, double rim)
{
    CorePath *path = &world->paths.at[body];
    if (!(path->flags & CORE_HELD))
        world->accelerations.at[body] = vec(0, 0);
    path->flags |= CORE_HELD | CORE_SETTLED;
    path->velocity = path_velocity;
    world->holds.at[body].offset = vec_sub(path_velocity, velocity);
    world->bodies.at[body].spin = rim / path->radius;
}

/* For a ticked body with no contact. It may lose its place on the tick list. */
void core_let_go(CaromWorld *world, uint32_t body);

/* For a held body. The caller takes it off the tick list and predicts for it. */
void core_sleep(CaromWorld *world, uint32_t body);

/* Such a spin need not keep a body awake. */
bool core_spins_for_ever(const CaromWorld *world, uint32_t body);

#endif
