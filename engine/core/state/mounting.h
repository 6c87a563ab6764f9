/* The walls that a body is mounted on. People draw a see-saw over its post and a door into its
 * frame, and a joint cannot name a wall. So a hinge, slider or weld to the world lets its body pass
 * through the edges that would jam it at once. */
#ifndef CORE_STATE_MOUNTING_H
#define CORE_STATE_MOUNTING_H

#include "state/rules.h"

/* Lists the edges that a new joint's body overlaps and, for a hinge, those of a post that it
 * touches: a wall that is smaller than the body, and within its thickness of the hinge. */
void core_mounting_find(const CaromWorld *world, CoreJoint *joint);

/* For a jointed body. */
bool core_mounting_has(const CaromWorld *world, uint32_t body, uint32_t edge);

/* Whether the body is mounted on the edge, or shares no layer with it. */
static inline bool core_passes_through(const CaromWorld *world, uint32_t body, uint32_t edge)
{
    return (world->paths.at[body].flags & CORE_JOINTED && core_mounting_has(world, body, edge)) ||
           core_layers_differ(world, body, CORE_FIXED | edge);
}

#endif
