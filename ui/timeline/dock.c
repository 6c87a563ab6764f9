/* The dock's tabs, its handle, and when it is open. */
#include "dock.h"

#include "event-list.h"
#include "graphs-page.h"
#include "pane/pane.h"
#include "sweep-page.h"

#include <glib/gi18n.h>

#define LEAST_HEIGHT 150
#define MOST_HEIGHT 4000
#define KEY_STEP 24
/* The dock leaves at least this much of its parent to the canvas and the transport. */
#define LEAST_STAGE 200

struct _CaromDock {
    GtkWidget parent;
    CaromEditor *editor;
    CaromGraphSet *graphs;
    CaromDockOptions options;
    CaromDockPage page;
    bool is_open, presenting;
    GtkWidget *column, *handle, *tabs, *toggle, *pages, *tools;
};

G_DEFINE_FINAL_TYPE(CaromDock, carom_dock, GTK_TYPE_WIDGET)

static const CaromProperty rows[] = {
    {.key = "height",
     .type = CAROM_PROPERTY_INTEGER,
     .offset = offsetof(CaromDockOptions, height),
     .fallback = 230,
     .min = LEAST_HEIGHT,
     .max = MOST_HEIGHT},
    {.key = "open",
     .type = CAROM_PROPERTY_BOOL,
     .offset = offsetof(CaromDockOptions, open),
     .fallback = true,
     .max = true},
};

const CaromPropertyTable carom_dock_properties = {rows, G_N_ELEMENTS(rows)};

static void announce(CaromDock *self)
{
    g_signal_emit_by_name(self, "changed");
}

static void show_state(CaromDock *self)
{
    /* The focus would be lost with its page, and the window's keys with it. */
    GtkWidget *focused = gtk_widget_get_focus_child(self->pages);
    if (focused && (!self->is_open || carom_pane_get_index(focused) != self->page))
        carom_pane_focus_canvas(self);
    for (CaromDockPage tab = 0; tab < CAROM_DOCK_PAGE_COUNT; tab++) {
        gtk_widget_set_visible(carom_pane_get_child(self->pages, tab), tab == self->page);
        gtk_widget_set_visible(carom_pane_get_child(self->tools, tab), tab == self->page);
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(carom_pane_get_child(self->tabs, tab)),
                                     self->is_open && tab == self->page);
    }
    gtk_widget_set_visible(self->pages, self->is_open);
    gtk_widget_set_visible(self->tools, self->is_open);
    gtk_widget_set_visible(self->handle, self->is_open);
    gtk_widget_set_visible(GTK_WIDGET(self), self->is_open || !self->presenting);
    gtk_button_set_icon_name(GTK_BUTTON(self->toggle),
                             self->is_open ? "pan-down-symbolic" : "pan-up-symbolic");
    carom_pane_set_name(self->toggle, "%s", self->is_open ? _("Close dock") : _("Open dock"));
    gtk_widget_set_tooltip_text(self->toggle,
                                self->is_open ? _("Close dock (F9)") : _("Open dock (F9)"));
    if (!self->is_open)
        carom_graph_set_rest(self->graphs);
    announce(self);
}

bool carom_dock_is_open(CaromDock *self)
{
    return self->is_open;
}

void carom_dock_set_open(CaromDock *self, bool open)
{
    self->options.open = self->is_open = open;
    show_state(self);
}

void carom_dock_show(CaromDock *self, CaromDockPage page, bool takes_focus)
{
    self->page = page;
    carom_dock_set_open(self, true);
    if (takes_focus)
        gtk_widget_grab_focus(carom_pane_get_child(self->tabs, page));
}

void carom_dock_set_presenting(CaromDock *self, bool presenting)
{
    self->presenting = presenting;
    show_state(self);
}

void carom_dock_set_options(CaromDock *self, const CaromDockOptions *options)
{
    self->options = *options;
}

const CaromDockOptions *carom_dock_get_options(CaromDock *self)
{
    return &self->options;
}

CaromGraphSet *carom_dock_get_graphs(CaromDock *self)
{
    return self->graphs;
}

static void on_replaced(CaromDock *self)
{
    const CaromScene *scene = carom_document_get_scene(carom_editor_get_document(self->editor));
    bool has_graphs = false, has_bodies = false;
    for (size_t i = 0; i < carom_scene_get_count(scene); i++) {
        has_graphs |= carom_object_is_graph(carom_scene_get_objects(scene)[i]);
        has_bodies |= carom_object_is_body(carom_scene_get_objects(scene)[i]);
    }
    /* A game needs the room more than it needs suggested graphs. */
    self->is_open =
        has_graphs || (has_bodies && self->options.open && !carom_scene_has_score(scene));
    if (has_graphs)
        self->page = CAROM_DOCK_GRAPHS;
    show_state(self);
}

static void on_tab_clicked(CaromDock *self, GtkWidget *tab)
{
    carom_dock_show(self, carom_pane_get_index(tab), false);
}

static void toggle(CaromDock *self)
{
    carom_dock_set_open(self, !self->is_open);
}

static void grow(CaromDock *self, double pixels)
{
    GtkWidget *widget = GTK_WIDGET(self);
    int most = gtk_widget_get_height(gtk_widget_get_parent(widget)) - LEAST_STAGE;
    int wanted = gtk_widget_get_height(widget) + (int)pixels;
    self->options.height = MAX(MIN(wanted, MIN(most, MOST_HEIGHT)), LEAST_HEIGHT);
    gtk_widget_queue_resize(widget);
}

