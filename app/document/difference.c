/* Compares scenes and their parts, and carries a change over to another object. */
#include "difference.h"

#include "scene/customs.h"
#include "scene/links.h"
#include "scene/value.h"

#include <glib.h>

static bool row_differs(const CaromProperty *row, const void *a, const void *b)
{
    return carom_property_get(row, a) != carom_property_get(row, b);
}

const CaromProperty *carom_properties_compare(const CaromPropertyTable *table, const void *a,
                                              const void *b, size_t *count)
{
    const CaromProperty *first = NULL;
    size_t differing = 0;
    for (size_t i = 0; i < table->count; i++)
        if (row_differs(&table->rows[i], a, b) && differing++ == 0)
            first = &table->rows[i];
    if (count)
        *count = differing;
    return first;
}

const CaromProperty *carom_objects_compare(const CaromObject *a, const CaromObject *b,
                                           size_t *count)
{
    const CaromProperty *rows[CAROM_MAX_TABLE_ROWS], *first = NULL;
    *count = 0;
    for (size_t i = 0, total = carom_object_list_properties(b, rows); i < total; i++)
        if (carom_property_is_scalar(rows[i]) && carom_property_applies(rows[i], a) &&
            row_differs(rows[i], a, b) && (*count)++ == 0)
            first = rows[i];
    return first;
}

bool carom_settings_equal(const CaromSettings *a, const CaromSettings *b)
{
    return !carom_properties_compare(&carom_world_properties, a, b, NULL);
}

bool carom_motion_equal(const CaromMotion *a, const CaromMotion *b)
{
    return vec_equal(a->position, b->position) && vec_equal(a->velocity, b->velocity) &&
           a->angle == b->angle && a->spin == b->spin;
}

bool carom_scene_info_equal(const CaromSceneInfo *a, const CaromSceneInfo *b)
{
    return g_str_equal(a->name, b->name) && g_str_equal(a->description, b->description) &&
           a->custom_count == b->custom_count &&
           carom_customs_equal(a->customs, b->customs, a->custom_count);
}

bool carom_scene_equal(const CaromScene *a, const CaromScene *b)
{
    if (carom_scene_get_count(a) != carom_scene_get_count(b))
        return false;
    for (size_t i = 0; i < carom_scene_get_count(a); i++) {
        const CaromObject *other = carom_scene_get_objects(b)[i];
        CaromObject object = *carom_scene_get_objects(a)[i];
        object.key = other->key;
        object.order = other->order;
        const CaromProperty *rows[CAROM_MAX_TABLE_ROWS];
        for (size_t k = 0, links = carom_links_list(&object, rows); k < links; k++) {
            size_t index = carom_scene_get_index(a, carom_value_get_reference(rows[k], &object));
            if (index != CAROM_NO_INDEX)
                carom_value_set_reference(rows[k], &object, carom_scene_get_objects(b)[index]->key);
        }
        if (!carom_object_equal(&object, other))
            return false;
    }
    return carom_settings_equal(carom_scene_get_settings(a), carom_scene_get_settings(b)) &&
           carom_scene_info_equal(carom_scene_get_info(a), carom_scene_get_info(b));
}

static void rebase_rows(const CaromPropertyTable *table, void *target, const void *before,
                        const void *after)
{
    for (size_t i = 0; i < table->count; i++) {
        const CaromProperty *first = &table->rows[i];
        const CaromProperty *last = first->starts_pair ? &table->rows[++i] : first;
        if (row_differs(first, before, after) || row_differs(last, before, after)) {
            carom_property_set(first, target, carom_property_get(first, after));
            carom_property_set(last, target, carom_property_get(last, after));
        }
    }
}

CaromSettings carom_settings_rebase(const CaromSettings *target, const CaromSettings *before,
                                    const CaromSettings *after)
{
    CaromSettings result = *target;
    rebase_rows(&carom_world_properties, &result, before, after);
    return result;
}

CaromObject carom_object_rebase(const CaromObject *target, const CaromObject *before,
                                const CaromObject *after)
{
    CaromObject result = *target;
    const CaromKindClass *kind = carom_object_get_kind(after);
    CaromObject old = *before;
    if (carom_object_get_kind(before) != kind) {
        carom_object_set_kind(&result, kind);
        carom_object_set_kind(&old, kind);
    }
    for (size_t i = 0; i < kind->property_count; i++) {
        const CaromProperty *first = kind->properties[i].row;
        const CaromProperty *last = first->starts_pair ? kind->properties[++i].row : first;
        bool differs =
            !carom_value_equal(first, &old, after) || !carom_value_equal(last, &old, after);
        if (differs &&
            carom_kind_find_property(carom_object_get_kind(&result), first->key) == first) {
            carom_value_copy(first, &result, after);
            carom_value_copy(last, &result, after);
        }
    }
    if (before->order != after->order)
        result.order = after->order;
    if (before->custom_count != after->custom_count ||
        !carom_customs_equal(before->customs, after->customs, after->custom_count)) {
        result.customs = after->customs;
        result.custom_count = after->custom_count;
    }
    return result;
}
