#include "graph.h"
#include "panels/refresher.h"
#include "widgets/dialogs.h"

#define SAMPLES_ON_SCREEN 2000
#define EXTENSION_KEY "carom-extension"

typedef struct {
    CaromEditor *editor;
    GArray *frame_times;
    CaromMeasure measure;
    GtkWidget *graph;
    GtkCheckButton *stops_at_playhead;
} Figure;

/* The chart as it was when the user asked, since the run may move on behind the file chooser. */
typedef struct {
    GtkWidget *parent; /* Weak. */
    CaromChart *chart;
} Saving;

static void figure_free(gpointer data)
{
    Figure *figure = data;
    g_object_unref(figure->editor);
    g_array_unref(figure->frame_times);
    g_free(figure);
}

static CaromChart *make_chart(const Figure *figure, size_t limit)
{
    CaromPlayback *playback = carom_editor_get_playback(figure->editor);
    double end = carom_playback_get_frame(playback)->time;
    double furthest = carom_series_get_end(carom_playback_get_series(playback)) - CAROM_LOOK_AHEAD;
    if (end == 0 || !gtk_check_button_get_active(figure->stops_at_playhead))
        end = fmax(fmax(end, furthest) + CAROM_GRAPH_LEAD, CAROM_GRAPH_SPAN);
    CaromReading reading;
    carom_reading_init(&reading, figure->editor, figure->frame_times, 0, end, limit);
    CaromChart *chart = carom_reading_chart(&reading, figure->measure);
    carom_reading_clear(&reading);
    return chart;
}

static void refresh(void *data, bool thorough)
{
    const Figure *figure = data;
    carom_graph_set_chart(figure->graph, make_chart(figure, SAMPLES_ON_SCREEN));
}

static void seek(Figure *figure, int clicks, double x)
{
    const CaromChart *chart = carom_graph_get_chart(figure->graph);
    CaromVec size = vec(gtk_widget_get_width(figure->graph), gtk_widget_get_height(figure->graph));
    if (chart && carom_measure_is_over_time(figure->measure))
        carom_playback_seek(carom_editor_get_playback(figure->editor),
                            carom_chart_get_figure_x(chart, size, x));
}

static void save_to(const char *path, gpointer data)
{
    Saving *saving = data;
    CaromReport report = {0};
    if (path && !carom_chart_save(saving->chart, path, &report) && saving->parent) {
        const CaromMessage *error = carom_report_get_error(&report);
        carom_dialog_tell(saving->parent, "The graph was not saved", error ? error->text : path);
    }
    carom_report_clear(&report);
    g_clear_weak_pointer(&saving->parent);
    carom_chart_free(saving->chart);
    g_free(saving);
}

static void choose_file(GtkWidget *button, Figure *figure)
{
    Saving *saving = g_new0(Saving, 1);
    saving->chart = make_chart(figure, G_MAXINT);
    g_set_weak_pointer(&saving->parent, button);
    g_autofree char *name = g_strconcat(carom_measure_get_name(figure->measure), ".",
                                        g_object_get_data(G_OBJECT(button), EXTENSION_KEY), NULL);
    carom_dialog_save_file(button, "Save Graph", g_strdelimit(name, " ", '-'), save_to, saving);
}

static GtkWidget *bar_new(Figure *figure)
{
    static const char *const formats[][2] = {
        {"csv", "Save as CSV…"}, {"png", "Save as PNG…"}, {"svg", "Save as SVG…"}};
    GtkWidget *bar = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    gtk_widget_add_css_class(bar, "graph-bar");
    GtkWidget *check = gtk_check_button_new_with_label("Stop at the playhead");
    gtk_widget_set_visible(check, carom_measure_is_over_time(figure->measure));
    figure->stops_at_playhead = GTK_CHECK_BUTTON(check);
    gtk_box_append(GTK_BOX(bar), check);
    gtk_box_append(GTK_BOX(bar), g_object_new(GTK_TYPE_BOX, "hexpand", TRUE, NULL));
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        GtkWidget *button = gtk_button_new_with_label(formats[i][1]);
        g_object_set_data(G_OBJECT(button), EXTENSION_KEY, (gpointer)formats[i][0]);
        g_signal_connect(button, "clicked", G_CALLBACK(choose_file), figure);
        gtk_box_append(GTK_BOX(bar), button);
    }
    return bar;
}

void carom_graph_window_open(GtkWidget *parent, CaromEditor *editor, GArray *frame_times,
                             CaromMeasure measure)
{
    Figure *figure = g_new(Figure, 1);
    *figure = (Figure){g_object_ref(editor), g_array_ref(frame_times), measure,
                       carom_graph_new(true), NULL};
    g_autofree char *title = g_strconcat("Graph of ", carom_measure_get_name(measure), NULL);
    g_object_set(figure->graph, "vexpand", TRUE, "content-width", 560, "content-height", 280, NULL);
    carom_widget_set_label(figure->graph, title);
    GtkGesture *click = gtk_gesture_click_new();
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(seek), figure);
    gtk_widget_add_controller(figure->graph, GTK_EVENT_CONTROLLER(click));

    GtkWidget *page = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(page), figure->graph);
    gtk_box_append(GTK_BOX(page), bar_new(figure));
    g_object_set_data_full(G_OBJECT(page), "carom-figure", figure, figure_free);

    CaromRefresher *refresher = carom_refresher_new(page, refresh, figure);
    carom_refresher_follow(refresher, figure->stops_at_playhead, "toggled");
    carom_refresher_watch(refresher, carom_editor_get_playback(editor), "frame-changed");
    carom_refresher_watch(refresher, carom_editor_get_playback(editor), "history-changed");

    GtkWindow *window = carom_dialog_new(parent, title, false);
    gtk_window_set_default_size(window, 880, 540);
    gtk_window_set_child(window, page);
    gtk_window_present(window);
}
