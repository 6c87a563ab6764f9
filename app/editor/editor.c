/* The editor object: keeps the run, the scales and the overlap search in sync with the document. */
#include "editor-private.h"

#include "document/signals.h"
#include "keys.h"
#include "scene/graph.h"

#include <glib/gi18n.h>

enum {
    REDRAW,
    OPTIONS_CHANGED,
    SCALE_CHANGED,
    MESSAGE,
    WARNING_CHANGED,
    PIVOT_CHANGED,
    TEXT_WANTED,
    SIGNAL_COUNT
};
static unsigned signals[SIGNAL_COUNT];

G_DEFINE_FINAL_TYPE(CaromEditor, carom_editor, G_TYPE_OBJECT)

/* Spawned bodies end with their run. */
static void deselect_spawned(CaromEditor *self)
{
    const CaromScene *scene = carom_document_get_scene(self->document);
    size_t count;
    const CaromKey *selected = carom_document_get_selection(self->document, &count);
    g_autoptr(GArray) gone = g_array_new(FALSE, FALSE, sizeof(CaromKey));
    for (size_t i = 0; i < count; i++)
        if (!carom_scene_find(scene, selected[i]))
            g_array_append_vals(gone, &selected[i], 1);
    carom_document_select(self->document, (CaromKey *)gone->data, gone->len, CAROM_SELECT_TOGGLE);
}

static void restart(CaromEditor *self)
{
    carom_live_sync_forget(self->live_sync);
    g_hash_table_remove_all(self->baseline.motions);
    carom_playback_restart(self->playback, carom_document_get_scene(self->document));
    deselect_spawned(self);
}

static void refresh_scales(CaromEditor *self)
{
    if (!self->scales_are_stale || carom_document_is_editing(self->document))
        return;
    CaromScales old = self->scales;
    self->scales = carom_scales_measure(carom_document_get_scene(self->document));
    self->scales_are_stale = false;
    if (!carom_scales_equal(&old, &self->scales))
        g_signal_emit(self, signals[SCALE_CHANGED], 0);
}

static bool only_moves_starts(const CaromDelta *delta)
{
    for (size_t i = 0; i < delta->object_count; i++) {
        const CaromObjectDelta *object = &delta->objects[i];
        if (!object->before || !object->after || !carom_object_is_body(object->after))
            return false;
        CaromObject unmoved = *object->after;
        unmoved.motion = object->before->motion;
        if (!carom_object_equal(&unmoved, object->before))
            return false;
    }
    return delta->object_count > 0 && !delta->settings;
}

/* Whether only graphs changed in a run that has live changes, which a restart would lose. */
static bool spares_run(CaromEditor *self, const CaromDelta *delta)
{
    for (size_t i = 0; i < delta->object_count; i++) {
        const CaromObjectDelta *object = &delta->objects[i];
        if (!carom_object_is_graph(object->after ? object->after : object->before))
            return false;
    }
    return delta->object_count > 0 && !delta->settings &&
           carom_run_get_edit_count(carom_playback_get_run(self->playback)) > 0;
}

static void on_changed(CaromEditor *self, const CaromDelta *delta)
{
    const CaromScene *scene = carom_document_get_scene(self->document);
    if (delta->object_count > 0 || delta->settings)
        carom_overlap_search_request(self->overlaps, scene);
    self->scales_are_stale = true;
    if (self->keeping_state || spares_run(self, delta))
        return;
    if (!carom_editor_is_live(self)) {
        restart(self);
    } else {
        carom_live_sync_apply(self->live_sync, delta, scene,
                              carom_document_is_editing(self->document), self->coming_motions);
        if (only_moves_starts(delta))
            carom_editor_say(self, _("That changed the start of the run; Reset shows it"));
    }
    refresh_scales(self);
    carom_editor_redraw(self);
}

static void on_editing_ended(CaromEditor *self, gboolean cancelled)
{
    carom_editor_clear_baseline(self, cancelled);
    carom_live_sync_end_drag(self->live_sync);
    refresh_scales(self);
}

static void update_warning(CaromEditor *self)
{
    const char *text = carom_overlap_search_get_wedged(self->overlaps)->text;
    if (g_strcmp0(text, self->warning) == 0)
        return;
    g_free(self->warning);
    self->warning = g_strdup(text);
    g_signal_emit(self, signals[WARNING_CHANGED], 0, text);
}

static void on_replaced(CaromEditor *self)
{
    carom_editor_clear_baseline(self, false);
    self->hovered = CAROM_NO_KEY;
    self->last_duplicate = (CaromLastDuplicate){0};
    g_array_set_size(self->predicted_keys, 0);
    carom_editor_reset(self);
    carom_playback_forget_previous(self->playback);
    carom_run_state_forget_spawned(self->run_state);
    carom_overlap_search_forget(self->overlaps);
    update_warning(self);
    carom_overlap_search_request(self->overlaps, carom_document_get_scene(self->document));
    self->scales_are_stale = true;
    refresh_scales(self);
    carom_editor_fit(self);
}

static void on_selection_changed(CaromEditor *self)
{
    carom_editor_update_predicted_keys(self);
    carom_editor_set_pivot(self, NULL);
    carom_editor_redraw(self);
}

void carom_editor_set_pivot(CaromEditor *self, const CaromVec *pivot)
{
    if (!pivot && !self->has_pivot)
        return;
    self->has_pivot = pivot != NULL;
    self->pivot = pivot ? *pivot : vec(0, 0);
    g_signal_emit(self, signals[PIVOT_CHANGED], 0);
    carom_editor_redraw(self);
}

