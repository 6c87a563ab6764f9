/* Prediction among discs that all move in straight lines. An impact is then known however far off
 * it is, so it stays valid across cells, and a body that crosses one tests only its new
 * neighbours. */
#ifndef CORE_PREDICT_STRAIGHT_H
#define CORE_PREDICT_STRAIGHT_H

#include "state/world.h"

static inline bool core_all_straight(const CaromWorld *world)
{
    return world->scales.force_free && world->next_tick == CORE_NEVER && !world->own_tick_count &&
           !world->spreading.bodies.count;
}

void core_straight_predict(CaromWorld *world, uint32_t body);

/* The same for two bodies, and quicker than one after the other. */
void core_straight_predict_both(CaromWorld *world, uint32_t body, uint32_t other);

/* Moves a body whose impact is known into its next cell, and predicts. */
void core_straight_cross(CaromWorld *world, uint32_t body);

#endif
