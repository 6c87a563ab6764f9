/* The Link tool: drags out a rod, a rope, a spring or a chain. */
#include "chain.h"
#include "draw/link-path.h"
#include "editor/joint-defaults.h"
#include "scene/kinds/kinds.h"

#include <glib/gi18n.h>

#define PREVIEW_COIL_PIXELS 16.0

typedef enum { LINK_ROD, LINK_ROPE, LINK_SPRING, LINK_CHAIN } LinkKind;

typedef struct {
    LinkKind kind;
    int link_count;
} LinkSettings;

typedef struct {
    CaromTool tool;
    LinkSettings settings;
    CaromAnchor start;
    CaromPose start_pose; /* Of the start's body, when the start was last placed on it. */
    CaromAnchor end;      /* Follows the pointer, pressed or not. */
} LinkTool;

static const CaromProperty link_rows[] = {
    {.key = "kind",
     .label = N_("kind"),
     .help = N_("A rod keeps its length, a rope can go slack, and a spring stretches. Only a "
                "chain has mass and collides."),
     .type = CAROM_PROPERTY_CHOICE,
     .offset = offsetof(LinkSettings, kind),
     .max = LINK_CHAIN,
     .choices = (const char *const[]){N_("rod"), N_("rope"), N_("spring"), N_("chain"), NULL}},
    {.key = "links",
     .label = N_("chain links"),
     .help = N_("Chooses a chain with this many links."),
     .type = CAROM_PROPERTY_INTEGER,
     .offset = offsetof(LinkSettings, link_count),
     .fallback = 10,
     .min = 2,
     .max = CAROM_MAX_CHAIN_LINKS,
     .slider_min = 2,
     .slider_max = 40},
};

/* Only a chain has a use for the number of links. */
static void link_form_changed(CaromTool *tool, const CaromProperty *property)
{
    if (property->offset == offsetof(LinkSettings, link_count))
        ((LinkTool *)tool)->settings.kind = LINK_CHAIN;
}

/* Zero for the world. */
static CaromPose get_start_pose(const LinkTool *self)
{
    const CaromFrameBody *body =
        carom_frame_find_body(carom_editor_get_frame(self->tool.context->editor), self->start.body);
    return body ? carom_motion_get_pose(&body->motion) : (CaromPose){{0, 0}, 0};
}

static void link_hover(CaromTool *tool, const CaromPointer *pointer)
{
    LinkTool *self = (LinkTool *)tool;
    self->end = carom_anchor_find(tool->context, (CaromSnapRequest){.position = pointer->position},
                                  CAROM_NO_KEY);
    carom_tool_highlight(tool->context, self->end.body);
}

static bool link_press(CaromTool *tool, const CaromPointer *pointer)
{
    LinkTool *self = (LinkTool *)tool;
    link_hover(tool, pointer);
    self->start = self->end;
    self->start_pose = get_start_pose(self);
    return true;
}

static void link_drag(CaromTool *tool, const CaromPointer *pointer)
{
    LinkTool *self = (LinkTool *)tool;
    CaromVec *start = &self->start.snap.position;
    CaromPose pose = get_start_pose(self);
    *start = carom_pose_carry(self->start_pose, pose, *start);
    self->start_pose = pose;
    self->end = carom_anchor_find(tool->context,
                                  (CaromSnapRequest){.position = pointer->position, .from = start},
                                  self->start.body);
    carom_tool_highlight(tool->context, self->end.body);
}

static void link_tick(CaromTool *tool)
{
    link_drag(tool, &tool->context->pointer);
}

static GArray *make_chain(const LinkTool *self)
{
    return carom_chain_make(self->tool.context, &self->start, &self->end,
                            self->settings.link_count);
}

static void add_chain(const LinkTool *self)
{
    CaromEditor *editor = self->tool.context->editor;
    g_autoptr(GArray) drafts = make_chain(self);
    if (drafts->len > 0)
        carom_editor_add(editor, (CaromObject *)drafts->data, drafts->len, _("Add Chain"));
    else
        carom_editor_say(editor, _("That is too short. Drag further, or use fewer links"));
}

