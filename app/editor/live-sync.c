#include "live-sync.h"

#include "change-label.h"
#include "document/difference.h"

/* A body that was deleted from the run, so that an undo can put it back where it was. */
typedef struct {
    const CaromObject *object;
    CaromMotion motion;
    bool was_gone; /* A sensor had taken it. */
} Departure;

struct CaromLiveSync {
    CaromRunState *present;
    GHashTable *departures; /* By key. */
};

typedef struct {
    CaromLiveSync *relay;
    const CaromScene *latest;
    GArray *removals, *edits, *motions; /* Removals go first, as they are cheaper together. */
} Pass;

static void free_departure(void *data)
{
    Departure *departure = data;
    carom_object_unref(departure->object);
    g_free(departure);
}

CaromLiveSync *carom_live_sync_new(CaromRunState *present)
{
    CaromLiveSync *relay = g_new0(CaromLiveSync, 1);
    relay->present = present;
    relay->departures = g_hash_table_new_full(NULL, NULL, NULL, free_departure);
    return relay;
}

void carom_live_sync_free(CaromLiveSync *relay)
{
    g_hash_table_unref(relay->departures);
    g_free(relay);
}

static void pass_removal(Pass *pass, const CaromObject *object)
{
    carom_changes_remove(pass->removals, object->key);
    CaromRunState *present = pass->relay->present;
    if (!carom_kind_is_body(object->kind) ||
        !carom_scene_find(carom_run_state_get_scene(present), object->key))
        return;
    CaromObject seen = *object;
    bool is_there = carom_run_state_get_object(present, object->key, &seen);
    Departure departure = {carom_object_ref(object), seen.motion, !is_there};
    g_hash_table_replace(pass->relay->departures, GUINT_TO_POINTER(object->key),
                         g_memdup2(&departure, sizeof departure));
}

static void pass_addition(Pass *pass, const CaromObject *object)
{
    const Departure *departure =
        g_hash_table_lookup(pass->relay->departures, GUINT_TO_POINTER(object->key));
    if (departure && departure->object != object)
        departure = NULL;
    if (departure && departure->was_gone)
        return;
    carom_changes_put(pass->edits, object);
    if (departure && !carom_motion_equal(&departure->motion, &object->motion))
        carom_changes_move(pass->motions, object->key, &departure->motion);
}

static void pass_object(Pass *pass, const CaromObjectDelta *delta)
{
    const CaromObject *held = carom_scene_find(pass->latest, carom_object_delta_get_key(delta));
    if (!held) {
        if (!delta->before)
            pass_addition(pass, delta->after);
    } else if (!delta->after) {
        pass_removal(pass, delta->before);
    } else if (held == delta->before) {
        carom_changes_put(pass->edits, delta->after);
    } else if (delta->before) {
        CaromObject rebased = carom_object_rebase(held, delta->before, delta->after);
        carom_changes_put_draft(pass->edits, &rebased);
    }
}

void carom_live_sync_pass(CaromLiveSync *relay, const CaromDelta *delta, const CaromScene *scene)
{
    g_autoptr(GArray) removals = carom_changes_new();
    g_autoptr(GArray) edits = carom_changes_new();
    g_autoptr(GArray) motions = carom_changes_new();
    Pass pass = {relay, carom_run_state_get_latest(relay->present), removals, edits, motions};
    for (size_t i = 0; i < delta->object_count; i++)
        pass_object(&pass, &delta->objects[i]);
    if (delta->settings) {
        CaromChange change = {.kind = CAROM_CHANGE_SETTINGS};
        change.settings =
            carom_settings_rebase(carom_scene_get_settings(pass.latest), delta->settings_before,
                                  carom_scene_get_settings(scene));
        g_array_append_val(edits, change);
    }
    g_array_prepend_vals(edits, removals->data, removals->len);
    g_autofree char *label = carom_change_label_make(delta, scene);
    carom_run_state_apply_all(relay->present, edits, CAROM_ORIGIN_DOCUMENT, label);
    carom_run_state_apply_all(relay->present, motions, CAROM_ORIGIN_GESTURE, NULL);
}

void carom_live_sync_forget(CaromLiveSync *relay)
{
    g_hash_table_remove_all(relay->departures);
}
