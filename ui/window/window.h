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

/* Reads in the background. A bad file, or a refusal to drop unsaved work, changes nothing,
 * and a later request for another scene cancels it. */
void carom_window_open(CaromWindow *self, GFile *file);

/* Asks about each recovery file that an editor left behind. */
void carom_window_offer_recovery(CaromWindow *self);

/* Leaves unsaved work in a recovery file. If that cannot be written, the window stays. */
void carom_window_close_without_asking(CaromWindow *self);

#endif
