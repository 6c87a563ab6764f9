#include "pane.h"

#define BUTTON_KEY "carom-tab-button"

static void show_page(GtkToggleButton *button, GtkWidget *page)
{
    GtkWidget *stack = gtk_widget_get_parent(page);
    if (!gtk_toggle_button_get_active(button))
        return;
    /* The stack would pass the focus on to the new page, where a field would take every key. */
    if (gtk_widget_get_focus_child(stack))
        gtk_widget_activate_action(stack, "win.focus-canvas", NULL);
    gtk_stack_set_visible_child(GTK_STACK(stack), page);
}

GtkWidget *carom_tabs_new(void)
{
    GtkWidget *strip = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 2, NULL);
    gtk_widget_add_css_class(strip, "pane-tabs");
    GtkWidget *tabs = gtk_box_new(GTK_ORIENTATION_VERTICAL, 5);
    gtk_box_append(GTK_BOX(tabs), strip);
    gtk_box_append(GTK_BOX(tabs), g_object_new(GTK_TYPE_STACK, "vexpand", TRUE, NULL));
    return tabs;
}

void carom_tabs_append(GtkWidget *tabs, const char *title, GtkWidget *page)
{
    GtkWidget *strip = gtk_widget_get_first_child(tabs);
    GtkWidget *first = gtk_widget_get_first_child(strip);
    g_autofree char *name = g_strconcat(title, " tab", NULL);
    GtkWidget *button = carom_pane_named_button_new(GTK_TYPE_TOGGLE_BUTTON, title, name);
    if (first)
        gtk_toggle_button_set_group(GTK_TOGGLE_BUTTON(button), GTK_TOGGLE_BUTTON(first));
    else
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), TRUE);

    gtk_box_append(GTK_BOX(strip), button);
    gtk_stack_add_child(GTK_STACK(gtk_widget_get_last_child(tabs)), page);
    g_object_set_data(G_OBJECT(page), BUTTON_KEY, button);
    g_signal_connect_object(button, "toggled", G_CALLBACK(show_page), page, 0);
}

void carom_tabs_show(GtkWidget *tabs, GtkWidget *page)
{
    gtk_toggle_button_set_active(g_object_get_data(G_OBJECT(page), BUTTON_KEY), TRUE);
}
