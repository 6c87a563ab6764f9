/* The Label, Ruler and Protractor tools. */
#include "draw/annotations.h"
#include "annotation-handles.h"
#include "editor/decimal.h"
#include "scene/annotation.h"
#include "scene/kinds/kinds.h"

#include <glib/gi18n.h>
#include <math.h>

#define TEXT_PIXELS 16.0
/* A new label wraps at this share of the view. */
#define WRAP_SHARE 0.7
/* Shorter than the dragged arm, so that both tips can be picked when the angle is 0. */
#define REFERENCE_ARM_SHARE 0.7

typedef struct {
    CaromTool tool;
    CaromAnchor start;
    CaromVec start_arm; /* From the centre of the start's body, before that is turned. */
    CaromAnchor end;    /* Follows the pointer, pressed or not. */
} AnnotationTool;

static CaromPose get_pose(const CaromToolContext *context, CaromKey key)
{
    const CaromFrameBody *body =
        carom_frame_find_body(carom_editor_get_frame(context->editor), key);
    return body ? carom_motion_get_pose(&body->motion) : (CaromPose){{0, 0}, 0};
}

static void hover(CaromTool *tool, const CaromPointer *pointer)
{
    AnnotationTool *self = (AnnotationTool *)tool;
    self->end = carom_anchor_find(tool->context, (CaromSnapRequest){.position = pointer->position},
                                  CAROM_NO_KEY);
    carom_tool_highlight(tool->context, self->end.body);
}

static bool press(CaromTool *tool, const CaromPointer *pointer)
{
    AnnotationTool *self = (AnnotationTool *)tool;
    hover(tool, pointer);
    self->start = self->end;
    self->start_arm = carom_pose_carry(get_pose(tool->context, self->start.body),
                                       (CaromPose){{0, 0}, 0}, self->start.snap.position);
    return true;
}

static void drag(CaromTool *tool, const CaromPointer *pointer)
{
    AnnotationTool *self = (AnnotationTool *)tool;
    CaromVec *start = &self->start.snap.position;
    *start = carom_decimal_clean_point(carom_pose_carry((CaromPose){{0, 0}, 0},
                                                        get_pose(tool->context, self->start.body),
                                                        self->start_arm),
                                       pointer->pixel);
    self->end = carom_anchor_find(tool->context,
                                  (CaromSnapRequest){.position = pointer->position, .from = start},
                                  CAROM_NO_KEY);
    carom_tool_highlight(tool->context, self->end.body);
}

static void tick(CaromTool *tool)
{
    drag(tool, &tool->context->pointer);
}

/* It stands where the button comes up, and rides on the body where the button went down. */
static void label_release(CaromTool *tool, const CaromPointer *pointer)
{
    const AnnotationTool *self = (AnnotationTool *)tool;
    CaromEditor *editor = tool->context->editor;
    CaromObject label = carom_object_draft(&carom_label_kind);
    label.text = _("Label");
    label.motion.position = self->end.snap.position;
    label.links[0] = self->start.body;
    label.text_size = carom_decimal_round(TEXT_PIXELS * pointer->pixel, pointer->pixel);
    label.width =
        carom_decimal_round(WRAP_SHARE * carom_editor_get_viewport(editor)->width * pointer->pixel,
                            100 * pointer->pixel);
    if (carom_editor_add(editor, &label, 1, _("Add Label")))
        carom_editor_ask_for_text(editor);
}

/* The horizontal or vertical that is nearest to the dragged arm. */
static CaromVec find_reference_tip(CaromVec vertex, CaromVec tip, double pixel)
{
    CaromVec arm = vec_sub(tip, vertex);
    double length = carom_decimal_round(REFERENCE_ARM_SHARE * vec_length(arm), pixel);
    CaromVec reference = fabs(arm.x) >= fabs(arm.y) ? vec(copysign(length, arm.x), 0)
                                                    : vec(0, copysign(length, arm.y));
    return carom_decimal_clean_point(vec_add(vertex, reference), pixel);
}

