/* Makes a toggle button for each tool, under the title of its group. */
#include "toolbar.h"

#include "tools/toolbox.h"
#include "widgets/dialogs.h"

#include <glib/gi18n.h>

#define COLUMNS 2
#define SPACING 3

static const char *const group_titles[CAROM_TOOL_GROUP_COUNT] = {
    [CAROM_TOOLS_BODIES] = N_("Bodies"),   [CAROM_TOOLS_WALLS] = N_("Walls"),
    [CAROM_TOOLS_JOINTS] = N_("Joints"),   [CAROM_TOOLS_MORE] = N_("More"),
    [CAROM_TOOLS_MEASURE] = N_("Measure"), [CAROM_TOOLS_PLAY] = N_("Play"),
};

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

/* NULL if no tool is in the group. */
static GtkWidget *make_group(CaromToolGroup group)
{
    GtkGrid *grid = NULL;
    const CaromToolInfo *tool;
    int count = 0;
    for (size_t i = 0; (tool = carom_tool_get_info(i)); i++) {
        if (tool->group != group)
            continue;
        if (!grid)
            grid = g_object_new(GTK_TYPE_GRID, "row-spacing", SPACING, "column-spacing", SPACING,
                                "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
        gtk_grid_attach(grid, make_button(tool), count % COLUMNS, 1 + count / COLUMNS, 1, 1);
        count++;
    }
    if (grid && group_titles[group]) {
        GtkWidget *title =
            g_object_new(GTK_TYPE_LABEL, "label", _(group_titles[group]), "xalign", 0.0F,
                         "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
        gtk_grid_attach(grid, title, 0, 0, COLUMNS, 1);
        carom_widget_set_label(GTK_WIDGET(grid), _(group_titles[group]));
    }
    return GTK_WIDGET(grid);
}

GtkWidget *carom_toolbar_new(void)
{
    GtkBox *bar = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                               "accessible-role", GTK_ACCESSIBLE_ROLE_TOOLBAR, NULL);
    carom_widget_set_label(GTK_WIDGET(bar), _("Tools"));
    for (CaromToolGroup group = 0; group < CAROM_TOOL_GROUP_COUNT; group++) {
        GtkWidget *grid = make_group(group);
        if (grid)
            gtk_box_append(bar, grid);
    }
    /* It scrolls, so that it does not set the window's least height. */
    GtkWidget *viewport =
        g_object_new(GTK_TYPE_VIEWPORT, "child", bar, "scroll-to-focus", TRUE, NULL);
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport,
                                       "hscrollbar-policy", GTK_POLICY_NEVER, NULL);
    gtk_widget_add_css_class(scroller, "tools");
    return scroller;
}
