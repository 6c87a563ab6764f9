/* Grab: drag and throw a body, spawn one, and change bounciness with the wheel. */
#include "editor/decimal.h"
#include "pick.h"
#include "scene/kinds/kinds.h"

#include <glib/gi18n.h>

#define PICK_PIXELS 12.0
/* A throw has the pointer's mean velocity over this long. */
#define THROW_SECONDS 0.08
/* A pause this long before the release is a drop; one of half that loses nothing. */
#define DROP_SECONDS 0.15
#define BOUNCE_STEP 0.05
#define READOUT_PIXELS 40.0

typedef enum { SPAWN_CIRCLE, SPAWN_BOX } SpawnShape;

typedef struct {
    SpawnShape shape;
    double size;
} GrabSettings;

typedef struct {
    CaromVec position;
    double time;
} Sample;

typedef struct {
    CaromTool tool;
    GrabSettings settings;
    CaromKey held;
    double grab_time; /* On the run's clock. */
    CaromVec arm;     /* From the body's centre to the held point, before the body is turned. */
    bool swings;      /* The body turns about that point; a free circle does not. */
    GArray *samples;  /* The recent ones, and one from before. */

    double wheel; /* Turned, but not yet a whole step. */
    CaromUndoGroup wheel_edits;
    bool shows_readout;
    CaromVec readout_position;
} GrabTool;

static const CaromProperty grab_rows[] = {
    {.key = "spawn",
     .label = N_("spawn"),
     .help = N_("What a right-click adds to the run."),
     .type = CAROM_PROPERTY_CHOICE,
     .offset = offsetof(GrabSettings, shape),
     .max = SPAWN_BOX,
     .choices = (const char *const[]){N_("circle"), N_("box"), NULL}},
    {.key = "spawn-size",
     .label = N_("spawn size"),
     .help = N_("The diameter or side of a spawned body."),
     .unit = "m",
     .offset = offsetof(GrabSettings, size),
     .fallback = 0.4,
     .above_min = true,
     .max = CAROM_MAX_MAGNITUDE,
     .slider_min = 0.005,
     .slider_max = 0.2,
     .scale = CAROM_SCALE_LENGTH},
};

static void grab_adapt_to_scene(CaromTool *tool)
{
    ((GrabTool *)tool)->settings.size = 2 * carom_tool_suggest_radius(tool->context, false);
}

static const CaromFrameBody *find_held(const GrabTool *self)
{
    return carom_frame_find_body(carom_editor_get_frame(self->tool.context->editor), self->held);
}

static void grab_hover(CaromTool *tool, const CaromPointer *pointer)
{
    GrabTool *self = (GrabTool *)tool;
    if (vec_distance(pointer->position, self->readout_position) > READOUT_PIXELS * pointer->pixel)
        self->shows_readout = false;
    carom_tool_highlight(tool->context, carom_pick_body(tool->context, pointer, PICK_PIXELS));
}

static void spawn(const GrabTool *self, CaromVec position)
{
    bool is_box = self->settings.shape == SPAWN_BOX;
    CaromObject draft = carom_object_draft(is_box ? &carom_box_kind : &carom_circle_kind);
    draft.motion.position = position;
    draft.rotates = is_box;
    if (is_box)
        draft.width = draft.height = self->settings.size;
    else
        draft.radius = self->settings.size / 2;
    carom_editor_spawn(self->tool.context->editor, &draft);
}

static void pull(GrabTool *self, const CaromPointer *pointer, CaromChangeKind kind)
{
    Sample sample = {pointer->position, pointer->time};
    g_array_append_val(self->samples, sample);
    while (self->samples->len > 2 &&
           g_array_index(self->samples, Sample, 1).time <= pointer->time - THROW_SECONDS)
        g_array_remove_index(self->samples, 0);

    CaromChange change = {.kind = kind, .key = self->held, .target = pointer->position};
    carom_editor_gesture(self->tool.context->editor, &change, 1, _("Grab"));
}

static CaromVec get_arm(const GrabTool *self, const CaromFrameBody *body)
{
    return self->swings ? carom_vec_rotate(self->arm, body->motion.angle) : self->arm;
}

