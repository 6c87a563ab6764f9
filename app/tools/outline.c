/* Polyline, Polygon and Moving polygon: vertex by vertex, or in one freehand stroke. */
#include "curve.h"
#include "editor/decimal.h"
#include "pick.h"
#include "scene/kinds/kinds.h"
#include "snap-arc.h"
#include "snap.h"

#include <glib/gi18n.h>

/* So many points at an end of a stroke tell which way it runs along a wall there. */
#define LEAD_POINTS 8

typedef struct {
    bool freehand;
} OutlineSettings;

typedef struct {
    CaromTool tool;
    OutlineSettings settings;
    GArray *points;   /* The vertices so far. */
    GArray *bulges;   /* Of their edges, for a stroke. */
    GArray *stroke;   /* The pointer's path while a freehand drag goes on. */
    CaromSnap next;   /* Where the next vertex would go. */
    bool in_one_drag; /* This press began the outline, and has moved. */
} OutlineTool;

static const CaromProperty outline_rows[] = {
    {.key = "freehand",
     .label = N_("freehand"),
     .help = N_(
         "Drag to draw a curve. A wall becomes smooth arcs, so a marble keeps its speed along it."),
     .type = CAROM_PROPERTY_BOOL,
     .offset = offsetof(OutlineSettings, freehand),
     .max = 1},
};

static const CaromPropertyTable outline_properties = {outline_rows, G_N_ELEMENTS(outline_rows)};

static bool makes_polygons(const OutlineTool *self)
{
    return self->tool.class != &carom_segments_tool;
}

static bool makes_bodies(const OutlineTool *self)
{
    return self->tool.class == &carom_moving_polygon_tool;
}

static CaromVec get_last(const OutlineTool *self)
{
    return g_array_index(self->points, CaromVec, self->points->len - 1);
}

static bool is_near(const OutlineTool *self, CaromVec a, CaromVec b)
{
    return vec_distance(a, b) <= CAROM_PICK_PIXELS * self->tool.context->pointer.pixel;
}

static bool would_close(const OutlineTool *self)
{
    return self->points->len >= 3 && self->stroke->len == 0 &&
           is_near(self, self->tool.context->pointer.position,
                   g_array_index(self->points, CaromVec, 0));
}

static bool outline_cancel(CaromTool *tool)
{
    OutlineTool *self = (OutlineTool *)tool;
    bool was_drawing = self->points->len > 0;
    g_array_set_size(self->points, 0);
    g_array_set_size(self->bulges, 0);
    g_array_set_size(self->stroke, 0);
    self->in_one_drag = false;
    return was_drawing;
}

static CaromObject make_draft(const OutlineTool *self, const CaromKindClass *kind)
{
    CaromObject draft = carom_object_draft(kind);
    draft.points = (CaromVec *)self->points->data;
    draft.point_count = self->points->len;
    if (carom_object_can_curve(&draft)) {
        draft.bulges = (double *)self->bulges->data;
        draft.bulge_count = self->bulges->len;
    }
    return draft;
}

static bool add_outline(const OutlineTool *self, const CaromKindClass *kind, const char *label)
{
    CaromObject draft = make_draft(self, kind);
    return carom_editor_add(self->tool.context->editor, &draft, 1, label);
}

/* Clicked vertices that make no body stay, so that the user can add more or take some back. */
static void end_body(OutlineTool *self)
{
    bool is_stroke = self->stroke->len > 0, added = false;
    if (is_stroke)
        carom_curve_make_solid(self->points, self->stroke, self->tool.context->pointer.pixel);
    if (self->points->len >= 3)
        added = add_outline(self, &carom_moving_polygon_kind, _("Draw Moving Polygon"));
    else if (self->points->len > 0)
        carom_editor_say(self->tool.context->editor,
                         _("A moving polygon needs at least three vertices"));
    if (added || is_stroke)
        outline_cancel(&self->tool);
}

/* Two vertices make no polygon, but they are kept as a segment rather than lost. */
static void end_outline(OutlineTool *self, bool closed)
{
    if (makes_bodies(self)) {
        end_body(self);
        return;
    }
    if (closed && (self->points->len >= 3 || self->bulges->len > 0))
        add_outline(self, &carom_polygon_kind, _("Draw Polygon"));
    else if (self->points->len >= 2)
        add_outline(self, &carom_polyline_kind, _("Draw Polyline"));
    outline_cancel(&self->tool);
}

static void outline_finish(CaromTool *tool)
{
    OutlineTool *self = (OutlineTool *)tool;
    end_outline(self, makes_polygons(self));
}

