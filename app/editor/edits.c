/* Routes each part of an edit to the document, to the run, or to both. */
#include "editor-private.h"

#include "document/difference.h"
#include "document/follow.h"
#include "document/storing.h"
#include "live-joints.h"
#include "live-riders.h"
#include "scene/graph.h"
#include "scene/riders.h"

#include <glib/gi18n.h>

/* One call's drafts, split by destination. */
typedef struct {
    bool live;
    GArray *drafts;      /* For the document, which passes them on to the run. */
    GArray *corrections; /* For a run whose objects differ from the document. */
    GArray *gestures;
} Update;

static bool refuse(CaromEditor *self, const char *reason)
{
    carom_editor_say(self, _("Not changed: %s"), reason);
    return false;
}

static void begin(CaromEditor *self, const char *label)
{
    carom_document_begin(self->document, label);
    CaromEditBaseline *baseline = &self->baseline;
    if (baseline->shown)
        return;
    carom_scene_hold(&baseline->shown, carom_run_state_get_scene(self->run_state));
    carom_scene_hold(&baseline->latest, carom_run_state_get_latest(self->run_state));
    carom_scene_hold(&baseline->document, carom_document_get_scene(self->document));
}

static bool end(CaromEditor *self, const GError *error)
{
    carom_document_commit(self->document);
    if (error)
        return refuse(self, error->message);
    /* After scrubbing back to time 0, an edit may set a value that the document already has. The
     * document then emits no change, so the run must be rebuilt here. */
    if (!carom_editor_is_live(self) &&
        carom_run_state_get_scene(self->run_state) != carom_document_get_scene(self->document))
        carom_editor_reset(self);
    return true;
}

static void restore_motions(CaromEditor *self)
{
    g_autoptr(GArray) changes = carom_changes_new();
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, self->baseline.motions);
    for (void *key, *motion; g_hash_table_iter_next(&iterator, &key, &motion);)
        carom_changes_move(changes, GPOINTER_TO_UINT(key), motion);
    carom_run_state_apply_all(self->run_state, changes, CAROM_ORIGIN_GESTURE, _("Cancel"));
}

void carom_editor_clear_baseline(CaromEditor *self, bool cancelled)
{
    if (cancelled)
        restore_motions(self);
    g_hash_table_remove_all(self->baseline.motions);
    carom_scene_hold(&self->baseline.shown, NULL);
    carom_scene_hold(&self->baseline.latest, NULL);
    carom_scene_hold(&self->baseline.document, NULL);
}

bool carom_editor_get_object(CaromEditor *self, CaromKey key, CaromObject *draft)
{
    /* Graphs only watch a run, so changes to them never enter it. */
    const CaromObject *stored = carom_scene_find(carom_document_get_scene(self->document), key);
    if (stored && carom_object_is_graph(stored)) {
        *draft = *stored;
        return true;
    }
    return carom_run_state_get_object(self->run_state, key, draft);
}

CaromJointDef carom_editor_get_joint_def(CaromEditor *self, const CaromObject *joint)
{
    CaromPose start[2], now[2];
    carom_run_state_get_joint_poses(self->run_state, joint, start, now);
    CaromJointDef def = carom_joint_get_def_at(joint, now);
    if (carom_joint_can_drive(joint))
        def.position = 0 - carom_joint_get_position(joint, now, start);
    return def;
}

static int compare_drawing_order(const void *a, const void *b, void *scene)
{
    size_t first = carom_scene_get_index(scene, *(const CaromKey *)a);
    size_t second = carom_scene_get_index(scene, *(const CaromKey *)b);
    return (first > second) - (first < second);
}

GArray *carom_editor_list_selected(CaromEditor *self)
{
    size_t count;
    const CaromKey *selected = carom_document_get_selection(self->document, &count);
    GArray *keys =
        g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(CaromKey)), selected, count);
    g_array_sort_with_data(keys, compare_drawing_order,
                           (void *)carom_document_get_scene(self->document));
    return keys;
}

/* Whether it is a joint or a rider, and all its bodies are selected. */
static bool holds_only_selected(CaromDocument *document, const CaromObject *object)
{
    bool is_joint = carom_object_is_joint(object), holds = false;
    for (size_t i = 0; i < (is_joint ? 2 : carom_rider_count_points(object)); i++) {
        CaromKey body = is_joint ? object->links[i] : carom_rider_get_body(object, i);
        if (body != CAROM_NO_KEY && !carom_document_is_selected(document, body))
            return false;
        holds |= body != CAROM_NO_KEY;
    }
    return holds;
}

