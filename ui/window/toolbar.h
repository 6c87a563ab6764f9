/* The column of tool buttons, which activate "win.tool". */
#ifndef CAROM_TOOLBAR_H
#define CAROM_TOOLBAR_H

#include <gtk/gtk.h>

GtkWidget *carom_toolbar_new(void);

#endif