static void outline_hover(CaromTool *tool, const CaromPointer *pointer)
{
    OutlineTool *self = (OutlineTool *)tool;
    const CaromVec *points = (CaromVec *)self->points->data;
    size_t count = self->points->len;
    CaromSnapRequest request = {.position = pointer->position,
                                .from = count > 0 ? &points[count - 1] : NULL,
                                .extra = points,
                                .extra_count = count};
    self->next = would_close(self) ? (CaromSnap){.kind = CAROM_SNAP_VERTEX, .position = points[0]}
                                   : carom_snap_find(tool->context, &request);
}

static bool outline_press(CaromTool *tool, const CaromPointer *pointer)
{
    OutlineTool *self = (OutlineTool *)tool;
    if (pointer->button == CAROM_BUTTON_SECONDARY || pointer->clicks > 1) {
        bool ends = self->points->len > (pointer->button == CAROM_BUTTON_SECONDARY ? 0 : 1);
        if (ends)
            outline_finish(tool);
        return ends;
    }
    outline_hover(tool, pointer);
    return true;
}

static void extend_stroke(OutlineTool *self, CaromVec position)
{
    if (self->stroke->len == 0)
        g_array_append_vals(self->stroke, self->points->data, 1);
    g_array_append_val(self->stroke, position);
    const CaromVec *stroke = (CaromVec *)self->stroke->data;
    size_t last = self->stroke->len - 1, lead = MIN(last, LEAD_POINTS);
    const CaromToolContext *context = self->tool.context;
    const CaromVec headings[] = {
        carom_snap_find_heading(context, (CaromEdge){stroke[0], stroke[lead], 0}, 0, false),
        carom_snap_find_heading(context, (CaromEdge){stroke[last - lead], position, 0}, 1, false)};
    carom_curve_fit_arcs(self->points, self->bulges, self->stroke, makes_polygons(self), headings,
                         context->pointer.pixel);
}

static void outline_drag(CaromTool *tool, const CaromPointer *pointer)
{
    OutlineTool *self = (OutlineTool *)tool;
    if (pointer->button != CAROM_BUTTON_PRIMARY || pointer->clicks > 1 || !tool->context->dragged)
        return;
    if (self->points->len == 0) {
        g_array_append_val(self->points, self->next.position);
        self->in_one_drag = true;
    }
    if (self->in_one_drag && self->settings.freehand) {
        extend_stroke(self, pointer->position);
        self->next = carom_snap_point(tool->context, pointer->position);
        if (self->next.kind != CAROM_SNAP_VERTEX)
            self->next = (CaromSnap){0};
    } else {
        outline_hover(tool, pointer);
    }
}

/* The end of a stroke snaps only to a vertex, as any other snap would put a kink in it. */
static void end_stroke(OutlineTool *self, const CaromPointer *pointer)
{
    extend_stroke(self, self->next.kind == CAROM_SNAP_VERTEX
                            ? self->next.position
                            : carom_decimal_round_point(pointer->position, pointer->pixel));
    outline_finish(&self->tool);
}

static void outline_release(CaromTool *tool, const CaromPointer *pointer)
{
    OutlineTool *self = (OutlineTool *)tool;
    if (pointer->button != CAROM_BUTTON_PRIMARY || pointer->clicks > 1)
        return;
    if (self->stroke->len > 0) {
        end_stroke(self, pointer);
    } else if (would_close(self)) {
        end_outline(self, true);
    } else if (self->points->len > 0 && (is_near(self, pointer->position, get_last(self)) ||
                                         vec_equal(self->next.position, get_last(self)))) {
        if (self->points->len > 1)
            outline_finish(tool);
    } else {
        g_array_append_val(self->points, self->next.position);
        if (self->in_one_drag && !makes_polygons(self))
            outline_finish(tool);
    }
    self->in_one_drag = false;
}

static bool outline_take_back(CaromTool *tool)
{
    GArray *points = ((OutlineTool *)tool)->points;
    if (points->len == 0)
        return false;
    g_array_set_size(points, points->len - 1);
    return true;
}

static bool outline_key(CaromTool *tool, CaromInputKey key, CaromModifiers modifiers)
{
    if (key == CAROM_INPUT_BACKSPACE || key == CAROM_INPUT_DELETE)
        return outline_take_back(tool);
    bool ends = key == CAROM_INPUT_ENTER && ((OutlineTool *)tool)->points->len > 0;
    if (ends)
        outline_finish(tool);
    return ends;
}