static bool grab_press(CaromTool *tool, const CaromPointer *pointer)
{
    GrabTool *self = (GrabTool *)tool;
    self->shows_readout = false;
    if (pointer->button == CAROM_BUTTON_SECONDARY) {
        spawn(self, pointer->position);
        return true;
    }
    self->held = carom_pick_body(tool->context, pointer, PICK_PIXELS);
    const CaromFrameBody *body = find_held(self);
    if (!body)
        return false;
    self->swings = carom_frame_body_swings(carom_editor_get_frame(tool->context->editor), body);
    self->arm = carom_vec_rotate(vec_sub(pointer->position, body->motion.position),
                                 self->swings ? -body->motion.angle : 0);
    g_array_set_size(self->samples, 0);
    carom_tool_highlight(tool->context, self->held);
    pull(self, pointer, CAROM_CHANGE_GRAB_AT);
    const CaromRun *run = carom_playback_get_run(tool->context->playback);
    self->grab_time = carom_run_get_edit(run, carom_run_get_edit_count(run) - 1)->time;
    return true;
}

/* A sensor that removes or respawns the body ends the grab. Pulling on would drag it straight back
 * into that sensor. */
static void grab_tick(CaromTool *tool)
{
    GrabTool *self = (GrabTool *)tool;
    const CaromFrameBody *body = find_held(self);
    if (carom_editor_get_frame(tool->context->editor)->time > self->grab_time &&
        !(body && body->grabbed))
        self->held = CAROM_NO_KEY;
}

static void grab_drag(CaromTool *tool, const CaromPointer *pointer)
{
    GrabTool *self = (GrabTool *)tool;
    if (self->held != CAROM_NO_KEY &&
        !vec_equal(pointer->position,
                   g_array_index(self->samples, Sample, self->samples->len - 1).position))
        pull(self, pointer, CAROM_CHANGE_GRAB);
}

/* The mean over the samples, fading to zero over a pause. The pause itself is left out of the mean,
 * because even in a quick throw the button is released a little late. */
static CaromVec get_pointer_velocity(const GrabTool *self, double now)
{
    const Sample *samples = (Sample *)self->samples->data;
    Sample first = samples[0], last = samples[self->samples->len - 1];
    double pause = (now - last.time) / DROP_SECONDS;
    if (pause >= 1 || last.time <= first.time)
        return vec(0, 0);
    /* A still pointer sends no events, so a long gap between samples was mostly a pause. */
    if (self->samples->len > 2 && samples[1].time - first.time > THROW_SECONDS &&
        samples[1].time < last.time)
        first = samples[1];
    return vec_scale(vec_sub(last.position, first.position),
                     fmin(1, 2 * (1 - pause)) / (last.time - first.time));
}

static void grab_release(CaromTool *tool, const CaromPointer *pointer)
{
    GrabTool *self = (GrabTool *)tool;
    if (self->held == CAROM_NO_KEY)
        return;
    CaromChange changes[] = {{.kind = CAROM_CHANGE_RELEASE, .key = self->held},
                             {.kind = CAROM_CHANGE_MOTION, .key = self->held}};
    const CaromFrameBody *body = find_held(self);
    CaromVec velocity = get_pointer_velocity(self, pointer->time);
    if (body) {
        /* On screen, the held point leaves as fast as the pointer moved, at any speed of play. */
        CaromVec of_point =
            vec_scale(velocity, 1 / carom_playback_get_speed(tool->context->playback));
        double spin = self->swings ? body->motion.spin : 0;
        changes[1].motion = body->motion;
        changes[1].motion.velocity = carom_tool_limit_velocity(
            vec_add_scaled(of_point, vec_perp(get_arm(self, body)), -spin));
    }
    self->held = CAROM_NO_KEY;
    carom_editor_gesture(tool->context->editor, changes, body ? 2 : 1,
                         vec_length(velocity) > 0 ? _("Throw") : _("Drop"));
}

static bool grab_cancel(CaromTool *tool)
{
    GrabTool *self = (GrabTool *)tool;
    CaromChange change = {.kind = CAROM_CHANGE_RELEASE, .key = self->held};
    /* Bypasses carom_editor_gesture, which would start play again. */
    if (self->held != CAROM_NO_KEY && carom_editor_is_live(tool->context->editor))
        carom_playback_apply(tool->context->playback, &change, 1, CAROM_ORIGIN_GESTURE, _("Drop"));
    self->held = CAROM_NO_KEY;
    self->shows_readout = false;
    return false;
}

