/* Keeps a joint or a rider on its bodies while those are moved, turned, scaled or flipped. */
#ifndef CAROM_SCENE_FOLLOW_H
#define CAROM_SCENE_FOLLOW_H

#include "scene.h"

/* The altered draft of the object with this key, or NULL if that stays as it is. */
typedef const CaromObject *(*CaromFindDraft)(CaromKey key, const void *data);

bool carom_object_can_follow(const CaromObject *object);

/* Alters a draft of such an object of `scene`. The end of a rod, rope or spring on the world stays
 * where it is. False if none of its bodies is being altered. */
bool carom_object_follow_bodies(CaromObject *follower, const CaromScene *scene, CaromFindDraft find,
                                const void *data);

#endif
