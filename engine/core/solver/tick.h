/* The tick: solves persistent contacts and gives every ticked body its path until the next one. It
 * runs only while some body is ticked, and never searches for contacts: events find them all. */
#ifndef CORE_SOLVER_TICK_H
#define CORE_SOLVER_TICK_H

#include "state/world.h"

/* False if memory runs out; the tick is then still due. */
bool core_tick(CaromWorld *world);

#endif
