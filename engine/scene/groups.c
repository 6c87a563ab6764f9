/* Walks from an object out through its groups. */
#include "groups.h"

#include "kinds/rows.h"
#include "text.h"

#include <stdio.h>

bool carom_object_can_join_groups(const CaromObject *object)
{
    return carom_property_applies(&carom_common_rows[CAROM_ROW_GROUP], object);
}

/* The bound matters in a run, whose scene may mix an edit with its undoing. */
size_t carom_object_list_groups(const CaromObject *object, const CaromScene *scene,
                                const CaromObject *groups[CAROM_MAX_GROUP_DEPTH])
{
    size_t count = 0;
    while (count < CAROM_MAX_GROUP_DEPTH && (object = carom_object_get_group(object, scene)))
        groups[count++] = object;
    return count;
}

bool carom_object_is_in_group(const CaromObject *object, const CaromScene *scene, CaromKey group)
{
    const CaromObject *groups[CAROM_MAX_GROUP_DEPTH];
    for (size_t i = carom_object_list_groups(object, scene, groups); i-- > 0;)
        if (groups[i]->key == group)
            return true;
    return false;
}

bool carom_object_is_hidden(const CaromObject *object, const CaromScene *scene)
{
    const CaromObject *groups[CAROM_MAX_GROUP_DEPTH];
    for (size_t i = carom_object_list_groups(object, scene, groups); i-- > 0;)
        if (groups[i]->hidden)
            return true;
    return object->hidden;
}

bool carom_object_is_locked(const CaromObject *object, const CaromScene *scene)
{
    const CaromObject *groups[CAROM_MAX_GROUP_DEPTH];
    for (size_t i = carom_object_list_groups(object, scene, groups); i-- > 0;)
        if (groups[i]->locked)
            return true;
    return object->locked;
}

bool carom_group_list_members(const CaromScene *scene, CaromKey group, CaromBuffer *keys)
{
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    for (size_t i = 0, count = carom_scene_get_count(scene); i < count; i++)
        if (carom_object_is_in_group(objects[i], scene, group) &&
            !carom_buffer_append(keys, &objects[i]->key, sizeof(CaromKey)))
            return false;
    return true;
}

const CaromObject *carom_group_find_fault(const CaromObject *group, CaromObjectFinder find,
                                          void *data, char reason[CAROM_REASON_SIZE])
{
    char id[CAROM_EXCERPT_SIZE];
    const CaromObject *chain[CAROM_MAX_GROUP_DEPTH + 1] = {group};
    for (size_t depth = 1; depth <= CAROM_MAX_GROUP_DEPTH; depth++) {
        CaromKey outer = chain[depth - 1]->group;
        if (outer == CAROM_NO_KEY || !(chain[depth] = find(data, outer)))
            return NULL;
        for (size_t i = 0; i < depth; i++) {
            if (chain[i]->key != outer)
                continue;
            snprintf(reason, CAROM_REASON_SIZE, "the group \"%s\" would be inside itself",
                     carom_text_excerpt(chain[i]->id ? chain[i]->id : "", id));
            return chain[i];
        }
    }
    snprintf(reason, CAROM_REASON_SIZE, "the group \"%s\" is nested deeper than the limit of %d",
             carom_text_excerpt(group->id ? group->id : "", id), CAROM_MAX_GROUP_DEPTH);
    return group;
}

static const CaromObject *find_in_scene(void *scene, CaromKey key)
{
    return carom_scene_find(scene, key);
}

const CaromObject *carom_scene_find_group_fault(const CaromScene *scene,
                                                char reason[CAROM_REASON_SIZE])
{
    const CaromObject *const *objects = carom_scene_get_objects(scene), *fault = NULL;
    for (size_t i = 0, count = carom_scene_get_count(scene); i < count && !fault; i++)
        if (carom_object_is_group(objects[i]))
            fault = carom_group_find_fault(objects[i], find_in_scene, (void *)scene, reason);
    return fault;
}
