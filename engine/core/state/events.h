/* Writes the events that an advance reports. The caller has made room for them. */
#ifndef CORE_STATE_EVENTS_H
#define CORE_STATE_EVENTS_H

#include "state/world.h"

static inline bool core_record_reserve(CaromWorld *world, size_t more)
{
    return !world->recording || CORE_RESERVE(world->events, world->events.count + more);
}

/* Call before the impulse, while recording. */
CaromEvent *core_record_impact(CaromWorld *world, uint32_t body, uint32_t partner, CaromVec point,
                               CaromVec normal);
CaromEvent *core_record_disc_impact(CaromWorld *world, uint32_t body, uint32_t partner,
                                    CaromVec normal);

/* Completes an impact's event after the impulse. */
void core_record_outcome(const CaromWorld *world, CaromEvent *event, double impulse);

/* Starts an advance's events with those that are unread or pending. False if memory runs out. */
bool core_record_begin(CaromWorld *world);

/* For what is in `slot`, such as a sensor or a joint. */
CaromEvent core_event_new(const CaromWorld *world, CaromEventKind kind, uint32_t slot,
                          uint32_t body);

/* Adds one of those to the advance's events. Does nothing unless recording. */
void core_record_event(CaromWorld *world, CaromEventKind kind, uint32_t slot, uint32_t body);

/* The same for a wall that has taken its hits. */
void core_record_wall_removal(CaromWorld *world, uint32_t slot);

#endif
