/* Adding, changing and removing bodies. Overlaps that a change causes need no search of their own:
 * the next prediction finds them. */
#ifndef CORE_API_BODY_H
#define CORE_API_BODY_H

#include "state/world.h"

/* Makes room to define `body` by `def`, or a new body if that is 0. */
bool core_body_reserve(CaromWorld *world, uint32_t body, const CaromObjectDef *def);

uint32_t core_body_add(CaromWorld *world, uint32_t slot, const CaromObjectDef *def);

void core_body_update(CaromWorld *world, uint32_t body, const CaromObjectDef *def);

void core_body_set_motion(CaromWorld *world, uint32_t body, const CaromMotion *motion);

/* The same, but it goes on spreading. */
void core_body_move(CaromWorld *world, uint32_t body, const CaromMotion *motion);

/* Wakes the body's island first. */
void core_body_drop_contacts(CaromWorld *world, uint32_t body);

/* Frees its slot too. */
void core_body_remove(CaromWorld *world, uint32_t body);

/* Updates the acceleration and prediction of a body whose path has just been restarted. A stale
 * world does that later. */
void core_body_changed(CaromWorld *world, uint32_t body);

/* For a body whose joints or grab have changed: wakes it, and has the rigid solver tick it now.
 * Accepts the ground. */
void core_body_disturb(CaromWorld *world, uint32_t body);

/* Each frees the slots too. */
void core_body_remove_joint(CaromWorld *world, CoreJoint *joint);
void core_body_remove_joints(CaromWorld *world, uint32_t body);

/* Gives a body's contacts the friction that now applies, and wakes it. */
void core_body_refresh_contacts(CaromWorld *world, uint32_t body);

#endif
