/* Owns the tools, and keeps the active one consistent with the document and the run. */
#include "toolbox-private.h"

#include "blast.h"
#include "document/signals.h"
#include "generator-history.h"
#include "vertices.h"

#include <glib/gi18n.h>
#include <string.h>

/* The tools choose new sizes once a scene has grown or shrunk by more than this. */
#define READAPT_FACTOR 8.0
/* Anything smaller on screen is only the beginning of a scene, and says nothing of its scale. */
#define MIN_SCENE_PIXELS 400.0

/* Within a group, this is the toolbar's order. */
/* clang-format off */
static const CaromToolClass *const classes[] = {
    &carom_select_tool,
    &carom_circle_tool,
    &carom_box_tool,
    &carom_moving_polygon_tool,
    &carom_emitter_tool,
    &carom_fixed_circle_tool,
    &carom_segments_tool,
    &carom_polygon_tool,
    &carom_shape_tool,
    &carom_hinge_tool,
    &carom_link_tool,
    &carom_sensor_tool,
    &carom_fill_tool,
    &carom_label_tool,
    &carom_ruler_tool,
    &carom_protractor_tool,
    &carom_grab_tool,
    &carom_cue_tool,
    &carom_aim_tool,
    &carom_blast_tool,
};
/* clang-format on */

enum { TOOL_CHANGED, SETTINGS_CHANGED, VERTEX_CHANGED, SIGNAL_COUNT };
static unsigned signals[SIGNAL_COUNT];

G_DEFINE_FINAL_TYPE(CaromToolbox, carom_toolbox, G_TYPE_OBJECT)

const CaromToolInfo *carom_tool_get_info(size_t index)
{
    return index < G_N_ELEMENTS(classes) ? &classes[index]->info : NULL;
}

CaromTool *carom_toolbox_find(CaromToolbox *self, const char *id)
{
    for (size_t i = 0; i < G_N_ELEMENTS(classes); i++)
        if (strcmp(classes[i]->info.id, id) == 0)
            return self->tools[i];
    return NULL;
}

void carom_toolbox_hover(CaromToolbox *self)
{
    CaromToolContext *context = &self->context;
    if (self->reference.picked)
        carom_toolbox_hover_reference(self);
    else if (context->hovering && !context->pressed && self->active->class->hover)
        self->active->class->hover(self->active, &context->pointer);
}

bool carom_toolbox_stop(CaromToolbox *self, bool keep)
{
    const CaromToolClass *class = self->active->class;
    if (keep && class->finish)
        class->finish(self->active);
    bool was_busy = class->cancel && class->cancel(self->active);
    was_busy |= self->context.pressed || self->reference.picked;
    self->reference.picked = NULL;
    self->context.pressed = self->context.dragged = self->key_pressed = false;
    carom_toolbox_hover(self);
    return was_busy;
}

static void adapt_to_scene(CaromToolbox *self, bool is_new)
{
    self->adapted_extent = carom_editor_get_scale(self->context.editor, CAROM_SCALE_LENGTH);
    for (size_t i = 0; i < G_N_ELEMENTS(classes); i++) {
        CaromTool *tool = self->tools[i];
        tool->is_in_use &= !is_new;
        if (!tool->is_in_use && tool->class->adapt_to_scene)
            tool->class->adapt_to_scene(tool);
    }
}

static bool has_outgrown_sizes(CaromToolbox *self)
{
    double extent = carom_editor_get_scale(self->context.editor, CAROM_SCALE_LENGTH);
    return fabs(log(extent / self->adapted_extent)) > log(READAPT_FACTOR) &&
           extent * carom_editor_get_viewport(self->context.editor)->zoom > MIN_SCENE_PIXELS;
}

static void handle_pending(CaromToolbox *self)
{
    CaromToolContext *context = &self->context;
    const CaromToolClass *class = self->active->class;
    CaromPendingEvents pending = self->pending;
    self->pending = (CaromPendingEvents){0};
    g_clear_handle_id(&self->pending_source, g_source_remove);

    if (pending.replaced || (pending.rescaled && has_outgrown_sizes(self)))
        adapt_to_scene(self, pending.replaced);
    if (pending.replaced || pending.rewound)
        carom_blast_tool_rewind(context->blast_tool);

    if (pending.edited && !pending.replaced && context->pressed && class->holds_objects)
        carom_toolbox_stop(self, true);
    else if (pending.replaced || (pending.rewound && context->pressed))
        carom_toolbox_stop(self, false);
    else if (pending.moved && context->pressed && class->tick)
        class->tick(self->active);
    else if (pending.moved || pending.edited || pending.rewound)
        carom_toolbox_hover(self);
}

