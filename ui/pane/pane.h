/* Tweakpane-like folders and rows. They know nothing of scenes. */
#ifndef CAROM_PANE_H
#define CAROM_PANE_H

#include <gtk/gtk.h>

/* A titled, collapsible group. */
GtkWidget *carom_folder_new(const char *title, bool expanded);
void carom_folder_set_title(GtkWidget *folder, const char *title);
void carom_folder_append(GtkWidget *folder, GtkWidget *child);

/* A label beside `control`, which fills the value column and takes the label as its name. */
GtkWidget *carom_row_new(const char *label, const char *help, GtkWidget *control);

GtkWidget *carom_pane_button_new(const char *label);

/* Read-only text on a dark field. */
GtkWidget *carom_readout_new(void);
void carom_readout_set_text(GtkWidget *readout, const char *text);

#endif
