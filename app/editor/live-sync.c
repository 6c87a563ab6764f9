/* Turns a document delta into changes to the running simulation. */
#include "live-sync.h"

#include "change-label.h"
#include "document/difference.h"
#include "scene/links.h"

/* A body that was deleted from the run, so that an undo can put it back where it was. */
typedef struct {
    const CaromObject *object;
    CaromMotion motion;
    bool was_removed; /* A sensor had already removed it. */
} DeletedBody;

struct CaromLiveSync {
    CaromRunState *run_state;
    GHashTable *deleted_bodies; /* By key. */
};

typedef struct {
    CaromLiveSync *sync;
    const CaromScene *latest;
    GArray *removals, *edits, *motions; /* Removals go first, as they are cheaper together. */
} ChangeLists;

static void free_deleted_body(void *data)
{
    DeletedBody *deleted = data;
    carom_object_unref(deleted->object);
    g_free(deleted);
}

CaromLiveSync *carom_live_sync_new(CaromRunState *run_state)
{
    CaromLiveSync *self = g_new0(CaromLiveSync, 1);
    self->run_state = run_state;
    self->deleted_bodies = g_hash_table_new_full(NULL, NULL, NULL, free_deleted_body);
    return self;
}

void carom_live_sync_free(CaromLiveSync *self)
{
    g_hash_table_unref(self->deleted_bodies);
    g_free(self);
}

static void sync_removal(ChangeLists *lists, const CaromObject *object)
{
    carom_changes_remove(lists->removals, object->key);
    CaromRunState *run_state = lists->sync->run_state;
    if (!carom_object_is_body(object) ||
        !carom_scene_find(carom_run_state_get_scene(run_state), object->key))
        return;
    CaromObject current = *object;
    bool exists = carom_run_state_get_object(run_state, object->key, &current);
    DeletedBody deleted = {carom_object_ref(object), current.motion, !exists};
    g_hash_table_replace(lists->sync->deleted_bodies, GUINT_TO_POINTER(object->key),
                         g_memdup2(&deleted, sizeof deleted));
}

static void sync_addition(ChangeLists *lists, const CaromObject *object)
{
    const DeletedBody *deleted =
        g_hash_table_lookup(lists->sync->deleted_bodies, GUINT_TO_POINTER(object->key));
    if (deleted && deleted->object != object)
        deleted = NULL;
    if (deleted && deleted->was_removed)
        return;
    carom_changes_put(lists->edits, object);
    if (deleted && !carom_motion_equal(&deleted->motion, &object->motion))
        carom_changes_move(lists->motions, object->key, &deleted->motion);
}

static void sync_object(ChangeLists *lists, const CaromObjectDelta *delta)
{
    const CaromObject *in_run = carom_scene_find(lists->latest, carom_object_delta_get_key(delta));
    if (!in_run) {
        if (!delta->before)
            sync_addition(lists, delta->after);
    } else if (!delta->after) {
        sync_removal(lists, delta->before);
    } else if (in_run == delta->before) {
        carom_changes_put(lists->edits, delta->after);
    } else if (delta->before) {
        CaromObject rebased = carom_object_rebase(in_run, delta->before, delta->after);
        carom_changes_put_draft(lists->edits, &rebased);
    }
}

static bool has_references(const CaromObject *object)
{
    const CaromProperty *rows[CAROM_MAX_TABLE_ROWS];
    return object && carom_links_list(object, rows) > 0;
}

void carom_live_sync_apply(CaromLiveSync *self, const CaromDelta *delta, const CaromScene *scene)
{
    g_autoptr(GArray) removals = carom_changes_new();
    g_autoptr(GArray) edits = carom_changes_new();
    g_autoptr(GArray) motions = carom_changes_new();
    ChangeLists lists = {self, carom_run_state_get_latest(self->run_state), removals, edits,
                         motions};
    /* An object that refers to others can enter the run only after them. */
    for (int linked = 0; linked <= 1; linked++)
        for (size_t i = 0; i < delta->object_count; i++)
            if (has_references(delta->objects[i].after) == linked)
                sync_object(&lists, &delta->objects[i]);
    if (delta->settings) {
        CaromChange change = {.kind = CAROM_CHANGE_SETTINGS};
        change.settings =
            carom_settings_rebase(carom_scene_get_settings(lists.latest), delta->settings_before,
                                  carom_scene_get_settings(scene));
        g_array_append_val(edits, change);
    }
    g_array_prepend_vals(edits, removals->data, removals->len);
    g_autofree char *label = carom_change_label_make(delta, scene);
    carom_run_state_apply_all(self->run_state, edits, CAROM_ORIGIN_DOCUMENT, label);
    carom_run_state_apply_all(self->run_state, motions, CAROM_ORIGIN_GESTURE, NULL);
}

void carom_live_sync_forget(CaromLiveSync *self)
{
    g_hash_table_remove_all(self->deleted_bodies);
}
