/* Combines the latest frame with the changes that the worker has not simulated yet. */
#include "run-state.h"

#include "document/key-set.h"
#include "document/storing.h"
#include "scene/riders.h"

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
    CaromRunState *self = g_new0(CaromRunState, 1);
    self->playback = playback;
    self->removals = g_array_new(FALSE, FALSE, sizeof(CaromKey));
    self->motions = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    return self;
}

void carom_run_state_free(CaromRunState *self)
{
    carom_run_unref(self->run);
    carom_scene_unref(self->latest);
    g_array_unref(self->removals);
    g_hash_table_unref(self->motions);
    carom_key_set_clear(&self->spawned);
    g_free(self);
}

static void flush_removals(CaromRunState *self)
{
    if (self->removals->len == 0)
        return;
    carom_scene_remove(carom_scene_edit(&self->latest), (CaromKey *)self->removals->data,
                       self->removals->len);
    g_array_set_size(self->removals, 0);
}

static void record_edit(const CaromChange *change, void *data)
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

static void record_gesture(CaromRunState *self, const CaromChange *change)
{
    if (change->kind == CAROM_CHANGE_MOTION)
        g_hash_table_replace(self->motions, GUINT_TO_POINTER(change->key),
                             g_memdup2(&change->motion, sizeof change->motion));
    else if (change->kind == CAROM_CHANGE_PUT)
        carom_key_set_put(&self->spawned, change->key, true);
    else if (change->kind == CAROM_CHANGE_BLAST)
        g_hash_table_remove_all(self->motions);
}

static void remember_run(CaromRunState *self)
{
    const CaromRun *run = carom_run_ref(carom_playback_get_run(self->playback));
    carom_run_unref(self->run);
    self->run = run;
}

/* After a restart, or after an earlier run was restored. */
static void rebuild(CaromRunState *self)
{
    remember_run(self);
    g_hash_table_remove_all(self->motions);
    carom_scene_hold(&self->latest, carom_run_get_start(self->run));
    for (size_t i = 0; i < carom_run_get_edit_count(self->run); i++)
        if (carom_run_get_edit(self->run, i)->origin == CAROM_ORIGIN_DOCUMENT)
            carom_run_visit_changes(self->run, i, record_edit, self);
    flush_removals(self);
}

static const CaromFrame *refresh(CaromRunState *self)
{
    if (!self->applying && self->run != carom_playback_get_run(self->playback))
        rebuild(self);
    const CaromFrame *frame = carom_playback_get_frame(self->playback);
    /* The frame knows better once it is there, as a moved wall may have pushed a body since. */
    if (frame->time != self->motions_time ||
        (!self->applying && carom_playback_is_settled(self->playback))) {
        g_hash_table_remove_all(self->motions);
        self->motions_time = frame->time;
    }
    return frame;
}

const CaromScene *carom_run_state_get_latest(CaromRunState *self)
{
    refresh(self);
    return self->latest;
}

const CaromScene *carom_run_state_get_scene(CaromRunState *self)
{
    const CaromFrame *frame = refresh(self);
    size_t count = carom_run_get_edit_count(self->run);
    bool edits_ahead = count > 0 && carom_run_get_edit(self->run, count - 1)->time > frame->time;
    return edits_ahead ? frame->scene : self->latest;
}

bool carom_run_state_was_spawned(CaromRunState *self, CaromKey key)
{
    return carom_key_set_contains(&self->spawned, key);
}

void carom_run_state_forget_spawned(CaromRunState *self)
{
    carom_key_set_clear(&self->spawned);
}

