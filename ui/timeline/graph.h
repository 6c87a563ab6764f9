/* Widgets that show a chart. */
#ifndef CAROM_GRAPH_H
#define CAROM_GRAPH_H

#include "measures.h"

#include <gtk/gtk.h>

/* A drawing that reads out the values under the pointer: a figure, or else a row of the pane. */
GtkWidget *carom_graph_new(bool is_figure);

/* Takes the chart. */
void carom_graph_set_chart(GtkWidget *widget, CaromChart *chart);
const CaromChart *carom_graph_get_chart(GtkWidget *widget); /* NULL at first. */

/* Opens a window with one measure of the whole run, which follows the editor and can be saved. It
 * keeps references to `editor` and `frame_times`. */
void carom_graph_window_open(GtkWidget *parent, CaromEditor *editor, GArray *frame_times,
                             CaromMeasure measure);

#endif
