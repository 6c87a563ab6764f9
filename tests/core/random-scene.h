/* Random scenes, as a careless user would draw and then change them. */
#ifndef TESTS_CORE_RANDOM_SCENE_H
#define TESTS_CORE_RANDOM_SCENE_H

#include "script.h"

/* One seed gives the same bits on every compiler. A `crowded` scene has a heap of hundreds of
 * bodies. Free it with g_free. */
Script *random_scene(guint32 seed, bool crowded);

#endif