static void emit_changes(CaromToolbox *self)
{
    unsigned forms = carom_toolbox_hash_forms(self);
    if (forms != self->emitted_forms) {
        self->emitted_forms = forms;
        g_signal_emit(self, signals[SETTINGS_CHANGED], 0);
    }
    CaromKey key = CAROM_NO_KEY;
    size_t index = 0;
    carom_toolbox_get_vertex(self, &key, &index);
    if (key != self->emitted_vertex_key || index != self->emitted_vertex_index) {
        self->emitted_vertex_key = key;
        self->emitted_vertex_index = index;
        g_signal_emit(self, signals[VERTEX_CHANGED], 0);
    }
    carom_editor_redraw(self->context.editor);
}

void carom_toolbox_enter(CaromToolbox *self)
{
    if (self->depth++ == 0)
        handle_pending(self);
}

void carom_toolbox_exit(CaromToolbox *self)
{
    if (--self->depth == 0)
        emit_changes(self);
}

static gboolean on_idle(void *data)
{
    CaromToolbox *self = data;
    self->pending_source = 0;
    carom_toolbox_enter(self);
    carom_toolbox_exit(self);
    return G_SOURCE_REMOVE;
}

/* Ahead of the next redraw. */
static void queue_event(CaromToolbox *self, bool *item)
{
    *item = true;
    if (self->pending_source == 0)
        self->pending_source = g_idle_add_full(G_PRIORITY_HIGH_IDLE, on_idle, self, NULL);
}

static void on_edited(CaromToolbox *self)
{
    self->context.generation++;
    if (self->depth == 0)
        queue_event(self, &self->pending.edited);
}

static void on_selection_changed(CaromToolbox *self)
{
    self->reference.picked = NULL;
    if (!carom_document_is_selected(self->context.document, self->context.vertex_key))
        self->context.vertex_key = CAROM_NO_KEY;
    on_edited(self);
}

static void on_replaced(CaromToolbox *self)
{
    carom_generator_history_forget(self->context.fills);
    carom_generator_history_forget(self->context.tables);
    queue_event(self, &self->pending.replaced);
}

static void on_rescaled(CaromToolbox *self)
{
    queue_event(self, &self->pending.rescaled);
}

static void on_playback_changed(CaromToolbox *self)
{
    double time = carom_editor_get_frame(self->context.editor)->time;
    bool is_live = carom_editor_is_live(self->context.editor);
    self->context.generation++;
    if (time < self->time || (self->was_live && !is_live))
        queue_event(self, &self->pending.rewound);
    else if (time > self->time)
        queue_event(self, &self->pending.moved);
    self->time = time;
    self->was_live = is_live;
}

static void carom_toolbox_finalize(GObject *object)
{
    CaromToolbox *self = CAROM_TOOLBOX(object);
    CaromToolContext *context = &self->context;
    context->hovering = false;
    carom_toolbox_stop(self, false);
    g_clear_handle_id(&self->pending_source, g_source_remove);
    for (size_t i = 0; i < G_N_ELEMENTS(classes); i++) {
        if (classes[i]->finalize)
            classes[i]->finalize(self->tools[i]);
        g_free(self->tools[i]);
    }
    g_free(self->tools);
    carom_generator_history_free(context->fills);
    carom_generator_history_free(context->tables);
    g_object_unref(context->editor);
    G_OBJECT_CLASS(carom_toolbox_parent_class)->finalize(object);
}

static void carom_toolbox_class_init(CaromToolboxClass *class)
{
    G_OBJECT_CLASS(class)->finalize = carom_toolbox_finalize;
    signals[TOOL_CHANGED] = carom_signal_new(class, "tool-changed", G_TYPE_NONE);
    signals[SETTINGS_CHANGED] = carom_signal_new(class, "settings-changed", G_TYPE_NONE);
    signals[VERTEX_CHANGED] = carom_signal_new(class, "vertex-changed", G_TYPE_NONE);
}

static void carom_toolbox_init(CaromToolbox *self)
{
    carom_property_reset_all(&carom_snap_properties, &self->context.snapping);
    self->context.generation = 1;
    self->context.pointer.pixel = 1;
    self->tools = g_new(CaromTool *, G_N_ELEMENTS(classes));
    for (size_t i = 0; i < G_N_ELEMENTS(classes); i++) {
        const CaromToolClass *class = classes[i];
        CaromTool *tool = self->tools[i] = g_malloc0(class->size);
        *tool = (CaromTool){.class = class, .context = &self->context};
        if (class->form)
            carom_property_reset_all(class->form, (char *)tool + class->form_offset);
        if (class->init)
            class->init(tool);
    }
    self->active = self->tools[0];
    self->context.blast_tool = carom_toolbox_find(self, carom_blast_tool.info.id);
}

static void listen(CaromToolbox *self, void *source, const char *signal,
                   void (*handler)(CaromToolbox *self))
{
    g_signal_connect_object(source, signal, G_CALLBACK(handler), self, G_CONNECT_SWAPPED);
}

