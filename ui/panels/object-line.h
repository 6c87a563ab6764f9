/* One line of the Objects tab: colour, id, kind and the toggle "lock ID". */
#ifndef CAROM_OBJECT_LINE_H
#define CAROM_OBJECT_LINE_H

#include "editor/editor.h"

#include <gtk/gtk.h>

/* Under the pointer, it highlights its object on the canvas. */
GtkWidget *carom_object_line_new(CaromEditor *editor);

/* Does nothing for a key that the document lacks. */
void carom_object_line_show(GtkWidget *line, CaromKey key);

#endif
