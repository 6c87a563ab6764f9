/* Makes a toggle button for each tool. */
#include "toolbar.h"

#include "tools/toolbox.h"
#include "widgets/dialogs.h"

#include <glib/gi18n.h>

static void on_clicked(GtkWidget *button)
{
    gtk_widget_activate_action(button, "win.focus-canvas", NULL);
}

static GtkWidget *make_button(const CaromToolInfo *tool)
{
    g_autofree char *icon = g_strdup_printf("carom-%s-symbolic", tool->id);
    g_autofree char *tooltip =
        g_strdup_printf("%s (%c)", _(tool->label), g_ascii_toupper(tool->accel[0]));
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "icon-name", icon, "tooltip-text",
                                     tooltip, "focus-on-click", FALSE, NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", tool->id);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.tool");
    carom_widget_set_label(button, _(tool->accessible_name));
    g_signal_connect_after(button, "clicked", G_CALLBACK(on_clicked), NULL);
    return button;
}

GtkWidget *carom_toolbar_new(void)
{
    GtkBox *bar = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2,
                               "accessible-role", GTK_ACCESSIBLE_ROLE_TOOLBAR, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(bar), "tools");
    carom_widget_set_label(GTK_WIDGET(bar), _("Tools"));
    const CaromToolInfo *tool;
    for (size_t i = 0; (tool = carom_tool_get_info(i)); i++) {
        if (tool->starts_group && i > 0)
            gtk_box_append(bar, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
        gtk_box_append(bar, make_button(tool));
    }
    return GTK_WIDGET(bar);
}
