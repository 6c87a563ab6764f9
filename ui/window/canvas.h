/* The flat view, where scenes are drawn and edited. */
#ifndef CAROM_CANVAS_H
#define CAROM_CANVAS_H

#include "tools/toolbox.h"

#include <gtk/gtk.h>

#define CAROM_TYPE_CANVAS carom_canvas_get_type()
G_DECLARE_FINAL_TYPE(CaromCanvas, carom_canvas, CAROM, CANVAS, GtkDrawingArea)

GtkWidget *carom_canvas_new(CaromEditor *editor, CaromToolbox *toolbox);

void carom_canvas_set_presenting(CaromCanvas *self, bool presenting);

/* About the middle of the view. */
void carom_canvas_zoom(CaromCanvas *self, double factor);

/* Opens the context menu at the pointer, or else in the middle. */
void carom_canvas_open_menu(CaromCanvas *self);

/* The world position that the pointer is over, or that the context menu was just opened at. */
bool carom_canvas_get_pointer(CaromCanvas *self, CaromVec *world);

#endif
