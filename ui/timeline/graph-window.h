/* A window with one graph of the whole run, which follows the editor and can be saved. */
#ifndef CAROM_GRAPH_WINDOW_H
#define CAROM_GRAPH_WINDOW_H

#include "measures.h"

#include <gtk/gtk.h>

/* The window keeps references to `editor` and `frame_times`. */
void carom_graph_window_open(GtkWidget *parent, CaromEditor *editor, GArray *frame_times,
                             CaromMeasure measure);

#endif
