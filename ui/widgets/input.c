/* Event controllers that turn a view's GTK events into the tools' pointer and key events. */
#include "input.h"

#define INPUT_KEY "carom-input"
#define ZOOM_PER_STEP 1.2
/* A touchpad reports pixels where a wheel reports steps. */
#define PIXELS_PER_STEP 40.0
/* In pixels: a press that moves no further is still a click. */
#define CLICK_TOLERANCE 5.0

typedef enum { OWNER_NONE, OWNER_TOOL, OWNER_VIEW } DragOwner;

typedef struct {
    GtkWidget *view;
    CaromToolbox *toolbox;
    const CaromViewHooks *hooks;
    CaromVec at, pressed_at;
    bool inside, dragged;
    DragOwner owner;
    guint button;
    guint32 time, press_time; /* From events, so a slow frame does not slow a throw. */
    int clicks;
    double pinch_scale;
} Input;

static CaromModifiers get_modifiers(GdkModifierType state)
{
    return (CaromModifiers){.shift = state & GDK_SHIFT_MASK,
                            .control = state & GDK_CONTROL_MASK,
                            .alt = state & GDK_ALT_MASK};
}

/* Records the time of the event that the controller is handling, and returns its modifiers. */
static CaromModifiers read_event(Input *input, gpointer controller)
{
    guint32 time = gtk_event_controller_get_current_event_time(controller);
    if (time != GDK_CURRENT_TIME)
        input->time = time;
    return get_modifiers(gtk_event_controller_get_current_event_state(controller));
}

static bool make_pointer(Input *input, CaromModifiers modifiers, CaromPointer *pointer)
{
    bool secondary = input->button == GDK_BUTTON_SECONDARY;
    *pointer = (CaromPointer){
        .button = secondary ? CAROM_BUTTON_SECONDARY : CAROM_BUTTON_PRIMARY,
        .clicks = input->clicks,
        .modifiers = modifiers,
        .time = input->time / 1000.0,
    };
    return input->hooks->locate(input->view, input->at, pointer);
}

static void send_move(Input *input, CaromModifiers modifiers)
{
    CaromPointer pointer;
    if (make_pointer(input, modifiers, &pointer))
        carom_toolbox_move(input->toolbox, &pointer);
}

static void count_click(Input *input, guint button)
{
    int interval = 0;
    g_object_get(gtk_widget_get_settings(input->view), "gtk-double-click-time", &interval, NULL);
    bool repeats = button == input->button && !input->dragged &&
                   input->time - input->press_time <= (guint32)interval &&
                   vec_distance(input->at, input->pressed_at) <= CLICK_TOLERANCE;
    input->clicks = repeats ? input->clicks + 1 : 1;
    input->button = button;
    input->press_time = input->time;
    input->pressed_at = input->at;
    input->dragged = false;
}

static void on_press(GtkGestureDrag *drag, double x, double y, Input *input)
{
    gtk_widget_grab_focus(input->view);
    input->at = vec(x, y);
    CaromModifiers modifiers = read_event(input, drag);
    count_click(input, gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(drag)));
    CaromPointer pointer;
    bool taken = (input->button == GDK_BUTTON_PRIMARY || input->button == GDK_BUTTON_SECONDARY) &&
                 make_pointer(input, modifiers, &pointer) &&
                 carom_toolbox_press(input->toolbox, &pointer);
    input->owner = taken ? OWNER_TOOL : OWNER_VIEW;
}

static void on_drag(GtkGestureDrag *drag, double dx, double dy, Input *input)
{
    CaromVec before = input->at;
    input->at = vec_add(input->pressed_at, vec(dx, dy));
    input->dragged |= vec_length(vec(dx, dy)) > CLICK_TOLERANCE;
    if (input->owner == OWNER_TOOL)
        send_move(input, read_event(input, drag));
    else if (input->owner == OWNER_VIEW)
        input->hooks->drag(input->view, input->button, read_event(input, drag),
                           vec_sub(input->at, before));
}

