/* Elastic bodies that start wedged from wall to wall with no room. A blow across them would bounce
 * endlessly at one instant, so the engine absorbs it whatever the restitution. */
#ifndef CAROM_WEDGED_H
#define CAROM_WEDGED_H

#include "scene.h"

typedef struct {
    CaromKey *keys; /* In the scene's order. */
    size_t count;
} CaromWedged;

/* Leaves out those that nothing could strike. Pairs that overlap hold nothing, and a scene that is
 * a heap of them is not searched. False when memory runs out. */
bool carom_scene_find_wedged(const CaromScene *scene, CaromWedged *wedged);

void carom_wedged_clear(CaromWedged *wedged);

#endif
