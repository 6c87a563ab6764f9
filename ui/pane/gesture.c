/* Event controllers that drag and reset a value. Each frees its state along with its handlers. */
#include "gesture.h"

#define PAGE_STEPS 10

typedef struct {
    CaromControl *control;
    GtkWidget *handle;
    GtkGesture *gesture;
    GtkEventController *key_blocker; /* On the window, while the pointer is down. */
    CaromDragMoved moved;
} Pointer;

typedef struct {
    CaromControl *control;
    CaromDragStepped stepped;
    bool vertical_only, held;
} Arrows;

static double get_factor(GdkModifierType modifiers)
{
    return (modifiers & GDK_SHIFT_MASK ? 10 : 1) * (modifiers & GDK_ALT_MASK ? 0.1 : 1);
}

static void unblock_keys(Pointer *pointer)
{
    g_autoptr(GtkEventController) key_blocker = g_steal_pointer(&pointer->key_blocker);
    if (key_blocker && gtk_event_controller_get_widget(key_blocker))
        gtk_widget_remove_controller(gtk_event_controller_get_widget(key_blocker), key_blocker);
}

/* Swallows every key, so that no shortcut acts in the middle of an edit. */
static gboolean block_key(Pointer *pointer, guint key)
{
    if (key == GDK_KEY_Escape) {
        carom_pane_value_cancel(carom_control_get_value(pointer->control));
        pointer->gesture = NULL;
    }
    return GDK_EVENT_STOP;
}

static void report_position(Pointer *pointer, double x, double y, bool first)
{
    GtkEventController *controller = GTK_EVENT_CONTROLLER(pointer->gesture);
    CaromDragPoint point = {
        .x = x,
        .y = y,
        .width = gtk_widget_get_width(pointer->handle),
        .height = gtk_widget_get_height(pointer->handle),
        .factor = get_factor(gtk_event_controller_get_current_event_state(controller)),
        .first = first,
    };
    pointer->moved(pointer->control, &point);
}

static void pointer_begin(GtkGesture *gesture, double x, double y, Pointer *pointer)
{
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    if (gtk_widget_get_focusable(pointer->handle))
        gtk_widget_grab_focus(pointer->handle);

    unblock_keys(pointer);
    pointer->gesture = gesture;
    pointer->key_blocker = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(pointer->key_blocker, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(pointer->key_blocker, "key-pressed", G_CALLBACK(block_key), pointer);
    gtk_widget_add_controller(GTK_WIDGET(gtk_widget_get_root(pointer->handle)),
                              g_object_ref(pointer->key_blocker));
    report_position(pointer, x, y, true);
}

static void pointer_update(GtkGestureDrag *gesture, double dx, double dy, Pointer *pointer)
{
    double x, y;
    if (pointer->gesture && gtk_gesture_drag_get_start_point(gesture, &x, &y))
        report_position(pointer, x + dx, y + dy, false);
}

static void pointer_end(Pointer *pointer)
{
    if (!pointer->key_blocker)
        return;
    pointer->gesture = NULL;
    unblock_keys(pointer);
    carom_pane_value_finish(carom_control_get_value(pointer->control));
}

static void free_state(gpointer state, GClosure *closure)
{
    g_free(state);
}

void carom_gesture_add_pointer(CaromControl *control, GtkWidget *handle, CaromDragMoved moved)
{
    Pointer *pointer = g_new(Pointer, 1);
    *pointer = (Pointer){.control = control, .handle = handle, .moved = moved};

    GtkGesture *gesture = gtk_gesture_drag_new();
    g_signal_connect_data(gesture, "drag-begin", G_CALLBACK(pointer_begin), pointer, free_state, 0);
    g_signal_connect(gesture, "drag-update", G_CALLBACK(pointer_update), pointer);
    g_signal_connect_swapped(gesture, "drag-end", G_CALLBACK(pointer_end), pointer);
    g_signal_connect_swapped(handle, "unmap", G_CALLBACK(pointer_end), pointer);
    gtk_widget_add_controller(handle, GTK_EVENT_CONTROLLER(gesture));
}

static double get_steps_right(guint key)
{
    return (key == GDK_KEY_Right || key == GDK_KEY_KP_Right) -
           (key == GDK_KEY_Left || key == GDK_KEY_KP_Left);
}

static double get_steps_up(guint key)
{
    return (key == GDK_KEY_Up || key == GDK_KEY_KP_Up) -
           (key == GDK_KEY_Down || key == GDK_KEY_KP_Down) +
           PAGE_STEPS * ((key == GDK_KEY_Page_Up) - (key == GDK_KEY_Page_Down));
}

static void arrows_end(Arrows *arrows)
{
    if (!arrows->held)
        return;
    arrows->held = false;
    carom_pane_value_finish(carom_control_get_value(arrows->control));
}

static gboolean arrows_press(Arrows *arrows, guint key, guint code, GdkModifierType modifiers)
{
    if (key == GDK_KEY_Escape && arrows->held) {
        arrows->held = false;
        return carom_pane_value_cancel(carom_control_get_value(arrows->control));
    }
    double right = arrows->vertical_only ? 0 : get_steps_right(key);
    double up = get_steps_up(key);
    if ((right == 0 && up == 0) || modifiers & GDK_CONTROL_MASK) {
        arrows_end(arrows);
        return GDK_EVENT_PROPAGATE;
    }
    arrows->held = true;
    double factor = get_factor(modifiers);
    arrows->stepped(arrows->control, right * factor, up * factor);
    return GDK_EVENT_STOP;
}

void carom_gesture_add_arrows(CaromControl *control, bool vertical_only, CaromDragStepped stepped)
{
    Arrows *arrows = g_new(Arrows, 1);
    *arrows = (Arrows){.control = control, .stepped = stepped, .vertical_only = vertical_only};
    GtkWidget *widget = GTK_WIDGET(control);

    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_data(keys, "key-pressed", G_CALLBACK(arrows_press), arrows, free_state,
                          G_CONNECT_SWAPPED);
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(arrows_end), arrows);
    gtk_widget_add_controller(widget, keys);

    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(arrows_end), arrows);
    gtk_widget_add_controller(widget, focus);
}

static gboolean reset_key(CaromControl *control, guint key)
{
    if (key != GDK_KEY_BackSpace)
        return GDK_EVENT_PROPAGATE;
    carom_pane_value_reset(carom_control_get_value(control));
    return GDK_EVENT_STOP;
}

void carom_gesture_add_reset(CaromControl *control, GtkWidget *widget)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_object(keys, "key-pressed", G_CALLBACK(reset_key), control, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(widget, keys);
}
