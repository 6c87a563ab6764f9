/* The Cue tool: aims and shoots a ball. */
#include "blast.h"
#include "draw/cairo-canvas.h"
#include "draw/cue-stick.h"
#include "editor/decimal.h"
#include "pick.h"

#include <glib/gi18n.h>

#define PICK_PIXELS 8.0
/* A rolling ball is harder to click. */
#define ROLLING_PICK_PIXELS 24.0
#define SIGHT_GAP_PIXELS 6.0

typedef struct {
    double top_speed;
} CueSettings;

typedef struct {
    CaromTool tool;
    CueSettings settings;
    CaromKey ball;   /* Being aimed. */
    CaromKey locked; /* The ball that the aim is locked on. */
    CaromKey struck; /* By the last shot. */
    CaromKey hovered;
    CaromVec held_heading; /* While Shift holds the direction; otherwise zero. */
    bool click_blasts;     /* The press hit the struck ball while it was still rolling. */
    bool has_trial;
} CueTool;

static const CaromProperty cue_rows[] = {
    {.key = "top-speed",
     .label = N_("top speed"),
     .help = N_("The speed of a shot at full pull."),
     .unit = "m/s",
     .offset = offsetof(CueSettings, top_speed),
     .fallback = 8,
     .above_min = true,
     .max = CAROM_MAX_MAGNITUDE / 10,
     .slider_min = 0.1,
     .slider_max = 8,
     .scale = CAROM_SCALE_SPEED},
};

static void cue_adapt_to_scene(CaromTool *tool)
{
    double speed =
        CAROM_CUE_TOP_SPEED * carom_editor_get_scale(tool->context->editor, CAROM_SCALE_SPEED);
    CueTool *self = (CueTool *)tool;
    self->struck = CAROM_NO_KEY;
    self->settings.top_speed = fmin(carom_decimal_round(speed, speed / 10), cue_rows[0].max);
}

static const CaromFrameBody *find_body(const CueTool *self, CaromKey key)
{
    return carom_frame_find_body(carom_editor_get_frame(self->tool.context->editor), key);
}

/* False if the ball has gone. The power is 0 until the pointer has left the ball. */
static bool get_aim(const CueTool *self, CaromAim *aim)
{
    const CaromToolContext *context = self->tool.context;
    const CaromFrameBody *ball = find_body(self, self->ball);
    if (!ball)
        return false;
    *aim = (CaromAim){.centre = ball->motion.position,
                      .radius = carom_cue_get_radius(ball),
                      .pixel = context->pointer.pixel};

    CaromVec heading = vec_sub(aim->centre, context->pointer.position);
    double power = carom_cue_get_power(aim, vec_length(heading), CAROM_CUE_FULL_PULL_PIXELS);
    const CaromFrameBody *target =
        self->locked != self->ball ? find_body(self, self->locked) : NULL;
    if (target)
        heading = vec_sub(target->motion.position, aim->centre);
    else if (vec_length(self->held_heading) > 0)
        heading = self->held_heading;
    if (vec_length(heading) > 0 && context->dragged) {
        aim->direction = vec_scale(heading, 1 / vec_length(heading));
        aim->power = power;
    }
    aim->speed = aim->power * self->settings.top_speed;
    return true;
}

static bool get_shot(const CueTool *self, CaromChange *shot)
{
    CaromAim aim;
    if (!get_aim(self, &aim) || aim.power == 0)
        return false;
    *shot = carom_cue_get_shot(&aim, find_body(self, self->ball));
    return true;
}

static void predict(CueTool *self)
{
    CaromChange shot;
    bool has_shot = get_shot(self, &shot);
    if (has_shot || self->has_trial)
        carom_editor_predict_change(self->tool.context->editor, has_shot ? &shot : NULL);
    self->has_trial = has_shot;
}

static bool is_on_rolling_ball(const CueTool *self, const CaromPointer *pointer)
{
    const CaromFrameBody *ball = find_body(self, self->struck);
    return ball && !ball->asleep && vec_length(ball->motion.velocity) > 0 &&
           vec_distance(ball->motion.position, pointer->position) <=
               carom_cue_get_radius(ball) + ROLLING_PICK_PIXELS * pointer->pixel;
}

static void cue_hover(CaromTool *tool, const CaromPointer *pointer)
{
    CueTool *self = (CueTool *)tool;
    self->hovered = carom_pick_body(tool->context, pointer, PICK_PIXELS);
    if (self->hovered == CAROM_NO_KEY && is_on_rolling_ball(self, pointer))
        self->hovered = self->struck;
    carom_tool_highlight(tool->context, self->hovered);
}

static bool cue_press(CaromTool *tool, const CaromPointer *pointer)
{
    CueTool *self = (CueTool *)tool;
    cue_hover(tool, pointer);
    if (pointer->modifiers.shift) {
        self->locked = self->hovered != self->locked ? self->hovered : CAROM_NO_KEY;
        return self->hovered != CAROM_NO_KEY;
    }
    self->ball = self->hovered;
    self->held_heading = vec(0, 0);
    self->click_blasts = self->ball == self->struck && is_on_rolling_ball(self, pointer);
    return self->ball != CAROM_NO_KEY;
}

