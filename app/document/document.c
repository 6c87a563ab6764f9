/* The document object: its signals, undo steps and modified mark. */
#include "document-private.h"

#include "signals.h"
#include "storing.h"

#include <string.h>

enum { CHANGED, REPLACED, SELECTION_CHANGED, STATE_CHANGED, EDITING_ENDED, SIGNAL_COUNT };
static unsigned signals[SIGNAL_COUNT];

G_DEFINE_FINAL_TYPE(CaromDocument, carom_document, G_TYPE_OBJECT)

static void carom_document_finalize(GObject *object)
{
    CaromDocument *self = CAROM_DOCUMENT(object);
    carom_scene_unref(self->scene);
    carom_history_clear(&self->history);
    g_clear_pointer(&self->ids, carom_id_index_free);
    carom_key_set_clear(&self->selection);
    G_OBJECT_CLASS(carom_document_parent_class)->finalize(object);
}

static void carom_document_class_init(CaromDocumentClass *class)
{
    G_OBJECT_CLASS(class)->finalize = carom_document_finalize;
    signals[CHANGED] = carom_signal_new(class, "changed", G_TYPE_POINTER);
    signals[REPLACED] = carom_signal_new(class, "replaced", G_TYPE_NONE);
    signals[SELECTION_CHANGED] = carom_signal_new(class, "selection-changed", G_TYPE_NONE);
    signals[STATE_CHANGED] = carom_signal_new(class, "state-changed", G_TYPE_NONE);
    signals[EDITING_ENDED] = carom_signal_new(class, "editing-ended", G_TYPE_BOOLEAN);
}

static void carom_document_init(CaromDocument *self)
{
    self->scene = carom_scene_create();
    self->next_key = carom_scene_get_next_key(self->scene);
    carom_history_init(&self->history);
    self->saved_revision = carom_document_get_revision(self);
}

CaromDocument *carom_document_new(void)
{
    return g_object_new(CAROM_TYPE_DOCUMENT, NULL);
}

void carom_document_emit_selection_changed(CaromDocument *self)
{
    g_signal_emit(self, signals[SELECTION_CHANGED], 0);
}

void carom_document_replace(CaromDocument *self, const CaromScene *scene)
{
    carom_scene_hold(&self->scene, scene);
    self->next_key = carom_scene_get_next_key(scene);
    self->last_reserved_key = CAROM_NO_KEY;
    carom_history_forget(&self->history);
    self->saved_revision = carom_document_get_revision(self);
    g_clear_pointer(&self->ids, carom_id_index_free);
    carom_key_set_clear(&self->selection);
    g_signal_emit(self, signals[REPLACED], 0);
    g_signal_emit(self, signals[SELECTION_CHANGED], 0);
    g_signal_emit(self, signals[STATE_CHANGED], 0);
}

const CaromScene *carom_document_get_scene(CaromDocument *self)
{
    return self->scene;
}

CaromKey carom_document_reserve_key(CaromDocument *self)
{
    self->last_reserved_key = self->next_key++;
    return self->last_reserved_key;
}

/* Returns whether that took anything out of the selection. */
static bool change_scene(CaromDocument *self, const CaromStep *step)
{
    carom_step_apply(step, carom_scene_edit(&self->scene));
    CaromDelta delta = carom_step_get_delta(step);
    bool deselected = false;
    for (size_t i = 0; i < delta.object_count; i++)
        if (!delta.objects[i].after)
            deselected |= carom_key_set_put(&self->selection, delta.objects[i].before->key, false);
    return carom_document_mend_selection(self, &delta) || deselected;
}

static void announce(CaromDocument *self, const CaromStep *step, bool reversed, bool deselected)
{
    CaromDelta delta = carom_step_get_delta(step);
    delta.reversed = reversed;
    g_signal_emit(self, signals[CHANGED], 0, &delta);
    if (deselected)
        g_signal_emit(self, signals[SELECTION_CHANGED], 0);
}

void carom_document_perform(CaromDocument *self, const CaromStep *edit)
{
    if (carom_step_is_empty(edit))
        return;
    bool was_modified = carom_document_is_modified(self);
    bool deselected = change_scene(self, edit);
    carom_history_record(&self->history, edit);
    announce(self, edit, false, deselected);
    if (!was_modified || !carom_document_is_editing(self))
        g_signal_emit(self, signals[STATE_CHANGED], 0);
}

static bool changes_id(const CaromObjectDelta *delta)
{
    return !delta->before || !delta->after || strcmp(delta->before->id, delta->after->id) != 0;
}

