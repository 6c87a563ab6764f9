/* A toggle button that listens for a key while it is down. */
#include "key-control.h"

#include "pane/gesture.h"
#include "pane/pane.h"
#include "scene/motor-keys.h"
#include "widgets/input.h"

#include <glib/gi18n.h>

struct _CaromKeyControl {
    CaromControl parent;
    GtkToggleButton *button;
    bool had_focus;
};

G_DEFINE_FINAL_TYPE(CaromKeyControl, carom_key_control, CAROM_TYPE_CONTROL)

static void show_text(CaromKeyControl *self, const char *text)
{
    gtk_label_set_text(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(self->button))), text);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->button),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

static void show_value(CaromControl *control, CaromPaneValue *value)
{
    CaromKeyControl *self = CAROM_KEY_CONTROL(control);
    const char *word = carom_pane_value_get_word(value, 0);
    uint32_t key = carom_motor_key_from_choice((int)carom_pane_value_get_number(value, 0));
    char letter[2];
    if (gtk_toggle_button_get_active(self->button))
        show_text(self, _("press a key"));
    else if (word)
        show_text(self, word);
    else
        show_text(self, key == CAROM_KEY_NONE ? _("set a key…")
                                              : carom_motor_key_get_symbol(key, letter));
}

static void on_toggled(CaromKeyControl *self)
{
    if (gtk_toggle_button_get_active(self->button)) {
        self->had_focus = gtk_widget_is_focus(GTK_WIDGET(self->button));
        gtk_widget_grab_focus(GTK_WIDGET(self->button));
    }
    show_value(CAROM_CONTROL(self), carom_control_get_value(self));
}

static void stop_listening(CaromKeyControl *self)
{
    gtk_toggle_button_set_active(self->button, FALSE);
}

/* Swallows the keys that no motor can have too, so that no shortcut acts by surprise. */
static gboolean on_key(CaromKeyControl *self, guint keyval, guint keycode)
{
    if (!gtk_toggle_button_get_active(self->button) || keyval == GDK_KEY_Tab ||
        keyval == GDK_KEY_ISO_Left_Tab)
        return GDK_EVENT_PROPAGATE;
    uint32_t key = carom_input_get_motor_key(keyval, keycode);
    bool clears = keyval == GDK_KEY_BackSpace || keyval == GDK_KEY_Delete;
    if (key == CAROM_KEY_NONE && !clears && keyval != GDK_KEY_Escape) {
        if (gdk_keyval_to_unicode(keyval) != 0)
            show_text(self, _("arrow, A–Z or 0–9"));
        return GDK_EVENT_STOP;
    }
    stop_listening(self);
    if (!self->had_focus)
        carom_pane_focus_canvas(self);
    if (keyval != GDK_KEY_Escape)
        carom_pane_value_enter(carom_control_get_value(self), 0, carom_motor_key_get_choice(key));
    return GDK_EVENT_STOP;
}

static void set_name(CaromControl *control, const char *name)
{
    carom_pane_set_name(CAROM_KEY_CONTROL(control)->button, "%s", name);
}

static void carom_key_control_class_init(CaromKeyControlClass *class)
{
    CAROM_CONTROL_CLASS(class)->show_value = show_value;
    CAROM_CONTROL_CLASS(class)->set_name = set_name;
}

static void carom_key_control_init(CaromKeyControl *self)
{
    GtkWidget *button = carom_pane_named_button_new(GTK_TYPE_TOGGLE_BUTTON, "", "");
    self->button = GTK_TOGGLE_BUTTON(button);
    g_object_set(gtk_button_get_child(GTK_BUTTON(button)), "ellipsize", PANGO_ELLIPSIZE_END,
                 "max-width-chars", 1, NULL);
    gtk_widget_add_css_class(button, "pane-key");
    gtk_widget_set_tooltip_text(button,
                                _("Click, then press an arrow, a letter or a digit. Backspace "
                                  "clears the key."));
    gtk_widget_set_parent(button, GTK_WIDGET(self));
    g_signal_connect_object(button, "toggled", G_CALLBACK(on_toggled), self, G_CONNECT_SWAPPED);
    carom_gesture_add_reset(CAROM_CONTROL(self), button);

    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);

    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_object(focus, "leave", G_CALLBACK(stop_listening), self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(button, focus);
}

GtkWidget *carom_key_control_new(CaromPaneValue *value, const char *name)
{
    return g_object_new(CAROM_TYPE_KEY_CONTROL, "value", value, "accessible-name", name, NULL);
}

bool carom_key_control_is_listening(GtkWidget *focus)
{
    GtkWidget *control = focus ? gtk_widget_get_ancestor(focus, CAROM_TYPE_KEY_CONTROL) : NULL;
    return control && gtk_toggle_button_get_active(CAROM_KEY_CONTROL(control)->button);
}
