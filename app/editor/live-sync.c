/* Turns a document delta into changes to the running simulation. */
#include "live-sync.h"

#include "change-label.h"
#include "document/difference.h"
#include "scene/graph.h"

/* In seconds of real time. After a longer rest, a drag's next step is taken to have lasted this. */
#define LONGEST_DRAG_STEP 0.2

/* A body or joint that was deleted from the run, so that an undo can put it back as it was. */
typedef struct {
    const CaromObject *object;
    CaromMotion motion;
    bool was_removed; /* A sensor had already removed it, or it had broken. */
} Deleted;

struct CaromLiveSync {
    CaromPlayback *playback;
    CaromRunState *run_state;
    GHashTable *deleted; /* By key. */
    /* The run's times of a drag's last step, and of the last one before that moment; or NAN. */
    double step_time, previous_step_time;
};

typedef struct {
    CaromLiveSync *sync;
    const CaromScene *latest;
    GArray *removals, *edits, *motions; /* Removals go first, as they are cheaper together. */
} ChangeLists;

static void free_deleted(void *data)
{
    Deleted *deleted = data;
    carom_object_unref(deleted->object);
    g_free(deleted);
}

CaromLiveSync *carom_live_sync_new(CaromPlayback *playback, CaromRunState *run_state)
{
    CaromLiveSync *self = g_new0(CaromLiveSync, 1);
    self->playback = playback;
    self->run_state = run_state;
    carom_live_sync_end_drag(self);
    self->deleted = g_hash_table_new_full(NULL, NULL, NULL, free_deleted);
    return self;
}

void carom_live_sync_free(CaromLiveSync *self)
{
    g_hash_table_unref(self->deleted);
    g_free(self);
}

static void sync_removal(ChangeLists *lists, const CaromObject *object)
{
    carom_changes_remove(lists->removals, object->key);
    CaromRunState *run_state = lists->sync->run_state;
    if (!(carom_object_is_body(object) || carom_object_is_joint(object)) ||
        !carom_scene_find(carom_run_state_get_scene(run_state), object->key))
        return;
    CaromObject current = *object;
    bool exists = carom_run_state_get_object(run_state, object->key, &current);
    Deleted deleted = {carom_object_ref(object), current.motion, !exists};
    g_hash_table_replace(lists->sync->deleted, GUINT_TO_POINTER(object->key),
                         g_memdup2(&deleted, sizeof deleted));
}

static void sync_addition(ChangeLists *lists, const CaromObject *object)
{
    const Deleted *deleted =
        g_hash_table_lookup(lists->sync->deleted, GUINT_TO_POINTER(object->key));
    if (deleted && deleted->object != object)
        deleted = NULL;
    if (deleted && deleted->was_removed)
        return;
    carom_changes_put(lists->edits, object);
    if (deleted && carom_object_is_body(object) &&
        !carom_motion_equal(&deleted->motion, &object->motion))
        carom_changes_move(lists->motions, object->key, &deleted->motion);
}

