/* Lists the events around the playhead; a click on one goes to it. */
#include "event-list.h"

#include "event-details.h"
#include "pane/pane.h"

#include <glib/gi18n.h>

#define MOST_ROWS 40
#define ROW_HEIGHT 22
#define LIST_WIDTH 280
#define EVENTS_EACH_SIDE 64

struct _CaromEventList {
    CaromPanel parent;
    GtkWidget *list, *rows[MOST_ROWS], *note, *details, *copy;
    GtkAdjustment *height; /* Of the list's scroller, which only clips. */
    CaromEvent shown[MOST_ROWS];
    CaromEvent chosen; /* Tells simultaneous events apart. */
};

G_DEFINE_FINAL_TYPE(CaromEventList, carom_event_list, CAROM_TYPE_PANEL)

static const CaromLoggedEvent *get_logged(const GArray *events, int index)
{
    return &g_array_index(events, CaromLoggedEvent, index);
}

static int find(const GArray *events, const CaromEvent *wanted)
{
    for (guint i = 0; i < events->len; i++) {
        const CaromEvent *event = &get_logged(events, (int)i)->event;
        if (event->time == wanted->time && event->kind == wanted->kind &&
            event->a.tag == wanted->a.tag && event->b.tag == wanted->b.tag)
            return (int)i;
    }
    return -1;
}

/* The last event up to `now`, or -1. */
static int find_current(CaromEventList *self, const GArray *events, double now)
{
    int current = self->chosen.time == now ? find(events, &self->chosen) : -1;
    if (current >= 0)
        return current;
    while (current + 1 < (int)events->len && get_logged(events, current + 1)->event.time <= now)
        current++;
    return current;
}

/* The page holds still until the current event reaches its edge. */
static int choose_first(CaromEventList *self, const GArray *events, int current, int rows)
{
    int first = find(events, &self->shown[0]);
    if (first < 0 || current <= first || current >= first + rows - 1)
        first = current - rows / 2 + 1;
    return MAX(MIN(first, (int)events->len - rows), 0);
}

