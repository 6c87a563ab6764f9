#include "monitors.h"

#include "graph.h"
#include "pane/pane.h"
#include "panels/refresher.h"

#define STATE_KEY "carom-monitors"
#define MEASURE_KEY "carom-measure"
#define SAMPLES_IN_SPAN 360

typedef struct {
    CaromEditor *editor;
    GArray *frame_times;
    GtkWidget *buttons[CAROM_MEASURE_COUNT];
    GtkWidget *selection_note, *scene_note;
} Monitors;

static void monitors_free(gpointer data)
{
    Monitors *monitors = data;
    g_object_unref(monitors->editor);
    g_array_unref(monitors->frame_times);
    g_free(monitors);
}

static void describe(GtkWidget *button, const CaromChart *chart)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < chart->curves->len; i++) {
        const CaromCurve *curve = chart->curves->pdata[i];
        char value[CAROM_QUANTITY_SIZE];
        if (!curve->previous)
            g_string_append_printf(text, "%s%s %s", text->len ? ", " : "", curve->name,
                                   carom_chart_format_value(chart, curve, NAN, value));
    }
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   text->str, -1);
}

static bool has_bodies(const Monitors *monitors)
{
    return gtk_widget_get_visible(monitors->buttons[CAROM_MEASURE_BODY_X]);
}

static const char *get_selection_note(const Monitors *monitors)
{
    size_t selected = 0;
    carom_document_get_selection(carom_editor_get_document(monitors->editor), &selected);
    if (!has_bodies(monitors))
        return "Select bodies to graph them one by one.";
    const CaromWatch *watch = carom_playback_get_watch(carom_editor_get_playback(monitors->editor));
    if (selected > CAROM_MAX_WATCHED && watch->keys[CAROM_MAX_WATCHED - 1])
        return "The first " G_STRINGIFY(CAROM_MAX_WATCHED) " selected bodies:";
    return "Selected bodies:";
}

static void refresh(void *data, bool thorough)
{
    Monitors *monitors = data;
    double to =
        fmax(CAROM_GRAPH_SPAN, carom_editor_get_frame(monitors->editor)->time + CAROM_GRAPH_LEAD);
    CaromReading reading;
    carom_reading_init(&reading, monitors->editor, monitors->frame_times, to - CAROM_GRAPH_SPAN, to,
                       SAMPLES_IN_SPAN);
    for (CaromMeasure measure = 0; measure < CAROM_MEASURE_COUNT; measure++) {
        GtkWidget *button = monitors->buttons[measure];
        CaromChart *chart = carom_reading_chart(&reading, measure);
        gtk_widget_set_visible(button, chart->curves->len > 0);
        if (!carom_playback_is_playing(carom_editor_get_playback(monitors->editor)))
            describe(button, chart);
        carom_graph_set_chart(gtk_button_get_child(GTK_BUTTON(button)), chart);
    }
    carom_reading_clear(&reading);
    carom_note_set_text(monitors->selection_note, get_selection_note(monitors));
    carom_note_set_text(monitors->scene_note, has_bodies(monitors) ? "All bodies:" : NULL);
}

static void enlarge(GtkWidget *button, Monitors *monitors)
{
    carom_graph_window_open(button, monitors->editor, monitors->frame_times,
                            GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), MEASURE_KEY)));
}

static void add_graph(Monitors *monitors, GtkWidget *list, CaromMeasure measure)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", carom_graph_new(false),
                                     "focus-on-click", FALSE, NULL);
    gtk_widget_add_css_class(button, "graph");
    gtk_widget_set_cursor_from_name(button, "zoom-in");
    carom_pane_set_name(button, "%s graph", carom_measure_get_name(measure));
    g_object_set_data(G_OBJECT(button), MEASURE_KEY, GINT_TO_POINTER(measure));
    g_signal_connect(button, "clicked", G_CALLBACK(enlarge), monitors);
    gtk_box_append(GTK_BOX(list), button);
    monitors->buttons[measure] = button;
}

GtkWidget *carom_monitors_new(CaromEditor *editor)
{
    Monitors *monitors = g_new0(Monitors, 1);
    monitors->editor = g_object_ref(editor);
    monitors->frame_times = g_array_new(FALSE, FALSE, sizeof(double));
    monitors->selection_note = carom_note_new(NULL);
    monitors->scene_note = carom_note_new(NULL);

    GtkWidget *list = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    gtk_box_append(GTK_BOX(list), monitors->selection_note);
    for (CaromMeasure measure = 0; measure < CAROM_MEASURE_COUNT; measure++) {
        if (measure == CAROM_MEASURE_ENERGY)
            gtk_box_append(GTK_BOX(list), monitors->scene_note);
        add_graph(monitors, list, measure);
    }
    /* A tooltip would cover the values that pointing at a graph reads out. */
    gtk_box_append(GTK_BOX(list), carom_note_new("Click a graph to enlarge or save it."));
    CaromRefresher *refresher = carom_refresher_new(list, refresh, monitors);
    carom_refresher_watch(refresher, carom_editor_get_playback(editor), "frame-changed");
    carom_refresher_watch(refresher, carom_editor_get_playback(editor), "history-changed");

    GtkWidget *folder = carom_folder_new("Monitors", true);
    carom_folder_append(folder, list);
    g_object_set_data_full(G_OBJECT(folder), STATE_KEY, monitors, monitors_free);
    return folder;
}

void carom_monitors_set_frame_time(GtkWidget *folder, double seconds)
{
    GArray *times = ((Monitors *)g_object_get_data(G_OBJECT(folder), STATE_KEY))->frame_times;
    if (times->len == CAROM_FRAME_TIMES)
        g_array_remove_index(times, 0);
    g_array_append_val(times, seconds);
}
