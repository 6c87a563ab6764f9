/* The fast path of system.h for a chain of hinges, whose matrix is tridiagonal in 2 by 2 blocks. */
#ifndef CORE_MECHANISM_CHAIN_H
#define CORE_MECHANISM_CHAIN_H

#include "state/rigid-data.h"

/* Radians in a tick, up to which a link's arms are followed to rounding. */
#define CORE_MAX_LINK_TURN 0.3

/* Needs the links' arms, levers and inverse masses. */
void core_chain_factor(CoreLink *links, uint32_t count);

/* Corrects each link's `shift` and `turn`, as SHAKE does, until they remove the hinges' errors to
 * within a root mean square of `tolerance`. Sets the impulses that this takes. False if it stalls.
 */
bool core_chain_shake(CoreLink *links, uint32_t count, double tolerance);

#endif
