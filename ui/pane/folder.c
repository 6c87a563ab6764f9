#include "pane.h"

/* A folder's content may still arrive this long after it has opened. */
#define REVEAL_MICROSECONDS 400000

static GtkWidget *get_header(GtkWidget *folder)
{
    return gtk_widget_get_first_child(folder);
}

static GtkWidget *get_title_line(GtkWidget *folder)
{
    return gtk_button_get_child(GTK_BUTTON(get_header(folder)));
}

static GtkWidget *get_body(GtkWidget *folder)
{
    return gtk_widget_get_last_child(folder);
}

static void set_expanded(GtkWidget *folder, bool expanded)
{
    GtkWidget *arrow = gtk_widget_get_last_child(get_title_line(folder));
    gtk_label_set_text(GTK_LABEL(arrow), expanded ? "▾" : "▸");
    gtk_widget_set_visible(get_body(folder), expanded);
    gtk_accessible_update_state(GTK_ACCESSIBLE(get_header(folder)), GTK_ACCESSIBLE_STATE_EXPANDED,
                                expanded, -1);
}

/* Scrolls as much of the folder into sight as fits. */
static gboolean reveal(GtkWidget *folder, GdkFrameClock *clock, gpointer until)
{
    GtkWidget *viewport = gtk_widget_get_ancestor(folder, GTK_TYPE_VIEWPORT);
    graphene_rect_t box;
    if (!viewport || !gtk_widget_compute_bounds(folder, gtk_widget_get_first_child(viewport), &box))
        return G_SOURCE_REMOVE;
    gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport)),
                              box.origin.y, box.origin.y + box.size.height);
    gint64 *deadline = until, now = gdk_frame_clock_get_frame_time(clock);
    if (!*deadline)
        *deadline = now + REVEAL_MICROSECONDS;
    return now < *deadline;
}

static void toggle(GtkWidget *folder)
{
    bool opens = !gtk_widget_get_visible(get_body(folder));
    set_expanded(folder, opens);
    if (opens)
        gtk_widget_add_tick_callback(folder, reveal, g_new0(gint64, 1), g_free);
}

static GtkWidget *header_new(void)
{
    GtkWidget *title = carom_pane_caption_new("");
    g_object_set(title, "xalign", 0.0, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END,
                 "max-width-chars", 1, "single-line-mode", TRUE, NULL);
    GtkWidget *arrow = carom_pane_caption_new("");
    gtk_widget_add_css_class(arrow, "pane-arrow");

    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
    gtk_box_append(GTK_BOX(line), title);
    gtk_box_append(GTK_BOX(line), arrow);

    GtkWidget *header = g_object_new(GTK_TYPE_BUTTON, "child", line, "focus-on-click", FALSE, NULL);
    gtk_widget_add_css_class(header, "pane-title");
    return header;
}

GtkWidget *carom_folder_new(const char *title, bool expanded)
{
    GtkWidget *folder = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_widget_add_css_class(folder, "pane-folder");
    GtkWidget *body = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    gtk_widget_add_css_class(body, "pane-body");
    gtk_box_append(GTK_BOX(folder), header_new());
    gtk_box_append(GTK_BOX(folder), body);

    g_signal_connect_swapped(get_header(folder), "clicked", G_CALLBACK(toggle), folder);
    carom_folder_set_title(folder, title);
    set_expanded(folder, expanded);
    return folder;
}

void carom_folder_set_title(GtkWidget *folder, const char *title)
{
    GtkLabel *label = GTK_LABEL(gtk_widget_get_first_child(get_title_line(folder)));
    if (g_str_equal(title, gtk_label_get_text(label)))
        return;
    gtk_label_set_text(label, title);
    carom_pane_set_name(get_header(folder), "%s folder", title);
}

void carom_folder_append(GtkWidget *folder, GtkWidget *child)
{
    gtk_box_append(GTK_BOX(get_body(folder)), child);
}
