/* After a layout GTK makes up a motion event, without a time, from the pointer's present state. If
 * a press has been handled and its release is still queued, that event has no button down, which
 * cancels the gesture. Such events are dropped here. */
#include "quick-clicks.h"

#include <stdbool.h>

#define BUTTONS (GDK_BUTTON1_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK)

static gboolean on_event(GtkEventControllerLegacy *controller, GdkEvent *event, bool *pressed)
{
    GdkEventType type = gdk_event_get_event_type(event);
    if (type == GDK_BUTTON_PRESS || type == GDK_BUTTON_RELEASE)
        *pressed = type == GDK_BUTTON_PRESS;
    if (type != GDK_MOTION_NOTIFY || (gdk_event_get_modifier_state(event) & BUTTONS))
        return GDK_EVENT_PROPAGATE;
    /* A menu may have taken the release. */
    if (gdk_event_get_time(event) != GDK_CURRENT_TIME)
        *pressed = false;
    return *pressed;
}

void carom_quick_clicks_install(GtkWidget *window)
{
    GtkEventController *controller = gtk_event_controller_legacy_new();
    bool *pressed = g_new0(bool, 1);
    g_object_set_data_full(G_OBJECT(controller), "pressed", pressed, g_free);
    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    g_signal_connect(controller, "event", G_CALLBACK(on_event), pressed);
    gtk_widget_add_controller(window, controller);
}
