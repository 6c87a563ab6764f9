/* Routes pointer and key events to the active tool, and moves the keyboard crosshair. */
#include "toolbox-private.h"

#include "editor/decimal.h"
#include "pick.h"
#include "scene/number.h"

#define FAR_STEPS 5
#define CROSSHAIR_PIXELS 16.0
#define CROSSHAIR_GAP_PIXELS 5.0

static bool is_usable(const CaromToolbox *self, const CaromPointer *pointer)
{
    return isfinite(pointer->position.x) && isfinite(pointer->position.y) &&
           isfinite(pointer->pixel) && pointer->pixel > 0 &&
           (!pointer->in_perspective || self->active->class->info.works_in_3d);
}

/* A press keeps its button and click count to its end. */
static void update_pointer(CaromToolbox *self, const CaromPointer *pointer)
{
    CaromToolContext *context = &self->context;
    CaromPointer before = context->pointer;
    context->pointer = *pointer;
    context->pointer.position =
        vec(CLAMP(pointer->position.x, -CAROM_MAX_MAGNITUDE, CAROM_MAX_MAGNITUDE),
            CLAMP(pointer->position.y, -CAROM_MAX_MAGNITUDE, CAROM_MAX_MAGNITUDE));
    context->hovering = true;
    if (context->pressed) {
        context->pointer.button = before.button;
        context->pointer.clicks = before.clicks;
        context->dragged |= vec_distance(context->pointer.position, context->press_position) >
                            CAROM_DRAG_PIXELS * pointer->pixel;
    }
}

static void move(CaromToolbox *self, const CaromPointer *pointer)
{
    update_pointer(self, pointer);
    if (self->context.pressed && self->active->class->drag)
        self->active->class->drag(self->active, &self->context.pointer);
    carom_toolbox_hover(self);
}

static void release(CaromToolbox *self)
{
    CaromToolContext *context = &self->context;
    if (context->pressed && self->active->class->release)
        self->active->class->release(self->active, &context->pointer);
    context->pressed = context->dragged = self->key_pressed = false;
    carom_toolbox_hover(self);
}

/* So that the view's menu is about what was clicked. */
static void select_for_menu(CaromToolContext *context)
{
    CaromKey key = carom_pick_object(context, &context->pointer);
    if (key != CAROM_NO_KEY && !carom_document_is_selected(context->document, key))
        carom_document_select(context->document, &key, 1, CAROM_SELECT_ONLY);
}

static bool press(CaromToolbox *self, const CaromPointer *pointer)
{
    CaromToolContext *context = &self->context;
    const CaromToolClass *class = self->active->class;
    bool is_secondary = pointer->button == CAROM_BUTTON_SECONDARY;
    /* The other button cancels a drag. */
    if (context->pressed && carom_toolbox_stop(self, false) && is_secondary)
        return true;

    update_pointer(self, pointer);
    if (self->reference.picked) {
        carom_toolbox_press_reference(self);
        return true;
    }
    context->press_position = context->pointer.position;
    self->active->is_in_use = true;
    if (!is_secondary || class->takes_secondary)
        context->pressed = class->press(self->active, &context->pointer);
    if (is_secondary && !context->pressed)
        select_for_menu(context);
    return context->pressed;
}

bool carom_toolbox_press(CaromToolbox *self, const CaromPointer *pointer)
{
    if (!is_usable(self, pointer))
        return false;
    carom_toolbox_enter(self);
    self->has_crosshair = false;
    bool accepted = press(self, pointer);
    carom_toolbox_exit(self);
    return accepted;
}

void carom_toolbox_move(CaromToolbox *self, const CaromPointer *pointer)
{
    /* A view repeats the pointer when a modifier changes, which must not hide the crosshair. */
    bool is_repeat = self->has_crosshair && vec_equal(pointer->position, self->mouse_position);
    self->mouse_position = pointer->position;
    if (!is_usable(self, pointer) || is_repeat || self->key_pressed)
        return;
    carom_toolbox_enter(self);
    self->has_crosshair = false;
    move(self, pointer);
    carom_toolbox_exit(self);
}

void carom_toolbox_release(CaromToolbox *self, const CaromPointer *pointer)
{
    carom_toolbox_enter(self);
    if (self->context.pressed && !self->key_pressed) {
        if (is_usable(self, pointer))
            move(self, pointer);
        release(self);
    }
    carom_toolbox_exit(self);
}

void carom_toolbox_leave(CaromToolbox *self)
{
    carom_toolbox_enter(self);
    self->context.hovering = self->has_crosshair;
    carom_tool_highlight(&self->context, CAROM_NO_KEY);
    carom_toolbox_exit(self);
}

bool carom_toolbox_scroll(CaromToolbox *self, const CaromPointer *pointer, double steps_up)
{
    const CaromToolClass *class = self->active->class;
    if (!class->scroll || !is_usable(self, pointer) || !isfinite(steps_up))
        return false;
    carom_toolbox_enter(self);
    update_pointer(self, pointer);
    bool used = class->scroll(self->active, &self->context.pointer, steps_up);
    carom_toolbox_exit(self);
    return used;
}

