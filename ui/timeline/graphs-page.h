/* The dock's row of graphs. Its buttons activate the window's actions "add-graph", "keep-run" and
 * "forget-runs". */
#ifndef CAROM_GRAPHS_PAGE_H
#define CAROM_GRAPHS_PAGE_H

#include "graph-set.h"
#include "panels/panel.h"

#define CAROM_TYPE_GRAPHS_PAGE carom_graphs_page_get_type()
G_DECLARE_FINAL_TYPE(CaromGraphsPage, carom_graphs_page, CAROM, GRAPHS_PAGE, CaromPanel)

/* Puts its buttons in `tools`, a box that lasts as long. */
GtkWidget *carom_graphs_page_new(CaromEditor *editor, CaromGraphSet *graphs, GtkBox *tools);

#endif
