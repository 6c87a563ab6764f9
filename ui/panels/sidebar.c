/* Puts the panels into the pane's three tabs. */
#include "sidebar.h"

#include "objects-page.h"
#include "pane/pane.h"
#include "pane/tabs.h"
#include "panels-resources.h"
#include "pin-menu.h"
#include "pinned-folder.h"
#include "scene-folder.h"
#include "selection-folder.h"
#include "tool-folders.h"
#include "transform-folder.h"
#include "view-folders.h"
#include "world-folder.h"

#include <glib/gi18n.h>

struct _CaromSidebar {
    CaromPanel parent;
    CaromTabs *tabs;
    GtkWidget *objects;
    GtkBox *columns[CAROM_TAB_VIEW + 1]; /* NULL for the Objects tab. */
};

G_DEFINE_FINAL_TYPE(CaromSidebar, carom_sidebar, CAROM_TYPE_PANEL)

void carom_sidebar_append(CaromSidebar *self, CaromTab tab, GtkWidget *folder)
{
    g_return_if_fail(self->columns[tab] != NULL);
    gtk_box_append(self->columns[tab], folder);
}

void carom_sidebar_show(CaromSidebar *self, CaromTab tab)
{
    GtkWidget *page = carom_tabs_set_page(self->tabs, tab);
    GtkRoot *root = gtk_widget_get_root(page);
    if (!root)
        return;
    gtk_root_set_focus(root, NULL);
    gtk_widget_child_focus(page, GTK_DIR_TAB_FORWARD);
}

void carom_sidebar_rename(CaromSidebar *self)
{
    if (carom_objects_page_rename(CAROM_OBJECTS_PAGE(self->objects)))
        carom_tabs_set_page(self->tabs, CAROM_TAB_OBJECTS);
}

static GtkWidget *column_page_new(CaromSidebar *self, CaromTab tab)
{
    self->columns[tab] = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    GtkWidget *viewport =
        g_object_new(GTK_TYPE_VIEWPORT, "child", self->columns[tab], "scroll-to-focus", TRUE, NULL);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy",
                        GTK_POLICY_NEVER, NULL);
}

static GtkWidget *add_panel(CaromSidebar *self, CaromTab tab, GType type)
{
    GtkWidget *panel = carom_panel_new_for(self, type);
    carom_sidebar_append(self, tab, panel);
    return panel;
}

void carom_sidebar_offer_pins(CaromSidebar *self)
{
    carom_tabs_set_page(self->tabs, CAROM_TAB_INSPECT);
    carom_pin_menu_show(carom_panel_get_editor(self), GTK_WIDGET(self));
}

static void add_pin_button(CaromSidebar *self)
{
    const char *label = _("Pin a Value…");
    GtkWidget *button = carom_pane_named_button_new(GTK_TYPE_BUTTON, label, label);
    g_object_set(button, "margin-top", CAROM_ROW_SPACING, "margin-bottom", CAROM_ROW_SPACING,
                 "margin-start", 2 * CAROM_ROW_SPACING, "margin-end", 2 * CAROM_ROW_SPACING,
                 "tooltip-text",
                 _("Offer a value of the selection or the world as a control, here and on the web "
                   "page. A right-click on a row does so too."),
                 NULL);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(carom_sidebar_offer_pins), self);
    carom_sidebar_append(self, CAROM_TAB_INSPECT, button);
}

static void on_text_wanted(CaromSidebar *self)
{
    carom_tabs_set_page(self->tabs, CAROM_TAB_INSPECT);
}

static void constructed(GObject *object)
{
    G_OBJECT_CLASS(carom_sidebar_parent_class)->constructed(object);
    CaromSidebar *self = CAROM_SIDEBAR(object);
    carom_tabs_append(self->tabs, _("Inspect"), column_page_new(self, CAROM_TAB_INSPECT));
    self->objects = carom_panel_new_for(self, CAROM_TYPE_OBJECTS_PAGE);
    carom_tabs_append(self->tabs, _("Objects"), self->objects);
    carom_tabs_append(self->tabs, _("View"), column_page_new(self, CAROM_TAB_VIEW));
    add_panel(self, CAROM_TAB_INSPECT, CAROM_TYPE_PINNED_FOLDER);
    carom_pin_menu_attach(add_panel(self, CAROM_TAB_INSPECT, CAROM_TYPE_SELECTION_FOLDER), false);
    add_panel(self, CAROM_TAB_INSPECT, CAROM_TYPE_TOOL_FOLDERS);
    carom_pin_menu_attach(add_panel(self, CAROM_TAB_INSPECT, CAROM_TYPE_TRANSFORM_FOLDER), false);
    carom_pin_menu_attach(add_panel(self, CAROM_TAB_INSPECT, CAROM_TYPE_WORLD_FOLDER), true);
    add_panel(self, CAROM_TAB_INSPECT, CAROM_TYPE_SCENE_FOLDER);
    add_pin_button(self);
    add_panel(self, CAROM_TAB_VIEW, CAROM_TYPE_VIEW_FOLDERS);
    g_signal_connect_object(carom_panel_get_editor(self), "text-wanted", G_CALLBACK(on_text_wanted),
                            self, G_CONNECT_SWAPPED);
}

static void carom_sidebar_class_init(CaromSidebarClass *class)
{
    G_OBJECT_CLASS(class)->constructed = constructed;

    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(CAROM_TYPE_TABS);
    carom_pane_set_template(class, carom_panels_get_resource(), "sidebar.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromSidebar, tabs);
}

static void carom_sidebar_init(CaromSidebar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *carom_sidebar_new(CaromEditor *editor, CaromToolbox *toolbox)
{
    return g_object_new(CAROM_TYPE_SIDEBAR, "editor", editor, "toolbox", toolbox, NULL);
}
