/* Decides which part of an edit is the document's and which the run's alone. */
#include "editor-private.h"

#include "document/difference.h"
#include "document/storing.h"

/* One call's drafts, sorted by where they go. */
typedef struct {
    bool live;
    GArray *drafts;      /* For the document, which passes them on to the run. */
    GArray *corrections; /* For a run that differs from the document, whatever that passes on. */
    GArray *gestures;
} Update;

static bool refuse(CaromEditor *self, const char *reason)
{
    carom_editor_say(self, "Not changed: %s", reason);
    return false;
}

static void begin(CaromEditor *self, const char *label)
{
    carom_document_begin(self->document, label);
    CaromEditBaseline *outset = &self->outset;
    if (outset->seen)
        return;
    carom_scene_hold(&outset->seen, carom_run_state_get_scene(self->present));
    carom_scene_hold(&outset->latest, carom_run_state_get_latest(self->present));
    carom_scene_hold(&outset->document, carom_document_get_scene(self->document));
}

static bool end(CaromEditor *self, const GError *error)
{
    carom_document_commit(self->document);
    if (error)
        return refuse(self, error->message);
    /* Scrubbed back to time 0, an edit may ask for just what the document has come to hold. */
    if (!carom_editor_is_live(self) &&
        carom_run_state_get_scene(self->present) != carom_document_get_scene(self->document))
        carom_editor_reset(self);
    return true;
}

static void put_bodies_back(CaromEditor *self)
{
    g_autoptr(GArray) changes = carom_changes_new();
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, self->outset.motions);
    for (void *key, *motion; g_hash_table_iter_next(&iterator, &key, &motion);)
        carom_changes_move(changes, GPOINTER_TO_UINT(key), motion);
    carom_run_state_apply_all(self->present, changes, CAROM_ORIGIN_GESTURE, "Cancel");
}

void carom_editor_clear_baseline(CaromEditor *self, bool cancelled)
{
    if (cancelled)
        put_bodies_back(self);
    g_hash_table_remove_all(self->outset.motions);
    carom_scene_hold(&self->outset.seen, NULL);
    carom_scene_hold(&self->outset.latest, NULL);
    carom_scene_hold(&self->outset.document, NULL);
}

bool carom_editor_get_object(CaromEditor *self, CaromKey key, CaromObject *draft)
{
    return carom_run_state_get_object(self->present, key, draft);
}

CaromBatch *carom_editor_get_selected(CaromEditor *self)
{
    size_t count;
    const CaromKey *keys = carom_document_get_selection(self->document, &count);
    CaromBatch *batch = carom_batch_new();
    for (size_t i = 0; i < count; i++) {
        CaromObject draft;
        if (carom_editor_get_object(self, keys[i], &draft))
            carom_batch_add(batch, &draft);
    }
    return batch;
}

static void sort_motion(CaromEditor *self, Update *update, const CaromObject *draft)
{
    CaromObject now;
    if (!carom_editor_get_object(self, draft->key, &now) ||
        carom_motion_equal(&now.motion, &draft->motion))
        return;
    carom_changes_move(update->gestures, draft->key, &draft->motion);
    void *key = GUINT_TO_POINTER(draft->key);
    if (!g_hash_table_contains(self->outset.motions, key))
        g_hash_table_insert(self->outset.motions, key, g_memdup2(&now.motion, sizeof now.motion));
}

/* `target` with the user's alterations. Once live, a body's start is not among them. */
static CaromObject alter(const Update *update, const CaromObject *target, const CaromObject *seen,
                         const CaromObject *draft)
{
    CaromObject altered =
        seen && seen != target ? carom_object_rebase(target, seen, draft) : *draft;
    if (update->live && carom_kind_is_body(draft->kind))
        altered.motion = target->motion;
    return altered;
}

static void sort_spawned(CaromEditor *self, Update *update, const CaromObject *draft)
{
    const CaromObject *spawned = carom_scene_find(carom_editor_get_frame(self)->scene, draft->key);
    if (!spawned || !carom_run_state_was_spawned(self->present, draft->key))
        return;
    CaromObject altered = alter(update, spawned, NULL, draft);
    if (!carom_object_equal(&altered, spawned))
        carom_changes_put_draft(update->gestures, &altered);
}

static void sort_draft(CaromEditor *self, Update *update, const CaromObject *draft)
{
    const CaromObject *held =
        carom_scene_find(carom_document_get_scene(self->document), draft->key);
    const CaromObject *original = carom_scene_find(self->outset.document, draft->key);
    const CaromObject *seen = carom_scene_find(self->outset.seen, draft->key);
    if (held) {
        CaromObject altered = alter(update, original ? original : held, seen, draft);
        g_array_append_val(update->drafts, altered);
    }
    if (!update->live)
        return;
    const CaromObject *latest = carom_scene_find(self->outset.latest, draft->key);
    if (latest && latest != original) {
        CaromObject altered = alter(update, latest, seen, draft);
        carom_changes_put_draft(update->corrections, &altered);
    } else if (!held) {
        sort_spawned(self, update, draft);
    }
    if (carom_kind_is_body(draft->kind))
        sort_motion(self, update, draft);
}