static void fill_row(GtkWidget *row, const CaromEvent *event, const CaromFrame *frame)
{
    char time[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(time, sizeof time, "%.3f", event->time);
    g_autofree char *what = carom_event_describe(event, frame->scene);
    /* A space as wide as a digit keeps the columns straight past 10 s. */
    g_autofree char *text =
        g_strdup_printf("%s%s s   %s", event->time < 10 ? "\u2007" : "", time, what);
    GtkInscription *line = GTK_INSCRIPTION(gtk_button_get_child(GTK_BUTTON(row)));
    if (g_strcmp0(text, gtk_inscription_get_text(line)) != 0)
        /* Translators: an event, such as "ball hits ramp", and its time. */
        carom_pane_set_name(row, _("%s at %s s"), what, time);
    gtk_inscription_set_text(line, text);
    carom_pane_set_class(row, "future", event->time > frame->time);
}

static void jump(GtkWidget *row, CaromEventList *self)
{
    for (int i = 0; i < MOST_ROWS; i++)
        if (self->rows[i] == row)
            self->chosen = self->shown[i];
    CaromPlayback *playback = carom_editor_get_playback(carom_panel_get_editor(self));
    carom_playback_set_playing(playback, false);
    carom_playback_seek(playback, self->chosen.time);
    carom_panel_queue_refresh(self);
}

static GtkWidget *row_new(CaromEventList *self)
{
    GtkWidget *line =
        g_object_new(GTK_TYPE_INSCRIPTION, "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END,
                     "valign", GTK_ALIGN_CENTER, NULL);
    GtkWidget *row = g_object_new(GTK_TYPE_BUTTON, "child", line, "focus-on-click", FALSE,
                                  "visible", FALSE, NULL);
    gtk_widget_add_css_class(row, "event");
    g_signal_connect(row, "clicked", G_CALLBACK(jump), self);
    return row;
}

static void refresh(CaromPanel *panel, bool full)
{
    CaromEventList *self = CAROM_EVENT_LIST(panel);
    CaromPlayback *playback = carom_editor_get_playback(carom_panel_get_editor(self));
    const CaromFrame *frame = carom_playback_get_frame(playback);
    g_autoptr(GArray) events = carom_playback_get_events(playback, EVENTS_EACH_SIDE);
    int current = find_current(self, events, frame->time);
    int rows = (int)CLAMP(gtk_adjustment_get_page_size(self->height) / ROW_HEIGHT, 3, MOST_ROWS);
    int first = choose_first(self, events, current, rows);
    for (int i = 0; i < MOST_ROWS; i++) {
        bool used = i < rows && first + i < (int)events->len;
        if (used && !self->rows[i])
            gtk_box_append(GTK_BOX(self->list), self->rows[i] = row_new(self));
        if (self->rows[i])
            gtk_widget_set_visible(self->rows[i], used);
        if (!used)
            continue;
        self->shown[i] = get_logged(events, first + i)->event;
        fill_row(self->rows[i], &self->shown[i], frame);
        carom_pane_set_class(self->rows[i], "present", first + i == current);
    }
    carom_note_set_text(CAROM_NOTE(self->note),
                        events->len ? NULL : _("No impacts or other events so far."));
    gtk_widget_set_visible(self->details, events->len > 0);
    gtk_widget_set_sensitive(self->copy, events->len > 0);
    if (events->len > 0) {
        CaromImpactReport report =
            carom_impact_report_make(get_logged(events, MAX(current, 0)), frame->scene);
        carom_event_details_show(CAROM_EVENT_DETAILS(self->details), &report);
    }
}

/* Recording events slows the simulation, so it is done only while they are in sight. */
static void enable_events(GtkWidget *page, CaromPlayback *playback)
{
    carom_playback_enable_events(playback, gtk_widget_get_mapped(page));
}

static void carom_event_list_class_init(CaromEventListClass *class)
{
    CAROM_PANEL_CLASS(class)->refresh = refresh;
}

static void carom_event_list_init(CaromEventList *self)
{
    self->note = carom_note_new(NULL);
    self->list = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(self->list), self->note);
    GtkWidget *clip =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "width-request", LIST_WIDTH,
                     "hscrollbar-policy", GTK_POLICY_NEVER, "vscrollbar-policy",
                     GTK_POLICY_EXTERNAL, "hexpand", FALSE, NULL);
    self->height = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(clip));
    self->details =
        g_object_new(CAROM_TYPE_EVENT_DETAILS, "visible", FALSE, "valign", GTK_ALIGN_START, NULL);
    GtkWidget *row = g_object_new(GTK_TYPE_BOX, "spacing", 8, "vexpand", TRUE, NULL);
    gtk_box_append(GTK_BOX(row), clip);
    gtk_box_append(GTK_BOX(row), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->details,
                                              "hexpand", TRUE, NULL));
    gtk_widget_set_parent(row, GTK_WIDGET(self));
}

GtkWidget *carom_event_list_new(CaromEditor *editor, GtkBox *tools)
{
    CaromEventList *self = g_object_new(CAROM_TYPE_EVENT_LIST, "editor", editor, NULL);
    self->copy = g_object_new(GTK_TYPE_BUTTON, "label", _("Copy these numbers"), "focus-on-click",
                              FALSE, "tooltip-text",
                              _("As a table with every digit, to paste into a spreadsheet"), NULL);
    g_signal_connect_object(self->copy, "clicked", G_CALLBACK(carom_event_details_copy),
                            self->details, G_CONNECT_SWAPPED);
    gtk_box_append(tools, self->copy);
    CaromPlayback *playback = carom_editor_get_playback(editor);
    carom_panel_watch(self, playback, "frame-changed");
    carom_panel_watch(self, playback, "history-changed");
    carom_panel_follow(self, self->height, "notify::page-size");
    g_signal_connect_object(self, "map", G_CALLBACK(enable_events), playback, G_CONNECT_AFTER);
    g_signal_connect_object(self, "unmap", G_CALLBACK(enable_events), playback, G_CONNECT_AFTER);
    return GTK_WIDGET(self);
}
