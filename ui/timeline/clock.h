/* The time on screen, in a field "Time" that takes another to go to. Its frame is named by the
 * time, as in "1.500 s". */
#ifndef CAROM_CLOCK_H
#define CAROM_CLOCK_H

#include "editor/editor.h"

#include <gtk/gtk.h>

GtkWidget *carom_clock_new(CaromEditor *editor);

/* Reads seconds as a number field does, or minutes and seconds as in "1:30". Returns NULL, or the
 * reason why not, to be freed with g_free. */
char *carom_clock_parse(const char *text, double *seconds);

#endif
