/* A document's selection, in which a group stands with all its members. */
#include "document-private.h"

#include "scene/groups.h"

static bool is_known(CaromDocument *self, CaromKey key)
{
    return key != CAROM_NO_KEY && key < self->next_key;
}

static bool has_group(const CaromScene *scene, CaromKeySet *set)
{
    const CaromKey *keys = carom_key_set_list(set);
    for (size_t i = 0; i < set->count; i++) {
        const CaromObject *object = carom_scene_find(scene, keys[i]);
        if (object && carom_object_is_group(object))
            return true;
    }
    return false;
}

static void add_members(const CaromScene *scene, CaromKeySet *set)
{
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    size_t count = has_group(scene, set) ? carom_scene_get_count(scene) : 0;
    for (size_t i = 0; i < count; i++) {
        const CaromObject *groups[CAROM_MAX_GROUP_DEPTH];
        for (size_t k = carom_object_list_groups(objects[i], scene, groups); k-- > 0;)
            if (carom_key_set_contains(set, groups[k]->key))
                carom_key_set_put(set, objects[i]->key, true);
    }
}

static bool deselect_groups_of(CaromDocument *self, const CaromObject *object)
{
    const CaromObject *groups[CAROM_MAX_GROUP_DEPTH];
    bool changed = false;
    for (size_t i = object ? carom_object_list_groups(object, self->scene, groups) : 0; i-- > 0;)
        changed |= carom_key_set_put(&self->selection, groups[i]->key, false);
    return changed;
}

bool carom_document_mend_selection(CaromDocument *self, const CaromDelta *delta)
{
    bool changed = false;
    for (size_t i = 0; i < delta->object_count; i++) {
        const CaromObject *after = delta->objects[i].after;
        if (after && !carom_document_is_selected(self, after->key))
            changed |= deselect_groups_of(self, after);
    }
    return changed;
}

static bool select_only(CaromDocument *self, const CaromKey *keys, size_t count)
{
    CaromKeySet selection = {0};
    for (size_t i = 0; i < count; i++)
        carom_key_set_put(&selection, keys[i], is_known(self, keys[i]));
    add_members(self->scene, &selection);
    if (carom_key_set_equal(&selection, &self->selection)) {
        carom_key_set_clear(&selection);
        return false;
    }
    carom_key_set_clear(&self->selection);
    self->selection = selection;
    return true;
}

/* Empties `set`. */
static bool put_all(CaromDocument *self, CaromKeySet *set, bool selected)
{
    add_members(self->scene, set);
    const CaromKey *keys = carom_key_set_list(set);
    bool changed = false;
    for (size_t i = 0; i < set->count; i++) {
        changed |= carom_key_set_put(&self->selection, keys[i], selected);
        if (!selected)
            deselect_groups_of(self, carom_scene_find(self->scene, keys[i]));
    }
    carom_key_set_clear(set);
    return changed;
}

static bool select_more(CaromDocument *self, const CaromKey *keys, size_t count, bool toggle)
{
    CaromKeySet leaving = {0}, coming = {0};
    for (size_t i = 0; i < count; i++) {
        bool leaves = toggle && carom_document_is_selected(self, keys[i]);
        carom_key_set_put(leaves ? &leaving : &coming, keys[i], is_known(self, keys[i]));
    }
    bool changed = put_all(self, &leaving, false);
    return put_all(self, &coming, true) || changed;
}

void carom_document_select(CaromDocument *self, const CaromKey *keys, size_t count,
                           CaromSelectMode mode)
{
    if (mode == CAROM_SELECT_ONLY ? select_only(self, keys, count)
                                  : select_more(self, keys, count, mode == CAROM_SELECT_TOGGLE))
        carom_document_emit_selection_changed(self);
}

const CaromKey *carom_document_get_selection(CaromDocument *self, size_t *count)
{
    *count = self->selection.count;
    return carom_key_set_list(&self->selection);
}

bool carom_document_is_selected(CaromDocument *self, CaromKey key)
{
    return carom_key_set_contains(&self->selection, key);
}

bool carom_document_is_locked(CaromDocument *self, CaromKey key)
{
    const CaromObject *object = carom_scene_find(self->scene, key);
    return object && carom_object_is_locked(object, self->scene);
}
