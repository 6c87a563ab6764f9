/* An enlarged graph with buttons that save it, and the window that holds it. */
#include "graph-window.h"

#include "graph.h"
#include "panels/panel.h"
#include "widgets/dialogs.h"

#include <glib/gi18n.h>

#define SAMPLES_ON_SCREEN 2000

#define CAROM_TYPE_GRAPH_PAGE carom_graph_page_get_type()
G_DECLARE_FINAL_TYPE(CaromGraphPage, carom_graph_page, CAROM, GRAPH_PAGE, CaromPanel)

struct _CaromGraphPage {
    CaromPanel parent;
    GArray *frame_times;
    CaromMeasure measure;
    CaromGraph *graph;
    GtkCheckButton *stops_at_playhead;
};

G_DEFINE_FINAL_TYPE(CaromGraphPage, carom_graph_page, CAROM_TYPE_PANEL)

/* The chart as it was when the user asked, since the run may move on behind the file chooser. */
typedef struct {
    GtkWidget *parent; /* Weak. */
    CaromChart *chart;
} PendingSave;

static CaromChart *make_chart(CaromGraphPage *self, size_t limit)
{
    CaromPlayback *playback = carom_editor_get_playback(carom_panel_get_editor(self));
    double end = carom_playback_get_frame(playback)->time;
    double furthest = carom_series_get_end(carom_playback_get_series(playback)) - CAROM_LOOK_AHEAD;
    if (end == 0 || !gtk_check_button_get_active(self->stops_at_playhead))
        end = fmax(fmax(end, furthest) + CAROM_GRAPH_LEAD, CAROM_GRAPH_SPAN);
    CaromChartData data;
    carom_chart_data_init(&data, carom_panel_get_editor(self), self->frame_times, 0, end, limit);
    CaromChart *chart = carom_chart_data_plot(&data, self->measure);
    carom_chart_data_clear(&data);
    return chart;
}

static void refresh(CaromPanel *panel, bool full)
{
    CaromGraphPage *self = CAROM_GRAPH_PAGE(panel);
    carom_graph_set_chart(self->graph, make_chart(self, SAMPLES_ON_SCREEN));
}

static void seek(CaromGraphPage *self, int clicks, double x)
{
    const CaromChart *chart = carom_graph_get_chart(self->graph);
    GtkWidget *graph = GTK_WIDGET(self->graph);
    CaromVec size = vec(gtk_widget_get_width(graph), gtk_widget_get_height(graph));
    if (chart && carom_measure_is_over_time(self->measure))
        carom_playback_seek(carom_editor_get_playback(carom_panel_get_editor(self)),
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
    g_array_unref(self->frame_times);
    G_OBJECT_CLASS(carom_graph_page_parent_class)->finalize(object);
}

static void carom_graph_page_class_init(CaromGraphPageClass *class)
{
    G_OBJECT_CLASS(class)->finalize = carom_graph_page_finalize;
    CAROM_PANEL_CLASS(class)->refresh = refresh;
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

    gtk_widget_set_parent(graph, GTK_WIDGET(self));
    gtk_widget_set_parent(bar_new(self), GTK_WIDGET(self));
}

void carom_graph_window_open(GtkWidget *parent, CaromEditor *editor, GArray *frame_times,
                             CaromMeasure measure)
{
    CaromGraphPage *page = g_object_new(CAROM_TYPE_GRAPH_PAGE, "editor", editor, NULL);
    page->frame_times = g_array_ref(frame_times);
    page->measure = measure;
    /* Translators: %s is a quantity, such as "energy". */
    g_autofree char *title = g_strdup_printf(_("Graph of %s"), carom_measure_get_name(measure));
    carom_widget_set_label(GTK_WIDGET(page->graph), title);
    gtk_widget_set_visible(GTK_WIDGET(page->stops_at_playhead),
                           carom_measure_is_over_time(measure));

    carom_panel_follow(page, page->stops_at_playhead, "toggled");
    carom_panel_watch(page, carom_editor_get_playback(editor), "frame-changed");
    carom_panel_watch(page, carom_editor_get_playback(editor), "history-changed");

    GtkWindow *window = carom_dialog_new(parent, title, false);
    gtk_window_set_default_size(window, 880, 540);
    gtk_window_set_child(window, GTK_WIDGET(page));
    gtk_window_present(window);
}
