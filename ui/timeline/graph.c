#include "graph.h"

#define STATE_KEY "carom-graph"

typedef struct {
    CaromChart *chart;
    double hover;
    bool is_figure;
} Graph;

static Graph *get_state(gpointer widget)
{
    return g_object_get_data(widget, STATE_KEY);
}

static void graph_free(gpointer data)
{
    carom_chart_free(((Graph *)data)->chart);
    g_free(data);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const Graph *graph = data;
    if (graph->chart && graph->is_figure)
        carom_chart_draw_figure(graph->chart, cr, vec(width, height), CAROM_THEME_DARK,
                                graph->hover);
    else if (graph->chart)
        carom_chart_draw_row(graph->chart, cr, vec(width, height), graph->hover);
}

static void hover(GtkWidget *widget, double x)
{
    get_state(widget)->hover = x;
    gtk_widget_queue_draw(widget);
}

static void leave(GtkWidget *widget)
{
    hover(widget, NAN);
}

GtkWidget *carom_graph_new(bool is_figure)
{
    GtkWidget *widget = gtk_drawing_area_new();
    Graph *graph = g_new(Graph, 1);
    *graph = (Graph){NULL, NAN, is_figure};
    g_object_set_data_full(G_OBJECT(widget), STATE_KEY, graph, graph_free);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(widget), draw, graph, NULL);

    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(hover), widget);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(leave), widget);
    gtk_widget_add_controller(widget, motion);
    return widget;
}

void carom_graph_set_chart(GtkWidget *widget, CaromChart *chart)
{
    Graph *graph = get_state(widget);
    carom_chart_free(graph->chart);
    graph->chart = chart;
    if (!graph->is_figure)
        gtk_drawing_area_set_content_height(GTK_DRAWING_AREA(widget),
                                            carom_chart_get_row_height(chart));
    gtk_widget_queue_draw(widget);
}

const CaromChart *carom_graph_get_chart(GtkWidget *widget)
{
    return get_state(widget)->chart;
}
