/* A widget that draws a chart, and reads out the values under the pointer. */
#ifndef CAROM_GRAPH_H
#define CAROM_GRAPH_H

#include "chart.h"

#include <gtk/gtk.h>

#define CAROM_TYPE_GRAPH carom_graph_get_type()
G_DECLARE_FINAL_TYPE(CaromGraph, carom_graph, CAROM, GRAPH, GtkDrawingArea)

typedef enum {
    CAROM_GRAPH_ROW,    /* Small, for the pane. Its height follows the chart. */
    CAROM_GRAPH_FIGURE, /* With labelled axes. */
} CaromGraphStyle;

GtkWidget *carom_graph_new(CaromGraphStyle style);

/* Takes the chart. */
void carom_graph_set_chart(CaromGraph *self, CaromChart *chart);
const CaromChart *carom_graph_get_chart(CaromGraph *self); /* NULL at first. */

#endif