/* The handle moves with the dock's top, so the offset is from where that is now. */
static void on_dragged(CaromDock *self, double x, double y)
{
    grow(self, -y);
}

static gboolean on_key(CaromDock *self, guint key)
{
    if (key != GDK_KEY_Up && key != GDK_KEY_Down)
        return FALSE;
    grow(self, key == GDK_KEY_Up ? KEY_STEP : -KEY_STEP);
    return TRUE;
}

static GtkWidget *handle_new(CaromDock *self)
{
    GtkWidget *handle = g_object_new(GTK_TYPE_SEPARATOR, "focusable", TRUE, NULL);
    gtk_widget_add_css_class(handle, "dock-handle");
    gtk_widget_set_cursor_from_name(handle, "row-resize");
    carom_pane_set_name(handle, "%s", _("Dock height"));
    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_dragged), self);
    gtk_widget_add_controller(handle, GTK_EVENT_CONTROLLER(drag));
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(handle, keys);
    return handle;
}

/* Its height is what it would like, and not what it needs, so that the window can still shrink. */
static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    CaromDock *self = CAROM_DOCK(widget);
    gtk_widget_measure(self->column, orientation, for_size, minimum, natural, NULL, NULL);
    *natural = *minimum;
    if (orientation == GTK_ORIENTATION_VERTICAL && self->is_open)
        *natural = MAX(*minimum, self->options.height);
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    gtk_widget_allocate(CAROM_DOCK(widget)->column, width, height, -1, NULL);
}

static void carom_dock_dispose(GObject *object)
{
    CaromDock *self = CAROM_DOCK(object);
    g_clear_pointer(&self->column, gtk_widget_unparent);
    g_clear_object(&self->graphs);
    G_OBJECT_CLASS(carom_dock_parent_class)->dispose(object);
}

static void carom_dock_class_init(CaromDockClass *class)
{
    G_OBJECT_CLASS(class)->dispose = carom_dock_dispose;
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    widget->measure = measure;
    widget->size_allocate = size_allocate;
    gtk_widget_class_set_css_name(widget, "dock");
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_GROUP);
    g_signal_new("changed", CAROM_TYPE_DOCK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
}

static void carom_dock_init(CaromDock *self)
{
    self->tabs = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_widget_add_css_class(self->tabs, "pane-tabs");
    gtk_widget_set_hexpand(self->tabs, TRUE);
    self->tools = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_widget_add_css_class(self->tools, "dock-tools");
    self->toggle = g_object_new(GTK_TYPE_BUTTON, "focus-on-click", FALSE, NULL);
    gtk_widget_add_css_class(self->toggle, "dock-toggle");
    g_signal_connect_swapped(self->toggle, "clicked", G_CALLBACK(toggle), self);
    GtkWidget *strip = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_box_append(GTK_BOX(strip), self->tabs);
    gtk_box_append(GTK_BOX(strip), self->tools);
    gtk_box_append(GTK_BOX(strip), self->toggle);

    self->handle = handle_new(self);
    self->pages = g_object_new(GTK_TYPE_BOX, "vexpand", TRUE, "homogeneous", TRUE, NULL);
    gtk_widget_add_css_class(self->pages, "dock-pages");
    self->column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(self->column), self->handle);
    gtk_box_append(GTK_BOX(self->column), strip);
    gtk_box_append(GTK_BOX(self->column), self->pages);
    gtk_widget_set_parent(self->column, GTK_WIDGET(self));
    gtk_widget_set_vexpand(GTK_WIDGET(self), FALSE);
    gtk_widget_add_css_class(GTK_WIDGET(self), "pane");
    carom_pane_set_name(self, "%s", _("Dock"));
}

/* Returns the box for the page's own buttons. */
static GtkBox *add_tab(CaromDock *self, const char *title)
{
    g_autofree char *name = g_strdup_printf(_("%s tab"), title);
    GtkWidget *tab = carom_pane_named_button_new(GTK_TYPE_TOGGLE_BUTTON, title, name);
    g_signal_connect_swapped(tab, "clicked", G_CALLBACK(on_tab_clicked), self);
    gtk_box_append(GTK_BOX(self->tabs), tab);
    GtkWidget *tools = g_object_new(GTK_TYPE_BOX, "spacing", 6, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_box_append(GTK_BOX(self->tools), tools);
    return GTK_BOX(tools);
}

GtkWidget *carom_dock_new(CaromEditor *editor)
{
    CaromDock *self = g_object_new(CAROM_TYPE_DOCK, NULL);
    self->editor = editor; /* The set holds it. */
    self->graphs = carom_graph_set_new(editor);
    carom_property_reset_all(&carom_dock_properties, &self->options);
    gtk_box_append(GTK_BOX(self->pages),
                   carom_graphs_page_new(editor, self->graphs, add_tab(self, _("Graphs"))));
    gtk_box_append(GTK_BOX(self->pages), carom_event_list_new(editor, add_tab(self, _("Events"))));
    gtk_box_append(GTK_BOX(self->pages), carom_sweep_page_new(editor, add_tab(self, _("Sweep"))));
    g_signal_connect_object(carom_editor_get_document(editor), "replaced", G_CALLBACK(on_replaced),
                            self, G_CONNECT_SWAPPED);
    g_signal_connect_object(carom_graph_set_get_kept_runs(self->graphs), "changed",
                            G_CALLBACK(announce), self, G_CONNECT_SWAPPED);
    show_state(self);
    return GTK_WIDGET(self);
}
