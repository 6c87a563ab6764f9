/* The Select tool: picks objects and starts drags of them and their handles. */
#include "document/tree.h"
#include "editor/decimal.h"
#include "manipulation.h"
#include "pick.h"
#include "pivot.h"
#include "run/aim.h"
#include "scene/annotation.h"
#include "vertices.h"

#include <glib/gi18n.h>

#define LARGE_NUDGE 10

typedef struct {
    CaromTool tool;
    CaromHandles handles;
    CaromHandle handle; /* Under the pointer, or pressed. */
    CaromKey target;    /* Likewise, if no handle is. */

    bool was_selected; /* What the press holds, before it. */
    CaromManipulation *manipulation;
    bool had_pivot; /* Before a drag of it. */
    CaromVec old_pivot;
    GArray *band_keys; /* While a rubber band is out. */
    CaromUndoGroup nudges;
} SelectTool;

static void select_hover(CaromTool *tool, const CaromPointer *pointer)
{
    SelectTool *self = (SelectTool *)tool;
    self->handle = (CaromHandle){0};
    if (!pointer->in_perspective) {
        carom_handles_lay_out(&self->handles, tool->context);
        self->handle = carom_handles_find(&self->handles, tool->context);
    }
    self->target = self->handle.kind == CAROM_HANDLE_NONE
                       ? carom_pick_object(tool->context, pointer)
                       : CAROM_NO_KEY;
    carom_tool_highlight(tool->context,
                         carom_tree_find_clicked(tool->context->document, self->target));
}

static void select_target(SelectTool *self, CaromSelectMode mode)
{
    CaromDocument *document = self->tool.context->document;
    CaromKey clicked = carom_tree_find_clicked(document, self->target);
    carom_document_select(document, &clicked, clicked != CAROM_NO_KEY, mode);
}

/* A double-click on a selected group. False if the target is in none. */
static bool enter_group(SelectTool *self)
{
    CaromDocument *document = self->tool.context->document;
    const CaromObject *target = carom_scene_find(carom_document_get_scene(document), self->target);
    if (!target || !carom_document_is_selected(document, target->group))
        return false;
    CaromKey inner = carom_tree_find_inner(document, self->target);
    carom_document_select(document, &inner, 1, CAROM_SELECT_ONLY);
    return true;
}

static void select_band(SelectTool *self)
{
    CaromDocument *document = self->tool.context->document;
    CaromKey *keys = (CaromKey *)self->band_keys->data;
    for (size_t i = 0; i < self->band_keys->len; i++)
        keys[i] = carom_tree_find_clicked(document, keys[i]);
    carom_document_select(document, keys, self->band_keys->len, CAROM_SELECT_ADD);
}

static void flip(SelectTool *self)
{
    CaromToolContext *context = self->tool.context;
    g_autoptr(CaromBatch) batch = carom_editor_get_selected(context->editor);
    CaromTransform mirror =
        carom_transform_scale(carom_bounds_centre(carom_tool_get_batch_bounds(context, batch)),
                              vec_add_scaled(vec(1, 1), self->handle.side, -2));
    carom_editor_get_pivot(context->editor, &mirror.pivot);
    carom_manipulation_transform(context, batch, &mirror, _("Flip"));
}

/* A double-click on an edge of the selected outline; the press then holds the new vertex. */
static void insert_vertex(SelectTool *self, const CaromPointer *pointer)
{
    CaromToolContext *context = self->tool.context;
    CaromObject outline;
    if (carom_tool_get_only_selected(context, &outline) &&
        (outline.key == self->target || self->handle.kind == CAROM_HANDLE_BEND) &&
        carom_object_is_path(&outline) &&
        fabs(carom_object_get_distance(&outline, pointer->position)) <=
            CAROM_PICK_PIXELS * pointer->pixel &&
        carom_vertices_insert(context, &outline, pointer->position))
        select_hover(&self->tool, pointer);
}

static bool is_joint(const CaromToolContext *context, CaromKey key)
{
    return carom_frame_find_joint(carom_editor_get_frame(context->editor), key) != NULL;
}

/* The object that a drag would hold. A joint does not get in the way of a selected body under it,
 * though a click still selects the joint. */
static CaromKey find_held(const SelectTool *self, const CaromPointer *pointer)
{
    const CaromToolContext *context = self->tool.context;
    CaromKey body =
        is_joint(context, self->target) ? carom_pick_body(context, pointer, 0) : CAROM_NO_KEY;
    return carom_document_is_selected(context->document, body) ? body : self->target;
}

