#include "gesture.h"

#define PAGE_STEPS 10

typedef struct {
    GtkWidget *widget;
    CaromValue *value;
    GtkGesture *gesture;
    GtkEventController *guard; /* On the window, while the pointer is down. */
    CaromDragMoved moved;
} Pointer;

typedef struct {
    GtkWidget *widget;
    CaromValue *value;
    CaromDragStepped stepped;
    bool vertical_only, held;
} Arrows;

static double get_factor(GdkModifierType modifiers)
{
    return (modifiers & GDK_SHIFT_MASK ? 10 : 1) * (modifiers & GDK_ALT_MASK ? 0.1 : 1);
}

static void drop_guard(Pointer *pointer)
{
    g_autoptr(GtkEventController) guard = g_steal_pointer(&pointer->guard);
    if (guard && gtk_event_controller_get_widget(guard))
        gtk_widget_remove_controller(gtk_event_controller_get_widget(guard), guard);
}

/* Swallows every key, so that no shortcut acts in the middle of an edit. */
static gboolean guard_key(Pointer *pointer, guint key)
{
    if (key == GDK_KEY_Escape) {
        carom_value_cancel(pointer->value);
        pointer->gesture = NULL;
    }
    return GDK_EVENT_STOP;
}

static void report(Pointer *pointer, double x, double y, bool first)
{
    GtkEventController *controller = GTK_EVENT_CONTROLLER(pointer->gesture);
    CaromDragPoint point = {
        .x = x,
        .y = y,
        .width = gtk_widget_get_width(pointer->widget),
        .height = gtk_widget_get_height(pointer->widget),
        .factor = get_factor(gtk_event_controller_get_current_event_state(controller)),
        .first = first,
    };
    pointer->moved(pointer->widget, pointer->value, &point);
}

static void pointer_begin(GtkGesture *gesture, double x, double y, Pointer *pointer)
{
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    if (gtk_widget_get_focusable(pointer->widget))
        gtk_widget_grab_focus(pointer->widget);

    drop_guard(pointer);
    pointer->gesture = gesture;
    pointer->guard = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(pointer->guard, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(pointer->guard, "key-pressed", G_CALLBACK(guard_key), pointer);
    gtk_widget_add_controller(GTK_WIDGET(gtk_widget_get_root(pointer->widget)),
                              g_object_ref(pointer->guard));
    report(pointer, x, y, true);
}

static void pointer_update(GtkGestureDrag *gesture, double dx, double dy, Pointer *pointer)
{
    double x, y;
    if (pointer->gesture && gtk_gesture_drag_get_start_point(gesture, &x, &y))
        report(pointer, x + dx, y + dy, false);
}

static void pointer_end(Pointer *pointer)
{
    if (!pointer->guard)
        return;
    pointer->gesture = NULL;
    drop_guard(pointer);
    carom_value_finish(pointer->value);
}

static void pointer_free(gpointer data)
{
    Pointer *pointer = data;
    g_object_unref(pointer->value);
    g_free(pointer);
}

void carom_gesture_add_pointer(GtkWidget *widget, CaromValue *value, CaromDragMoved moved)
{
    Pointer *pointer = g_new(Pointer, 1);
    *pointer = (Pointer){.widget = widget, .value = g_object_ref(value), .moved = moved};
    g_object_set_data_full(G_OBJECT(widget), "carom-pointer", pointer, pointer_free);

    GtkGesture *gesture = gtk_gesture_drag_new();
    g_signal_connect(gesture, "drag-begin", G_CALLBACK(pointer_begin), pointer);
    g_signal_connect(gesture, "drag-update", G_CALLBACK(pointer_update), pointer);
    g_signal_connect_swapped(gesture, "drag-end", G_CALLBACK(pointer_end), pointer);
    g_signal_connect_swapped(widget, "unmap", G_CALLBACK(pointer_end), pointer);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(gesture));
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
    carom_value_finish(arrows->value);
}

static gboolean arrows_press(Arrows *arrows, guint key, guint code, GdkModifierType modifiers)
{
    if (key == GDK_KEY_Escape && arrows->held) {
        arrows->held = false;
        return carom_value_cancel(arrows->value);
    }
    double right = arrows->vertical_only ? 0 : get_steps_right(key);
    double up = get_steps_up(key);
    if ((right == 0 && up == 0) || modifiers & GDK_CONTROL_MASK) {
        arrows_end(arrows);
        return GDK_EVENT_PROPAGATE;
    }
    arrows->held = true;
    double factor = get_factor(modifiers);
    arrows->stepped(arrows->widget, arrows->value, right * factor, up * factor);
    return GDK_EVENT_STOP;
}

static void arrows_free(gpointer data)
{
    Arrows *arrows = data;
    g_object_unref(arrows->value);
    g_free(arrows);
}

void carom_gesture_add_arrows(GtkWidget *widget, CaromValue *value, bool vertical_only,
                              CaromDragStepped stepped)
{
    Arrows *arrows = g_new(Arrows, 1);
    *arrows = (Arrows){widget, g_object_ref(value), stepped, vertical_only, false};
    g_object_set_data_full(G_OBJECT(widget), "carom-arrows", arrows, arrows_free);

    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(arrows_press), arrows);
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(arrows_end), arrows);
    gtk_widget_add_controller(widget, keys);

    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(arrows_end), arrows);
    gtk_widget_add_controller(widget, focus);
}

static gboolean reset_key(CaromValue *value, guint key)
{
    if (key != GDK_KEY_BackSpace)
        return GDK_EVENT_PROPAGATE;
    carom_value_reset(value);
    return GDK_EVENT_STOP;
}

void carom_gesture_add_reset(GtkWidget *widget, CaromValue *value)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_object(keys, "key-pressed", G_CALLBACK(reset_key), value, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(widget, keys);
}
