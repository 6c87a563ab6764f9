/* Lists the events around the playhead; a click on one goes to it. */
#include "event-details.h"
#include "monitors.h"
#include "pane/pane.h"

#include <glib/gi18n.h>

#define ROWS 8
/* Rows above the current event when the page turns. */
#define CONTEXT_ROWS 3
#define EVENTS_EACH_SIDE 64

struct _CaromEventList {
    CaromPanel parent;
    GtkWidget *page, *rows[ROWS], *note, *details;
    CaromEvent shown[ROWS];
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
static int choose_first(CaromEventList *self, const GArray *events, int current)
{
    int first = find(events, &self->shown[0]);
    if (first < 0 || current <= first || current >= first + ROWS - 1)
        first = current - CONTEXT_ROWS;
    return MAX(MIN(first, (int)events->len - ROWS), 0);
}

static void fill_row(GtkWidget *row, const CaromEvent *event, const CaromFrame *frame)
{
    char time[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(time, sizeof time, "%.3f", event->time);
    g_autofree char *what = carom_event_describe(event, frame->scene);
    g_autofree char *text = g_strdup_printf("%7s s  %s", time, what);
    GtkInscription *line = GTK_INSCRIPTION(gtk_button_get_child(GTK_BUTTON(row)));
    if (g_strcmp0(text, gtk_inscription_get_text(line)) != 0)
        /* Translators: an event, such as "ball hits ramp", and its time. */
        carom_pane_set_name(row, _("%s at %s s"), what, time);
    gtk_inscription_set_text(line, text);
    carom_pane_set_class(row, "future", event->time > frame->time);
}

static void refresh(CaromPanel *panel, bool full)
{
    CaromEventList *self = CAROM_EVENT_LIST(panel);
    if (!gtk_widget_get_mapped(self->page))
        return;
    CaromPlayback *playback = carom_editor_get_playback(carom_panel_get_editor(self));
    const CaromFrame *frame = carom_playback_get_frame(playback);
    g_autoptr(GArray) events = carom_playback_get_events(playback, EVENTS_EACH_SIDE);
    int current = find_current(self, events, frame->time);
    int first = choose_first(self, events, current);
    for (int i = 0; i < ROWS; i++) {
        bool used = first + i < (int)events->len;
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
    if (events->len > 0) {
        CaromImpactReport report =
            carom_impact_report_make(get_logged(events, MAX(current, 0)), frame->scene);
        carom_event_details_show(CAROM_EVENT_DETAILS(self->details), &report);
    }
}

static void jump(GtkWidget *row, CaromEventList *self)
{
    for (int i = 0; i < ROWS; i++)
        if (self->rows[i] == row)
            self->chosen = self->shown[i];
    CaromPlayback *playback = carom_editor_get_playback(carom_panel_get_editor(self));
    carom_playback_set_playing(playback, false);
    carom_playback_seek(playback, self->chosen.time);
    carom_panel_queue_refresh(self);
}

/* Recording events slows the simulation, so it is done only while they are in sight. */
static void enable_events(GtkWidget *page, CaromPlayback *playback)
{
    carom_playback_enable_events(playback, gtk_widget_get_mapped(page));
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

static void carom_event_list_class_init(CaromEventListClass *class)
{
    CAROM_PANEL_CLASS(class)->refresh = refresh;
}

static void carom_event_list_init(CaromEventList *self)
{
    self->page = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    for (int i = 0; i < ROWS; i++) {
        self->rows[i] = row_new(self);
        gtk_box_append(GTK_BOX(self->page), self->rows[i]);
    }
    self->note = carom_note_new(NULL);
    self->details = g_object_new(CAROM_TYPE_EVENT_DETAILS, "visible", FALSE, NULL);
    gtk_box_append(GTK_BOX(self->page), self->note);
    gtk_box_append(GTK_BOX(self->page), self->details);
    g_signal_connect_swapped(self->page, "map", G_CALLBACK(carom_panel_queue_refresh), self);

    GtkWidget *folder = carom_folder_new(_("Events"), false);
    carom_folder_append(CAROM_FOLDER(folder), self->page);
    gtk_widget_set_parent(folder, GTK_WIDGET(self));
}

GtkWidget *carom_event_list_new(CaromEditor *editor)
{
    CaromEventList *self = g_object_new(CAROM_TYPE_EVENT_LIST, "editor", editor, NULL);
    CaromPlayback *playback = carom_editor_get_playback(editor);
    carom_panel_watch(self, playback, "frame-changed");
    carom_panel_watch(self, playback, "history-changed");
    g_signal_connect_object(self->page, "map", G_CALLBACK(enable_events), playback,
                            G_CONNECT_AFTER);
    g_signal_connect_object(self->page, "unmap", G_CALLBACK(enable_events), playback,
                            G_CONNECT_AFTER);
    return GTK_WIDGET(self);
}