/* Where the crosshair is or would appear: at the pointer, or else in the middle of the view. */
static CaromPointer get_crosshair(CaromToolbox *self)
{
    const CaromViewport *viewport = carom_editor_get_viewport(self->context.editor);
    const CaromPointer *last = &self->context.pointer;
    bool in_perspective = last->in_perspective && self->active->class->info.works_in_3d;
    return (CaromPointer){.position = self->context.hovering ? last->position : viewport->centre,
                          .pixel = in_perspective ? last->pixel : 1 / viewport->zoom,
                          .clicks = 1,
                          .time = g_get_monotonic_time() / 1e6,
                          .in_perspective = in_perspective};
}

static double step_axis(double value, double steps, double step, double min, double max)
{
    return carom_decimal_round_to_step(fmax(min, fmin(value + steps * step, max)), step);
}

/* From grid line to grid line, or by the pixel with snapping suspended. */
static void move_crosshair(CaromToolbox *self, CaromVec direction, CaromModifiers modifiers)
{
    const CaromViewport *viewport = carom_editor_get_viewport(self->context.editor);
    CaromPointer pointer = get_crosshair(self);
    double step = modifiers.alt ? carom_decimal_round_up(pointer.pixel)
                                : carom_viewport_get_grid_step(viewport);
    CaromVec steps = vec_scale(direction, modifiers.shift ? FAR_STEPS : 1);
    CaromBounds view = carom_bounds_grow(carom_viewport_get_bounds(viewport), -step / 2);
    pointer.position = vec(step_axis(pointer.position.x, steps.x, step, view.min.x, view.max.x),
                           step_axis(pointer.position.y, steps.y, step, view.min.y, view.max.y));
    pointer.modifiers.control = modifiers.alt;
    self->has_crosshair = true;
    move(self, &pointer);
}

static void click_crosshair(CaromToolbox *self, CaromModifiers modifiers)
{
    if (self->key_pressed) {
        self->context.pointer.time = g_get_monotonic_time() / 1e6;
        release(self);
        return;
    }
    bool needs_drag = self->active->class->needs_drag;
    CaromPointer pointer = get_crosshair(self);
    pointer.modifiers.control = self->context.pointer.modifiers.control;
    pointer.modifiers.shift = needs_drag && modifiers.shift;
    pointer.button = modifiers.alt ? CAROM_BUTTON_SECONDARY : CAROM_BUTTON_PRIMARY;
    self->key_pressed = press(self, &pointer) && self->context.pressed && !modifiers.alt &&
                        needs_drag != modifiers.shift;
    if (!self->key_pressed)
        release(self);
}

/* Each press of Escape cancels one thing: the gesture, the crosshair, then the selection. */
static bool escape(CaromToolbox *self, CaromModifiers modifiers)
{
    CaromToolContext *context = &self->context;
    const CaromToolClass *class = self->active->class;
    if (carom_toolbox_stop(self, false) ||
        (class->key && class->key(self->active, CAROM_INPUT_ESCAPE, modifiers)))
        return true;
    if (self->has_crosshair) {
        self->has_crosshair = context->hovering = false;
        carom_tool_highlight(context, CAROM_NO_KEY);
        return true;
    }
    size_t selected;
    carom_document_get_selection(context->document, &selected);
    carom_document_select(context->document, NULL, 0, CAROM_SELECT_ONLY);
    return selected > 0;
}

static bool handle_key(CaromToolbox *self, CaromInputKey key, CaromModifiers modifiers)
{
    const CaromToolClass *class = self->active->class;
    CaromVec direction = carom_input_get_direction(key);
    if (key == CAROM_INPUT_ESCAPE)
        return escape(self, modifiers);
    if (self->context.pressed && !self->key_pressed)
        return true;
    if (!vec_equal(direction, vec(0, 0)) && !class->takes_arrows)
        move_crosshair(self, direction, modifiers);
    else if (key == CAROM_INPUT_ENTER && self->has_crosshair)
        click_crosshair(self, modifiers);
    else if (!self->key_pressed)
        return class->key && class->key(self->active, key, modifiers);
    return true;
}

bool carom_toolbox_key(CaromToolbox *self, CaromInputKey key, CaromModifiers modifiers)
{
    carom_toolbox_enter(self);
    bool used = handle_key(self, key, modifiers);
    carom_toolbox_hover(self);
    carom_toolbox_exit(self);
    return used;
}

void carom_toolbox_draw_crosshair(CaromToolbox *self, const CaromOverlay *overlay)
{
    const CaromPointer *pointer = &self->context.pointer;
    if (!self->has_crosshair)
        return;
    CaromVec spoke = vec(pointer->pixel, 0);
    for (int i = 0; i < 4; i++, spoke = vec_perp(spoke))
        carom_overlay_trace_line(overlay,
                                 vec_add_scaled(pointer->position, spoke, CROSSHAIR_GAP_PIXELS),
                                 vec_add_scaled(pointer->position, spoke, CROSSHAIR_PIXELS));
    carom_overlay_stroke(overlay, overlay->palette->text, 1, 2);
    char x[CAROM_VALUE_TEXT_SIZE], y[CAROM_VALUE_TEXT_SIZE];
    CaromVec below =
        vec_add_scaled(pointer->position, vec(0, -3 * CROSSHAIR_PIXELS), pointer->pixel);
    carom_overlay_label(overlay, below, "%s, %s", carom_number_format(pointer->position.x, x),
                        carom_number_format(pointer->position.y, y));
}