static const char *outline_get_hint(CaromTool *tool)
{
    const OutlineTool *self = (OutlineTool *)tool;
    if (self->stroke->len > 0)
        return _("Release to keep the smoothed curve · Esc cancels");
    if (self->in_one_drag)
        return _("Shift: steps of 15° · Ctrl: no snapping · Esc cancels");
    if (would_close(self))
        return _("Click to close the outline");
    if (self->points->len > 0)
        return _("Enter or a double-click ends it · Backspace takes a vertex back · Esc cancels");
    if (self->settings.freehand)
        return _("Drag to draw a smooth curve, or click vertices");
    if (makes_bodies(self))
        return _("Click each vertex of a body that falls and tumbles · Freehand is in the pane");
    return makes_polygons(self)
               ? _("Click each vertex · Freehand is in the pane")
               : _("Click vertices, or drag for one segment · Freehand is in the pane");
}

static void draw_next_segment(const OutlineTool *self, const CaromOverlay *overlay)
{
    CaromVec next = self->next.position, last = get_last(self);
    if (makes_polygons(self) && self->points->len >= 2) {
        carom_overlay_trace_line(overlay, next, g_array_index(self->points, CaromVec, 0));
        carom_overlay_dash(overlay, overlay->palette->accent, 0.7);
    }
    carom_overlay_trace_line(overlay, last, next);
    carom_overlay_stroke(overlay, overlay->palette->accent, 0.8, 1.5);
    if (!vec_equal(next, last))
        carom_overlay_label_vector(overlay, next, vec_sub(next, last), "m");
}

static void outline_draw(CaromTool *tool, const CaromOverlay *overlay)
{
    const OutlineTool *self = (OutlineTool *)tool;
    const CaromVec *points = (CaromVec *)self->points->data;
    size_t count = self->points->len;
    bool is_stroke = self->stroke->len > 0;
    bool has_pointer = tool->context->hovering || tool->context->pressed;
    if (count >= 2) {
        CaromObject draft = make_draft(
            self, is_stroke && makes_polygons(self) ? &carom_polygon_kind : &carom_polyline_kind);
        carom_paint_trace(overlay->cr, overlay->viewport, &draft);
        carom_overlay_stroke(overlay, overlay->palette->accent, 1, 2);
    }
    if (has_pointer && !is_stroke) {
        if (count > 0)
            draw_next_segment(self, overlay);
        carom_overlay_trace_circle(overlay, self->next.position, 2 / overlay->viewport->zoom);
        carom_overlay_stroke(overlay, overlay->palette->accent, 1, 2);
    }
    for (size_t i = 0; i < count && !is_stroke; i++)
        carom_overlay_handle(overlay, carom_overlay_project(overlay, points[i]),
                             CAROM_HANDLE_STYLE_DIAMOND, i == 0 && would_close(self));
    if (has_pointer)
        carom_snap_draw(&self->next, overlay);
}

static void outline_init(CaromTool *tool)
{
    OutlineTool *self = (OutlineTool *)tool;
    self->points = g_array_new(FALSE, FALSE, sizeof(CaromVec));
    self->bulges = g_array_new(FALSE, FALSE, sizeof(double));
    self->stroke = g_array_new(FALSE, FALSE, sizeof(CaromVec));
}

static void outline_finalize(CaromTool *tool)
{
    OutlineTool *self = (OutlineTool *)tool;
    g_array_unref(self->points);
    g_array_unref(self->bulges);
    g_array_unref(self->stroke);
}

#define OUTLINE_HOOKS                                                                              \
    .size = sizeof(OutlineTool), .cursor = "crosshair", .takes_secondary = true,                   \
    .form = &outline_properties, .form_offset = offsetof(OutlineTool, settings),                   \
    .init = outline_init, .finalize = outline_finalize, .hover = outline_hover,                    \
    .key = outline_key, .press = outline_press, .drag = outline_drag, .release = outline_release,  \
    .cancel = outline_cancel, .take_back = outline_take_back, .finish = outline_finish,            \
    .get_hint = outline_get_hint, .draw = outline_draw

const CaromToolClass carom_segments_tool = {
    .info = {.id = "segments",
             .label = N_("Polyline"),
             .accessible_name = N_("Polyline tool"),
             .accel = "g",
             .group = CAROM_TOOLS_WALLS},
    .form_title = N_("Polyline tool"),
    OUTLINE_HOOKS,
};

const CaromToolClass carom_polygon_tool = {
    .info = {.id = "polygon",
             .label = N_("Polygon"),
             .accessible_name = N_("Polygon tool"),
             .accel = "p",
             .group = CAROM_TOOLS_WALLS},
    .form_title = N_("Polygon tool"),
    OUTLINE_HOOKS,
};

const CaromToolClass carom_moving_polygon_tool = {
    .info = {.id = "moving-polygon",
             .label = N_("Moving polygon"),
             .accessible_name = N_("Moving polygon tool"),
             .accel = "m",
             .group = CAROM_TOOLS_BODIES},
    .form_title = N_("Moving polygon tool"),
    OUTLINE_HOOKS,
};
