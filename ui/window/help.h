/* The shortcuts window and About. */
#ifndef CAROM_HELP_H
#define CAROM_HELP_H

#include <gtk/gtk.h>

void carom_help_show_shortcuts(GtkWidget *parent);
void carom_help_show_about(GtkWindow *parent);

#endif
