/* One scene's window. */
#ifndef CAROM_WINDOW_H
#define CAROM_WINDOW_H

#include "tools/toolbox.h"

#include <gtk/gtk.h>

#define CAROM_TYPE_WINDOW carom_window_get_type()
G_DECLARE_FINAL_TYPE(CaromWindow, carom_window, CAROM, WINDOW, GtkApplicationWindow)

/* Shows the first example. */
CaromWindow *carom_window_new(GtkApplication *application);

CaromEditor *carom_window_get_editor(CaromWindow *self);
CaromToolbox *carom_window_get_toolbox(CaromWindow *self);

/* Reads in the background. A bad file, or a refusal to drop unsaved work, changes nothing. */
void carom_window_open(CaromWindow *self, const char *path);

/* Asks about each draft that a crashed editor left behind. */
void carom_window_offer_recovery(CaromWindow *self);

#endif
