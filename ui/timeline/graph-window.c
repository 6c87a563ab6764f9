/* An enlarged graph with buttons that save it, and the window that holds it. */
#include "graph-window.h"

#include "graph.h"
#include "panels/refresher.h"
#include "widgets/dialogs.h"

#include <glib/gi18n.h>

#define SAMPLES_ON_SCREEN 2000

#define CAROM_TYPE_GRAPH_PAGE carom_graph_page_get_type()
G_DECLARE_FINAL_TYPE(CaromGraphPage, carom_graph_page, CAROM, GRAPH_PAGE, GtkBox)

struct _CaromGraphPage {
    GtkBox parent;
    CaromEditor *editor;
    GArray *frame_times;
    CaromMeasure measure;
    CaromGraph *graph;
    GtkCheckButton *stops_at_playhead;
};

G_DEFINE_FINAL_TYPE(CaromGraphPage, carom_graph_page, GTK_TYPE_BOX)

/* The chart as it was when the user asked, since the run may move on behind the file chooser. */
typedef struct {
    GtkWidget *parent; /* Weak. */
    CaromChart *chart;
} PendingSave;

static CaromChart *make_chart(CaromGraphPage *self, size_t limit)
{
    CaromPlayback *playback = carom_editor_get_playback(self->editor);
    double end = carom_playback_get_frame(playback)->time;
    double furthest = carom_series_get_end(carom_playback_get_series(playback)) - CAROM_LOOK_AHEAD;
    if (end == 0 || !gtk_check_button_get_active(self->stops_at_playhead))
        end = fmax(fmax(end, furthest) + CAROM_GRAPH_LEAD, CAROM_GRAPH_SPAN);
    CaromChartData data;
    carom_chart_data_init(&data, self->editor, self->frame_times, 0, end, limit);
    CaromChart *chart = carom_chart_data_plot(&data, self->measure);
    carom_chart_data_clear(&data);
    return chart;
}

static void refresh(void *data, bool thorough)
{
    CaromGraphPage *self = data;
    carom_graph_set_chart(self->graph, make_chart(self, SAMPLES_ON_SCREEN));
}

static void seek(CaromGraphPage *self, int clicks, double x)
{
    const CaromChart *chart = carom_graph_get_chart(self->graph);
    GtkWidget *graph = GTK_WIDGET(self->graph);
    CaromVec size = vec(gtk_widget_get_width(graph), gtk_widget_get_height(graph));
    if (chart && carom_measure_is_over_time(self->measure))
        carom_playback_seek(carom_editor_get_playback(self->editor),
                            carom_chart_get_figure_x(chart, size, x));
}

static void save_to(const char *path, gpointer data)
{
    PendingSave *save = data;
    g_autoptr(GError) error = NULL;
    if (path && !carom_chart_save(save->chart, path, &error) && save->parent)
        carom_dialog_tell(save->parent, _("The graph was not saved"), error->message);
    g_clear_weak_pointer(&save->parent);
    carom_chart_free(save->chart);
    g_free(save);
}

static void choose_file(GtkWidget *widget, const char *action, GVariant *extension)
{
    CaromGraphPage *self = CAROM_GRAPH_PAGE(widget);
    PendingSave *save = g_new0(PendingSave, 1);
    save->chart = make_chart(self, G_MAXINT);
    g_set_weak_pointer(&save->parent, widget);
    g_autofree char *name = g_strconcat(carom_measure_get_name(self->measure), ".",
                                        g_variant_get_string(extension, NULL), NULL);
    carom_dialog_save_file(widget, _("Save Graph"), g_strdelimit(name, " /", '-'), save_to, save);
}

static GtkWidget *bar_new(CaromGraphPage *self)
{
    static const char *const formats[][2] = {
        {"csv", N_("Save as CSV…")}, {"png", N_("Save as PNG…")}, {"svg", N_("Save as SVG…")}};
    GtkWidget *bar = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    gtk_widget_add_css_class(bar, "graph-bar");
    GtkWidget *check = gtk_check_button_new_with_label(_("Stop at the playhead"));
    self->stops_at_playhead = GTK_CHECK_BUTTON(check);
    gtk_box_append(GTK_BOX(bar), check);
    gtk_box_append(GTK_BOX(bar), g_object_new(GTK_TYPE_BOX, "hexpand", TRUE, NULL));
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        GtkWidget *button = gtk_button_new_with_label(_(formats[i][1]));
        gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", formats[i][0]);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "graph.save");
        gtk_box_append(GTK_BOX(bar), button);
    }
    return bar;
}

static void carom_graph_page_finalize(GObject *object)
{
    CaromGraphPage *self = CAROM_GRAPH_PAGE(object);
    g_object_unref(self->editor);
    g_array_unref(self->frame_times);
    G_OBJECT_CLASS(carom_graph_page_parent_class)->finalize(object);
}

static void carom_graph_page_class_init(CaromGraphPageClass *class)
{
    G_OBJECT_CLASS(class)->finalize = carom_graph_page_finalize;
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "graph.save", "s", choose_file);
}

static void carom_graph_page_init(CaromGraphPage *self)
{
    GtkWidget *graph = carom_graph_new(CAROM_GRAPH_FIGURE);
    self->graph = CAROM_GRAPH(graph);
    g_object_set(graph, "vexpand", TRUE, "content-width", 560, "content-height", 280, NULL);
    GtkGesture *click = gtk_gesture_click_new();
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(seek), self);
    gtk_widget_add_controller(graph, GTK_EVENT_CONTROLLER(click));

    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_box_append(GTK_BOX(self), graph);
    gtk_box_append(GTK_BOX(self), bar_new(self));
}

void carom_graph_window_open(GtkWidget *parent, CaromEditor *editor, GArray *frame_times,
                             CaromMeasure measure)
{
    CaromGraphPage *page = g_object_new(CAROM_TYPE_GRAPH_PAGE, NULL);
    page->editor = g_object_ref(editor);
    page->frame_times = g_array_ref(frame_times);
    page->measure = measure;
    /* Translators: %s is a quantity, such as "energy". */
    g_autofree char *title = g_strdup_printf(_("Graph of %s"), carom_measure_get_name(measure));
    carom_widget_set_label(GTK_WIDGET(page->graph), title);
    gtk_widget_set_visible(GTK_WIDGET(page->stops_at_playhead),
                           carom_measure_is_over_time(measure));

    CaromRefresher *refresher = carom_refresher_new(GTK_WIDGET(page), refresh, page);
    carom_refresher_follow(refresher, page->stops_at_playhead, "toggled");
    carom_refresher_watch(refresher, carom_editor_get_playback(editor), "frame-changed");
    carom_refresher_watch(refresher, carom_editor_get_playback(editor), "history-changed");

    GtkWindow *window = carom_dialog_new(parent, title, false);
    gtk_window_set_default_size(window, 880, 540);
    gtk_window_set_child(window, GTK_WIDGET(page));
    gtk_window_present(window);
}
