/* The bodies that emitters have released. */
#ifndef CORE_API_EMITTED_H
#define CORE_API_EMITTED_H

#include "state/world.h"

/* Removes those that have left for ever, if enough have been released since the last time. False
 * if memory runs out. */
bool core_emitted_remove_departed(CaromWorld *world);

#endif
