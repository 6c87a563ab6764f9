/* Groups. A group is an object with no shape, and each member names it in its `group`. */
#ifndef CAROM_SCENE_GROUPS_H
#define CAROM_SCENE_GROUPS_H

#include "buffer.h"
#include "scene.h"

/* How many groups an object may be in, one inside the other. */
#define CAROM_MAX_GROUP_DEPTH 32

/* Whether its kind has the rows `group`, `hidden` and `locked`. One without a place need not. */
bool carom_object_can_join_groups(const CaromObject *object);

/* The group that the object is directly in, or NULL. */
static inline const CaromObject *carom_object_get_group(const CaromObject *object,
                                                        const CaromScene *scene)
{
    return object->group == CAROM_NO_KEY ? NULL : carom_scene_find(scene, object->group);
}

/* The object's groups, from the innermost out. Returns their count. */
size_t carom_object_list_groups(const CaromObject *object, const CaromScene *scene,
                                const CaromObject *groups[CAROM_MAX_GROUP_DEPTH]);

/* At any depth. A group is not in itself. */
bool carom_object_is_in_group(const CaromObject *object, const CaromScene *scene, CaromKey group);

/* By its own flag or that of one of its groups. */
bool carom_object_is_hidden(const CaromObject *object, const CaromScene *scene);
bool carom_object_is_locked(const CaromObject *object, const CaromScene *scene);

/* Appends to `keys`, a buffer of CaromKey, all that is in the group at any depth, in the scene's
 * order and with the inner groups themselves. It visits every object. False when memory runs out.
 */
bool carom_group_list_members(const CaromScene *scene, CaromKey group, CaromBuffer *keys);

typedef const CaromObject *(*CaromObjectFinder)(void *data, CaromKey key);

/* NULL if the groups around `group` are sound. Otherwise a group that is inside itself, or `group`
 * if it lies too deep. `find` stands for a scene, which need not exist yet. */
const CaromObject *carom_group_find_fault(const CaromObject *group, CaromObjectFinder find,
                                          void *data, char reason[CAROM_REASON_SIZE]);

/* The same for every group of a scene. */
const CaromObject *carom_scene_find_group_fault(const CaromScene *scene,
                                                char reason[CAROM_REASON_SIZE]);

#endif
