/* The Blast tool: pushes bodies away from a click. */
#include "blast.h"

#include "editor/decimal.h"
#include "pick.h"

#include <glib/gi18n.h>

#define SHOCK_SECONDS 0.45
#define SHOCK_REACHES 3.0
#define SHOCK_COLOR 0xffb347
#define ON_BODY_PIXELS 2.0

typedef struct {
    double strength, reach, randomness;
    int seed;
} BlastSettings;

typedef struct {
    CaromTool tool;
    BlastSettings settings;
    uint32_t fired; /* In this run, so that two blasts in one place differ. */
    CaromBlast shock;
    double shock_start, shock_seconds; /* On the run's clock. */
} BlastTool;

static const CaromProperty blast_rows[] = {
    {.key = "strength",
     .label = N_("strength"),
     .help = N_("The speed that a body at the centre gains."),
     .unit = "m/s",
     .offset = offsetof(BlastSettings, strength),
     .fallback = 5,
     .max = CAROM_MAX_MAGNITUDE / 10,
     .slider_max = 5,
     .scale = CAROM_SCALE_SPEED},
    {.key = "reach",
     .label = N_("reach"),
     .help =
         N_("The distance at which the push is halved. Beyond it, the push falls with the square "
            "of distance."),
     .unit = "m",
     .offset = offsetof(BlastSettings, reach),
     .fallback = 1,
     .above_min = true,
     .max = CAROM_MAX_MAGNITUDE,
     .slider_min = 0.01,
     .slider_max = 0.5,
     .scale = CAROM_SCALE_LENGTH},
    {.key = "randomness",
     .label = N_("randomness"),
     .help = N_("How much each body's push varies."),
     .offset = offsetof(BlastSettings, randomness),
     .fallback = 0.2,
     .max = 1,
     .slider_max = 1},
    {.key = "seed",
     .label = N_("seed"),
     .help = N_("The same seed gives the same blasts after a reset."),
     .type = CAROM_PROPERTY_INTEGER,
     .offset = offsetof(BlastSettings, seed),
     .fallback = 1,
     .max = G_MAXINT},
};

static void blast_adapt_to_scene(CaromTool *tool)
{
    BlastSettings *settings = &((BlastTool *)tool)->settings;
    CaromEditor *editor = tool->context->editor;
    double reach = carom_editor_get_scale(editor, CAROM_SCALE_LENGTH) / 10;
    double strength = 2 * carom_editor_get_scale(editor, CAROM_SCALE_SPEED);
    settings->strength = fmin(carom_decimal_round(strength, strength / 10), blast_rows[0].max);
    settings->reach = carom_decimal_round(reach, reach / 10);
}

void carom_blast_tool_fire(CaromTool *tool, CaromVec centre)
{
    BlastTool *self = (BlastTool *)tool;
    const BlastSettings *settings = &self->settings;
    self->shock = (CaromBlast){centre, settings->strength, settings->reach, settings->randomness,
                               (uint32_t)settings->seed + (self->fired++ << 16)};
    self->shock_start = carom_editor_get_frame(tool->context->editor)->time;
    self->shock_seconds = SHOCK_SECONDS * carom_playback_get_speed(tool->context->playback);
    CaromChange change = {.kind = CAROM_CHANGE_BLAST, .blast = self->shock};
    carom_editor_gesture(tool->context->editor, &change, 1, _("Blast"));
}

void carom_blast_tool_rewind(CaromTool *tool)
{
    BlastTool *self = (BlastTool *)tool;
    self->fired = 0;
    self->shock_seconds = 0;
}

void carom_blast_tool_draw_shockwave(CaromTool *tool, const CaromOverlay *overlay)
{
    const BlastTool *self = (BlastTool *)tool;
    double age = carom_editor_get_frame(tool->context->editor)->time - self->shock_start;
    if (age < 0 || age >= self->shock_seconds)
        return;
    double left = 1 - age / self->shock_seconds;
    double radius = self->shock.reach * SHOCK_REACHES * (1.03 - left * left * left);
    carom_overlay_trace_circle(overlay, self->shock.centre, radius);
    carom_paint_color(overlay->cr, SHOCK_COLOR, 0.3 * left * left * left);
    cairo_fill_preserve(overlay->cr);
    carom_overlay_stroke(overlay, SHOCK_COLOR, left, 1 + 5 * left);
    carom_overlay_trace_circle(overlay, self->shock.centre, 0.7 * radius);
    carom_overlay_stroke(overlay, SHOCK_COLOR, 0.5 * left, 1 + left);
}

static void blast_hover(CaromTool *tool, const CaromPointer *pointer)
{
    carom_tool_highlight(tool->context, carom_pick_body(tool->context, pointer, ON_BODY_PIXELS));
}

static bool blast_press(CaromTool *tool, const CaromPointer *pointer)
{
    const CaromFrameBody *body =
        carom_frame_find_body(carom_editor_get_frame(tool->context->editor),
                              carom_pick_body(tool->context, pointer, ON_BODY_PIXELS));
    carom_blast_tool_fire(tool, body ? body->motion.position : pointer->position);
    return true;
}

static const char *blast_get_hint(CaromTool *tool)
{
    return _("Click to push every body away · A ball that you hit flies off at random");
}

static void blast_draw(CaromTool *tool, const CaromOverlay *overlay)
{
    if (!tool->context->hovering)
        return;
    carom_overlay_trace_circle(overlay, tool->context->pointer.position,
                               ((BlastTool *)tool)->settings.reach);
    carom_overlay_dash(overlay, SHOCK_COLOR, 0.7);
}

const CaromToolClass carom_blast_tool = {
    .info = {.id = "blast",
             .label = N_("Blast"),
             .accessible_name = N_("Blast tool"),
             .accel = "x",
             .group = CAROM_TOOLS_PLAY,
             .works_in_3d = true},
    .size = sizeof(BlastTool),
    .cursor = "crosshair",
    .form_title = N_("Blast tool"),
    .form = &(const CaromPropertyTable){blast_rows, G_N_ELEMENTS(blast_rows)},
    .form_offset = offsetof(BlastTool, settings),
    .adapt_to_scene = blast_adapt_to_scene,
    .hover = blast_hover,
    .press = blast_press,
    .get_hint = blast_get_hint,
    .draw = blast_draw,
};
