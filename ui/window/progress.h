/* A row that says what the window is waiting for, with a button that cancels it. */
#ifndef CAROM_PROGRESS_H
#define CAROM_PROGRESS_H

#include <gtk/gtk.h>

#define CAROM_TYPE_PROGRESS carom_progress_get_type()
G_DECLARE_FINAL_TYPE(CaromProgress, carom_progress, CAROM, PROGRESS, GtkBox)

/* Appends a row to `box`. It shows only after a moment, so quick work causes no flicker. */
GtkWidget *carom_progress_add(GtkBox *box, const char *text, GCancellable *cancellable);

/* Call it once for each row, when the work has ended. */
void carom_progress_remove(GtkWidget *progress);

#endif