static void correct_run(CaromEditor *self, const GArray *corrections, const char *label)
{
    const CaromScene *latest = carom_run_state_get_latest(self->present);
    g_autoptr(GArray) needed = carom_changes_new();
    for (size_t i = 0; i < corrections->len; i++) {
        const CaromObject *wanted = g_array_index(corrections, CaromChange, i).object;
        const CaromObject *held = carom_scene_find(latest, wanted->key);
        if (held && !carom_object_equal(held, wanted))
            carom_changes_put(needed, wanted);
    }
    carom_run_state_apply_all(self->present, needed, CAROM_ORIGIN_DOCUMENT, label);
}

/* What bypasses the document is validated here. */
static bool check_all(CaromEditor *self, const CaromObject *drafts, size_t count)
{
    char reason[CAROM_REASON_SIZE];
    for (size_t i = 0; i < count; i++)
        if (!carom_object_check(&drafts[i], reason))
            return refuse(self, reason);
    return true;
}

bool carom_editor_update(CaromEditor *self, const CaromObject *drafts, size_t count,
                         const char *label)
{
    bool live = carom_editor_is_live(self);
    if (live && !check_all(self, drafts, count))
        return false;
    g_autoptr(GArray) altered = g_array_sized_new(FALSE, FALSE, sizeof(CaromObject), count);
    g_autoptr(GArray) corrections = carom_changes_new();
    g_autoptr(GArray) gestures = carom_changes_new();
    Update update = {live, altered, corrections, gestures};
    begin(self, label);
    for (size_t i = 0; i < count; i++)
        sort_draft(self, &update, &drafts[i]);
    g_autoptr(GError) error = NULL;
    if (carom_document_update(self->document, (CaromObject *)altered->data, altered->len, &error)) {
        correct_run(self, corrections, label);
        carom_run_state_apply_all(self->present, gestures, CAROM_ORIGIN_GESTURE, label);
    }
    return end(self, error);
}

const CaromSettings *carom_editor_get_settings(CaromEditor *self)
{
    return carom_scene_get_settings(carom_run_state_get_scene(self->present));
}

bool carom_editor_set_settings(CaromEditor *self, const CaromSettings *settings, const char *label)
{
    begin(self, label);
    const CaromEditBaseline *outset = &self->outset;
    const CaromSettings *seen = carom_scene_get_settings(outset->seen);
    CaromSettings altered =
        carom_settings_rebase(carom_scene_get_settings(outset->document), seen, settings);
    CaromChange correction = {.kind = CAROM_CHANGE_SETTINGS};
    correction.settings =
        carom_settings_rebase(carom_scene_get_settings(outset->latest), seen, settings);
    g_autoptr(GError) error = NULL;
    if (carom_document_set_settings(self->document, &altered, &error)) {
        const CaromScene *latest = carom_run_state_get_latest(self->present);
        if (carom_editor_is_live(self) &&
            !carom_settings_equal(carom_scene_get_settings(latest), &correction.settings))
            carom_run_state_apply(self->present, &correction, 1, CAROM_ORIGIN_DOCUMENT, label);
    }
    return end(self, error);
}

bool carom_editor_add(CaromEditor *self, CaromObject *drafts, size_t count, const char *label)
{
    g_autoptr(GError) error = NULL;
    carom_document_begin(self->document, label);
    bool added = carom_document_add(self->document, drafts, count, &error);
    carom_document_commit(self->document);
    if (!added)
        return refuse(self, error->message);
    CaromKey *keys = g_new(CaromKey, count);
    for (size_t i = 0; i < count; i++)
        keys[i] = drafts[i].key;
    carom_document_select(self->document, keys, count, CAROM_SELECT_ONLY);
    g_free(keys);
    return true;
}

void carom_editor_delete_selection(CaromEditor *self)
{
    size_t count;
    const CaromKey *keys = carom_document_get_selection(self->document, &count);
    carom_document_remove(self->document, keys, count);

    /* What is still selected lives in the run alone. */
    keys = carom_document_get_selection(self->document, &count);
    g_autoptr(GArray) edits = carom_changes_new();
    g_autoptr(GArray) gestures = carom_changes_new();
    const CaromScene *latest = carom_run_state_get_latest(self->present);
    for (size_t i = 0; i < count; i++)
        carom_changes_remove(carom_scene_find(latest, keys[i]) ? edits : gestures, keys[i]);
    carom_run_state_apply_all(self->present, edits, CAROM_ORIGIN_DOCUMENT, "Delete");
    carom_run_state_apply_all(self->present, gestures, CAROM_ORIGIN_GESTURE, "Delete");
    carom_document_select(self->document, NULL, 0, CAROM_SELECT_ONLY);
}

void carom_editor_gesture(CaromEditor *self, const CaromChange *changes, size_t count,
                          const char *label)
{
    carom_run_state_apply(self->present, changes, count, CAROM_ORIGIN_GESTURE, label);
    carom_playback_set_playing(self->playback, true);
}

CaromKey carom_editor_spawn(CaromEditor *self, const CaromObject *draft)
{
    if (!check_all(self, draft, 1))
        return CAROM_NO_KEY;
    CaromObject spawned = *draft;
    spawned.key = carom_document_reserve_key(self->document);
    g_autofree char *id = g_strdup_printf("spawned-%u", spawned.key);
    spawned.id = id;
    g_autoptr(GArray) changes = carom_changes_new();
    carom_changes_put_draft(changes, &spawned);
    carom_editor_gesture(self, (CaromChange *)changes->data, changes->len, "Spawn");
    return spawned.key;
}
