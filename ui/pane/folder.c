/* A title button that shows and hides a column of rows. */
#include "folder.h"

#include "pane-resources.h"
#include "pane.h"

#include <glib/gi18n.h>

/* A folder's content may still arrive this long after it has opened. */
#define SCROLL_MICROSECONDS 400000

struct _CaromFolder {
    GtkWidget parent;
    GtkWidget *header, *body;
    GtkLabel *title, *remark, *arrow;
    gint64 scroll_deadline;
};

static void buildable_init(GtkBuildableIface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE(CaromFolder, carom_folder, GTK_TYPE_WIDGET,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_BUILDABLE, buildable_init))

enum { PROP_TITLE = 1, PROP_EXPANDED };

void carom_folder_set_title(CaromFolder *self, const char *title)
{
    if (g_str_equal(title, gtk_label_get_text(self->title)))
        return;
    gtk_label_set_text(self->title, title);
    carom_pane_set_name(self->header, _("%s folder"), title);
    g_object_notify(G_OBJECT(self), "title");
}

void carom_folder_set_remark(CaromFolder *self, const char *remark)
{
    if (!g_str_equal(remark ? remark : "", gtk_label_get_text(self->remark)))
        gtk_label_set_text(self->remark, remark ? remark : "");
}

void carom_folder_set_count(CaromFolder *self, size_t count)
{
    /* Translators: so many values in a folder differ from their defaults. */
    g_autofree char *remark = g_strdup_printf(ngettext("%zu set", "%zu set", count), count);
    carom_folder_set_remark(self, count > 0 ? remark : NULL);
}

void carom_folder_append(CaromFolder *self, GtkWidget *child)
{
    gtk_box_append(GTK_BOX(self->body), child);
}

static void set_expanded(CaromFolder *self, bool expanded)
{
    gtk_label_set_text(self->arrow, expanded ? "▾" : "▸");
    gtk_widget_set_visible(self->body, expanded);
    gtk_accessible_update_state(GTK_ACCESSIBLE(self->header), GTK_ACCESSIBLE_STATE_EXPANDED,
                                expanded, -1);
}

/* Scrolls as much of the folder into view as fits. */
static gboolean scroll_into_view(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    CaromFolder *self = CAROM_FOLDER(widget);
    GtkWidget *viewport = gtk_widget_get_ancestor(widget, GTK_TYPE_VIEWPORT);
    graphene_rect_t box;
    if (!viewport || !gtk_widget_compute_bounds(widget, gtk_widget_get_first_child(viewport), &box))
        return G_SOURCE_REMOVE;
    gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport)),
                              box.origin.y, box.origin.y + box.size.height);
    gint64 now = gdk_frame_clock_get_frame_time(clock);
    if (!self->scroll_deadline)
        self->scroll_deadline = now + SCROLL_MICROSECONDS;
    return now < self->scroll_deadline;
}

static void on_clicked(CaromFolder *self)
{
    bool expands = !gtk_widget_get_visible(self->body);
    g_object_set(self, "expanded", expands, NULL);
    self->scroll_deadline = 0;
    if (expands)
        gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_into_view, NULL, NULL);
}

static void add_child(GtkBuildable *buildable, GtkBuilder *builder, GObject *child,
                      const char *type)
{
    CaromFolder *self = CAROM_FOLDER(buildable);
    GtkBuildableIface *parent =
        g_type_interface_peek(carom_folder_parent_class, GTK_TYPE_BUILDABLE);
    /* There is no body yet while the folder's own template is being built. */
    if (self->body && GTK_IS_WIDGET(child))
        carom_folder_append(self, GTK_WIDGET(child));
    else
        parent->add_child(buildable, builder, child, type);
}

static void buildable_init(GtkBuildableIface *interface)
{
    interface->add_child = add_child;
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    CaromFolder *self = CAROM_FOLDER(object);
    if (id == PROP_TITLE)
        g_value_set_string(value, gtk_label_get_text(self->title));
    else
        g_value_set_boolean(value, gtk_widget_get_visible(self->body));
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    if (id == PROP_TITLE)
        carom_folder_set_title(CAROM_FOLDER(object), g_value_get_string(value));
    else
        set_expanded(CAROM_FOLDER(object), g_value_get_boolean(value));
}

static void dispose(GObject *object)
{
    carom_pane_remove_children(object);
    G_OBJECT_CLASS(carom_folder_parent_class)->dispose(object);
}

static void carom_folder_class_init(CaromFolderClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = get_property;
    object_class->set_property = set_property;
    object_class->dispose = dispose;
    g_object_class_install_property(
        object_class, PROP_TITLE,
        g_param_spec_string("title", NULL, NULL, "", CAROM_PARAM_READWRITE));
    g_object_class_install_property(
        object_class, PROP_EXPANDED,
        g_param_spec_boolean("expanded", NULL, NULL, TRUE, CAROM_PARAM_READWRITE));

    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    carom_pane_set_template(class, carom_pane_get_resource(), "folder.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromFolder, header);
    gtk_widget_class_bind_template_child(widget_class, CaromFolder, title);
    gtk_widget_class_bind_template_child(widget_class, CaromFolder, remark);
    gtk_widget_class_bind_template_child(widget_class, CaromFolder, arrow);
    gtk_widget_class_bind_template_child(widget_class, CaromFolder, body);
    gtk_widget_class_bind_template_callback(widget_class, on_clicked);
}

static void carom_folder_init(CaromFolder *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    set_expanded(self, true);
}

GtkWidget *carom_folder_new(const char *title, bool expanded)
{
    return g_object_new(CAROM_TYPE_FOLDER, "title", title, "expanded", expanded, NULL);
}