CaromToolbox *carom_toolbox_new(CaromEditor *editor)
{
    CaromToolbox *self = g_object_new(CAROM_TYPE_TOOLBOX, NULL);
    CaromToolContext *context = &self->context;
    context->editor = g_object_ref(editor);
    context->document = carom_editor_get_document(editor);
    context->playback = carom_editor_get_playback(editor);
    context->fills = carom_generator_history_new(editor);
    context->tables = carom_generator_history_new(editor);
    adapt_to_scene(self, true);

    listen(self, context->document, "changed", on_edited);
    listen(self, context->document, "selection-changed", on_selection_changed);
    listen(self, context->document, "replaced", on_replaced);
    listen(self, context->playback, "frame-changed", on_playback_changed);
    listen(self, context->playback, "state-changed", on_playback_changed);
    listen(self, editor, "scale-changed", on_rescaled);
    return self;
}

bool carom_toolbox_choose(CaromToolbox *self, const char *id)
{
    CaromTool *tool = carom_toolbox_find(self, id);
    if (!tool || tool == self->active)
        return tool != NULL;
    carom_toolbox_enter(self);
    carom_toolbox_stop(self, true);
    carom_tool_highlight(&self->context, CAROM_NO_KEY);
    self->context.vertex_key = CAROM_NO_KEY;
    self->active = tool;
    self->has_crosshair &= tool->class != &carom_select_tool;
    carom_toolbox_hover(self);
    g_signal_emit(self, signals[TOOL_CHANGED], 0);
    carom_toolbox_exit(self);
    return true;
}

const CaromToolInfo *carom_toolbox_get_active(CaromToolbox *self)
{
    return &self->active->class->info;
}

const char *carom_toolbox_get_hint(CaromToolbox *self)
{
    if (self->reference.picked)
        return _("Click the object to choose · Esc cancels");
    if (self->key_pressed)
        return _("Arrows drag · Enter releases · Esc cancels");
    if (!self->has_crosshair)
        return self->active->class->get_hint(self->active);
    return self->active->class->needs_drag
               ? _("Arrows move the crosshair (Shift: far, Alt: fine) · Enter starts a drag")
               : _("Arrows move the crosshair (Shift: far) · Enter clicks · Shift+Enter drags");
}

const char *carom_toolbox_get_cursor(CaromToolbox *self)
{
    const CaromToolClass *class = self->active->class;
    if (self->reference.picked)
        return "crosshair";
    return class->get_cursor ? class->get_cursor(self->active) : class->cursor;
}

CaromKey carom_toolbox_get_velocity_handle_key(CaromToolbox *self)
{
    CaromObject object;
    return self->active->class == &carom_select_tool &&
                   carom_tool_get_only_selected(&self->context, &object)
               ? object.key
               : CAROM_NO_KEY;
}

bool carom_toolbox_cancel(CaromToolbox *self)
{
    carom_toolbox_enter(self);
    bool was_busy = carom_toolbox_stop(self, false);
    carom_toolbox_exit(self);
    return was_busy;
}

bool carom_toolbox_take_back(CaromToolbox *self)
{
    const CaromToolClass *class = self->active->class;
    carom_toolbox_enter(self);
    bool was_busy =
        (!self->context.pressed && class->take_back && class->take_back(self->active)) ||
        carom_toolbox_stop(self, false);
    carom_toolbox_hover(self);
    carom_toolbox_exit(self);
    return was_busy;
}

void carom_toolbox_finish(CaromToolbox *self)
{
    carom_toolbox_enter(self);
    /* Grab, Cue and Blast make nothing to keep, so their drags continue. */
    if (self->active->class->finish)
        carom_toolbox_stop(self, true);
    carom_toolbox_exit(self);
}

void carom_toolbox_draw(CaromToolbox *self, cairo_t *cr, CaromProjection project, void *data)
{
    CaromEditor *editor = self->context.editor;
    CaromOverlay overlay = {cr, carom_palette_get(carom_editor_get_options(editor)->theme),
                            carom_editor_get_viewport(editor), project, data};
    const CaromToolClass *class = self->active->class;
    cairo_save(cr);
    cairo_new_path(cr);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    carom_blast_tool_draw_shockwave(self->context.blast_tool, &overlay);
    if (!project || class->info.works_in_3d) {
        if (class->draw)
            class->draw(self->active, &overlay);
        carom_toolbox_draw_crosshair(self, &overlay);
    }
    cairo_restore(cr);
}

CaromSnapOptions *carom_toolbox_get_snap_options(CaromToolbox *self)
{
    return &self->context.snapping;
}

bool carom_toolbox_get_vertex(CaromToolbox *self, CaromKey *key, size_t *index)
{
    CaromObject outline;
    size_t picked;
    if (!carom_tool_get_vertex(&self->context, &outline, &picked))
        return false;
    *key = outline.key;
    *index = picked;
    return true;
}

void carom_toolbox_pick_vertex(CaromToolbox *self, size_t index)
{
    CaromObject outline;
    carom_toolbox_enter(self);
    if (carom_tool_get_only_selected(&self->context, &outline) && index < outline.point_count)
        carom_vertices_pick(&self->context, &outline, index);
    carom_toolbox_exit(self);
}
