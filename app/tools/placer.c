/* The shared behaviour of the Circle, Fixed circle, Box and Sensor tools. */
#include "placer.h"

#include "slope.h"

#include <glib/gi18n.h>

#define SIDE_IN_RADII 4.0

void carom_placer_adapt_to_scene(CaromTool *tool)
{
    CaromPlacer *self = (CaromPlacer *)tool;
    self->radius = carom_tool_suggest_radius(tool->context, false);
    self->size = vec(SIDE_IN_RADII * self->radius, SIDE_IN_RADII * self->radius);
}

void carom_placer_hover(CaromTool *tool, const CaromPointer *pointer)
{
    CaromPlacer *self = (CaromPlacer *)tool;
    self->draft = self->make_draft(self);
    CaromSnapRequest request = {.position = pointer->position,
                                .is_body = carom_object_is_body(&self->draft)};
    if (carom_object_is_solid(&self->draft)) {
        CaromShape shape = carom_object_get_shape(&self->draft);
        request.radius = shape.radius;
        self->drag.end = carom_snap_corners(tool->context, &request, shape);
        self->draft.motion.angle =
            carom_snap_to_slope(tool->context, &request, &self->draft, &self->drag.end);
    } else {
        self->drag.end = carom_snap_find(tool->context, &request);
    }
    self->draft.motion.position = self->drag.end.position;
}

bool carom_placer_press(CaromTool *tool, const CaromPointer *pointer)
{
    /* A double-click would hide one object under another. */
    if (pointer->clicks > 1)
        return false;
    carom_snap_drag_start(&((CaromPlacer *)tool)->drag, tool->context);
    carom_placer_hover(tool, pointer);
    return true;
}

void carom_placer_drag(CaromTool *tool, const CaromPointer *pointer)
{
    CaromPlacer *self = (CaromPlacer *)tool;
    if (!tool->context->dragged)
        return;
    if (carom_object_is_disc(&self->draft)) {
        CaromSnapRequest request = {.position = self->drag.start,
                                    .radius = vec_distance(self->drag.start, pointer->position)};
        self->draft.motion.position = self->drag.start;
        self->draft.radius = carom_snap_radius(tool->context, &request, &self->drag.end);
    } else {
        self->draft.motion.angle = 0;
        carom_snap_drag_fit_rectangle(
            &self->draft, carom_snap_drag_corner(&self->drag, tool->context), pointer->pixel);
    }
}

void carom_placer_release(CaromTool *tool, const CaromPointer *pointer)
{
    CaromPlacer *self = (CaromPlacer *)tool;
    CaromObject *draft = &self->draft;
    bool is_round = carom_object_is_disc(draft);
    if (!is_round && tool->context->dragged &&
        !carom_snap_drag_has_area(carom_object_get_bounds(draft), tool->context)) {
        carom_editor_say(tool->context->editor,
                         _("Drag diagonally to give it a width and a height"));
        return;
    }
    if (!carom_editor_add(tool->context->editor, draft, 1, self->undo_label))
        return;
    if (is_round)
        self->radius = draft->radius;
    else
        self->size = vec(draft->width, draft->height);
}

/* Whether the body that has just been drawn starts inside something. */
static bool drew_overlap(const CaromToolContext *context)
{
    CaromPicture picture = carom_editor_get_picture(context->editor);
    for (size_t i = 0; picture.selected_count == 1 && i < picture.overlapping_count; i++)
        if (picture.overlapping[i] == picture.selected[0])
            return true;
    return false;
}

const char *carom_placer_get_hint(CaromTool *tool)
{
    CaromPlacer *self = (CaromPlacer *)tool;
    CaromObject draft = self->make_draft(self);
    if (!tool->context->dragged && drew_overlap(tool->context))
        return _("It overlaps something · Pin it there with Hinge (J), or move it with Select (S)");
    if (carom_object_is_body(&draft) && carom_object_is_disc(&draft) && !tool->context->dragged)
        return _(
            "Drag from the centre, or click for the last size · Select (S) gives it a velocity");
    if (carom_object_is_disc(&draft))
        return tool->context->dragged
                   ? _("Release to set the radius · Ctrl: no snapping · Esc cancels")
                   : _("Drag from the centre, or click for the last size");
    return tool->context->dragged ? _("Shift: square · Alt: from the centre · Esc cancels")
                                  : _("Drag from corner to corner, or click for the last size");
}

void carom_placer_draw(CaromTool *tool, const CaromOverlay *overlay)
{
    const CaromPlacer *self = (CaromPlacer *)tool;
    const CaromToolContext *context = tool->context;
    const CaromObject *draft = &self->draft;
    if (!context->hovering && !context->pressed)
        return;
    carom_paint_trace(overlay->cr, overlay->viewport, draft);
    carom_overlay_tint(overlay,
                       carom_object_is_sensor(draft) ? overlay->palette->sensor
                                                     : overlay->palette->accent,
                       context->pressed ? 1 : 0.55);
    carom_snap_draw(&self->drag.end, overlay);
    if (!context->dragged)
        return;
    if (carom_object_is_disc(draft))
        carom_overlay_label_radius(overlay, context->pointer.position, draft->radius);
    else
        carom_overlay_label_size(overlay, context->pointer.position,
                                 vec(draft->width, draft->height));
}