static void sync_object(ChangeLists *lists, const CaromObjectDelta *delta)
{
    if (carom_object_is_graph(delta->after ? delta->after : delta->before))
        return;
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

static bool is_moving_outline(const CaromObject *object)
{
    return carom_object_is_body(object) && carom_object_is_path(object);
}

/* Tells the edit of a vertex from a move of the polygon's start. */
static bool shares_vertex(const CaromObject *a, const CaromObject *b)
{
    return vec_equal(a->points[0], b->points[0]) ||
           vec_equal(a->points[a->point_count - 1], b->points[b->point_count - 1]);
}

/* Undo and redo give a polygon another centroid, and the rest of it must stay where it is. */
static void keep_outlines_in_place(CaromLiveSync *self, const GArray *edits, GArray *motions)
{
    for (size_t i = 0; i < edits->len; i++) {
        const CaromChange *change = &g_array_index(edits, CaromChange, i);
        CaromObject now;
        if (change->kind != CAROM_CHANGE_PUT || !is_moving_outline(change->object) ||
            !carom_run_state_get_object(self->run_state, change->object->key, &now) ||
            !is_moving_outline(&now) || !shares_vertex(&now, change->object) ||
            vec_equal(now.origin, change->object->origin))
            continue;
        now.motion.position = carom_pose_carry(
            (CaromPose){now.origin, 0}, carom_motion_get_pose(&now.motion), change->object->origin);
        carom_changes_move(motions, now.key, &now.motion);
    }
}

/* Steps at one moment replace each other in the run, so all count from the moment before. */
static void time_drag_step(CaromLiveSync *self, GArray *edits)
{
    double time = carom_playback_get_edit_time(self->playback);
    if (time != self->step_time)
        self->previous_step_time = self->step_time;
    self->step_time = time;
    if (!(time > self->previous_step_time))
        return;
    double seconds = fmin(time - self->previous_step_time,
                          LONGEST_DRAG_STEP * carom_playback_get_speed(self->playback));
    for (size_t i = 0; i < edits->len; i++) {
        CaromChange *change = &g_array_index(edits, CaromChange, i);
        if (change->kind == CAROM_CHANGE_PUT && carom_object_is_wall(change->object))
            change->seconds = seconds;
    }
}

void carom_live_sync_end_drag(CaromLiveSync *self)
{
    self->step_time = self->previous_step_time = NAN;
}

static void append_motions(GArray *edits, const GArray *gestures)
{
    for (size_t i = 0; gestures && i < gestures->len; i++)
        if (g_array_index(gestures, CaromChange, i).kind == CAROM_CHANGE_MOTION)
            g_array_append_vals(edits, &g_array_index(gestures, CaromChange, i), 1);
}

static bool has_joints(const CaromScene *scene)
{
    for (size_t i = 0; i < carom_scene_get_count(scene); i++)
        if (carom_object_is_joint(carom_scene_get_objects(scene)[i]))
            return true;
    return false;
}

void carom_live_sync_apply(CaromLiveSync *self, const CaromDelta *delta, const CaromScene *scene,
                           bool dragging, const GArray *coming_motions)
{
    g_autoptr(GArray) removals = carom_changes_new();
    g_autoptr(GArray) edits = carom_changes_new();
    g_autoptr(GArray) motions = carom_changes_new();
    ChangeLists lists = {self, carom_run_state_get_latest(self->run_state), removals, edits,
                         motions};
    for (size_t i = 0; i < delta->object_count; i++)
        sync_object(&lists, &delta->objects[i]);
    if (!dragging)
        keep_outlines_in_place(self, edits, motions);
    if (dragging && !delta->reversed && carom_playback_is_playing(self->playback))
        time_drag_step(self, edits);
    else
        carom_live_sync_end_drag(self);
    if (delta->settings) {
        CaromChange change = {.kind = CAROM_CHANGE_SETTINGS};
        change.settings =
            carom_settings_rebase(carom_scene_get_settings(lists.latest), delta->settings_before,
                                  carom_scene_get_settings(scene));
        g_array_append_val(edits, change);
    }
    /* A joint is attached at the end of its edit, when its bodies must be in their places. */
    if (edits->len > 0 && (motions->len > 0 || (coming_motions && coming_motions->len > 0)) &&
        has_joints(scene)) {
        append_motions(edits, motions);
        append_motions(edits, coming_motions);
    }
    g_array_prepend_vals(edits, removals->data, removals->len);
    g_autofree char *label = carom_change_label_make(delta, scene);
    carom_run_state_apply_all(self->run_state, edits, CAROM_ORIGIN_DOCUMENT, label);
    carom_run_state_apply_all(self->run_state, motions, CAROM_ORIGIN_GESTURE, NULL);
}

void carom_live_sync_forget(CaromLiveSync *self)
{
    g_hash_table_remove_all(self->deleted);
}