GArray *carom_editor_list_copied(CaromEditor *self)
{
    GArray *keys = carom_editor_list_selected(self);
    const CaromScene *scene = carom_document_get_scene(self->document);
    for (size_t i = 0; i < carom_scene_get_count(scene); i++) {
        const CaromObject *object = carom_scene_get_objects(scene)[i];
        if (!carom_document_is_selected(self->document, object->key) &&
            holds_only_selected(self->document, object))
            g_array_append_vals(keys, &object->key, 1);
    }
    g_array_sort_with_data(keys, compare_drawing_order, (void *)scene);
    return keys;
}

CaromBatch *carom_editor_get_selected(CaromEditor *self)
{
    g_autoptr(GArray) keys = carom_editor_list_selected(self);
    CaromBatch *batch = carom_batch_new();
    for (size_t i = 0; i < keys->len; i++) {
        CaromObject draft;
        if (carom_editor_get_object(self, g_array_index(keys, CaromKey, i), &draft))
            carom_batch_add(batch, &draft);
    }
    return batch;
}

static bool has_same_outline(const CaromObject *a, const CaromObject *b)
{
    bool same = a->point_count == b->point_count && vec_equal(a->origin, b->origin);
    for (uint32_t i = 0; same && i < a->point_count; i++)
        same = vec_equal(a->points[i], b->points[i]);
    return same;
}

static void route_motion(CaromEditor *self, Update *update, const CaromObject *draft)
{
    CaromObject now;
    if (!carom_editor_get_object(self, draft->key, &now) || !carom_object_is_body(&now))
        return;
    CaromMotion motion = draft->motion;
    if (carom_object_is_path(draft) && !has_same_outline(draft, &now)) {
        /* Another outline has another centroid, and the rest of it must stay where it is. */
        CaromShape shape = carom_object_get_shape(draft);
        motion.position = carom_shape_get_centroid(&shape);
    }
    if (carom_motion_equal(&now.motion, &motion))
        return;
    carom_changes_move(update->gestures, draft->key, &motion);
    void *key = GUINT_TO_POINTER(draft->key);
    if (!g_hash_table_contains(self->baseline.motions, key))
        g_hash_table_insert(self->baseline.motions, key, g_memdup2(&now.motion, sizeof now.motion));
}

/* `target` with the user's changes. Once live, a body keeps its initial motion. */
static CaromObject apply_draft(const Update *update, const CaromObject *target,
                               const CaromObject *shown, const CaromObject *draft)
{
    CaromObject altered =
        shown && shown != target ? carom_object_rebase(target, shown, draft) : *draft;
    if (!update->live || !carom_object_is_body(draft) || !carom_object_is_body(target))
        return altered;
    altered.motion = target->motion;
    if (carom_object_is_path(&altered))
        altered.motion.position = altered.origin;
    return altered;
}

static void route_spawned(CaromEditor *self, Update *update, const CaromObject *draft)
{
    const CaromObject *spawned = carom_scene_find(carom_editor_get_frame(self)->scene, draft->key);
    if (!spawned || !carom_run_state_was_spawned(self->run_state, draft->key))
        return;
    CaromObject altered = apply_draft(update, spawned, NULL, draft);
    if (!carom_object_equal(&altered, spawned))
        carom_changes_put_draft(update->gestures, &altered);
}

static void route_draft(CaromEditor *self, Update *update, const CaromObject *draft)
{
    if (carom_object_is_graph(draft)) {
        g_array_append_vals(update->drafts, draft, 1);
        return;
    }
    const CaromObject *stored =
        carom_scene_find(carom_document_get_scene(self->document), draft->key);
    const CaromObject *original = carom_scene_find(self->baseline.document, draft->key);
    const CaromObject *shown = carom_scene_find(self->baseline.shown, draft->key);
    if (stored) {
        CaromObject altered = apply_draft(update, original ? original : stored, shown, draft);
        g_array_append_val(update->drafts, altered);
    }
    if (!update->live)
        return;
    const CaromObject *latest = carom_scene_find(self->baseline.latest, draft->key);
    if (latest && latest != original) {
        CaromObject altered = apply_draft(update, latest, shown, draft);
        carom_changes_put_draft(update->corrections, &altered);
    } else if (!stored) {
        route_spawned(self, update, draft);
    }
    if (carom_object_is_body(draft))
        route_motion(self, update, draft);
}

