#include "run-state.h"

#include "document/key-set.h"
#include "document/storing.h"

struct CaromRunState {
    CaromPlayback *playback;
    const CaromRun *run; /* The one that `latest` and `motions` describe. */
    const CaromScene *latest;
    GArray *removals;    /* Keys that leave `latest` together, in one pass. */
    GHashTable *motions; /* By key, those that were set at `motions_time`. */
    double motions_time;
    CaromKeySet spawned; /* In any run of this document. */
    bool applying;
};

CaromRunState *carom_run_state_new(CaromPlayback *playback)
{
    CaromRunState *present = g_new0(CaromRunState, 1);
    present->playback = playback;
    present->removals = g_array_new(FALSE, FALSE, sizeof(CaromKey));
    present->motions = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    return present;
}

void carom_run_state_free(CaromRunState *present)
{
    carom_run_unref(present->run);
    carom_scene_unref(present->latest);
    g_array_unref(present->removals);
    g_hash_table_unref(present->motions);
    carom_key_set_clear(&present->spawned);
    g_free(present);
}

static void flush_removals(CaromRunState *self)
{
    if (self->removals->len == 0)
        return;
    carom_scene_remove(carom_scene_edit(&self->latest), (CaromKey *)self->removals->data,
                       self->removals->len);
    g_array_set_size(self->removals, 0);
}

static void note_edit(const CaromChange *change, void *data)
{
    CaromRunState *self = data;
    if (change->kind == CAROM_CHANGE_REMOVE) {
        g_array_append_vals(self->removals, &change->key, 1);
    } else if (change->kind == CAROM_CHANGE_PUT) {
        flush_removals(self);
        carom_require_memory(carom_scene_put(carom_scene_edit(&self->latest), change->object));
    } else if (change->kind == CAROM_CHANGE_SETTINGS) {
        carom_scene_set_settings(carom_scene_edit(&self->latest), &change->settings);
    }
}

static void note_gesture(CaromRunState *self, const CaromChange *change)
{
    if (change->kind == CAROM_CHANGE_MOTION)
        g_hash_table_replace(self->motions, GUINT_TO_POINTER(change->key),
                             g_memdup2(&change->motion, sizeof change->motion));
    else if (change->kind == CAROM_CHANGE_PUT)
        carom_key_set_put(&self->spawned, change->key, true);
    else if (change->kind == CAROM_CHANGE_BLAST)
        g_hash_table_remove_all(self->motions);
}

static void hold_run(CaromRunState *self)
{
    const CaromRun *run = carom_run_ref(carom_playback_get_run(self->playback));
    carom_run_unref(self->run);
    self->run = run;
}

/* Catches up with a restart, or with the return of an earlier run. */
static void rebuild(CaromRunState *self)
{
    hold_run(self);
    g_hash_table_remove_all(self->motions);
    carom_scene_hold(&self->latest, carom_run_get_start(self->run));
    for (size_t i = 0; i < carom_run_get_edit_count(self->run); i++)
        if (carom_run_get_edit(self->run, i)->origin == CAROM_ORIGIN_DOCUMENT)
            carom_run_visit_changes(self->run, i, note_edit, self);
    flush_removals(self);
}

static const CaromFrame *catch_up(CaromRunState *self)
{
    if (!self->applying && self->run != carom_playback_get_run(self->playback))
        rebuild(self);
    const CaromFrame *frame = carom_playback_get_frame(self->playback);
    if (frame->time != self->motions_time) {
        g_hash_table_remove_all(self->motions);
        self->motions_time = frame->time;
    }
    return frame;
}

const CaromScene *carom_run_state_get_latest(CaromRunState *present)
{
    catch_up(present);
    return present->latest;
}

const CaromScene *carom_run_state_get_scene(CaromRunState *present)
{
    const CaromFrame *frame = catch_up(present);
    size_t count = carom_run_get_edit_count(present->run);
    bool edits_ahead = count > 0 && carom_run_get_edit(present->run, count - 1)->time > frame->time;
    return edits_ahead ? frame->scene : present->latest;
}

bool carom_run_state_was_spawned(CaromRunState *present, CaromKey key)
{
    return carom_key_set_contains(&present->spawned, key);
}

void carom_run_state_forget_spawned(CaromRunState *present)
{
    carom_key_set_clear(&present->spawned);
}

bool carom_run_state_get_object(CaromRunState *present, CaromKey key, CaromObject *draft)
{
    const CaromObject *object = carom_scene_find(carom_run_state_get_scene(present), key);
    const CaromFrame *frame = carom_playback_get_frame(present->playback);
    if (object) {
        *draft = *object;
        if (!carom_kind_is_body(object->kind))
            return true;
        const CaromFrameBody *body = carom_frame_find_body(frame, key);
        const CaromObject *shown = carom_scene_find(frame->scene, key);
        if (body)
            draft->motion = body->motion;
        else if (shown && carom_kind_is_body(shown->kind))
            return false;
    } else if (!carom_run_state_was_spawned(present, key) ||
               !carom_frame_get_object(frame, key, draft)) {
        return false;
    }
    const CaromMotion *motion = g_hash_table_lookup(present->motions, GUINT_TO_POINTER(key));
    if (motion)
        draft->motion = *motion;
    return true;
}

void carom_run_state_apply(CaromRunState *present, const CaromChange *changes, size_t count,
                           CaromOrigin origin, const char *label)
{
    if (count == 0)
        return;
    catch_up(present);
    for (size_t i = 0; i < count; i++) {
        if (origin == CAROM_ORIGIN_DOCUMENT)
            note_edit(&changes[i], present);
        else
            note_gesture(present, &changes[i]);
        if (changes[i].kind == CAROM_CHANGE_REMOVE)
            g_hash_table_remove(present->motions, GUINT_TO_POINTER(changes[i].key));
    }
    flush_removals(present);
    /* The playback's signals may ask for the present, and must not find the new run foreign. */
    present->applying = true;
    carom_playback_apply(present->playback, changes, count, origin, label);
    present->applying = false;
    hold_run(present);
}

void carom_run_state_apply_all(CaromRunState *present, const GArray *changes, CaromOrigin origin,
                               const char *label)
{
    carom_run_state_apply(present, (const CaromChange *)changes->data, changes->len, origin, label);
}
