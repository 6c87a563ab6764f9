/* Validates a document's edits, and turns each into a step. */
#include "document-private.h"

#include "object-properties.h"
#include "scene/customs.h"
#include "scene/groups.h"
#include "scene/joint.h"
#include "scene/links.h"
#include "scene/value.h"
#include "storing.h"

#include <glib/gi18n.h>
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

static bool check_utf8(const char *text, GError **error)
{
    return !text || g_utf8_validate(text, -1, NULL) ||
           refuse(error, _("the text is not valid UTF-8"));
}

static bool check_customs(const CaromCustom *customs, uint32_t count, GError **error)
{
    char reason[CAROM_REASON_SIZE];
    for (uint32_t i = 0; i < count; i++) {
        if (!check_utf8(customs[i].name, error) || !check_utf8(customs[i].value, error))
            return false;
        if (!carom_custom_check(&customs[i], reason))
            return refuse(error, reason);
    }
    return true;
}

static bool check_draft(const CaromObject *draft, GError **error)
{
    if (!check_customs(draft->customs, draft->custom_count, error) ||
        !check_utf8(carom_object_get_image_file(draft), error))
        return false;
    char reason[CAROM_REASON_SIZE];
    return check_utf8(draft->id, error) &&
           (carom_object_check(draft, reason) || refuse(error, reason));
}

/* The scene as an edit would leave it: a draft stands for the object that has its key. */
typedef struct {
    const CaromScene *scene;
    const CaromObject *drafts;
    size_t count;
    GHashTable *by_key; /* Of the drafts; NULL until a reference needs it. */
} EditedScene;

static const CaromObject *find_edited(void *data, CaromKey key)
{
    EditedScene *edited = data;
    if (!edited->by_key) {
        edited->by_key = g_hash_table_new(NULL, NULL);
        for (size_t i = 0; i < edited->count; i++)
            g_hash_table_insert(edited->by_key, GUINT_TO_POINTER(edited->drafts[i].key),
                                (void *)&edited->drafts[i]);
    }
    const CaromObject *draft = g_hash_table_lookup(edited->by_key, GUINT_TO_POINTER(key));
    return draft ? draft : carom_scene_find(edited->scene, key);
}

static bool check_links_of(EditedScene *edited, const CaromObject *object, GError **error)
{
    const CaromProperty *rows[CAROM_MAX_TABLE_ROWS];
    char reason[CAROM_REASON_SIZE];
    for (size_t i = 0, count = carom_links_list(object, rows); i < count; i++) {
        CaromKey key = carom_value_get_reference(rows[i], object);
        if (!carom_links_check_target(rows[i], object, find_edited(edited, key), reason))
            return refuse(error, reason);
    }
    return !carom_object_is_group(object) ||
           !carom_group_find_fault(object, find_edited, edited, reason) || refuse(error, reason);
}

/* `of_scene` adds the references of the scene's other objects, which may break when a role changes
 * or a group moves into another. */
static bool check_links(CaromDocument *self, const CaromObject *drafts, size_t count, bool of_scene,
                        GError **error)
{
    EditedScene edited = {self->scene, drafts, count, NULL};
    bool valid = true;
    for (size_t i = 0; valid && i < count; i++)
        valid = check_links_of(&edited, &drafts[i], error);
    const CaromObject *const *objects = carom_scene_get_objects(self->scene);
    for (size_t i = 0; valid && of_scene && i < carom_scene_get_count(self->scene); i++)
        if (carom_object_has_links(objects[i]))
            valid = check_links_of(&edited, find_edited(&edited, objects[i]->key), error);
    g_clear_pointer(&edited.by_key, g_hash_table_unref);
    return valid;
}

static bool ties_anew(CaromDocument *self, const CaromObject *draft)
{
    if (!carom_object_is_joint(draft))
        return false;
    const CaromObject *before = carom_scene_find(self->scene, draft->key);
    return !before || carom_object_get_kind(before) != carom_object_get_kind(draft) ||
           before->links[0] != draft->links[0] || before->links[1] != draft->links[1];
}