/* A joint alone moves only by its anchors, so that they stay on their bodies. */
static void begin_drag(SelectTool *self, CaromKey held)
{
    CaromToolContext *context = self->tool.context;
    CaromObject only;
    if (self->handle.kind == CAROM_HANDLE_NONE && carom_tool_get_only_selected(context, &only) &&
        carom_object_is_joint(&only)) {
        carom_handles_lay_out(&self->handles, context);
        self->handle = carom_handles_find(&self->handles, context);
        if (self->handle.kind == CAROM_HANDLE_NONE)
            return;
    }
    self->manipulation = carom_manipulation_begin(context, &self->handle, held);
}

static bool select_press(CaromTool *tool, const CaromPointer *pointer)
{
    SelectTool *self = (SelectTool *)tool;
    CaromToolContext *context = tool->context;
    select_hover(tool, pointer);
    if (self->handle.kind == CAROM_HANDLE_PIVOT ||
        carom_pivot_is_asked_for(context, &self->handle)) {
        self->handle.kind = CAROM_HANDLE_PIVOT;
        self->was_selected = false;
        self->had_pivot = carom_editor_get_pivot(context->editor, &self->old_pivot);
        return true;
    }
    if (pointer->clicks >= 2 && !pointer->modifiers.shift && !enter_group(self) &&
        pointer->clicks == 2 && !pointer->in_perspective)
        insert_vertex(self, pointer);

    CaromObject outline;
    context->vertex_key = CAROM_NO_KEY;
    if (self->handle.kind == CAROM_HANDLE_VERTEX && carom_tool_get_only_selected(context, &outline))
        carom_vertices_pick(context, &outline, self->handle.index);

    CaromKey held = find_held(self, pointer);
    self->was_selected = carom_document_is_selected(context->document, held);
    if (self->handle.kind == CAROM_HANDLE_NONE && !self->was_selected)
        select_target(self, pointer->modifiers.shift ? CAROM_SELECT_ADD : CAROM_SELECT_ONLY);

    if (pointer->in_perspective || self->handle.kind == CAROM_HANDLE_FLIP)
        return true;
    if (self->handle.kind == CAROM_HANDLE_NONE && self->target == CAROM_NO_KEY)
        self->band_keys = g_array_new(FALSE, FALSE, sizeof(CaromKey));
    else
        begin_drag(self, held);
    return true;
}

static CaromBounds get_band(const CaromToolContext *context)
{
    return carom_bounds_between(context->press_position, context->pointer.position);
}

static void select_drag(CaromTool *tool, const CaromPointer *pointer)
{
    SelectTool *self = (SelectTool *)tool;
    if (!tool->context->dragged)
        return;
    carom_tool_highlight(tool->context, CAROM_NO_KEY);
    if (self->handle.kind == CAROM_HANDLE_PIVOT)
        carom_pivot_follow_pointer(tool->context);
    if (self->manipulation)
        carom_manipulation_update(self->manipulation);
    if (self->band_keys) {
        g_array_set_size(self->band_keys, 0);
        carom_pick_region(tool->context, get_band(tool->context), pointer->pixel, self->band_keys);
    }
}

static void select_tick(CaromTool *tool)
{
    SelectTool *self = (SelectTool *)tool;
    if (self->band_keys ||
        (self->manipulation && carom_manipulation_holds_bodies(self->manipulation)))
        select_drag(tool, &tool->context->pointer);
}

static void end_press(SelectTool *self, bool keep)
{
    if (self->manipulation)
        carom_manipulation_end(g_steal_pointer(&self->manipulation), keep);
    if (!keep && self->tool.context->pressed && self->handle.kind == CAROM_HANDLE_PIVOT)
        carom_editor_set_pivot(self->tool.context->editor,
                               self->had_pivot ? &self->old_pivot : NULL);
    g_clear_pointer(&self->band_keys, g_array_unref);
    self->handle = (CaromHandle){0};
    self->target = CAROM_NO_KEY;
}

static bool is_label(const CaromObject *object)
{
    return carom_annotation_get_type(object) == CAROM_ANNOTATION_LABEL;
}

/* False unless one label is selected. */
static bool edit_label(const CaromToolContext *context)
{
    CaromObject label;
    if (!carom_tool_get_only_selected(context, &label) || !is_label(&label))
        return false;
    carom_editor_ask_for_text(context->editor);
    return true;
}

static void select_release(CaromTool *tool, const CaromPointer *pointer)
{
    SelectTool *self = (SelectTool *)tool;
    bool is_click = !tool->context->dragged;
    if (self->band_keys)
        select_band(self);
    else if (is_click && self->handle.kind == CAROM_HANDLE_PIVOT)
        carom_pivot_click(tool->context);
    else if (is_click && self->handle.kind == CAROM_HANDLE_FLIP)
        flip(self);
    else if (is_click && self->was_selected)
        select_target(self, pointer->modifiers.shift ? CAROM_SELECT_TOGGLE : CAROM_SELECT_ONLY);
    end_press(self, true);
    if (is_click && pointer->clicks == 2)
        edit_label(tool->context);
}

