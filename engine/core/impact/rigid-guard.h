/* The guards of guard.h, for the bodies of the world's system. */
#ifndef CORE_IMPACT_RIGID_GUARD_H
#define CORE_IMPACT_RIGID_GUARD_H

#include "impact/site.h"

/* Stops the paths from approaching along the normal rows, leaving the physical velocities alone. */
void core_rigid_guard_paths(CaromWorld *world, CoreImpactSite site, double chatter);

#endif
