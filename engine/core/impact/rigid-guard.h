/* The guards of guard.h, for the bodies of the world's system. */
#ifndef CORE_IMPACT_RIGID_GUARD_H
#define CORE_IMPACT_RIGID_GUARD_H

#include "state/world.h"

/* The rows of a manifold between two bodies of the system; NULL for one that is not in use. */
typedef struct {
    uint32_t a, b;
    const CoreJacobian *rows[CORE_CONTACT_ROWS];
} CoreImpactSite;

/* Fills in the rows' responses to each other. */
void core_impact_responses(CoreSystem *system, const CoreImpactSite *site, CoreImpactRows *rows);

/* Leaves each body's change in the system's `velocities`, and each joint row's share of the blow in
 * its `impulse`. */
void core_impact_spread(CoreSystem *system, const CoreImpactSite *site, const double *impulses);

/* Stops the paths from approaching along the normal rows, leaving the physical velocities alone. */
void core_rigid_guard_paths(CaromWorld *world, CoreImpactSite site, double chatter);

#endif
