/* Emitters, as the event loop and the other public calls need them. */
#ifndef CORE_API_EMITTER_H
#define CORE_API_EMITTER_H

#include "state/world.h"

/* Releases a body now, or waits if its place is taken. False if memory runs out. */
bool core_emitter_release(CaromWorld *world, CoreEmitter *emitter);

/* Its bodies stay. The caller frees the slot. */
void core_emitter_remove(CaromWorld *world, uint32_t slot);

/* Fires those that have this key. */
void core_emitters_press(CaromWorld *world, uint32_t key);

#endif