static void on_release(GtkGestureDrag *drag, double dx, double dy, Input *input)
{
    DragOwner owner = input->owner;
    input->owner = OWNER_NONE;
    input->at = vec_add(input->pressed_at, vec(dx, dy));
    CaromPointer pointer;
    if (owner == OWNER_TOOL && make_pointer(input, read_event(input, drag), &pointer))
        carom_toolbox_release(input->toolbox, &pointer);
    else if (owner == OWNER_TOOL)
        carom_toolbox_cancel(input->toolbox);
    else if (owner == OWNER_VIEW && input->button == GDK_BUTTON_SECONDARY && !input->dragged &&
             input->hooks->menu)
        input->hooks->menu(input->view, input->at);
}

static void cancel_drag(Input *input)
{
    if (input->owner == OWNER_TOOL)
        carom_toolbox_cancel(input->toolbox);
    input->owner = OWNER_NONE;
}

static void on_motion(GtkEventControllerMotion *motion, double x, double y, Input *input)
{
    input->inside = true;
    if (input->owner != OWNER_NONE)
        return;
    input->at = vec(x, y);
    send_move(input, read_event(input, motion));
}

static void on_leave(Input *input)
{
    input->inside = false;
    if (input->owner == OWNER_NONE)
        carom_toolbox_leave(input->toolbox);
}

static gboolean on_scroll(GtkEventControllerScroll *scroll, double dx, double dy, Input *input)
{
    bool in_pixels = gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_SURFACE;
    double steps_up = in_pixels ? -dy / PIXELS_PER_STEP : -dy;
    CaromModifiers modifiers = read_event(input, scroll);
    CaromPointer pointer;
    if (modifiers.control || !make_pointer(input, modifiers, &pointer) ||
        !carom_toolbox_scroll(input->toolbox, &pointer, steps_up))
        input->hooks->zoom(input->view, input->at, pow(ZOOM_PER_STEP, steps_up));
    return TRUE;
}

static void on_pinch_begin(Input *input)
{
    cancel_drag(input);
    input->pinch_scale = 1;
}

static void on_pinch(GtkGesture *pinch, double scale, Input *input)
{
    CaromVec at = input->at;
    gtk_gesture_get_bounding_box_center(pinch, &at.x, &at.y);
    if (scale > 0) {
        input->hooks->zoom(input->view, at, scale / input->pinch_scale);
        input->pinch_scale = scale;
    }
}

/* Shift and Ctrl change what a drag does, and that should show without moving the pointer. */
static void on_modifier_key(Input *input, guint keyval, GdkModifierType state, bool down)
{
    CaromModifiers modifiers = get_modifiers(state);
    if (keyval == GDK_KEY_Shift_L || keyval == GDK_KEY_Shift_R)
        modifiers.shift = down;
    else if (keyval == GDK_KEY_Control_L || keyval == GDK_KEY_Control_R)
        modifiers.control = down;
    else
        return;
    if (input->owner == OWNER_TOOL)
        send_move(input, modifiers);
}

static gboolean on_key(Input *input, guint keyval, guint keycode, GdkModifierType state)
{
    static const struct {
        guint keyval, keypad;
        CaromInputKey key;
    } keys[] = {
        {GDK_KEY_Return, GDK_KEY_KP_Enter, CAROM_INPUT_ENTER},
        {GDK_KEY_Escape, GDK_KEY_Escape, CAROM_INPUT_ESCAPE},
        {GDK_KEY_BackSpace, GDK_KEY_BackSpace, CAROM_INPUT_BACKSPACE},
        {GDK_KEY_Delete, GDK_KEY_KP_Delete, CAROM_INPUT_DELETE},
        {GDK_KEY_Left, GDK_KEY_KP_Left, CAROM_INPUT_LEFT},
        {GDK_KEY_Right, GDK_KEY_KP_Right, CAROM_INPUT_RIGHT},
        {GDK_KEY_Up, GDK_KEY_KP_Up, CAROM_INPUT_UP},
        {GDK_KEY_Down, GDK_KEY_KP_Down, CAROM_INPUT_DOWN},
    };
    on_modifier_key(input, keyval, state, true);
    if (input->hooks->key && input->hooks->key(input->view, keyval, get_modifiers(state)))
        return TRUE;
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        if (keyval == keys[i].keyval || keyval == keys[i].keypad)
            return carom_toolbox_key(input->toolbox, keys[i].key, get_modifiers(state));
    return FALSE;
}

