/* The events that rules cause. */
#ifndef CORE_API_RULE_EVENT_H
#define CORE_API_RULE_EVENT_H

#include "state/world.h"

/* Carries out the first that is due, if any is, and finds when the next is. At one instant removals
 * come first, then releases, then a step of attraction. False if memory runs out. */
bool core_rules_process(CaromWorld *world);

#endif
