/* Validates a document's edits, and turns each into a step. */
#include "document-private.h"

#include "storing.h"

#include <string.h>

static bool refuse(GError **error, const char *reason)
{
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, reason);
    return false;
}

/* An edit within a step goes by the step's name. */
static CaromStep *start_edit(CaromDocument *self, const char *label)
{
    const GPtrArray *open = self->history.open;
    return carom_step_new(open->len > 0 ? ((CaromStep *)open->pdata[0])->label : label);
}

static CaromIdIndex *get_ids(CaromDocument *self)
{
    if (!self->ids)
        self->ids = carom_id_index_new(self->scene);
    return self->ids;
}

static bool check_additions(CaromDocument *self, const CaromObject *drafts, size_t count,
                            GError **error)
{
    if (carom_scene_get_count(self->scene) + count > CAROM_MAX_OBJECTS)
        return refuse(error, "a scene holds at most " G_STRINGIFY(CAROM_MAX_OBJECTS) " objects");
    char reason[CAROM_REASON_SIZE];
    for (size_t i = 0; i < count; i++) {
        if (!carom_object_check(&drafts[i], reason))
            return refuse(error, reason);
    }
    return true;
}

/* Scenes are indexed by key, so a large fill that a slider redoes many times takes the keys of the
 * objects that it replaces. No other step knows them. */
static void recycle_keys(CaromDocument *self)
{
    CaromDelta amended = carom_step_get_delta(carom_history_get_done(&self->history));
    CaromKey first_added = self->next_key;
    for (size_t i = 0; i < amended.object_count; i++)
        if (!amended.objects[i].before)
            first_added = MIN(first_added, amended.objects[i].after->key);
    size_t count = carom_scene_get_count(self->scene);
    CaromKey last_held = count > 0 ? carom_scene_get_objects(self->scene)[count - 1]->key : 0;
    self->next_key = MAX(first_added, MAX(last_held, self->last_reserved_key) + 1);
}

bool carom_document_add(CaromDocument *self, CaromObject *drafts, size_t count, GError **error)
{
    if (!check_additions(self, drafts, count, error))
        return false;
    if (self->history.amending)
        recycle_keys(self);
    g_autoptr(CaromStep) edit = start_edit(self, "Add");
    for (size_t i = 0; i < count; i++) {
        drafts[i].key = self->next_key++;
        carom_key_set_put(&self->locks, drafts[i].key, false);
        CaromObject named = drafts[i];
        named.id = carom_id_index_claim(get_ids(self), named.id, named.kind);
        const CaromObject *object = carom_object_store(&named);
        carom_step_note_object(edit, NULL, object);
        carom_object_unref(object);
    }
    carom_document_perform(self, edit);
    return true;
}

static bool check_new_id(CaromDocument *self, const char *id, GHashTable *new_ids, GError **error)
{
    if (!carom_id_index_contains(get_ids(self), id) && g_hash_table_add(new_ids, (char *)id))
        return true;
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_EXISTS, "another object has the id \"%s\"", id);
    return false;
}

static bool note_update(CaromDocument *self, CaromStep *edit, const CaromObject *draft,
                        GHashTable *new_ids, GError **error)
{
    const CaromObject *before = carom_scene_find(self->scene, draft->key);
    if (!before)
        return refuse(error, "the object is no longer in the scene");
    if (!draft->id || !*draft->id)
        return refuse(error, "an id cannot be empty");
    if (carom_object_equal(before, draft))
        return true;
    char reason[CAROM_REASON_SIZE];
    if (!carom_object_check(draft, reason))
        return refuse(error, reason);
    if (strcmp(before->id, draft->id) != 0 && !check_new_id(self, draft->id, new_ids, error))
        return false;
    const CaromObject *after = carom_object_store(draft);
    carom_step_note_object(edit, before, after);
    carom_object_unref(after);
    return true;
}

bool carom_document_update(CaromDocument *self, const CaromObject *drafts, size_t count,
                           GError **error)
{
    g_autoptr(CaromStep) edit = start_edit(self, "Change");
    g_autoptr(GHashTable) new_ids = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < count; i++)
        if (!note_update(self, edit, &drafts[i], new_ids, error))
            return false;
    if (g_hash_table_size(new_ids) > 0)
        carom_document_follow_ids(self, edit);
    carom_document_perform(self, edit);
    return true;
}

void carom_document_remove(CaromDocument *self, const CaromKey *keys, size_t count)
{
    g_autoptr(CaromStep) edit = start_edit(self, "Delete");
    CaromKeySet noted = {0};
    for (size_t i = 0; i < count; i++) {
        const CaromObject *object = carom_scene_find(self->scene, keys[i]);
        if (object && carom_key_set_put(&noted, keys[i], true))
            carom_step_note_object(edit, object, NULL);
    }
    carom_key_set_clear(&noted);
    carom_document_follow_ids(self, edit);
    carom_document_perform(self, edit);
}

static void set_header(CaromDocument *self, const CaromSettings *settings,
                       const CaromSceneInfo *info, const char *label)
{
    g_autoptr(CaromStep) edit = start_edit(self, label);
    carom_step_note_header(edit, self->scene, settings, info);
    carom_step_compact(edit);
    carom_document_perform(self, edit);
}

bool carom_document_set_settings(CaromDocument *self, const CaromSettings *settings, GError **error)
{
    char reason[CAROM_REASON_SIZE];
    for (size_t i = 0; i < carom_world_properties.count; i++) {
        const CaromProperty *row = &carom_world_properties.rows[i];
        if (!carom_property_check(row, carom_property_get(row, settings), reason))
            return refuse(error, reason);
    }
    set_header(self, settings, carom_scene_get_info(self->scene), "Change World");
    return true;
}

bool carom_document_set_info(CaromDocument *self, const CaromSceneInfo *info, GError **error)
{
    char reason[CAROM_REASON_SIZE];
    if (!carom_scene_check_text(info->name, reason) ||
        !carom_scene_check_text(info->description, reason))
        return refuse(error, reason);
    for (uint32_t i = 0; i < info->custom_count; i++)
        if (!carom_scene_check_text(info->customs[i].name, reason) ||
            !carom_scene_check_text(info->customs[i].value, reason))
            return refuse(error, reason);
    set_header(self, carom_scene_get_settings(self->scene), info, "Describe Scene");
    return true;
}
