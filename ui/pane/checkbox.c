/* A check button that follows a value, and shows a mixed one as inconsistent. */
#include "checkbox.h"

#include "gesture.h"
#include "pane.h"

struct _CaromCheckbox {
    CaromControl parent;
    GtkWidget *button;
};

G_DEFINE_FINAL_TYPE(CaromCheckbox, carom_checkbox, CAROM_TYPE_CONTROL)

static void on_toggled(GtkCheckButton *button, CaromCheckbox *self)
{
    carom_pane_value_enter(carom_control_get_value(self), 0, gtk_check_button_get_active(button));
}

static void show_value(CaromControl *control, CaromPaneValue *value)
{
    CaromCheckbox *self = CAROM_CHECKBOX(control);
    bool mixed = carom_pane_value_get_state(value, 0) == CAROM_PANE_VALUE_MIXED;
    g_signal_handlers_block_by_func(self->button, on_toggled, self);
    g_object_set(self->button, "inconsistent", mixed, "active",
                 !mixed && carom_pane_value_get_number(value, 0) != 0, NULL);
    g_signal_handlers_unblock_by_func(self->button, on_toggled, self);
}

static void set_name(CaromControl *control, const char *name)
{
    carom_pane_set_name(CAROM_CHECKBOX(control)->button, "%s", name);
}

static void carom_checkbox_class_init(CaromCheckboxClass *class)
{
    CAROM_CONTROL_CLASS(class)->show_value = show_value;
    CAROM_CONTROL_CLASS(class)->set_name = set_name;
}

static void carom_checkbox_init(CaromCheckbox *self)
{
    self->button = g_object_new(GTK_TYPE_CHECK_BUTTON, "focus-on-click", FALSE, "valign",
                                GTK_ALIGN_START, NULL);
    gtk_widget_set_parent(self->button, GTK_WIDGET(self));
    g_signal_connect_object(self->button, "toggled", G_CALLBACK(on_toggled), self, 0);
    carom_gesture_add_reset(CAROM_CONTROL(self), self->button);
}

GtkWidget *carom_checkbox_new(CaromPaneValue *value, const char *name)
{
    return g_object_new(CAROM_TYPE_CHECKBOX, "value", value, "accessible-name", name, NULL);
}
