/* The pane's graphs, one for each measure. */
#include "monitors.h"

#include "graph-window.h"
#include "graph.h"
#include "pane/pane.h"

#include <glib/gi18n.h>

#define SAMPLES_IN_SPAN 360

struct _CaromMonitors {
    CaromPanel parent;
    GArray *frame_times;
    GtkWidget *list, *buttons[CAROM_MEASURE_COUNT];
    GtkWidget *selection_note, *scene_note;
};

G_DEFINE_FINAL_TYPE(CaromMonitors, carom_monitors, CAROM_TYPE_PANEL)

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

static bool has_bodies(CaromMonitors *self)
{
    return gtk_widget_get_visible(self->buttons[CAROM_MEASURE_BODY_X]);
}

static char *describe_selection(CaromMonitors *self)
{
    size_t selected = 0;
    carom_document_get_selection(carom_panel_get_document(self), &selected);
    if (!has_bodies(self))
        return g_strdup(_("Select bodies to graph them one by one."));
    const CaromWatch *watch =
        carom_playback_get_watch(carom_editor_get_playback(carom_panel_get_editor(self)));
    if (selected > CAROM_MAX_WATCHED && watch->keys[CAROM_MAX_WATCHED - 1])
        return g_strdup_printf(ngettext("The first %d selected body:",
                                        "The first %d selected bodies:", CAROM_MAX_WATCHED),
                               CAROM_MAX_WATCHED);
    return g_strdup(_("Selected bodies:"));
}

static void refresh(CaromPanel *panel, bool full)
{
    CaromMonitors *self = CAROM_MONITORS(panel);
    if (!gtk_widget_get_mapped(self->list))
        return;
    double to = fmax(CAROM_GRAPH_SPAN,
                     carom_editor_get_frame(carom_panel_get_editor(self))->time + CAROM_GRAPH_LEAD);
    CaromChartData chart_data;
    carom_chart_data_init(&chart_data, carom_panel_get_editor(self), self->frame_times,
                          to - CAROM_GRAPH_SPAN, to, SAMPLES_IN_SPAN);
    for (CaromMeasure measure = 0; measure < CAROM_MEASURE_COUNT; measure++) {
        GtkWidget *button = self->buttons[measure];
        CaromChart *chart = carom_chart_data_plot(&chart_data, measure);
        gtk_widget_set_visible(button, chart->curves->len > 0);
        if (!carom_playback_is_playing(carom_editor_get_playback(carom_panel_get_editor(self))))
            describe(button, chart);
        carom_graph_set_chart(CAROM_GRAPH(gtk_button_get_child(GTK_BUTTON(button))), chart);
    }
    carom_chart_data_clear(&chart_data);
    g_autofree char *note = describe_selection(self);
    carom_note_set_text(CAROM_NOTE(self->selection_note), note);
    carom_note_set_text(CAROM_NOTE(self->scene_note), has_bodies(self) ? _("All bodies:") : NULL);
}

static void enlarge(GtkWidget *widget, const char *action, GVariant *parameter)
{
    CaromMonitors *self = CAROM_MONITORS(widget);
    guint32 measure = g_variant_get_uint32(parameter);
    g_return_if_fail(measure < CAROM_MEASURE_COUNT);
    carom_graph_window_open(widget, carom_panel_get_editor(self), self->frame_times, measure);
}

static GtkWidget *graph_button_new(CaromMeasure measure)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", carom_graph_new(CAROM_GRAPH_ROW),
                                     "focus-on-click", FALSE, NULL);
    gtk_widget_add_css_class(button, "graph");
    gtk_widget_set_cursor_from_name(button, "zoom-in");
    /* Translators: %s is a quantity, such as "energy". */
    carom_pane_set_name(button, _("%s graph"), carom_measure_get_name(measure));
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "u", measure);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "monitors.enlarge");
    return button;
}

static void carom_monitors_finalize(GObject *object)
{
    CaromMonitors *self = CAROM_MONITORS(object);
    g_array_unref(self->frame_times);
    G_OBJECT_CLASS(carom_monitors_parent_class)->finalize(object);
}

static void carom_monitors_class_init(CaromMonitorsClass *class)
{
    G_OBJECT_CLASS(class)->finalize = carom_monitors_finalize;
    CAROM_PANEL_CLASS(class)->refresh = refresh;
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "monitors.enlarge", "u", enlarge);
}

static void carom_monitors_init(CaromMonitors *self)
{
    self->frame_times = g_array_new(FALSE, FALSE, sizeof(double));
    self->selection_note = carom_note_new(NULL);
    self->scene_note = carom_note_new(NULL);

    GtkWidget *list = self->list = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    gtk_box_append(GTK_BOX(list), self->selection_note);
    for (CaromMeasure measure = 0; measure < CAROM_MEASURE_COUNT; measure++) {
        if (measure == CAROM_MEASURE_ENERGY)
            gtk_box_append(GTK_BOX(list), self->scene_note);
        self->buttons[measure] = graph_button_new(measure);
        gtk_box_append(GTK_BOX(list), self->buttons[measure]);
    }
    /* A tooltip would cover the values that pointing at a graph reads out. */
    gtk_box_append(GTK_BOX(list), carom_note_new(_("Click a graph to enlarge or save it.")));
    g_signal_connect_swapped(list, "map", G_CALLBACK(carom_panel_queue_refresh), self);

    GtkWidget *folder = carom_folder_new(_("Monitors"), true);
    carom_folder_append(CAROM_FOLDER(folder), list);
    gtk_widget_set_parent(folder, GTK_WIDGET(self));
}

GtkWidget *carom_monitors_new(CaromEditor *editor)
{
    CaromMonitors *self = g_object_new(CAROM_TYPE_MONITORS, "editor", editor, NULL);
    carom_panel_watch(self, carom_editor_get_playback(editor), "frame-changed");
    carom_panel_watch(self, carom_editor_get_playback(editor), "history-changed");
    return GTK_WIDGET(self);
}

void carom_monitors_set_frame_time(CaromMonitors *self, double seconds)
{
    if (self->frame_times->len == CAROM_FRAME_TIMES)
        g_array_remove_index(self->frame_times, 0);
    g_array_append_val(self->frame_times, seconds);
}
