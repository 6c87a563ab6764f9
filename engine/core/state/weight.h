/* The acceleration that gravity and attraction give a body. */
#ifndef CORE_STATE_WEIGHT_H
#define CORE_STATE_WEIGHT_H

#include "state/world.h"

/* As the body's path, or its solver, last took it. */
static inline CaromVec core_weight(const CaromWorld *world, uint32_t body)
{
    return world->attraction.pulls.count
               ? vec_add(world->settings.gravity, world->attraction.pulls.at[body].acceleration)
               : world->settings.gravity;
}

#endif