static void on_key_up(Input *input, guint keyval, guint keycode, GdkModifierType state)
{
    on_modifier_key(input, keyval, state, false);
}

static void free_input(gpointer data)
{
    Input *input = data;
    g_object_unref(input->toolbox);
    g_free(input);
}

static void attach_pointer(Input *input)
{
    GtkGesture *drag = gtk_gesture_drag_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_press), input);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag), input);
    g_signal_connect(drag, "drag-end", G_CALLBACK(on_release), input);
    g_signal_connect_swapped(drag, "cancel", G_CALLBACK(cancel_drag), input);
    gtk_widget_add_controller(input->view, GTK_EVENT_CONTROLLER(drag));

    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect(motion, "enter", G_CALLBACK(on_motion), input);
    g_signal_connect(motion, "motion", G_CALLBACK(on_motion), input);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), input);
    gtk_widget_add_controller(input->view, motion);

    GtkEventController *scroll =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
    g_signal_connect(scroll, "scroll", G_CALLBACK(on_scroll), input);
    gtk_widget_add_controller(input->view, scroll);

    GtkGesture *pinch = gtk_gesture_zoom_new();
    g_signal_connect_swapped(pinch, "begin", G_CALLBACK(on_pinch_begin), input);
    g_signal_connect(pinch, "scale-changed", G_CALLBACK(on_pinch), input);
    gtk_widget_add_controller(input->view, GTK_EVENT_CONTROLLER(pinch));
}

void carom_input_attach(GtkWidget *view, CaromToolbox *toolbox, const CaromViewHooks *hooks)
{
    Input *input = g_new(Input, 1);
    *input = (Input){.view = view, .toolbox = g_object_ref(toolbox), .hooks = hooks};
    g_object_set_data_full(G_OBJECT(view), INPUT_KEY, input, free_input);
    gtk_widget_set_focusable(view, TRUE);
    attach_pointer(input);

    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), input);
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(on_key_up), input);
    gtk_widget_add_controller(view, keys);
}

bool carom_input_get_position(GtkWidget *view, CaromVec *at)
{
    const Input *input = g_object_get_data(G_OBJECT(view), INPUT_KEY);
    *at = input->at;
    return input->inside;
}

static uint32_t get_motor_key(guint keyval)
{
    if (keyval == GDK_KEY_Left || keyval == GDK_KEY_KP_Left)
        return CAROM_KEY_LEFT;
    if (keyval == GDK_KEY_Right || keyval == GDK_KEY_KP_Right)
        return CAROM_KEY_RIGHT;
    if (keyval == GDK_KEY_Up || keyval == GDK_KEY_KP_Up)
        return CAROM_KEY_UP;
    if (keyval == GDK_KEY_Down || keyval == GDK_KEY_KP_Down)
        return CAROM_KEY_DOWN;
    gunichar typed = gdk_keyval_to_unicode(gdk_keyval_to_lower(keyval));
    return typed < CAROM_KEY_COUNT && g_ascii_isalnum(typed) ? typed : CAROM_KEY_NONE;
}

uint32_t carom_input_get_motor_key(guint keyval, guint keycode)
{
    uint32_t key = get_motor_key(keyval);
    g_autofree guint *others = NULL;
    int count = 0;
    if (key == CAROM_KEY_NONE && g_unichar_isgraph(gdk_keyval_to_unicode(keyval)))
        gdk_display_map_keycode(gdk_display_get_default(), keycode, NULL, &others, &count);
    for (int i = 0; i < count && key == CAROM_KEY_NONE; i++)
        key = get_motor_key(others[i]);
    return key;
}
