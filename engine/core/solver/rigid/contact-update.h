/* What a tick does with one contact before it gets rows: measures it, and chooses its points. */
#ifndef CORE_SOLVER_RIGID_CONTACT_UPDATE_H
#define CORE_SOLVER_RIGID_CONTACT_UPDATE_H

#include "state/shape-pair.h"

/* In a small island, a second point that closes at this share of the slow speed gets an impact
 * instead of a row, which makes a rocking block exact. */
#define CORE_SLOW_POINT_SHARE 0.125
/* The heap keeps a contact with no load while its gap is below this share of its size. */
#define CORE_HEAP_IDLE_GAP 0.05

typedef struct {
    CoreTwist velocities[2]; /* Physical. */
    bool in_heap;

    /* The results. The manifold keeps the points that get rows, or for a ghost all that it has. */
    CoreShapePair pair;
    CoreManifold manifold;
    double skin;
    double greatest_limit; /* Its depth limit may be no higher, whatever its gap. */

} CoreContactUpdate;

/* Returns false if the contact should go back to exact events. */
bool core_contact_update(CaromWorld *world, CorePairId id, CoreContact *contact,
                         CoreContactUpdate *update);

/* Shares an impulse that acts at `lever` between so many points, whose levers are given. */
static inline void core_share_impulse(double first, double last, uint32_t count, double impulse,
                                      double lever, double shares[2])
{
    double share = 0;
    if (count == 2)
        share = last == first ? 0.5 : core_clamp((lever - first) / (last - first), 0, 1);
    shares[1] = impulse * share;
    shares[0] = impulse - shares[1];
}

#endif