void carom_document_follow_ids(CaromDocument *self, const CaromStep *step)
{
    if (!self->ids)
        return;
    CaromDelta delta = carom_step_get_delta(step);
    /* An id may pass from one object to another, so all are released before any is claimed. */
    for (size_t i = 0; i < delta.object_count; i++)
        if (delta.objects[i].before && changes_id(&delta.objects[i]))
            carom_id_index_release(self->ids, delta.objects[i].before->id);
    for (size_t i = 0; i < delta.object_count; i++)
        if (delta.objects[i].after && changes_id(&delta.objects[i]))
            carom_id_index_claim(self->ids, delta.objects[i].after->id,
                                 carom_object_get_kind(delta.objects[i].after)->name);
}

static void replay(CaromDocument *self, const CaromStep *step, bool reversed)
{
    carom_document_follow_ids(self, step);
    announce(self, step, reversed, change_scene(self, step));
}

void carom_document_begin(CaromDocument *self, const char *label)
{
    carom_history_open(&self->history, label);
}

bool carom_document_amend(CaromDocument *self, const char *label, uint64_t revision)
{
    CaromHistory *history = &self->history;
    bool amends = !carom_document_is_editing(self) && carom_history_get_done(history) &&
                  !carom_history_get_undone(history) &&
                  carom_history_get_revision(history) == revision;
    history->amending |= amends;
    carom_history_open(history, label);
    return amends;
}

static void end_step(CaromDocument *self, bool cancelled)
{
    if (carom_document_is_editing(self))
        return;
    self->history.amending = false;
    g_signal_emit(self, signals[EDITING_ENDED], 0, (gboolean)cancelled);
    g_signal_emit(self, signals[STATE_CHANGED], 0);
}

void carom_document_commit(CaromDocument *self)
{
    if (!carom_document_is_editing(self))
        return;
    g_autoptr(CaromStep) step = carom_history_close(&self->history);
    carom_history_record(&self->history, step);
    end_step(self, false);
}

void carom_document_cancel(CaromDocument *self)
{
    if (!carom_document_is_editing(self))
        return;
    g_autoptr(CaromStep) step = carom_history_close(&self->history);
    g_autoptr(CaromStep) inverse = carom_step_invert(step);
    if (!carom_step_is_empty(inverse))
        replay(self, inverse, true);
    end_step(self, true);
}

bool carom_document_is_editing(CaromDocument *self)
{
    return self->history.open->len > 0;
}

uint64_t carom_document_get_revision(CaromDocument *self)
{
    return carom_history_get_revision(&self->history);
}

static bool is_within_selected_groups(CaromDocument *self, const GArray *keys)
{
    for (size_t i = 0; i < keys->len; i++)
        if (!carom_document_is_selected(
                self, carom_scene_find(self->scene, g_array_index(keys, CaromKey, i))->group))
            return false;
    return true;
}

/* Shows what an undo or redo did. A group that was moved stays selected as one. */
static void select_touched(CaromDocument *self, const CaromStep *step)
{
    CaromDelta delta = carom_step_get_delta(step);
    g_autoptr(GArray) keys = g_array_new(FALSE, FALSE, sizeof(CaromKey));
    for (size_t i = 0; i < delta.object_count; i++)
        if (delta.objects[i].after && !carom_document_is_locked(self, delta.objects[i].after->key))
            g_array_append_vals(keys, &delta.objects[i].after->key, 1);
    if (keys->len > 0 && !is_within_selected_groups(self, keys))
        carom_document_select(self, (CaromKey *)keys->data, keys->len, CAROM_SELECT_ONLY);
}

void carom_document_undo(CaromDocument *self)
{
    carom_history_seal(&self->history);
    const CaromStep *done = carom_history_get_done(&self->history);
    if (!done)
        return;
    g_autoptr(CaromStep) inverse = carom_step_invert(done);
    self->history.position--;
    replay(self, inverse, true);
    select_touched(self, inverse);
    g_signal_emit(self, signals[STATE_CHANGED], 0);
}

void carom_document_redo(CaromDocument *self)
{
    carom_history_seal(&self->history);
    const CaromStep *undone = carom_history_get_undone(&self->history);
    if (!undone)
        return;
    self->history.position++;
    replay(self, undone, false);
    select_touched(self, undone);
    g_signal_emit(self, signals[STATE_CHANGED], 0);
}

const char *carom_document_get_undo_label(CaromDocument *self)
{
    const CaromStep *done = carom_history_get_done(&self->history);
    return done ? done->label : NULL;
}

const char *carom_document_get_redo_label(CaromDocument *self)
{
    const CaromStep *undone = carom_history_get_undone(&self->history);
    return undone ? undone->label : NULL;
}

bool carom_document_is_modified(CaromDocument *self)
{
    return carom_document_get_revision(self) != self->saved_revision ||
           carom_history_has_open_edits(&self->history);
}

void carom_document_set_saved(CaromDocument *self, bool saved)
{
    carom_history_seal(&self->history);
    self->saved_revision = saved ? carom_document_get_revision(self) : 0;
    g_signal_emit(self, signals[STATE_CHANGED], 0);
}
