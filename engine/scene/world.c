/* Builds a world: first the objects that refer to no other, then the rest. */
#include "world.h"

#include "links.h"

#include <stdlib.h>

CaromStatus carom_object_add_to_world(const CaromObject *object, const CaromScene *scene,
                                      CaromWorld *world, CaromId *ids)
{
    const CaromKindClass *kind = carom_object_get_kind(object);
    CaromWorldContext context = {world, scene, ids};
    CaromId id = {0};
    CaromStatus status = kind->add_to_world ? kind->add_to_world(object, &context, &id) : CAROM_OK;
    if (ids && status == CAROM_OK)
        ids[object->key - 1] = id;
    return status;
}

static CaromStatus add_all(const CaromScene *scene, bool linked, CaromWorld *world, CaromId *ids)
{
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    CaromStatus status = CAROM_OK;
    for (size_t i = 0; i < carom_scene_get_count(scene) && status == CAROM_OK; i++)
        if (carom_object_has_physical_links(objects[i]) == linked)
            status = carom_object_add_to_world(objects[i], scene, world, ids);
    return status;
}

CaromStatus carom_scene_make_world(const CaromScene *scene, CaromWorld **world, CaromId *ids)
{
    bool has_links = false;
    for (size_t i = 0; i < carom_scene_get_count(scene) && !has_links; i++)
        has_links = carom_object_has_physical_links(carom_scene_get_objects(scene)[i]);
    CaromId *own_ids = NULL;
    if (has_links && !ids) {
        ids = own_ids = calloc(carom_scene_get_next_key(scene), sizeof *ids);
        if (!ids)
            return CAROM_NO_MEMORY;
    }
    CaromWorld *built = NULL;
    CaromStatus status = carom_world_new(carom_scene_get_settings(scene), &built);
    if (status == CAROM_OK)
        status = add_all(scene, false, built, ids);
    if (status == CAROM_OK && has_links)
        status = add_all(scene, true, built, ids);
    free(own_ids);
    if (status == CAROM_OK)
        *world = built;
    else
        carom_world_free(built);
    return status;
}
