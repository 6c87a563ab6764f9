/* Keep This State: makes the current frame the document's initial state. */
#include "editor-private.h"

#include "run/frame.h"
#include "scene/graph.h"

#include <glib/gi18n.h>

/* Leaves the draft with the hits or bodies that it has left. False if it has none. */
static bool keep_what_is_left(const CaromFrame *frame, size_t *next_damage, CaromObject *draft)
{
    const CaromFrameEmitter *emitter =
        carom_object_is_emitter(draft) ? carom_frame_find_emitter(frame, draft->key) : NULL;
    if (emitter) {
        draft->motion.velocity = emitter->state.velocity;
        if (draft->count == 0)
            return true;
        draft->count -= (int)MIN(emitter->state.released, (uint32_t)draft->count);
        return draft->count > 0;
    }
    /* The damage is in the order of the scene, so each search starts where the last one ended. */
    for (size_t i = 0; i < frame->damage_count && draft->hits > 0; i++) {
        const CaromDamage *damage = &frame->damage[(*next_damage + i) % frame->damage_count];
        if (damage->object->key == draft->key) {
            draft->hits = MAX(draft->hits - (int)damage->hits, 1);
            *next_damage += i + 1;
            break;
        }
    }
    return true;
}

/* They get ids of their own, as their emitters will count from 1 again. */
static void keep_emitted(CaromEditor *self, GArray *added)
{
    const CaromFrame *frame = carom_editor_get_frame(self);
    for (size_t i = frame->body_count - frame->emitted_count; i < frame->body_count; i++) {
        CaromObject draft;
        if (!carom_run_state_get_object(self->run_state, frame->bodies[i].object->key, &draft))
            continue;
        draft.key = CAROM_NO_KEY;
        draft.id = NULL;
        g_array_append_val(added, draft);
    }
}

/* Objects keep the document's ids, as an id in the frame may have been given to another since. */
static bool keep_objects(CaromEditor *self, const CaromScene *scene, GError **error)
{
    g_autoptr(GArray) gone = g_array_new(FALSE, FALSE, sizeof(CaromKey));
    g_autoptr(GArray) kept = g_array_new(FALSE, FALSE, sizeof(CaromObject));
    g_autoptr(GArray) added = g_array_new(FALSE, FALSE, sizeof(CaromObject));
    const CaromFrame *frame = carom_editor_get_frame(self);
    CaromObject draft;
    size_t next_damage = 0;
    for (size_t i = 0; i < carom_scene_get_count(scene); i++) {
        const CaromObject *object = carom_scene_get_objects(scene)[i];
        if (carom_object_is_graph(object))
            continue;
        if (carom_run_state_get_restated(self->run_state, object->key, &draft) &&
            keep_what_is_left(frame, &next_damage, &draft)) {
            draft.id = object->id;
            g_array_append_val(kept, draft);
        } else {
            g_array_append_vals(gone, &object->key, 1);
        }
    }
    const CaromScene *shown = frame->scene;
    for (size_t i = 0; i < carom_scene_get_count(shown); i++) {
        CaromKey key = carom_scene_get_objects(shown)[i]->key;
        if (!carom_scene_find(scene, key) &&
            carom_run_state_get_restated(self->run_state, key, &draft) &&
            !carom_object_is_graph(&draft))
            g_array_append_val(added, draft);
    }
    keep_emitted(self, added);
    if (!carom_document_update(self->document, (CaromObject *)kept->data, kept->len, error))
        return false;
    carom_document_remove(self->document, (CaromKey *)gone->data, gone->len);
    return carom_document_add(self->document, (CaromObject *)added->data, added->len, error);
}

void carom_editor_keep_state(CaromEditor *self)
{
    carom_playback_set_playing(self->playback, false);
    const CaromFrame *frame = carom_frame_ref(carom_editor_get_frame(self));
    const CaromScene *scene = carom_scene_ref(carom_document_get_scene(self->document));
    g_autoptr(GError) error = NULL;
    self->keeping_state = true;
    carom_document_begin(self->document, _("Keep This State"));
    bool kept =
        keep_objects(self, scene, &error) &&
        carom_document_set_settings(self->document, carom_editor_get_settings(self), &error);
    if (kept)
        carom_document_commit(self->document);
    else
        carom_document_cancel(self->document);
    self->keeping_state = false;
    carom_scene_unref(scene);
    carom_frame_unref(frame);
    if (kept)
        carom_editor_reset(self);
    else
        carom_editor_say(self, _("This state cannot be a start: %s"), error->message);
}
