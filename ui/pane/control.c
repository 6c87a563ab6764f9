/* Holds a control's value, and tells the subclass when it changes. */
#include "control.h"

#include "pane.h"

typedef struct {
    CaromPaneValue *value;
} CaromControlPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(CaromControl, carom_control, GTK_TYPE_WIDGET)

enum { PROP_VALUE = 1, PROP_ACCESSIBLE_NAME };

CaromPaneValue *carom_control_get_value(gpointer control)
{
    const CaromControlPrivate *private = carom_control_get_instance_private(control);
    return private->value;
}

void carom_control_set_name(gpointer control, const char *name)
{
    CAROM_CONTROL_GET_CLASS(control)->set_name(control, name);
}

static void set_value(CaromControl *self, CaromPaneValue *value)
{
    CaromControlPrivate *private = carom_control_get_instance_private(self);
    CaromControlClass *class = CAROM_CONTROL_GET_CLASS(self);
    if (private->value)
        g_signal_handlers_disconnect_by_data(private->value, self);
    g_set_object(&private->value, value);
    if (!value || !class->show_value)
        return;
    g_signal_connect_object(value, "changed", G_CALLBACK(class->show_value), self,
                            G_CONNECT_SWAPPED);
    class->show_value(self, value);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_object(value, carom_control_get_value(object));
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    if (id == PROP_VALUE)
        set_value(CAROM_CONTROL(object), g_value_get_object(value));
    else
        carom_control_set_name(object, g_value_get_string(value));
}

static void dispose(GObject *object)
{
    carom_pane_remove_children(object);
    G_OBJECT_CLASS(carom_control_parent_class)->dispose(object);
}

/* Not in dispose, where unmapping may still end a drag of the value. */
static void finalize(GObject *object)
{
    set_value(CAROM_CONTROL(object), NULL);
    G_OBJECT_CLASS(carom_control_parent_class)->finalize(object);
}

static void carom_control_class_init(CaromControlClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = get_property;
    object_class->set_property = set_property;
    object_class->dispose = dispose;
    object_class->finalize = finalize;
    GParamSpec *properties[] = {
        [PROP_VALUE] =
            g_param_spec_object("value", NULL, NULL, CAROM_TYPE_PANE_VALUE, CAROM_PARAM_READWRITE),
        [PROP_ACCESSIBLE_NAME] =
            g_param_spec_string("accessible-name", NULL, NULL, NULL, CAROM_PARAM_WRITABLE),
    };
    g_object_class_install_properties(object_class, G_N_ELEMENTS(properties), properties);
    gtk_widget_class_set_layout_manager_type(GTK_WIDGET_CLASS(class), GTK_TYPE_BIN_LAYOUT);
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void carom_control_init(CaromControl *self)
{
}
