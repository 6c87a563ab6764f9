/* Rectangles, regular polygons and arcs, as ordinary outlines. */
#include "curve.h"
#include "scene/kinds/kinds.h"
#include "snap-arc.h"
#include "snap-drag.h"

#include <glib/gi18n.h>

typedef enum { SHAPE_RECTANGLE, SHAPE_REGULAR, SHAPE_ARC } ShapeKind;

typedef struct {
    ShapeKind kind;
    int sides;
} ShapeSettings;

typedef struct {
    CaromTool tool;
    ShapeSettings settings;
    ShapeKind kind; /* Of the shape under way, whatever the form says meanwhile. */
    CaromSnapDrag drag;
    GArray *points; /* Empty until a drag has made something. */
    bool bending;   /* An arc has its ends, and follows the pointer until the next click. */
    double bulge;
} ShapeTool;

static const CaromProperty shape_rows[] = {
    {.key = "shape",
     .label = N_("shape"),
     .help = N_("What a drag draws."),
     .type = CAROM_PROPERTY_CHOICE,
     .offset = offsetof(ShapeSettings, kind),
     .max = SHAPE_ARC,
     .choices = (const char *const[]){N_("rectangle"), N_("regular polygon"), N_("arc"), NULL}},
    {.key = "sides",
     .label = N_("sides"),
     .help = N_("Chooses a regular polygon with this many sides."),
     .type = CAROM_PROPERTY_INTEGER,
     .offset = offsetof(ShapeSettings, sides),
     .fallback = 6,
     .min = 3,
     .max = 360,
     .slider_min = 3,
     .slider_max = 24},
};

/* Only a regular polygon has a use for the number of sides. */
static void shape_form_changed(CaromTool *tool, const CaromProperty *property)
{
    if (property->offset == offsetof(ShapeSettings, sides))
        ((ShapeTool *)tool)->settings.kind = SHAPE_REGULAR;
}

static bool shape_cancel(CaromTool *tool)
{
    ShapeTool *self = (ShapeTool *)tool;
    bool was_bending = self->bending;
    self->bending = false;
    self->bulge = 0;
    g_array_set_size(self->points, 0);
    return was_bending;
}

static CaromObject make_draft(const ShapeTool *self)
{
    CaromObject draft =
        carom_object_draft(self->kind == SHAPE_ARC ? &carom_polyline_kind : &carom_polygon_kind);
    draft.points = (CaromVec *)self->points->data;
    draft.point_count = self->points->len;
    draft.bulges = &self->bulge;
    draft.bulge_count = 1;
    return draft;
}

static void shape_finish(CaromTool *tool)
{
    ShapeTool *self = (ShapeTool *)tool;
    static const char *const labels[] = {N_("Draw Rectangle"), N_("Draw Regular Polygon"),
                                         N_("Draw Arc")};
    CaromObject draft = make_draft(self);
    if (draft.point_count > 0)
        carom_editor_add(tool->context->editor, &draft, 1, _(labels[self->kind]));
    shape_cancel(tool);
}

static void bend_arc(ShapeTool *self, const CaromPointer *pointer)
{
    const CaromToolContext *context = self->tool.context;
    CaromEdge arc =
        carom_edge_through(self->drag.start, pointer->position, self->drag.end.position);
    /* At an end, where the drag has just left the pointer, any arc would fit. */
    if (fmin(vec_distance(arc.from, pointer->position), vec_distance(arc.to, pointer->position)) <
        3 * CAROM_DRAG_PIXELS * pointer->pixel)
        arc.bulge = carom_bulge_from_turn(arc.to.x >= arc.from.x ? CAROM_PI / 2 : -CAROM_PI / 2);
    const CaromVec headings[] = {carom_snap_find_heading(context, arc, 0, false),
                                 carom_snap_find_heading(context, arc, 1, false)};
    self->bulge = carom_snap_bulge(context, arc, headings);
}

static void shape_hover(CaromTool *tool, const CaromPointer *pointer)
{
    ShapeTool *self = (ShapeTool *)tool;
    if (self->bending)
        bend_arc(self, pointer);
    else
        carom_snap_drag_hover(&self->drag, tool->context);
}

static bool shape_press(CaromTool *tool, const CaromPointer *pointer)
{
    ShapeTool *self = (ShapeTool *)tool;
    if (!self->bending) {
        self->kind = self->settings.kind;
        carom_snap_drag_start(&self->drag, tool->context);
    }
    return true;
}

static void drag_rectangle(ShapeTool *self)
{
    CaromBounds box = carom_snap_drag_corner(&self->drag, self->tool.context);
    if (carom_snap_drag_has_area(box, self->tool.context))
        g_array_append_vals(self->points, carom_bounds_corners(box).at, 4);
}

