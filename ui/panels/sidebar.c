#include "sidebar.h"

#include "pane/pane.h"
#include "panels.h"

#define WIDTH 300
#define TAB_COUNT 3

typedef struct {
    GtkWidget *pages[TAB_COUNT];
    GtkWidget *columns[TAB_COUNT];
} Sidebar;

static void add_column(Sidebar *self, CaromTab tab)
{
    self->columns[tab] = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *viewport =
        g_object_new(GTK_TYPE_VIEWPORT, "child", self->columns[tab], "scroll-to-focus", TRUE, NULL);
    self->pages[tab] = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport,
                                    "hscrollbar-policy", GTK_POLICY_NEVER, NULL);
}

GtkWidget *carom_sidebar_new(CaromEditor *editor, CaromToolbox *toolbox)
{
    GtkWidget *sidebar = carom_tabs_new();
    g_object_set(sidebar, "width-request", WIDTH, "hexpand", FALSE, NULL);
    gtk_widget_add_css_class(sidebar, "pane");
    carom_pane_set_name(sidebar, "pane");
    g_object_set_data_full(G_OBJECT(sidebar), "editor", g_object_ref(editor), g_object_unref);
    g_object_set_data_full(G_OBJECT(sidebar), "toolbox", g_object_ref(toolbox), g_object_unref);
    Sidebar *self = carom_panel_attach(sidebar, sizeof *self);

    add_column(self, CAROM_TAB_INSPECT);
    carom_sidebar_append(sidebar, CAROM_TAB_INSPECT, carom_tool_folders_new(editor, toolbox));
    carom_sidebar_append(sidebar, CAROM_TAB_INSPECT, carom_world_folder_new(editor));
    carom_sidebar_append(sidebar, CAROM_TAB_INSPECT, carom_selection_folder_new(editor, toolbox));
    carom_sidebar_append(sidebar, CAROM_TAB_INSPECT, carom_scene_folder_new(editor));
    self->pages[CAROM_TAB_OBJECTS] = carom_objects_page_new(editor);
    add_column(self, CAROM_TAB_VIEW);
    carom_sidebar_append(sidebar, CAROM_TAB_VIEW, carom_view_folders_new(editor, toolbox));

    carom_tabs_append(sidebar, "Inspect", self->pages[CAROM_TAB_INSPECT]);
    carom_tabs_append(sidebar, "Objects", self->pages[CAROM_TAB_OBJECTS]);
    carom_tabs_append(sidebar, "View", self->pages[CAROM_TAB_VIEW]);
    return sidebar;
}

void carom_sidebar_append(GtkWidget *sidebar, CaromTab tab, GtkWidget *folder)
{
    g_return_if_fail(tab != CAROM_TAB_OBJECTS);
    Sidebar *self = carom_panel_get(sidebar);
    gtk_box_append(GTK_BOX(self->columns[tab]), folder);
}

void carom_sidebar_show(GtkWidget *sidebar, CaromTab tab)
{
    Sidebar *self = carom_panel_get(sidebar);
    carom_tabs_show(sidebar, self->pages[tab]);
    GtkRoot *root = gtk_widget_get_root(sidebar);
    if (!root)
        return;
    gtk_root_set_focus(root, NULL);
    gtk_widget_child_focus(self->pages[tab], GTK_DIR_TAB_FORWARD);
}