static void cue_tick(CaromTool *tool)
{
    predict((CueTool *)tool);
}

/* A soft shot is a short pull, which aims coarsely. So aim from afar, hold Shift, and come in. */
static void cue_drag(CaromTool *tool, const CaromPointer *pointer)
{
    CueTool *self = (CueTool *)tool;
    CaromAim aim;
    if (!pointer->modifiers.shift)
        self->held_heading = vec(0, 0);
    else if (get_aim(self, &aim))
        self->held_heading = aim.direction;
    predict(self);
}

static bool cue_cancel(CaromTool *tool)
{
    CueTool *self = (CueTool *)tool;
    bool was_locked = find_body(self, self->locked) != NULL;
    self->ball = self->locked = CAROM_NO_KEY;
    predict(self);
    return was_locked;
}

static void cue_release(CaromTool *tool, const CaromPointer *pointer)
{
    CueTool *self = (CueTool *)tool;
    const CaromFrameBody *ball = find_body(self, self->ball);
    CaromChange shot;
    if (get_shot(self, &shot)) {
        self->struck = self->ball;
        cue_cancel(tool);
        carom_editor_gesture(tool->context->editor, &shot, 1, _("Shot"));
    } else if (ball && self->click_blasts && !tool->context->dragged) {
        carom_blast_tool_fire(tool->context->blast_tool, ball->motion.position);
    }
    self->ball = CAROM_NO_KEY;
}

static const char *cue_get_hint(CaromTool *tool)
{
    const CueTool *self = (CueTool *)tool;
    bool is_locked = find_body(self, self->locked) != NULL;
    if (self->ball != CAROM_NO_KEY)
        return is_locked
                   ? _("The aim is locked: pull to set the power, release to shoot · Esc cancels")
                   : _("Pull back, and release to shoot · Shift holds the direction · Esc cancels");
    if (is_locked)
        return _("Press on the ball to shoot and pull back · Esc unlocks the aim");
    if (tool->context->hovering && is_on_rolling_ball(self, &tool->context->pointer))
        return _("Click the rolling ball to set off a blast");
    return _("Press on a ball and pull back · Shift-click another ball to lock the aim on it");
}

static void draw_lock(const CaromOverlay *overlay, CaromVec centre, double radius, double pixel)
{
    double ring = radius + SIGHT_GAP_PIXELS * pixel;
    carom_overlay_trace_circle(overlay, centre, ring);
    CaromVec spoke = vec(1, 0);
    for (int i = 0; i < 4; i++, spoke = vec_perp(spoke))
        carom_overlay_trace_line(overlay, vec_add_scaled(centre, spoke, ring - 4 * pixel),
                                 vec_add_scaled(centre, spoke, ring + 6 * pixel));
    carom_overlay_stroke(overlay, overlay->palette->warning, 1, 1.5);
}

static CaromProjected project(CaromVec world, const void *overlay)
{
    return (CaromProjected){.pixel = carom_overlay_project(overlay, world)};
}

static void draw_aim(const CaromOverlay *overlay, const CaromAim *aim)
{
    g_auto(CaromCanvas) canvas = {.cr = overlay->cr};
    cairo_save(overlay->cr);
    carom_cue_draw(&canvas, overlay->palette, aim, project, overlay);
    cairo_restore(overlay->cr);
    if (vec_equal(aim->direction, vec(0, 0)))
        return;
    /* Behind the ball, where it hides no path. */
    double back = aim->radius + (CAROM_CUE_FULL_DRAW_PIXELS + 30) * aim->pixel;
    char speed[CAROM_QUANTITY_SIZE];
    carom_overlay_label(overlay, vec_add_scaled(aim->centre, aim->direction, -back), "%d%% · %s",
                        (int)lround(100 * aim->power),
                        carom_paint_format_quantity(aim->speed, "m/s", speed));
}

static void cue_draw(CaromTool *tool, const CaromOverlay *overlay)
{
    const CueTool *self = (CueTool *)tool;
    const CaromFrameBody *target = find_body(self, self->locked);
    if (target)
        draw_lock(overlay, target->motion.position, carom_cue_get_radius(target),
                  tool->context->pointer.pixel);
    CaromAim aim;
    if (get_aim(self, &aim))
        draw_aim(overlay, &aim);
}

const CaromToolClass carom_cue_tool = {
    .info = {.id = "cue",
             .label = N_("Cue"),
             .accessible_name = N_("Cue tool"),
             .accel = "k",
             .group = CAROM_TOOLS_PLAY,
             .works_in_3d = true},
    .size = sizeof(CueTool),
    .cursor = "crosshair",
    .needs_drag = true,
    .form_title = N_("Cue tool"),
    .form = &(const CaromPropertyTable){cue_rows, G_N_ELEMENTS(cue_rows)},
    .form_offset = offsetof(CueTool, settings),
    .adapt_to_scene = cue_adapt_to_scene,
    .hover = cue_hover,
    .press = cue_press,
    .drag = cue_drag,
    .tick = cue_tick,
    .release = cue_release,
    .cancel = cue_cancel,
    .get_hint = cue_get_hint,
    .draw = cue_draw,
};
