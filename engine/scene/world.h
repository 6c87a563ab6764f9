/* Makes the engine's world from a scene. */
#ifndef CAROM_SCENE_WORLD_H
#define CAROM_SCENE_WORLD_H

#include "scene.h"

/* `ids` is NULL, or takes each object's id in the world at the index of its key less one; it is
 * zero for an object that is not in the physics. On failure `*world` does not change. */
CaromStatus carom_scene_make_world(const CaromScene *scene, CaromWorld **world, CaromId *ids);

/* Adds one object, after those that it refers to, and notes its id in `ids` as above. */
CaromStatus carom_object_add_to_world(const CaromObject *object, const CaromScene *scene,
                                      CaromWorld *world, CaromId *ids);

#endif