static void shape_drag(CaromTool *tool, const CaromPointer *pointer)
{
    ShapeTool *self = (ShapeTool *)tool;
    if (self->bending) {
        bend_arc(self, pointer);
        return;
    }
    g_array_set_size(self->points, 0);
    if (!tool->context->dragged)
        return;
    if (self->kind == SHAPE_RECTANGLE) {
        drag_rectangle(self);
        return;
    }
    carom_snap_drag_line(&self->drag, tool->context);
    CaromVec from = self->drag.start, to = self->drag.end.position;
    if (vec_distance(from, to) < pointer->pixel)
        return;
    if (self->kind == SHAPE_REGULAR)
        carom_curve_regular(self->points, from, to, self->settings.sides, pointer->pixel);
    else
        g_array_append_vals(self->points, ((CaromVec[]){from, to}), 2);
}

static void shape_release(CaromTool *tool, const CaromPointer *pointer)
{
    ShapeTool *self = (ShapeTool *)tool;
    if (self->points->len == 0)
        carom_editor_say(tool->context->editor, _("Hold the button and drag to draw the shape"));
    else if (self->kind == SHAPE_ARC && !self->bending)
        self->bending = true;
    else
        shape_finish(tool);
}

static bool shape_key(CaromTool *tool, CaromInputKey key, CaromModifiers modifiers)
{
    bool ends = key == CAROM_INPUT_ENTER && ((ShapeTool *)tool)->bending;
    if (ends)
        shape_finish(tool);
    return ends;
}

static const char *shape_get_hint(CaromTool *tool)
{
    const ShapeTool *self = (ShapeTool *)tool;
    static const char *const hints[] = {
        N_("Drag a rectangle from corner to corner · Other shapes are in the pane"),
        N_("Drag from the centre to a vertex · The pane sets the number of sides"),
        N_("Drag from one end of the arc to the other, then bend it"),
    };
    if (self->bending)
        return _("Move to bend the arc, and click to keep it · Shift: steps of 15° · Esc cancels");
    if (!tool->context->dragged)
        return _(hints[self->settings.kind]);
    return self->kind == SHAPE_RECTANGLE
               ? _("Shift: square · Alt: from the centre · Esc cancels")
               : _("Shift: steps of 15° · Ctrl: no snapping · Esc cancels");
}

static void draw_measures(const ShapeTool *self, const CaromOverlay *overlay)
{
    const CaromVec *points = (CaromVec *)self->points->data;
    CaromVec pointer = self->tool.context->pointer.position;
    if (self->kind == SHAPE_RECTANGLE)
        carom_overlay_label_size(overlay, pointer, vec_sub(points[2], points[0]));
    else
        carom_overlay_label_edge(
            overlay, pointer, (CaromEdge){self->drag.start, self->drag.end.position, self->bulge});
}

static void shape_draw(CaromTool *tool, const CaromOverlay *overlay)
{
    const ShapeTool *self = (ShapeTool *)tool;
    if (self->points->len > 0) {
        CaromObject draft = make_draft(self);
        carom_paint_trace(overlay->cr, overlay->viewport, &draft);
        carom_overlay_stroke(overlay, overlay->palette->accent, 1, 2);
        draw_measures(self, overlay);
    }
    if (!self->bending && (tool->context->hovering || tool->context->pressed))
        carom_snap_draw(&self->drag.end, overlay);
}

static void shape_init(CaromTool *tool)
{
    ((ShapeTool *)tool)->points = g_array_new(FALSE, FALSE, sizeof(CaromVec));
}

static void shape_finalize(CaromTool *tool)
{
    g_array_unref(((ShapeTool *)tool)->points);
}

const CaromToolClass carom_shape_tool = {
    .info = {.id = "shape",
             .label = N_("Shape"),
             .accessible_name = N_("Shape tool"),
             .accel = "u",
             .group = CAROM_TOOLS_WALLS},
    .size = sizeof(ShapeTool),
    .cursor = "crosshair",
    .needs_drag = true,
    .form_title = N_("Shape tool"),
    .form = &(const CaromPropertyTable){shape_rows, G_N_ELEMENTS(shape_rows)},
    .form_offset = offsetof(ShapeTool, settings),
    .init = shape_init,
    .finalize = shape_finalize,
    .form_changed = shape_form_changed,
    .hover = shape_hover,
    .key = shape_key,
    .press = shape_press,
    .drag = shape_drag,
    .release = shape_release,
    .cancel = shape_cancel,
    .finish = shape_finish,
    .get_hint = shape_get_hint,
    .draw = shape_draw,
};
