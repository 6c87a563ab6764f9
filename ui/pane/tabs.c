/* A stack of pages, and a toggle button for each. */
#include "tabs.h"

#include "pane-resources.h"
#include "pane.h"

#include <glib/gi18n.h>

struct _CaromTabs {
    GtkWidget parent;
    GtkWidget *buttons, *stack;
    guint page;
};

G_DEFINE_FINAL_TYPE(CaromTabs, carom_tabs, GTK_TYPE_WIDGET)

enum { PROP_PAGE = 1 };

GtkWidget *carom_tabs_set_page(CaromTabs *self, guint page)
{
    GtkWidget *button = carom_pane_get_child(self->buttons, page);
    if (button)
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), TRUE);
    return carom_pane_get_child(self->stack, page);
}

static void on_toggled(CaromTabs *self, GtkToggleButton *button)
{
    if (!gtk_toggle_button_get_active(button))
        return;
    /* The stack would pass the focus on to the new page, where a field would take every key. */
    if (gtk_widget_get_focus_child(self->stack))
        carom_pane_focus_canvas(self);
    self->page = carom_pane_get_index(GTK_WIDGET(button));
    gtk_stack_set_visible_child(GTK_STACK(self->stack),
                                carom_pane_get_child(self->stack, self->page));
    g_object_notify(G_OBJECT(self), "page");
}

void carom_tabs_append(CaromTabs *self, const char *title, GtkWidget *page)
{
    GtkWidget *first = gtk_widget_get_first_child(self->buttons);
    g_autofree char *name = g_strdup_printf(_("%s tab"), title);
    GtkWidget *button = carom_pane_named_button_new(GTK_TYPE_TOGGLE_BUTTON, title, name);
    if (first)
        gtk_toggle_button_set_group(GTK_TOGGLE_BUTTON(button), GTK_TOGGLE_BUTTON(first));
    else
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), TRUE);

    gtk_box_append(GTK_BOX(self->buttons), button);
    gtk_stack_add_child(GTK_STACK(self->stack), page);
    g_signal_connect_swapped(button, "toggled", G_CALLBACK(on_toggled), self);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_uint(value, CAROM_TABS(object)->page);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    carom_tabs_set_page(CAROM_TABS(object), g_value_get_uint(value));
}

static void dispose(GObject *object)
{
    carom_pane_remove_children(object);
    G_OBJECT_CLASS(carom_tabs_parent_class)->dispose(object);
}

static void carom_tabs_class_init(CaromTabsClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = get_property;
    object_class->set_property = set_property;
    object_class->dispose = dispose;
    g_object_class_install_property(
        object_class, PROP_PAGE,
        g_param_spec_uint("page", NULL, NULL, 0, G_MAXUINT, 0, CAROM_PARAM_READWRITE));

    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    carom_pane_set_template(class, carom_pane_get_resource(), "tabs.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromTabs, buttons);
    gtk_widget_class_bind_template_child(widget_class, CaromTabs, stack);
}

static void carom_tabs_init(CaromTabs *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