/* A scene with more joints than the engine takes could be saved, but not run or opened again. */
static bool check_joint_counts(CaromDocument *self, const CaromObject *drafts, size_t count,
                               GError **error)
{
    g_autoptr(GPtrArray) joints = g_ptr_array_new();
    CaromKeySet replaced = {0};
    for (size_t i = 0; i < count; i++) {
        if (ties_anew(self, &drafts[i])) {
            g_ptr_array_add(joints, (void *)&drafts[i]);
            carom_key_set_put(&replaced, drafts[i].key, true);
        }
    }
    const CaromObject *const *objects = carom_scene_get_objects(self->scene);
    for (size_t i = 0; joints->len > 0 && i < carom_scene_get_count(self->scene); i++)
        if (carom_object_is_joint(objects[i]) &&
            !carom_key_set_contains(&replaced, objects[i]->key))
            g_ptr_array_add(joints, (void *)objects[i]);
    carom_key_set_clear(&replaced);
    char reason[CAROM_REASON_SIZE];
    return !carom_joints_find_excess((const CaromObject **)joints->pdata, joints->len, reason) ||
           refuse(error, reason);
}

/* Likewise for attraction. With `replaces`, the drafts take the places of the scene's objects. */
static bool check_attractor_count(CaromDocument *self, const CaromObject *drafts, size_t count,
                                  bool replaces, GError **error)
{
    ptrdiff_t more = 0;
    for (size_t i = 0; i < count; i++) {
        const CaromObject *before = replaces ? carom_scene_find(self->scene, drafts[i].key) : NULL;
        more += (drafts[i].attraction > 0) - (before && before->attraction > 0);
    }
    char reason[CAROM_REASON_SIZE];
    return more <= 0 || carom_scene_check_attractors(self->scene, (size_t)more, reason) ||
           refuse(error, reason);
}

static bool check_additions(CaromDocument *self, const CaromObject *drafts, size_t count,
                            GError **error)
{
    if (carom_scene_get_count(self->scene) + count > CAROM_MAX_OBJECTS) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                    _("a scene holds at most %d objects"), CAROM_MAX_OBJECTS);
        return false;
    }
    for (size_t i = 0; i < count; i++)
        if (!check_draft(&drafts[i], error))
            return false;
    return check_attractor_count(self, drafts, count, false, error) &&
           check_links(self, drafts, count, false, error);
}

static void note_draft(CaromStep *edit, const CaromObject *before, const CaromObject *draft)
{
    const CaromObject *after = carom_object_store(draft);
    carom_step_note_object(edit, before, after);
    carom_object_unref(after);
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
    CaromKey last_held = self->next_key - 1;
    while (last_held >= first_added && !carom_scene_find(self->scene, last_held))
        last_held--;
    self->next_key = MAX(first_added, MAX(last_held, self->last_reserved_key) + 1);
}

bool carom_document_add(CaromDocument *self, CaromObject *drafts, size_t count, GError **error)
{
    if (!check_additions(self, drafts, count, error))
        return false;
    if (self->history.amending)
        recycle_keys(self);
    g_autoptr(CaromStep) edit = start_edit(self, _("Add"));
    carom_require_memory(carom_links_assign_keys(drafts, count, self->next_key));
    if (!check_joint_counts(self, drafts, count, error))
        return false;
    self->next_key += count;
    g_autoptr(GHashTable) renamed = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < count; i++) {
        CaromObject named = drafts[i];
        named.id =
            carom_id_index_claim(get_ids(self), named.id, carom_object_get_kind(&named)->name);
        if (drafts[i].id && strcmp(named.id, drafts[i].id) != 0)
            g_hash_table_insert(renamed, (char *)drafts[i].id, (char *)named.id);
        note_draft(edit, NULL, &named);
    }
    carom_step_rename_in_own_properties(edit, renamed);
    carom_document_perform(self, edit);
    return true;
}

static bool check_new_id(CaromDocument *self, const char *id, GHashTable *new_ids, GError **error)
{
    if (!carom_id_index_contains(get_ids(self), id) && g_hash_table_add(new_ids, (char *)id))
        return true;
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_EXISTS, _("another object has the id \"%s\""), id);
    return false;
}

static bool note_update(CaromDocument *self, CaromStep *edit, const CaromObject *draft,
                        GHashTable *new_ids, GError **error)
{
    const CaromObject *before = carom_scene_find(self->scene, draft->key);
    if (!before)
        return refuse(error, _("the object is no longer in the scene"));
    if (!draft->id || !*draft->id)
        return refuse(error, _("an id cannot be empty"));
    if (carom_object_equal(before, draft))
        return true;
    if (!check_draft(draft, error))
        return false;
    if (strcmp(before->id, draft->id) != 0 && !check_new_id(self, draft->id, new_ids, error))
        return false;
    note_draft(edit, before, draft);
    return true;
}