static double step_bounce(double restitution, double steps)
{
    double stepped = carom_decimal_round_to_step(restitution + steps * BOUNCE_STEP, BOUNCE_STEP);
    return CLAMP(stepped, 0, CAROM_MAX_RESTITUTION);
}

static bool grab_scroll(CaromTool *tool, const CaromPointer *pointer, double steps_up)
{
    GrabTool *self = (GrabTool *)tool;
    CaromToolContext *context = tool->context;
    if (pointer->modifiers.control)
        return false;
    self->shows_readout = true;
    self->readout_position = pointer->position;
    double steps = trunc(self->wheel + steps_up);
    self->wheel += steps_up - steps;
    if (steps == 0)
        return true;

    CaromSettings settings = *carom_editor_get_settings(context->editor);
    settings.restitution = step_bounce(settings.restitution, steps);
    settings.wall_restitution = step_bounce(settings.wall_restitution, steps);
    carom_undo_group_begin(&self->wheel_edits, context->document, _("Bounciness"));
    carom_editor_set_settings(context->editor, &settings, _("Bounciness"));
    carom_undo_group_commit(&self->wheel_edits, context->document);
    return true;
}

static const char *grab_get_hint(CaromTool *tool)
{
    return ((GrabTool *)tool)->held != CAROM_NO_KEY
               ? _("Release while moving to throw it, or pause first to drop it")
               : _("Drag a body to throw it · Right-click spawns one · The wheel sets bounciness");
}

static const char *grab_get_cursor(CaromTool *tool)
{
    return ((GrabTool *)tool)->held != CAROM_NO_KEY ? "grabbing" : "grab";
}

static void grab_draw(CaromTool *tool, const CaromOverlay *overlay)
{
    const GrabTool *self = (GrabTool *)tool;
    CaromVec pointer = tool->context->pointer.position;
    const CaromFrameBody *body = find_held(self);
    if (body) {
        carom_overlay_trace_line(overlay, vec_add(body->motion.position, get_arm(self, body)),
                                 pointer);
        carom_overlay_stroke(overlay, overlay->palette->accent, 0.8, 2);
    }
    if (self->shows_readout && tool->context->hovering) {
        const CaromSettings *settings = carom_editor_get_settings(tool->context->editor);
        char ball[G_ASCII_DTOSTR_BUF_SIZE], wall[G_ASCII_DTOSTR_BUF_SIZE];
        carom_overlay_label(overlay, pointer, _("bounciness %s · walls %s"),
                            g_ascii_formatd(ball, sizeof ball, "%.2f", settings->restitution),
                            g_ascii_formatd(wall, sizeof wall, "%.2f", settings->wall_restitution));
    }
}

static void grab_init(CaromTool *tool)
{
    ((GrabTool *)tool)->samples = g_array_new(FALSE, FALSE, sizeof(Sample));
}

static void grab_finalize(CaromTool *tool)
{
    g_array_unref(((GrabTool *)tool)->samples);
}

const CaromToolClass carom_grab_tool = {
    .info = {.id = "grab",
             .label = N_("Grab"),
             .accessible_name = N_("Grab tool"),
             .accel = "h",
             .group = CAROM_TOOLS_PLAY,
             .works_in_3d = true},
    .size = sizeof(GrabTool),
    .takes_secondary = true,
    .needs_drag = true,
    .form_title = N_("Grab tool"),
    .form = &(const CaromPropertyTable){grab_rows, G_N_ELEMENTS(grab_rows)},
    .form_offset = offsetof(GrabTool, settings),
    .init = grab_init,
    .finalize = grab_finalize,
    .adapt_to_scene = grab_adapt_to_scene,
    .hover = grab_hover,
    .scroll = grab_scroll,
    .press = grab_press,
    .drag = grab_drag,
    .tick = grab_tick,
    .release = grab_release,
    .cancel = grab_cancel,
    .get_hint = grab_get_hint,
    .get_cursor = grab_get_cursor,
    .draw = grab_draw,
};