static CaromObject make_gauge(const AnnotationTool *self)
{
    if (self->tool.class == &carom_ruler_tool) {
        CaromObject ruler = carom_object_draft(&carom_ruler_kind);
        carom_gauge_attach(&ruler, 0, &self->start);
        carom_gauge_attach(&ruler, 1, &self->end);
        return ruler;
    }
    CaromObject protractor = carom_object_draft(&carom_protractor_kind);
    carom_gauge_attach(&protractor, CAROM_PROTRACTOR_VERTEX, &self->start);
    carom_gauge_attach(&protractor, CAROM_PROTRACTOR_B, &self->end);
    protractor.gauge.points[CAROM_PROTRACTOR_A] = find_reference_tip(
        self->start.snap.position, self->end.snap.position, self->tool.context->pointer.pixel);
    return protractor;
}

static void gauge_release(CaromTool *tool, const CaromPointer *pointer)
{
    const AnnotationTool *self = (AnnotationTool *)tool;
    CaromObject gauge = make_gauge(self);
    if (!tool->context->dragged ||
        vec_distance(self->start.snap.position, self->end.snap.position) < pointer->pixel)
        carom_editor_say(tool->context->editor,
                         _("Hold the button and drag from one end to the other"));
    else
        carom_editor_add(tool->context->editor, &gauge, 1,
                         tool->class == &carom_ruler_tool ? _("Add Ruler") : _("Add Protractor"));
}

static void label_draw(CaromTool *tool, const CaromOverlay *overlay)
{
    const AnnotationTool *self = (AnnotationTool *)tool;
    if (tool->context->dragged && self->start.body != CAROM_NO_KEY) {
        carom_overlay_trace_line(overlay, self->start.snap.position, self->end.snap.position);
        carom_overlay_dash(overlay, overlay->palette->accent, 1);
    }
    if (tool->context->pressed)
        carom_overlay_label(overlay, self->end.snap.position, "%s", _("Label"));
    if (tool->context->hovering || tool->context->pressed)
        carom_snap_draw(&self->end.snap, overlay);
}

static void gauge_draw(CaromTool *tool, const CaromOverlay *overlay)
{
    const AnnotationTool *self = (AnnotationTool *)tool;
    if (tool->context->dragged) {
        CaromObject gauge = make_gauge(self);
        char reading[CAROM_QUANTITY_SIZE];
        carom_paint_trace(overlay->cr, overlay->viewport, &gauge);
        carom_overlay_stroke(overlay, overlay->palette->accent, 1, 2);
        carom_overlay_label(overlay, tool->context->pointer.position, "%s",
                            carom_gauge_format_reading(&gauge, reading));
    }
    if (tool->context->hovering || tool->context->pressed)
        carom_anchor_draw(&self->end, overlay);
}

static const char *label_get_hint(CaromTool *tool)
{
    return _("Click, then type · Drag from a body for a label that rides on it");
}

static const char *ruler_get_hint(CaromTool *tool)
{
    return _("Drag from one end to the other · An end on a body follows it");
}

static const char *protractor_get_hint(CaromTool *tool)
{
    return _(
        "Drag from the vertex along one arm · An arm on a body follows it · Select moves both");
}

#define HOOKS                                                                                      \
    .size = sizeof(AnnotationTool), .hover = hover, .press = press, .drag = drag, .tick = tick

const CaromToolClass carom_label_tool = {
    .info = {.id = "label",
             .label = N_("Label"),
             .accessible_name = N_("Label tool"),
             .accel = "w",
             .group = CAROM_TOOLS_MEASURE},
    HOOKS,
    .cursor = "text",
    .release = label_release,
    .get_hint = label_get_hint,
    .draw = label_draw,
};

const CaromToolClass carom_ruler_tool = {
    .info = {.id = "ruler",
             .label = N_("Ruler"),
             .accessible_name = N_("Ruler tool"),
             .accel = "y",
             .group = CAROM_TOOLS_MEASURE},
    HOOKS,
    .cursor = "crosshair",
    .needs_drag = true,
    .release = gauge_release,
    .get_hint = ruler_get_hint,
    .draw = gauge_draw,
};

const CaromToolClass carom_protractor_tool = {
    .info = {.id = "protractor",
             .label = N_("Protractor"),
             .accessible_name = N_("Protractor tool"),
             .accel = "q",
             .group = CAROM_TOOLS_MEASURE},
    HOOKS,
    .cursor = "crosshair",
    .needs_drag = true,
    .release = gauge_release,
    .get_hint = protractor_get_hint,
    .draw = gauge_draw,
};