static void correct_run(CaromEditor *self, const GArray *corrections, const char *label)
{
    const CaromScene *latest = carom_run_state_get_latest(self->run_state);
    g_autoptr(GArray) needed = carom_changes_new();
    for (size_t i = 0; i < corrections->len; i++) {
        const CaromObject *wanted = g_array_index(corrections, CaromChange, i).object;
        const CaromObject *stored = carom_scene_find(latest, wanted->key);
        if (stored && !carom_object_equal(stored, wanted))
            carom_changes_put(needed, wanted);
    }
    carom_run_state_apply_all(self->run_state, needed, CAROM_ORIGIN_DOCUMENT, label);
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
    g_autoptr(GArray) restated = g_array_new(FALSE, FALSE, sizeof(CaromObject));
    if (live) {
        carom_live_joints_prepare_updates(self->run_state,
                                          g_array_append_vals(restated, drafts, count));
        carom_live_riders_prepare_updates(self->run_state, (CaromObject *)restated->data,
                                          restated->len);
        drafts = (CaromObject *)restated->data;
        count = restated->len;
    }
    g_autoptr(GArray) altered = g_array_sized_new(FALSE, FALSE, sizeof(CaromObject), count);
    g_autoptr(GArray) corrections = carom_changes_new();
    g_autoptr(GArray) gestures = carom_changes_new();
    Update update = {live, altered, corrections, gestures};
    begin(self, label);
    for (size_t i = 0; i < count; i++)
        route_draft(self, &update, &drafts[i]);
    /* From the start of a drag, so that its steps add up no error. */
    carom_joints_follow_bodies(self->baseline.document, altered);
    g_autoptr(GError) error = NULL;
    self->coming_motions = gestures;
    bool updated =
        carom_document_update(self->document, (CaromObject *)altered->data, altered->len, &error);
    self->coming_motions = NULL;
    if (updated) {
        correct_run(self, corrections, label);
        carom_run_state_apply_all(self->run_state, gestures, CAROM_ORIGIN_GESTURE, label);
    }
    return end(self, error);
}

const CaromSettings *carom_editor_get_settings(CaromEditor *self)
{
    return carom_scene_get_settings(carom_run_state_get_scene(self->run_state));
}

bool carom_editor_set_settings(CaromEditor *self, const CaromSettings *settings, const char *label)
{
    begin(self, label);
    const CaromEditBaseline *baseline = &self->baseline;
    const CaromSettings *shown = carom_scene_get_settings(baseline->shown);
    CaromSettings altered =
        carom_settings_rebase(carom_scene_get_settings(baseline->document), shown, settings);
    CaromChange correction = {.kind = CAROM_CHANGE_SETTINGS};
    correction.settings =
        carom_settings_rebase(carom_scene_get_settings(baseline->latest), shown, settings);
    g_autoptr(GError) error = NULL;
    if (carom_document_set_settings(self->document, &altered, &error)) {
        const CaromScene *latest = carom_run_state_get_latest(self->run_state);
        if (carom_editor_is_live(self) &&
            !carom_settings_equal(carom_scene_get_settings(latest), &correction.settings))
            carom_run_state_apply(self->run_state, &correction, 1, CAROM_ORIGIN_DOCUMENT, label);
    }
    return end(self, error);
}

bool carom_editor_add(CaromEditor *self, CaromObject *drafts, size_t count, const char *label)
{
    if (!carom_live_joints_prepare_additions(self->run_state, drafts, count))
        return refuse(self, _("a spawned body takes joints only after Keep This State"));
    carom_live_riders_prepare_additions(self->run_state, drafts, count);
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

    /* What is still selected exists only in the run. */
    keys = carom_document_get_selection(self->document, &count);
    g_autoptr(GArray) edits = carom_changes_new();
    g_autoptr(GArray) gestures = carom_changes_new();
    const CaromScene *latest = carom_run_state_get_latest(self->run_state);
    for (size_t i = 0; i < count; i++)
        carom_changes_remove(carom_scene_find(latest, keys[i]) ? edits : gestures, keys[i]);
    carom_run_state_apply_all(self->run_state, edits, CAROM_ORIGIN_DOCUMENT, _("Delete"));
    carom_run_state_apply_all(self->run_state, gestures, CAROM_ORIGIN_GESTURE, _("Delete"));
    carom_document_select(self->document, NULL, 0, CAROM_SELECT_ONLY);
}

void carom_editor_gesture(CaromEditor *self, const CaromChange *changes, size_t count,
                          const char *label)
{
    carom_run_state_apply(self->run_state, changes, count, CAROM_ORIGIN_GESTURE, label);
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
    carom_editor_gesture(self, (CaromChange *)changes->data, changes->len, _("Spawn"));
    return spawned.key;
}
