/* Rewrites the ids that custom properties hold. */
#include "object-properties.h"

#include "key-set.h"
#include "storing.h"

CaromCustom *carom_customs_rename_objects(const CaromCustom *customs, uint32_t count,
                                          GHashTable *renamed)
{
    CaromCustom *copy = NULL;
    for (uint32_t i = 0; i < count; i++) {
        const char *id = customs[i].type == CAROM_CUSTOM_OBJECT
                             ? g_hash_table_lookup(renamed, customs[i].value)
                             : NULL;
        if (id && !copy)
            copy = g_memdup2(customs, count * sizeof *customs);
        if (id)
            copy[i].value = id;
    }
    return copy;
}

/* A new stored object, or NULL if none of its properties names a renamed one. */
static const CaromObject *store_renamed(const CaromObject *object, GHashTable *renamed)
{
    g_autofree CaromCustom *customs =
        carom_customs_rename_objects(object->customs, object->custom_count, renamed);
    if (!customs)
        return NULL;
    CaromObject draft = *object;
    draft.customs = customs;
    return carom_object_store(&draft);
}

void carom_step_rename_in_own_properties(CaromStep *step, GHashTable *renamed)
{
    for (size_t i = 0; i < step->objects->len; i++) {
        CaromObjectDelta *delta = &g_array_index(step->objects, CaromObjectDelta, i);
        const CaromObject *object = delta->after ? store_renamed(delta->after, renamed) : NULL;
        if (object) {
            carom_object_unref(delta->after);
            delta->after = object;
        }
    }
}

bool carom_customs_name_objects(const CaromCustom *customs, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        if (customs[i].type == CAROM_CUSTOM_OBJECT)
            return true;
    return false;
}

static bool has_any(const CaromScene *scene)
{
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    for (size_t i = 0, count = carom_scene_get_count(scene); i < count; i++)
        if (carom_customs_name_objects(objects[i]->customs, objects[i]->custom_count))
            return true;
    const CaromSceneInfo *info = carom_scene_get_info(scene);
    return carom_customs_name_objects(info->customs, info->custom_count);
}

void carom_step_update_object_properties(CaromStep *step, const CaromScene *scene)
{
    if (!has_any(scene))
        return;
    g_autoptr(GHashTable) renamed = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    CaromKeySet held = {0};
    for (size_t i = 0; i < step->objects->len; i++) {
        const CaromObjectDelta *delta = &g_array_index(step->objects, CaromObjectDelta, i);
        const char *id = delta->after ? delta->after->id : "";
        carom_key_set_put(&held, carom_object_delta_get_key(delta), true);
        if (delta->before && !g_str_equal(delta->before->id, id))
            g_hash_table_insert(renamed, (char *)delta->before->id, g_strdup(id));
    }
    carom_step_rename_in_own_properties(step, renamed);
    for (size_t i = 0; i < carom_scene_get_count(scene); i++) {
        const CaromObject *before = carom_scene_get_objects(scene)[i];
        const CaromObject *after =
            carom_key_set_contains(&held, before->key) ? NULL : store_renamed(before, renamed);
        if (after)
            carom_step_note_object(step, before, after);
        carom_object_unref(after);
    }
    carom_key_set_clear(&held);
    CaromSceneInfo info = *carom_scene_get_info(scene);
    g_autofree CaromCustom *customs =
        carom_customs_rename_objects(info.customs, info.custom_count, renamed);
    info.customs = customs;
    if (customs)
        carom_step_note_header(step, scene, carom_scene_get_settings(scene), &info);
}
