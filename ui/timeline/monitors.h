/* Folders for the pane that follow the timeline. */
#ifndef CAROM_MONITORS_H
#define CAROM_MONITORS_H

#include "editor/editor.h"

#include <gtk/gtk.h>

GtkWidget *carom_monitors_new(CaromEditor *editor);

/* How long the last picture took to draw. */
void carom_monitors_set_frame_time(GtkWidget *folder, double seconds);

GtkWidget *carom_event_list_new(CaromEditor *editor);

#endif
