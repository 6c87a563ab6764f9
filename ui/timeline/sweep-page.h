/* The dock's page for sweeps: a form, and the results as a table and a chart. */
#ifndef CAROM_SWEEP_PAGE_H
#define CAROM_SWEEP_PAGE_H

#include "panels/panel.h"

#define CAROM_TYPE_SWEEP_PAGE carom_sweep_page_get_type()
G_DECLARE_FINAL_TYPE(CaromSweepPage, carom_sweep_page, CAROM, SWEEP_PAGE, CaromPanel)

/* Puts its buttons in `tools`, a box that lasts as long. */
GtkWidget *carom_sweep_page_new(CaromEditor *editor, GtkBox *tools);

#endif
