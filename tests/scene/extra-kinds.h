/* Kinds that only the tests have, for what no real kind uses yet. Linking extra-kinds.c replaces
 * the list of kinds with one that has these too. */
#ifndef CAROM_TESTS_EXTRA_KINDS_H
#define CAROM_TESTS_EXTRA_KINDS_H

#include "scene/kinds/kinds.h"

/* Like a joint, but of another role: `a`, and optionally `b`, are bodies. In the world it is a
 * sensor at its `x y`. */
extern const CaromKindClass tether_kind;

/* A decoration with a weak reference `on` to a body or tether. */
extern const CaromKindClass note_kind;

/* How often a tether was added to a world, and the body that the last one found as its `a`. */
extern unsigned tether_additions;
extern CaromBodyState last_tethered;

#endif
