/* The pull of attracting circles. solver/attraction-step.c gives it to free bodies, and the solvers
 * ask for it here. */
#ifndef CORE_STATE_ATTRACTION_H
#define CORE_STATE_ATTRACTION_H

#include "state/weight.h"

/* For a solver, in a world with attractors: if the body is not free, takes its pull at present. */
void core_attraction_refresh(CaromWorld *world, uint32_t body);

/* Ends the present step now. */
static inline void core_attraction_interrupt(CaromWorld *world)
{
    if (world->attraction.pulls.count)
        world->attraction.next = world->rules.next = 0;
}

/* The acceleration that an attractor gives a body at `offset` from it. The attractor gets the
 * opposite force. */
static inline CaromVec core_attraction_between(const CaromWorld *world,
                                               const CoreAttractor *attractor, uint32_t body,
                                               CaromVec offset)
{
    /* The other half is the pull of the body on this attractor. */
    double share = attractor->body && world->attraction.pulls.at[body].attracts ? 0.5 : 1;
    double core = core_min(attractor->radius, world->paths.at[body].radius);
    return vec_scale(offset, -share * attractor->strength * carom_attraction_factor(offset, core));
}

/* What a free body's true velocity and acceleration have now, beyond those of its parabola. */
CaromVec core_attraction_extra_velocity(const CaromWorld *world, uint32_t body);
CaromVec core_attraction_extra_acceleration(const CaromWorld *world, uint32_t body);

/* Lists the attractors again. False if memory runs out. */
bool core_attraction_rebuild(CaromWorld *world);

/* About the strongest pull on a body of this size and mass that touches an attractor. */
double core_attraction_at_surface(const CaromWorld *world, double size, double mass);

#endif
