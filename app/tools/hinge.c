/* The Hinge tool: a click pins the top body to the one beneath, or to the world. The handles of
 * the selected joint work too, so that it can be adjusted at once. */
#include "anchor.h"
#include "manipulation.h"
#include "pick.h"
#include "scene/kinds/kinds.h"

#include <glib/gi18n.h>

typedef struct {
    CaromTool tool;
    CaromAnchor anchor;
    CaromHandles handles;
    CaromHandle handle; /* Under the pointer, or pressed. */
    CaromManipulation *manipulation;
} HingeTool;

/* False unless one joint is selected. */
static bool lay_out_handles(HingeTool *self)
{
    CaromObject joint;
    if (!carom_tool_get_only_selected(self->tool.context, &joint) || !carom_object_is_joint(&joint))
        return false;
    carom_handles_lay_out(&self->handles, self->tool.context);
    return true;
}

static void find_anchor(HingeTool *self, const CaromPointer *pointer)
{
    CaromTool *tool = &self->tool;
    self->anchor = carom_anchor_find(
        tool->context, (CaromSnapRequest){.position = pointer->position}, CAROM_NO_KEY);
    carom_tool_highlight(tool->context, self->anchor.body);
}

static void hinge_hover(CaromTool *tool, const CaromPointer *pointer)
{
    HingeTool *self = (HingeTool *)tool;
    self->handle = lay_out_handles(self) ? carom_handles_find(&self->handles, tool->context)
                                         : (CaromHandle){0};
    find_anchor(self, pointer);
}

static void hinge_drag(CaromTool *tool, const CaromPointer *pointer)
{
    HingeTool *self = (HingeTool *)tool;
    if (!tool->context->dragged || self->handle.kind == CAROM_HANDLE_NONE) {
        find_anchor(self, pointer);
        return;
    }
    carom_tool_highlight(tool->context, CAROM_NO_KEY);
    if (!self->manipulation && lay_out_handles(self))
        self->manipulation = carom_manipulation_begin(tool->context, &self->handle, CAROM_NO_KEY);
    if (self->manipulation)
        carom_manipulation_update(self->manipulation);
}

static void end_drag(HingeTool *self, bool keep)
{
    if (self->manipulation)
        carom_manipulation_end(g_steal_pointer(&self->manipulation), keep);
    self->handle = (CaromHandle){0};
}

static void hinge_finish(CaromTool *tool)
{
    end_drag((HingeTool *)tool, true);
}

static bool hinge_cancel(CaromTool *tool)
{
    end_drag((HingeTool *)tool, false);
    return false;
}

static bool hinge_press(CaromTool *tool, const CaromPointer *pointer)
{
    hinge_hover(tool, pointer);
    return pointer->clicks == 1;
}

/* The hinge that already ties these bodies here, or CAROM_NO_KEY. */
static CaromKey find_existing(const CaromToolContext *context, const CaromAnchor *anchor)
{
    const CaromFrame *frame = carom_editor_get_frame(context->editor);
    for (size_t i = 0; i < frame->joint_count; i++) {
        const CaromObject *joint = frame->joints[i].object;
        bool is_reversed = joint->links[1] == anchor->body;
        if (carom_joint_get_type(joint) == CAROM_HINGE &&
            joint->links[is_reversed] == anchor->body &&
            joint->links[!is_reversed] == anchor->beneath &&
            vec_distance(frame->joints[i].state.anchor_a, anchor->snap.position) <=
                CAROM_PICK_PIXELS * context->pointer.pixel)
            return joint->key;
    }
    return CAROM_NO_KEY;
}

static void explain_no_body(const CaromToolContext *context)
{
    CaromObject object;
    if (carom_editor_get_object(context->editor, carom_pick_object(context, &context->pointer),
                                &object) &&
        carom_object_is_wall(&object) && carom_object_get_shape(&object).closed)
        carom_editor_say(context->editor,
                         _("That is fixed. Select it and make it moving in the pane first"));
    else
        carom_editor_say(context->editor, _("Click on a body: a circle, box or moving polygon"));
}

