#include "event-details.h"
#include "monitors.h"
#include "pane/pane.h"
#include "panels/refresher.h"

#define ROWS 8
/* Rows above the present event when the page turns. */
#define CONTEXT_ROWS 3
#define EVENTS_EACH_SIDE 64

typedef struct {
    CaromEditor *editor;
    GtkWidget *rows[ROWS], *note, *details;
    CaromEvent shown[ROWS];
    CaromEvent chosen; /* Tells simultaneous events apart. */
    CaromRefresher *refresher;
} EventList;

static void event_list_free(gpointer data)
{
    g_object_unref(((EventList *)data)->editor);
    g_free(data);
}

static int find(const GArray *events, const CaromEvent *wanted)
{
    for (guint i = 0; i < events->len; i++) {
        const CaromEvent *event = &g_array_index(events, CaromEvent, i);
        if (event->time == wanted->time && event->kind == wanted->kind &&
            event->a.tag == wanted->a.tag && event->b.tag == wanted->b.tag)
            return (int)i;
    }
    return -1;
}

/* The last event up to `now`, or -1. */
static int find_present(const EventList *list, const GArray *events, double now)
{
    int present = list->chosen.time == now ? find(events, &list->chosen) : -1;
    if (present >= 0)
        return present;
    while (present + 1 < (int)events->len &&
           g_array_index(events, CaromEvent, present + 1).time <= now)
        present++;
    return present;
}

/* The page holds still until the present event reaches its edge. */
static int choose_first(const EventList *list, const GArray *events, int present)
{
    int first = find(events, &list->shown[0]);
    if (first < 0 || present <= first || present >= first + ROWS - 1)
        first = present - CONTEXT_ROWS;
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
        carom_pane_set_name(row, "%s at %s s", what, time);
    gtk_inscription_set_text(line, text);
    carom_pane_set_class(row, "future", event->time > frame->time);
}

static void refresh(void *data, bool thorough)
{
    EventList *list = data;
    CaromPlayback *playback = carom_editor_get_playback(list->editor);
    const CaromFrame *frame = carom_playback_get_frame(playback);
    g_autoptr(GArray) events = carom_playback_get_events(playback, EVENTS_EACH_SIDE);
    int present = find_present(list, events, frame->time);
    int first = choose_first(list, events, present);
    for (int i = 0; i < ROWS; i++) {
        bool used = first + i < (int)events->len;
        gtk_widget_set_visible(list->rows[i], used);
        if (!used)
            continue;
        list->shown[i] = g_array_index(events, CaromEvent, first + i);
        fill_row(list->rows[i], &list->shown[i], frame);
        carom_pane_set_class(list->rows[i], "present", first + i == present);
    }
    carom_note_set_text(list->note, events->len ? NULL : "No impacts or sensor events so far.");
    gtk_widget_set_visible(list->details, events->len > 0);
    if (events->len > 0) {
        CaromImpactReport ledger =
            carom_impact_report_make(&list->shown[MAX(present, 0) - first], frame->scene);
        carom_event_details_show(list->details, &ledger);
    }
}

static void jump(GtkWidget *row, EventList *list)
{
    for (int i = 0; i < ROWS; i++)
        if (list->rows[i] == row)
            list->chosen = list->shown[i];
    CaromPlayback *playback = carom_editor_get_playback(list->editor);
    carom_playback_set_playing(playback, false);
    carom_playback_seek(playback, list->chosen.time);
    carom_refresher_request(list->refresher);
}

/* Recording events slows the simulation, so it is done only while they are in sight. */
static void want_events(GtkWidget *page, CaromPlayback *playback)
{
    carom_playback_enable_events(playback, gtk_widget_get_mapped(page));
}

static GtkWidget *row_new(EventList *list)
{
    GtkWidget *line =
        g_object_new(GTK_TYPE_INSCRIPTION, "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END,
                     "valign", GTK_ALIGN_CENTER, NULL);
    GtkWidget *row = g_object_new(GTK_TYPE_BUTTON, "child", line, "focus-on-click", FALSE,
                                  "visible", FALSE, NULL);
    gtk_widget_add_css_class(row, "event");
    g_signal_connect(row, "clicked", G_CALLBACK(jump), list);
    return row;
}

GtkWidget *carom_event_list_new(CaromEditor *editor)
{
    EventList *list = g_new0(EventList, 1);
    list->editor = g_object_ref(editor);
    GtkWidget *page = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    g_object_set_data_full(G_OBJECT(page), "carom-event-list", list, event_list_free);
    for (int i = 0; i < ROWS; i++) {
        list->rows[i] = row_new(list);
        gtk_box_append(GTK_BOX(page), list->rows[i]);
    }
    list->note = carom_note_new(NULL);
    list->details = carom_event_details_new();
    gtk_box_append(GTK_BOX(page), list->note);
    gtk_box_append(GTK_BOX(page), list->details);

    CaromPlayback *playback = carom_editor_get_playback(editor);
    list->refresher = carom_refresher_new(page, refresh, list);
    carom_refresher_watch(list->refresher, playback, "frame-changed");
    carom_refresher_watch(list->refresher, playback, "history-changed");
    g_signal_connect_object(page, "map", G_CALLBACK(want_events), playback, G_CONNECT_AFTER);
    g_signal_connect_object(page, "unmap", G_CALLBACK(want_events), playback, G_CONNECT_AFTER);

    GtkWidget *folder = carom_folder_new("Events", false);
    carom_folder_append(folder, page);
    return folder;
}
