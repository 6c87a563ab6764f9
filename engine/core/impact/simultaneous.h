/* The impulses of impacts that tie. */
#ifndef CORE_IMPACT_SIMULTANEOUS_H
#define CORE_IMPACT_SIMULTANEOUS_H

#include "impact/site.h"

/* What the solver needs of one impact between two bodies of the world's system. */
typedef struct {
    CoreImpactSite site;
    CoreImpactRows rows;
    double friction, restitution, kick;
    double impulses[CORE_CONTACT_ROWS];
} CoreImpactConstraint;

/* Finds the impulses of up to CORE_MAX_TIES impacts from their speeds, by the rules of
 * core_solve_impact. Leaves their effect in the system, as core_impact_spread does. */
void core_solve_simultaneous(CaromWorld *world, CoreImpactConstraint *const *constraints,
                             uint32_t count);

#endif