static void add_hinge(const CaromToolContext *context, const CaromAnchor *anchor)
{
    CaromObject body;
    if (!carom_editor_get_object(context->editor, anchor->body, &body)) {
        explain_no_body(context);
        return;
    }
    CaromKey existing = find_existing(context, anchor);
    if (existing != CAROM_NO_KEY) {
        carom_document_select(context->document, &existing, 1, CAROM_SELECT_ONLY);
        return;
    }
    bool can_spin = carom_object_can_spin(&body);
    CaromObject hinge = carom_object_draft(&carom_hinge_kind);
    hinge.links[0] = anchor->body;
    hinge.links[1] = anchor->beneath;
    hinge.joint.anchor_a = anchor->snap.position;
    if (carom_editor_add(context->editor, &hinge, 1, _("Add Hinge")) && !can_spin)
        carom_editor_say(context->editor,
                         _("This box stays upright. To let it turn, select it and tick rotates"));
}

static void hinge_release(CaromTool *tool, const CaromPointer *pointer)
{
    HingeTool *self = (HingeTool *)tool;
    CaromHandleKind kind = self->handle.kind;
    if (kind == CAROM_HANDLE_NONE || (kind == CAROM_HANDLE_ANCHOR && !tool->context->dragged))
        add_hinge(tool->context, &self->anchor);
    end_drag(self, true);
}

static void hinge_tick(CaromTool *tool)
{
    HingeTool *self = (HingeTool *)tool;
    if (!self->manipulation)
        find_anchor(self, &tool->context->pointer);
}

static const char *hinge_get_hint(CaromTool *tool)
{
    const CaromAnchor *anchor = &((HingeTool *)tool)->anchor;
    CaromHandleKind kind = ((HingeTool *)tool)->handle.kind;
    if (tool->context->hovering && kind != CAROM_HANDLE_NONE)
        return kind == CAROM_HANDLE_ANCHOR ? _("Drag to move it · The pane adds a motor and "
                                               "limits, or makes a slider or weld")
                                           : carom_handle_get_hint(kind);
    if (!tool->context->hovering || anchor->body == CAROM_NO_KEY)
        return _("Click a body to pin it to the body beneath, or to the world");
    return _("Click to pin it here · The pane adds a motor and limits, or makes a slider or weld");
}

static const char *hinge_get_cursor(CaromTool *tool)
{
    if (((HingeTool *)tool)->handle.kind == CAROM_HANDLE_NONE)
        return "crosshair";
    return tool->context->pressed ? "grabbing" : "grab";
}

static void draw_preview(const CaromToolContext *context, const CaromAnchor *anchor,
                         const CaromOverlay *overlay)
{
    CaromObject top, beneath;
    if (!carom_editor_get_object(context->editor, anchor->body, &top)) {
        if (context->pressed)
            carom_overlay_label(overlay, context->pointer.position, _("no body here"));
        return;
    }
    if (carom_editor_get_object(context->editor, anchor->beneath, &beneath)) {
        carom_paint_trace(overlay->cr, overlay->viewport, &beneath);
        carom_overlay_dash(overlay, overlay->palette->text, 1);
        /* Translators: a hinge ties one body to another. Both are named by their ids. */
        carom_overlay_label(overlay, anchor->snap.position, _("%s to %s"), top.id, beneath.id);
    } else {
        carom_overlay_label(overlay, anchor->snap.position, _("%s to the world"), top.id);
    }
    carom_anchor_draw(anchor, overlay);
}

static void hinge_draw(CaromTool *tool, const CaromOverlay *overlay)
{
    HingeTool *self = (HingeTool *)tool;
    const CaromToolContext *context = tool->context;
    bool has_pointer = context->hovering || context->pressed;
    CaromHandle active = has_pointer ? self->handle : (CaromHandle){0};
    if (lay_out_handles(self))
        carom_handles_draw(&self->handles, context, overlay, &active, false);
    if (self->manipulation)
        carom_manipulation_draw(self->manipulation, overlay);
    else if (has_pointer && active.kind == CAROM_HANDLE_NONE)
        draw_preview(context, &self->anchor, overlay);
}

static void hinge_finalize(CaromTool *tool)
{
    carom_handles_clear(&((HingeTool *)tool)->handles);
}

const CaromToolClass carom_hinge_tool = {
    .info = {.id = "hinge",
             .label = N_("Hinge"),
             .accessible_name = N_("Hinge tool"),
             .accel = "j",
             .group = CAROM_TOOLS_JOINTS},
    .size = sizeof(HingeTool),
    .holds_objects = true,
    .finalize = hinge_finalize,
    .hover = hinge_hover,
    .press = hinge_press,
    .drag = hinge_drag,
    .tick = hinge_tick,
    .release = hinge_release,
    .cancel = hinge_cancel,
    .finish = hinge_finish,
    .get_hint = hinge_get_hint,
    .get_cursor = hinge_get_cursor,
    .draw = hinge_draw,
};