/* A joint is as it is stored. */
static bool get_moved(CaromRunState *self, CaromKey key, CaromObject *draft)
{
    const CaromObject *object = carom_scene_find(carom_run_state_get_scene(self), key);
    const CaromFrame *frame = carom_playback_get_frame(self->playback);
    if (object) {
        *draft = *object;
        if (carom_object_is_joint(object))
            return carom_frame_find_joint(frame, key) || !carom_scene_find(frame->scene, key);
        if (!carom_object_is_body(object))
            return !carom_frame_lost_wall(frame, object);
        const CaromFrameBody *body = carom_frame_find_body(frame, key);
        const CaromObject *shown = carom_scene_find(frame->scene, key);
        if (body)
            draft->motion = body->motion;
        else if (shown && carom_object_is_body(shown))
            return false;
    } else if (!(carom_run_state_was_spawned(self, key) || carom_key_is_emitted(key)) ||
               !carom_frame_get_object(frame, key, draft)) {
        return false;
    }
    const CaromMotion *motion = g_hash_table_lookup(self->motions, GUINT_TO_POINTER(key));
    if (motion)
        draft->motion = *motion;
    return true;
}

void carom_run_state_get_joint_poses(CaromRunState *self, const CaromObject *joint,
                                     CaromPose start[2], CaromPose now[2])
{
    carom_joint_get_poses(joint, carom_run_state_get_scene(self), start);
    for (int end = 0; end < 2; end++) {
        CaromObject body;
        bool exists = get_moved(self, joint->links[end], &body);
        now[end] = exists ? carom_motion_get_pose(&body.motion) : start[end];
    }
}

bool carom_run_state_get_poses(CaromRunState *self, CaromKey key, CaromPose *start, CaromPose *now)
{
    const CaromObject *stored = carom_scene_find(carom_run_state_get_scene(self), key);
    CaromObject body;
    if (!stored || !get_moved(self, key, &body))
        return false;
    *start = carom_motion_get_pose(&stored->motion);
    *now = carom_motion_get_pose(&body.motion);
    return true;
}

void carom_joint_carry_anchors(CaromObject *draft, const CaromPose from[2], const CaromPose to[2])
{
    CaromJointValues written = draft->joint;
    carom_joint_restate(draft, from, to);
    if (carom_joint_has_two_ends(draft)) {
        draft->joint.length = written.length;
    } else {
        draft->joint.min = written.min;
        draft->joint.max = written.max;
    }
}

static bool get_current(CaromRunState *self, CaromKey key, CaromObject *draft,
                        void (*move_joint)(CaromObject *, const CaromPose[2], const CaromPose[2]))
{
    if (!get_moved(self, key, draft))
        return false;
    if (carom_object_is_joint(draft)) {
        CaromPose start[2], now[2];
        carom_run_state_get_joint_poses(self, draft, start, now);
        move_joint(draft, start, now);
    }
    for (size_t i = 0; i < carom_rider_count_points(draft); i++) {
        CaromPose start, now;
        if (carom_run_state_get_poses(self, carom_rider_get_body(draft, i), &start, &now))
            carom_rider_carry(draft, i, start, now);
    }
    return true;
}

bool carom_run_state_get_object(CaromRunState *self, CaromKey key, CaromObject *draft)
{
    return get_current(self, key, draft, carom_joint_carry_anchors);
}

bool carom_run_state_get_restated(CaromRunState *self, CaromKey key, CaromObject *draft)
{
    return get_current(self, key, draft, carom_joint_restate);
}

void carom_run_state_apply(CaromRunState *self, const CaromChange *changes, size_t count,
                           CaromOrigin origin, const char *label)
{
    if (count == 0)
        return;
    refresh(self);
    for (size_t i = 0; i < count; i++) {
        if (origin == CAROM_ORIGIN_DOCUMENT)
            record_edit(&changes[i], self);
        else
            record_gesture(self, &changes[i]);
        if (changes[i].kind == CAROM_CHANGE_REMOVE)
            g_hash_table_remove(self->motions, GUINT_TO_POINTER(changes[i].key));
    }
    flush_removals(self);
    /* Signal handlers may query the state, and must not take the new run for a restart. */
    self->applying = true;
    carom_playback_apply(self->playback, changes, count, origin, label);
    self->applying = false;
    remember_run(self);
}

void carom_run_state_apply_all(CaromRunState *self, const GArray *changes, CaromOrigin origin,
                               const char *label)
{
    carom_run_state_apply(self, (const CaromChange *)changes->data, changes->len, origin, label);
}
