/* The Aim tool: points the nearest launcher at the pointer, and fires it. */
#include "editor/aiming.h"
#include "tool.h"

#include <glib/gi18n.h>

/* Of an arrow key's step: with Shift, and with Alt. */
#define COARSE_STEP 5.0
#define FINE_STEP 0.1

typedef struct {
    CaromTool tool;
    CaromVec last_position;
    bool follows_pointer; /* Until an arrow key takes over. */
} AimTool;

static const CaromFrameEmitter *find_launcher(const CaromTool *tool)
{
    const CaromToolContext *context = tool->context;
    return carom_launcher_find(carom_editor_get_frame(context->editor),
                               context->hovering
                                   ? context->pointer.position
                                   : carom_editor_get_viewport(context->editor)->centre);
}

static void drop_empty_launcher(CaromEditor *editor)
{
    const CaromChange *aim = carom_editor_get_aim(editor);
    const CaromFrameEmitter *aimed =
        aim ? carom_frame_find_emitter(carom_editor_get_frame(editor), aim->key) : NULL;
    if (!aimed || !carom_launcher_is_loaded(aimed))
        carom_editor_set_aim(editor, NULL);
}

static void aim_hover(CaromTool *tool, const CaromPointer *pointer)
{
    AimTool *self = (AimTool *)tool;
    self->follows_pointer |= !vec_equal(pointer->position, self->last_position);
    self->last_position = pointer->position;
    const CaromFrameEmitter *launcher = find_launcher(tool);
    if (launcher && self->follows_pointer) {
        CaromChange aim = carom_aim_at(launcher, pointer->position);
        carom_editor_set_aim(tool->context->editor, &aim);
    } else {
        drop_empty_launcher(tool->context->editor);
    }
}

static bool aim_press(CaromTool *tool, const CaromPointer *pointer)
{
    ((AimTool *)tool)->follows_pointer = true;
    aim_hover(tool, pointer);
    return find_launcher(tool) != NULL;
}

static void aim_release(CaromTool *tool, const CaromPointer *pointer)
{
    carom_editor_fire(tool->context->editor);
}

/* An arrow turns the aim towards its own direction. */
static bool aim_key(CaromTool *tool, CaromInputKey key, CaromModifiers modifiers)
{
    CaromEditor *editor = tool->context->editor;
    CaromVec direction = carom_input_get_direction(key);
    const CaromFrameEmitter *launcher = find_launcher(tool);
    if (!launcher || (key != CAROM_INPUT_ENTER && vec_equal(direction, vec(0, 0))))
        return false;
    drop_empty_launcher(editor);
    CaromChange aim =
        carom_editor_get_aim(editor) ? *carom_editor_get_aim(editor) : carom_aim_current(launcher);
    double side = vec_cross(aim.aim, direction);
    double step = CAROM_AIM_STEP * (modifiers.shift ? COARSE_STEP : modifiers.alt ? FINE_STEP : 1);
    if (side != 0)
        aim = carom_aim_turn(&aim, copysign(step, side));
    ((AimTool *)tool)->follows_pointer = false;
    carom_editor_set_aim(editor, &aim);
    if (key == CAROM_INPUT_ENTER)
        carom_editor_fire(editor);
    return true;
}

static bool aim_cancel(CaromTool *tool)
{
    ((AimTool *)tool)->follows_pointer = false;
    carom_editor_set_aim(tool->context->editor, NULL);
    return false;
}

static const char *aim_get_hint(CaromTool *tool)
{
    if (find_launcher(tool))
        return _("Point and click to fire · Or turn with the arrow keys, and fire with Enter");
    const CaromFrame *frame = carom_editor_get_frame(tool->context->editor);
    for (size_t i = 0; i < frame->emitter_count; i++)
        if (frame->emitters[i].object->waits)
            return _("No balls are left · R starts again");
    return _("Nothing to aim · Draw an Emitter (E) with “Player fires” ticked");
}

const CaromToolClass carom_aim_tool = {
    .info = {.id = "aim",
             .label = N_("Aim"),
             .accessible_name = N_("Aim tool"),
             .accel = "z",
             .group = CAROM_TOOLS_PLAY,
             .works_in_3d = true},
    .size = sizeof(AimTool),
    .cursor = "crosshair",
    .takes_arrows = true,
    .hover = aim_hover,
    .key = aim_key,
    .press = aim_press,
    .drag = aim_hover,
    .release = aim_release,
    .cancel = aim_cancel,
    .get_hint = aim_get_hint,
};