bool carom_document_update(CaromDocument *self, const CaromObject *drafts, size_t count,
                           GError **error)
{
    g_autoptr(CaromStep) edit = start_edit(self, _("Change"));
    g_autoptr(GHashTable) new_ids = g_hash_table_new(g_str_hash, g_str_equal);
    bool affects_others = false;
    for (size_t i = 0; i < count; i++) {
        if (!note_update(self, edit, &drafts[i], new_ids, error))
            return false;
        const CaromObject *before = carom_scene_find(self->scene, drafts[i].key);
        affects_others |= carom_object_get_role(&drafts[i]) != carom_object_get_role(before) ||
                          (carom_object_is_group(before) && drafts[i].group != before->group);
    }
    if (!check_links(self, drafts, count, affects_others, error) ||
        !check_attractor_count(self, drafts, count, true, error) ||
        !check_joint_counts(self, drafts, count, error))
        return false;
    if (g_hash_table_size(new_ids) > 0) {
        carom_document_follow_ids(self, edit);
        carom_step_update_object_properties(edit, self->scene);
    }
    carom_document_perform(self, edit);
    return true;
}

static void clear_links_to(CaromStep *edit, const CaromObject *object, const CaromKeySet *removed)
{
    const CaromProperty *rows[CAROM_MAX_TABLE_ROWS];
    size_t count = carom_links_list(object, rows);
    if (count == 0 || carom_key_set_contains(removed, object->key))
        return;
    CaromObject draft = *object;
    for (size_t i = 0; i < count; i++)
        if (carom_key_set_contains(removed, carom_value_get_reference(rows[i], object)))
            carom_value_set_reference(rows[i], &draft, CAROM_NO_KEY);
    if (!carom_object_equal(object, &draft))
        note_draft(edit, object, &draft);
}

void carom_document_remove(CaromDocument *self, const CaromKey *keys, size_t count)
{
    if (count == 0)
        return;
    CaromBuffer all = {0};
    carom_require_memory(carom_buffer_append(&all, keys, count * sizeof *keys) &&
                         carom_links_add_dependants(self->scene, &all));
    g_autoptr(CaromStep) edit = start_edit(self, _("Delete"));
    CaromKeySet removed = {0};
    for (size_t i = 0; i < all.size / sizeof *keys; i++) {
        const CaromObject *object = carom_scene_find(self->scene, ((CaromKey *)all.bytes)[i]);
        if (object && carom_key_set_put(&removed, object->key, true))
            carom_step_note_object(edit, object, NULL);
    }
    for (size_t i = 0; i < carom_scene_get_count(self->scene); i++)
        clear_links_to(edit, carom_scene_get_objects(self->scene)[i], &removed);
    carom_key_set_clear(&removed);
    carom_buffer_clear(&all);
    carom_step_update_object_properties(edit, self->scene);
    carom_document_follow_ids(self, edit);
    carom_document_perform(self, edit);
}

/* The objects exchange their orders, so those of deleted objects stay free for an undo. */
void carom_document_set_order(CaromDocument *self, const CaromKey *keys)
{
    const CaromObject *const *objects = carom_scene_get_objects(self->scene);
    g_autoptr(CaromStep) edit = start_edit(self, _("Reorder"));
    for (size_t i = 0; i < carom_scene_get_count(self->scene); i++) {
        const CaromObject *object = carom_scene_find(self->scene, keys[i]);
        CaromObject draft = *object;
        draft.order = carom_object_get_order(objects[i]);
        if (object != objects[i])
            note_draft(edit, object, &draft);
    }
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
    set_header(self, settings, carom_scene_get_info(self->scene), _("Change World"));
    return true;
}

static bool check_text(const char *text, GError **error)
{
    char reason[CAROM_REASON_SIZE];
    return check_utf8(text, error) &&
           (carom_scene_check_text(text, reason) || refuse(error, reason));
}

bool carom_document_set_info(CaromDocument *self, const CaromSceneInfo *info, GError **error)
{
    if (!check_text(info->name, error) || !check_text(info->description, error))
        return false;
    if (!check_customs(info->customs, info->custom_count, error))
        return false;
    set_header(self, carom_scene_get_settings(self->scene), info, _("Describe Scene"));
    return true;
}
