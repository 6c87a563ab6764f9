/* The Emitter tool: a press places one, and a drag from there gives its bodies their velocity. */
#include "carom-internal.h"
#include "handles.h"
#include "scene/kinds/kinds.h"
#include "snap.h"

#include <glib/gi18n.h>

typedef struct {
    double radius, rate;
    bool waits;
} EmitterSettings;

typedef struct {
    CaromTool tool;
    EmitterSettings settings;
    CaromSnap place, tip;
    CaromVec velocity, last_velocity;
} EmitterTool;

static const CaromProperty emitter_rows[] = {
    {.key = "ball-radius",
     .label = N_("radius"),
     .help = N_("The radius of the bodies that the next emitter releases."),
     .unit = "m",
     .offset = offsetof(EmitterSettings, radius),
     .fallback = 0.1,
     .min = CAROM_MIN_SIZE,
     .max = CAROM_MAX_MAGNITUDE,
     .slider_min = 0.002,
     .slider_max = 0.2,
     .scale = CAROM_SCALE_LENGTH},
    {.key = "rate",
     .label = N_("rate"),
     .help = N_("How many bodies the next emitter releases in a second."),
     .unit = "1/s",
     .offset = offsetof(EmitterSettings, rate),
     .fallback = 2,
     .min = CAROM_MIN_SIZE,
     .max = CAROM_MAX_MAGNITUDE,
     .slider_min = 0.1,
     .slider_max = 20},
    {.key = "waits",
     .label = N_("player fires"),
     .help = N_("The next emitter is a launcher, which waits for the player to aim and fire it."),
     .type = CAROM_PROPERTY_BOOL,
     .offset = offsetof(EmitterSettings, waits),
     .max = 1},
};

static void emitter_adapt_to_scene(CaromTool *tool)
{
    EmitterTool *self = (EmitterTool *)tool;
    self->settings.radius = carom_tool_suggest_radius(tool->context, false);
    self->last_velocity = vec(0, -carom_editor_get_scale(tool->context->editor, CAROM_SCALE_SPEED));
}

static void emitter_hover(CaromTool *tool, const CaromPointer *pointer)
{
    EmitterTool *self = (EmitterTool *)tool;
    self->place =
        carom_snap_find(tool->context, &(CaromSnapRequest){.position = pointer->position});
    self->velocity = self->last_velocity;
}

static bool emitter_press(CaromTool *tool, const CaromPointer *pointer)
{
    emitter_hover(tool, pointer);
    /* A double-click would hide one emitter under another. */
    return pointer->clicks <= 1;
}

static void emitter_drag(CaromTool *tool, const CaromPointer *pointer)
{
    EmitterTool *self = (EmitterTool *)tool;
    if (tool->context->dragged)
        self->velocity =
            carom_handles_find_velocity(tool->context, self->place.position, &self->tip);
}

static void emitter_release(CaromTool *tool, const CaromPointer *pointer)
{
    EmitterTool *self = (EmitterTool *)tool;
    CaromObject draft = carom_object_draft(&carom_emitter_kind);
    draft.motion.position = self->place.position;
    draft.motion.velocity = self->velocity;
    draft.radius = self->settings.radius;
    draft.rate = self->settings.rate;
    draft.waits = self->settings.waits;
    if (carom_editor_add(tool->context->editor, &draft, 1, _("Draw Emitter")))
        self->last_velocity = self->velocity;
}

static const char *emitter_get_hint(CaromTool *tool)
{
    if (tool->context->dragged)
        return _("Release to set the velocity · Ctrl: no snapping · Esc cancels");
    return ((EmitterTool *)tool)->settings.waits
               ? _("Press to place a launcher, and drag for its speed · Aim (Z) fires it")
               : _("Press to place an emitter, and drag the way that its bodies leave");
}

static void emitter_draw(CaromTool *tool, const CaromOverlay *overlay)
{
    const EmitterTool *self = (EmitterTool *)tool;
    const CaromToolContext *context = tool->context;
    if (!context->hovering && !context->pressed)
        return;
    double alpha = context->pressed ? 1 : 0.55;
    CaromVec centre = self->place.position;
    carom_overlay_trace_circle(overlay, centre, self->settings.radius);
    carom_overlay_tint(overlay, overlay->palette->accent, alpha);
    carom_overlay_trace_line(
        overlay, centre,
        vec_add_scaled(centre, self->velocity, carom_handles_get_arrow_seconds(context)));
    carom_overlay_stroke(overlay, overlay->palette->accent, alpha, 1.5);
    carom_snap_draw(context->dragged ? &self->tip : &self->place, overlay);
    if (context->dragged)
        carom_overlay_label_vector(overlay, context->pointer.position, self->velocity, "m/s");
}

const CaromToolClass carom_emitter_tool = {
    .info = {.id = "emitter",
             .label = N_("Emitter"),
             .accessible_name = N_("Emitter tool"),
             .accel = "e",
             .group = CAROM_TOOLS_BODIES},
    .size = sizeof(EmitterTool),
    .cursor = "crosshair",
    .form_title = N_("Emitter tool"),
    .form = &(const CaromPropertyTable){emitter_rows, G_N_ELEMENTS(emitter_rows)},
    .form_offset = offsetof(EmitterTool, settings),
    .adapt_to_scene = emitter_adapt_to_scene,
    .hover = emitter_hover,
    .press = emitter_press,
    .drag = emitter_drag,
    .release = emitter_release,
    .get_hint = emitter_get_hint,
    .draw = emitter_draw,
};