bool carom_editor_get_pivot(CaromEditor *self, CaromVec *pivot)
{
    if (self->has_pivot)
        *pivot = self->pivot;
    return self->has_pivot;
}

static void on_frame_changed(CaromEditor *self)
{
    carom_editor_follow_selection(self);
    carom_editor_redraw(self);
}

/* A release that came later could land at another time, and would discard what follows that. */
static void on_state_changed(CaromEditor *self)
{
    if (!carom_playback_is_playing(self->playback))
        carom_editor_release_keys(self);
}

static void on_overlaps_changed(void *self)
{
    update_warning(self);
    carom_editor_redraw(self);
}

static void carom_editor_finalize(GObject *object)
{
    CaromEditor *self = CAROM_EDITOR(object);
    g_signal_handlers_disconnect_by_data(self->document, self);
    g_signal_handlers_disconnect_by_data(self->playback, self);
    carom_editor_clear_baseline(self, false);
    g_hash_table_unref(self->baseline.motions);
    g_array_unref(self->predicted_keys);
    carom_frame_unref(self->visible);
    carom_scene_analysis_clear(&self->analysis);
    carom_overlap_search_free(self->overlaps);
    g_free(self->warning);
    carom_live_sync_free(self->live_sync);
    carom_run_state_free(self->run_state);
    g_object_unref(self->playback);
    g_object_unref(self->document);
    G_OBJECT_CLASS(carom_editor_parent_class)->finalize(object);
}

static void carom_editor_class_init(CaromEditorClass *class)
{
    G_OBJECT_CLASS(class)->finalize = carom_editor_finalize;
    signals[REDRAW] = carom_signal_new(class, "redraw", G_TYPE_NONE);
    signals[OPTIONS_CHANGED] = carom_signal_new(class, "options-changed", G_TYPE_NONE);
    signals[SCALE_CHANGED] = carom_signal_new(class, "scale-changed", G_TYPE_NONE);
    signals[TEXT_WANTED] = carom_signal_new(class, "text-wanted", G_TYPE_NONE);
    signals[PIVOT_CHANGED] = carom_signal_new(class, "pivot-changed", G_TYPE_NONE);
    signals[MESSAGE] = carom_signal_new(class, "message", G_TYPE_STRING);
    signals[WARNING_CHANGED] = carom_signal_new(class, "warning-changed", G_TYPE_STRING);
}

static void carom_editor_init(CaromEditor *self)
{
    self->document = carom_document_new();
    self->playback = carom_playback_new(carom_document_get_scene(self->document));
    self->run_state = carom_run_state_new(self->playback);
    self->live_sync = carom_live_sync_new(self->playback, self->run_state);
    self->baseline.motions = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    self->scales = carom_scales_measure(carom_document_get_scene(self->document));
    self->overlaps = carom_overlap_search_new(on_overlaps_changed, self);
    carom_editor_init_view(self);

    g_signal_connect_swapped(self->document, "changed", G_CALLBACK(on_changed), self);
    g_signal_connect_swapped(self->document, "editing-ended", G_CALLBACK(on_editing_ended), self);
    g_signal_connect_swapped(self->document, "replaced", G_CALLBACK(on_replaced), self);
    g_signal_connect_swapped(self->document, "selection-changed", G_CALLBACK(on_selection_changed),
                             self);
    g_signal_connect_swapped(self->playback, "frame-changed", G_CALLBACK(on_frame_changed), self);
    g_signal_connect_swapped(self->playback, "state-changed", G_CALLBACK(on_state_changed), self);
}

CaromEditor *carom_editor_new(void)
{
    return g_object_new(CAROM_TYPE_EDITOR, NULL);
}

CaromDocument *carom_editor_get_document(CaromEditor *self)
{
    return self->document;
}

CaromPlayback *carom_editor_get_playback(CaromEditor *self)
{
    return self->playback;
}

const CaromFrame *carom_editor_get_frame(CaromEditor *self)
{
    return carom_playback_get_frame(self->playback);
}

bool carom_editor_is_live(CaromEditor *self)
{
    return carom_playback_get_time(self->playback) > 0 || carom_playback_is_playing(self->playback);
}

void carom_editor_reset(CaromEditor *self)
{
    carom_playback_set_playing(self->playback, false);
    restart(self);
    carom_editor_redraw(self);
}

const CaromScales *carom_editor_get_scales(CaromEditor *self)
{
    return &self->scales;
}

double carom_editor_get_scale(CaromEditor *self, CaromScaleKind kind)
{
    switch (kind) {
    case CAROM_SCALE_LENGTH:
        return self->scales.length;
    case CAROM_SCALE_SPEED:
        return self->scales.speed;
    case CAROM_SCALE_ACCELERATION:
        return self->scales.acceleration;
    case CAROM_SCALE_MASS:
        return self->scales.mass;
    case CAROM_SCALE_NONE:
        break;
    }
    return 1;
}

void carom_editor_ask_for_text(CaromEditor *self)
{
    g_signal_emit(self, signals[TEXT_WANTED], 0);
}

void carom_editor_redraw(CaromEditor *self)
{
    g_signal_emit(self, signals[REDRAW], 0);
}

void carom_editor_emit_options_changed(CaromEditor *self)
{
    g_signal_emit(self, signals[OPTIONS_CHANGED], 0);
}

void carom_editor_say(CaromEditor *self, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_signal_emit(self, signals[MESSAGE], 0, text);
}
