/* A focusable drawing of a value that the pointer and the arrow keys drag: the track of a slider, a
 * pad or a colour palette. Backspace resets the value.
 *
 * "draw" (cairo_t *, int width, int height)
 * "dragged" (const CaromDragPoint *)
 * "stepped" (double right, double up): arrow keys, as in CaromDragStepped. */
#ifndef CAROM_DRAG_AREA_H
#define CAROM_DRAG_AREA_H

#include "gesture.h"

#define CAROM_TYPE_DRAG_AREA carom_drag_area_get_type()
G_DECLARE_FINAL_TYPE(CaromDragArea, carom_drag_area, CAROM, DRAG_AREA, CaromControl)

/* Sets the source to any widget's CSS colour. */
void carom_cairo_set_widget_color(cairo_t *cr, gpointer widget, double alpha);

/* Adds a rectangle with the pane's rounded corners to the path. */
void carom_cairo_rounded_rectangle(cairo_t *cr, double x, double y, double width, double height);

#endif
