/* Shows a chart in a drawing area, and follows the pointer. */
#include "graph.h"

struct _CaromGraph {
    GtkDrawingArea parent;
    CaromChart *chart;
    CaromGraphStyle style;
    double hover; /* The pointer's x, or NAN. */
};

G_DEFINE_FINAL_TYPE(CaromGraph, carom_graph, GTK_TYPE_DRAWING_AREA)

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    CaromGraph *self = CAROM_GRAPH(area);
    if (self->chart && self->style == CAROM_GRAPH_FIGURE)
        carom_chart_draw_figure(self->chart, cr, vec(width, height), CAROM_THEME_DARK, self->hover);
    else if (self->chart)
        carom_chart_draw_row(self->chart, cr, vec(width, height), self->hover);
}

static void hover(CaromGraph *self, double x)
{
    self->hover = x;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void leave(CaromGraph *self)
{
    hover(self, NAN);
}

static void carom_graph_finalize(GObject *object)
{
    carom_chart_free(CAROM_GRAPH(object)->chart);
    G_OBJECT_CLASS(carom_graph_parent_class)->finalize(object);
}

static void carom_graph_class_init(CaromGraphClass *class)
{
    G_OBJECT_CLASS(class)->finalize = carom_graph_finalize;
}

static void carom_graph_init(CaromGraph *self)
{
    self->hover = NAN;
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(hover), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(leave), self);
    gtk_widget_add_controller(GTK_WIDGET(self), motion);
}

GtkWidget *carom_graph_new(CaromGraphStyle style)
{
    CaromGraph *self = g_object_new(CAROM_TYPE_GRAPH, NULL);
    self->style = style;
    return GTK_WIDGET(self);
}

void carom_graph_set_chart(CaromGraph *self, CaromChart *chart)
{
    carom_chart_free(self->chart);
    self->chart = chart;
    if (self->style == CAROM_GRAPH_ROW)
        gtk_drawing_area_set_content_height(GTK_DRAWING_AREA(self),
                                            carom_chart_get_row_height(chart));
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

const CaromChart *carom_graph_get_chart(CaromGraph *self)
{
    return self->chart;
}