static void select_finish(CaromTool *tool)
{
    end_press((SelectTool *)tool, true);
}

static bool select_cancel(CaromTool *tool)
{
    end_press((SelectTool *)tool, false);
    return false;
}

static bool nudge(SelectTool *self, CaromVec direction, bool large)
{
    CaromToolContext *context = self->tool.context;
    g_autoptr(CaromBatch) batch = carom_editor_get_selected(context->editor);
    if (carom_batch_get_count(batch) == 0)
        return false;
    double pixel = carom_editor_get_pixel(context->editor);
    CaromTransform step = carom_transform_move(
        vec_scale(direction, carom_decimal_round_up(pixel) * (large ? LARGE_NUDGE : 1)));

    carom_undo_group_begin(&self->nudges, context->document, _("Nudge"));
    CaromObject outline;
    size_t index;
    if (carom_tool_get_vertex(context, &outline, &index)) {
        CaromShape shape = carom_object_get_shape(&outline);
        CaromVec moved = vec_add(carom_shape_get_vertex(&shape, index), step.shift);
        carom_vertices_move(context, &outline, index, carom_decimal_clean_point(moved, pixel));
    } else {
        carom_manipulation_transform(context, batch, &step, _("Nudge"));
    }
    carom_undo_group_commit(&self->nudges, context->document);
    return true;
}

/* Enter walks along the selected outline; with Shift it splits the next edge. */
static bool step_vertex(CaromToolContext *context, bool insert)
{
    CaromObject outline;
    size_t index;
    if (!carom_tool_get_only_selected(context, &outline) || !carom_object_is_path(&outline))
        return false;
    if (!carom_tool_get_vertex(context, &outline, &index)) {
        carom_vertices_pick(context, &outline, 0);
        return true;
    }
    size_t next = (index + 1) % outline.point_count;
    if (!insert) {
        carom_vertices_pick(context, &outline, next);
        return true;
    }
    CaromShape shape = carom_object_get_shape(&outline);
    CaromEdge edge =
        carom_shape_get_edge(&shape, MIN(index, carom_shape_get_edge_count(&shape) - 1));
    return carom_vertices_insert(context, &outline, carom_edge_get_point(edge, 0.5));
}

static bool select_key(CaromTool *tool, CaromInputKey key, CaromModifiers modifiers)
{
    CaromToolContext *context = tool->context;
    CaromVec direction = carom_input_get_direction(key);
    if (!vec_equal(direction, vec(0, 0)))
        return nudge((SelectTool *)tool, direction, modifiers.shift);
    if (key == CAROM_INPUT_ENTER)
        return edit_label(context) || step_vertex(context, modifiers.shift);

    CaromObject outline;
    size_t index;
    if (!carom_tool_get_vertex(context, &outline, &index))
        return false;
    if (key == CAROM_INPUT_ESCAPE)
        context->vertex_key = CAROM_NO_KEY;
    else
        carom_vertices_delete(context, &outline, index);
    return true;
}

static const char *describe_joint(const CaromObject *joint)
{
    if (carom_joint_has_two_ends(joint))
        return _("Drag an end to move it, or onto another body · The pane switches its kind");
    return carom_joint_can_drive(joint)
               ? _("The pane adds a motor and limits · Round and square handles can be dragged")
               : _("The pane switches it to a hinge or a slider · Delete removes it");
}

static const char *describe_selection(const CaromToolContext *context)
{
    CaromObject object;
    size_t count;
    if (carom_tool_get_vertex(context, &object, &count))
        return _("Arrows nudge this vertex · Delete removes it · Enter picks the next");
    carom_document_get_selection(context->document, &count);
    if (count == 0)
        return carom_launcher_find(carom_editor_get_frame(context->editor), vec(0, 0))
                   ? _("Aim (Z) fires the launcher · Click to select, or drag a band around things")
                   : _("Click to select, or drag a band around things · Space plays");
    if (carom_tree_get_selected_group(context->document))
        return _("Drag to move the group · Double-click selects a member · F2 renames it");
    if (!carom_tool_get_only_selected(context, &object))
        return _("Drag to move · Handles scale, turn and flip · Shift-click adds · Ctrl+G groups");
    if (carom_object_is_joint(&object))
        return describe_joint(&object);
    if (carom_object_is_gauge(&object))
        return _("Drag a round handle to move that point, or onto a body to follow it");
    if (is_label(&object))
        return _("Drag to move · Double-click or Enter edits the text · Handles size and wrap it");
    if (carom_object_can_curve(&object))
        return _(
            "Drag it or a vertex · Dots bend edges and round corners · Double-click adds a vertex");
    if (carom_object_is_path(&object))
        return _(
            "Drag it or a vertex · Double-click an edge to add one · Ctrl+D copies and repeats");
    if (carom_object_is_emitter(&object) && object.waits)
        return _("Aim (Z) fires it · The round handle sets the speed, a square one the size");
    return carom_object_is_body(&object) || carom_object_is_emitter(&object)
               ? _("Drag to move · The round handle sets the velocity, a square one the size")
               : _("Drag it or a handle · Ctrl+D copies and repeats · Alt-click places a pivot");
}

