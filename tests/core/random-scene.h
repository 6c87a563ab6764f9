/* Random scenes, as a careless user would draw and then change them. */
#ifndef TESTS_CORE_RANDOM_SCENE_H
#define TESTS_CORE_RANDOM_SCENE_H

#include "script.h"

typedef enum {
    SCENE_PLAIN = 0,
    SCENE_CROWDED = 1, /* It has a heap of hundreds of bodies. */
    SCENE_MACHINE = 2, /* It has bodies that rotate, joints, and walls that move. */
    SCENE_TILED = 4,   /* It is a level of square tiles, with bodies in line with them. */
    SCENE_CURVED = 8,  /* Its walls have arcs. */
} SceneStyle;

/* One seed gives the same bits on every compiler. Free it with g_free. */
Script *random_scene(guint32 seed, SceneStyle style);

#endif
