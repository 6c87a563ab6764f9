/* Random scenes, as a careless user would draw and then meddle with them. */
#ifndef SCRIBBLE_H
#define SCRIBBLE_H

#include "script.h"

/* One seed gives the same bits on every compiler. A `crowded` scene has a heap of hundreds of
 * bodies. Free it with g_free. */
Script *scribble(guint32 seed, bool crowded);

#endif