static const char *select_get_hint(CaromTool *tool)
{
    const SelectTool *self = (SelectTool *)tool;
    const CaromToolContext *context = tool->context;
    if (context->pointer.in_perspective)
        return _("Click to select · Shift-click adds or removes · Edit in the 2D view");
    if (self->band_keys && context->dragged)
        return _("Release to select what lies inside the band · Esc cancels");
    if (context->hovering && self->handle.kind == CAROM_HANDLE_FLIP && self->handle.side.y != 0)
        return _("Click to flip top and bottom");
    if (context->dragged || (context->hovering && self->handle.kind != CAROM_HANDLE_NONE))
        return carom_handle_get_hint(self->handle.kind);
    return describe_selection(context);
}

static const char *select_get_cursor(CaromTool *tool)
{
    const SelectTool *self = (SelectTool *)tool;
    CaromVec side = self->handle.side;
    switch (self->handle.kind) {
    case CAROM_HANDLE_NONE:
        return self->manipulation && tool->context->dragged ? "move" : "default";
    case CAROM_HANDLE_PIVOT:
    case CAROM_HANDLE_VELOCITY:
    case CAROM_HANDLE_VERTEX:
    case CAROM_HANDLE_BEND:
    case CAROM_HANDLE_CORNER:
    case CAROM_HANDLE_GAUGE_POINT:
    case CAROM_HANDLE_ANCHOR:
        return "crosshair";
    case CAROM_HANDLE_ROTATE:
    case CAROM_HANDLE_LIMIT:
    case CAROM_HANDLE_AXIS:
        return tool->context->pressed ? "grabbing" : "grab";
    case CAROM_HANDLE_FLIP:
        return "pointer";
    default:
        if (side.x != 0 && side.y != 0)
            return side.x == side.y ? "nesw-resize" : "nwse-resize";
        return side.x != 0 ? "ew-resize" : "ns-resize";
    }
}

static void draw_band(const SelectTool *self, const CaromOverlay *overlay)
{
    const CaromToolContext *context = self->tool.context;
    size_t count = self->band_keys->len;
    for (size_t i = 0; i < count && count <= CAROM_MAX_PREVIEW_OUTLINES; i++) {
        CaromObject draft;
        if (carom_editor_get_object(context->editor, g_array_index(self->band_keys, CaromKey, i),
                                    &draft) &&
            !carom_object_is_joint(&draft))
            carom_paint_trace(overlay->cr, overlay->viewport, &draft);
        carom_overlay_stroke(overlay, overlay->palette->accent, 1, 2);
    }
    carom_overlay_trace_bounds(overlay, get_band(context));
    carom_overlay_tint(overlay, overlay->palette->accent, 0.7);
    if (count > 0)
        carom_overlay_label(overlay, context->pointer.position,
                            ngettext("%zu object", "%zu objects", count), count);
}

static void select_draw(CaromTool *tool, const CaromOverlay *overlay)
{
    SelectTool *self = (SelectTool *)tool;
    const CaromToolContext *context = tool->context;
    if (overlay->project)
        return;
    if (self->band_keys && context->dragged) {
        draw_band(self, overlay);
        return;
    }
    bool is_dragging = self->manipulation && context->dragged;
    CaromHandle active = context->hovering || context->pressed ? self->handle : (CaromHandle){0};
    if (!is_dragging || active.kind != CAROM_HANDLE_NONE) {
        carom_handles_lay_out(&self->handles, context);
        carom_handles_draw(&self->handles, context, overlay, &active, is_dragging);
    }
    if (is_dragging)
        carom_manipulation_draw(self->manipulation, overlay);
}

static void select_finalize(CaromTool *tool)
{
    carom_handles_clear(&((SelectTool *)tool)->handles);
}

const CaromToolClass carom_select_tool = {
    .info = {.id = "select",
             .label = N_("Select"),
             .accessible_name = N_("Select tool"),
             .accel = "s",
             .works_in_3d = true},
    .size = sizeof(SelectTool),
    .takes_arrows = true,
    .holds_objects = true,
    .finalize = select_finalize,
    .hover = select_hover,
    .key = select_key,
    .press = select_press,
    .drag = select_drag,
    .tick = select_tick,
    .release = select_release,
    .cancel = select_cancel,
    .finish = select_finish,
    .get_hint = select_get_hint,
    .get_cursor = select_get_cursor,
    .draw = select_draw,
};
