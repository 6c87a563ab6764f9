/* Keeps GTK from losing a quick click, such as a tap on a touchpad, while the pane changes. */
#ifndef CAROM_QUICK_CLICKS_H
#define CAROM_QUICK_CLICKS_H

#include <gtk/gtk.h>

void carom_quick_clicks_install(GtkWidget *window);

#endif
