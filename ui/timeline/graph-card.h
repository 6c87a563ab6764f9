/* One graph of a set: its chart "Graph N", under buttons that choose what it shows. */
#ifndef CAROM_GRAPH_CARD_H
#define CAROM_GRAPH_CARD_H

#include "graph-set.h"

#include <gtk/gtk.h>

#define CAROM_TYPE_GRAPH_CARD carom_graph_card_get_type()
G_DECLARE_FINAL_TYPE(CaromGraphCard, carom_graph_card, CAROM, GRAPH_CARD, GtkBox)

GtkWidget *carom_graph_card_new(CaromEditor *editor, CaromGraphSet *graphs, size_t index);

/* Reads the set, which must be up to date. Unless `full`, only the chart has changed. */
void carom_graph_card_refresh(CaromGraphCard *self, bool full, bool stops_at_playhead);

#endif
