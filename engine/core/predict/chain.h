/* The fast path of core_predict_system for a chain that touches nothing and has no limits. */
#ifndef CORE_PREDICT_CHAIN_H
#define CORE_PREDICT_CHAIN_H

#include "state/world.h"

/* Every link must have a straight path that starts at present. */
void core_predict_chain(CaromWorld *world, const CoreMechanism *chain);

#endif
