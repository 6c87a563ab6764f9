/* Where an impact acts, and how its impulses spread through joints. */
#ifndef CORE_IMPACT_SITE_H
#define CORE_IMPACT_SITE_H

#include "state/world.h"

/* The rows of a manifold between two bodies of the system; NULL for one that is not in use. */
typedef struct {
    uint32_t a, b;
    const CoreJacobian *rows[CORE_CONTACT_ROWS];
} CoreImpactSite;

/* Fills in the rows' responses to each other. */
void core_impact_responses(CoreSystem *system, const CoreImpactSite *site, CoreImpactRows *rows);

/* Leaves each body's change in the system's `velocities`, and each joint row's share of the impact
 * in its `impulse`. */
void core_impact_spread(CoreSystem *system, const CoreImpactSite *site, const double *impulses);

/* The same in steps, for several sites. */
void core_impact_clear(CoreSystem *system);
void core_impact_add(CoreSystem *system, const CoreImpactSite *site, const double *impulses);
void core_impact_absorb(CoreSystem *system);

#endif
