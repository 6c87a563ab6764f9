/* Keep This State: makes the current frame the document's initial state. */
#include "editor-private.h"

#include <glib/gi18n.h>

/* Objects keep the document's ids, as an id in the frame may have been given to another since. */
static bool keep_objects(CaromEditor *self, const CaromScene *scene, GError **error)
{
    g_autoptr(GArray) gone = g_array_new(FALSE, FALSE, sizeof(CaromKey));
    g_autoptr(GArray) kept = g_array_new(FALSE, FALSE, sizeof(CaromObject));
    g_autoptr(GArray) added = g_array_new(FALSE, FALSE, sizeof(CaromObject));
    CaromObject draft;
    for (size_t i = 0; i < carom_scene_get_count(scene); i++) {
        const CaromObject *object = carom_scene_get_objects(scene)[i];
        if (carom_run_state_get_restated(self->run_state, object->key, &draft)) {
            draft.id = object->id;
            g_array_append_val(kept, draft);
        } else {
            g_array_append_vals(gone, &object->key, 1);
        }
    }
    const CaromScene *shown = carom_editor_get_frame(self)->scene;
    for (size_t i = 0; i < carom_scene_get_count(shown); i++) {
        CaromKey key = carom_scene_get_objects(shown)[i]->key;
        if (!carom_scene_find(scene, key) &&
            carom_run_state_get_restated(self->run_state, key, &draft))
            g_array_append_val(added, draft);
    }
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
