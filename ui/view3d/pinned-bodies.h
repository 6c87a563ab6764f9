/* Heights for bodies that share a hinge, slider or weld. They may overlap, and at their own heights
 * one would hide the other or flicker through it. */
#ifndef CAROM_PINNED_BODIES_H
#define CAROM_PINNED_BODIES_H

#include "scene/scene.h"

/* In world units: the height of a body by itself. */
double carom_body_get_own_height(const CaromObject *body);

/* By key, in world units: the height of each such block, and of each wheel, which is a circle with
 * a hinge inside it. Zero for the rest, and NULL if there are none. Free it with g_free. */
double *carom_pinned_bodies_new_heights(const CaromScene *scene);

#endif