static void add_joint(const LinkTool *self)
{
    static const CaromKindClass *const kinds[] = {&carom_rod_kind, &carom_rope_kind,
                                                  &carom_spring_kind};
    static const char *const labels[] = {N_("Add Rod"), N_("Add Rope"), N_("Add Spring")};
    CaromEditor *editor = self->tool.context->editor;
    CaromObject joint = carom_object_draft(kinds[self->settings.kind]);
    carom_anchor_attach(&self->start, &joint, 0);
    carom_anchor_attach(&self->end, &joint, 1);
    carom_anchor_order_ends(&joint);
    if (joint.links[0] == CAROM_NO_KEY) {
        carom_editor_say(editor, _("Start or end on a body: a circle, box or moving polygon"));
        return;
    }
    if (self->settings.kind == LINK_SPRING) {
        joint.joint.stiffness = carom_editor_suggest_stiffness(editor, &joint);
        joint.joint.damping = carom_editor_suggest_damping(editor, &joint);
    }
    carom_editor_add(editor, &joint, 1, _(labels[self->settings.kind]));
}

static void link_release(CaromTool *tool, const CaromPointer *pointer)
{
    const LinkTool *self = (LinkTool *)tool;
    if (!tool->context->dragged ||
        vec_distance(self->start.snap.position, self->end.snap.position) < pointer->pixel)
        carom_editor_say(tool->context->editor,
                         _("Hold the button and drag from one end to the other"));
    else if (self->settings.kind == LINK_CHAIN)
        add_chain(self);
    else
        add_joint(self);
}

static const char *link_get_hint(CaromTool *tool)
{
    if (tool->context->dragged)
        return _("Release on a body, or in the open to tie it to the world · Esc cancels");
    return _("Drag from a body to another or to the world · The pane has rod, rope, spring, chain");
}

static void draw_chain(const LinkTool *self, const CaromOverlay *overlay)
{
    g_autoptr(GArray) drafts = make_chain(self);
    for (size_t i = 0; i < drafts->len; i++)
        if (carom_object_is_body(&g_array_index(drafts, CaromObject, i)))
            carom_paint_trace(overlay->cr, overlay->viewport,
                              &g_array_index(drafts, CaromObject, i));
    carom_overlay_tint(overlay, overlay->palette->accent, 1);
    if (drafts->len > 0)
        return;
    carom_overlay_trace_line(overlay, self->start.snap.position, self->end.snap.position);
    carom_overlay_dash(overlay, overlay->palette->warning, 1);
}

static void draw_joint(const LinkTool *self, const CaromOverlay *overlay)
{
    CaromVec from = self->start.snap.position, to = self->end.snap.position;
    CaromLinkPath path;
    if (self->settings.kind == LINK_SPRING)
        carom_link_path_set_spring(&path, from, to, PREVIEW_COIL_PIXELS / overlay->viewport->zoom);
    else
        carom_link_path_set_straight(&path, from, to);
    carom_paint_trace_points(overlay->cr, overlay->viewport, path.points, path.count, false);
    carom_overlay_stroke(overlay, overlay->palette->accent, 1, 2);
}

static void link_draw(CaromTool *tool, const CaromOverlay *overlay)
{
    const LinkTool *self = (LinkTool *)tool;
    const CaromToolContext *context = tool->context;
    if (context->dragged) {
        if (self->settings.kind == LINK_CHAIN)
            draw_chain(self, overlay);
        else
            draw_joint(self, overlay);
        carom_anchor_draw(&(CaromAnchor){.snap.position = self->start.snap.position}, overlay);
        carom_overlay_label_vector(overlay, context->pointer.position,
                                   vec_sub(self->end.snap.position, self->start.snap.position),
                                   "m");
    }
    if (context->hovering || context->pressed)
        carom_anchor_draw(&self->end, overlay);
}

const CaromToolClass carom_link_tool = {
    .info = {.id = "link",
             .label = N_("Link"),
             .accessible_name = N_("Link tool"),
             .accel = "i",
             .group = CAROM_TOOLS_JOINTS},
    .size = sizeof(LinkTool),
    .cursor = "crosshair",
    .needs_drag = true,
    .form_title = N_("Link tool"),
    .form = &(const CaromPropertyTable){link_rows, G_N_ELEMENTS(link_rows)},
    .form_offset = offsetof(LinkTool, settings),
    .form_changed = link_form_changed,
    .hover = link_hover,
    .press = link_press,
    .drag = link_drag,
    .tick = link_tick,
    .release = link_release,
    .get_hint = link_get_hint,
    .draw = link_draw,
};
