/* What the controls share. */
#ifndef CAROM_VIEW_H
#define CAROM_VIEW_H

#include "value.h"

#include <gtk/gtk.h>

typedef void (*CaromViewUpdate)(GtkWidget *view, CaromValue *value);

/* Makes `view` keep `value`, and calls `update` now and whenever the value changes. */
void carom_view_follow(GtkWidget *view, CaromValue *value, CaromViewUpdate update);
CaromValue *carom_view_get_value(GtkWidget *view);

/* A focusable drawing of `value`, which `draw` gets as its data. Backspace resets the value. */
GtkWidget *carom_surface_new(CaromValue *value, GtkDrawingAreaDrawFunc draw, int height);

/* Sets the source to the widget's CSS colour. */
void carom_view_set_source(cairo_t *cr, gpointer widget, double alpha);

void carom_view_trace_tile(cairo_t *cr, double x, double y, double width, double height);

/* `toggle` and `fields` on one line, above `drawer`, which shows while `toggle` is down. */
GtkWidget *carom_drawer_new(GtkWidget *toggle, GtkWidget *fields, GtkWidget *drawer,
                            const char *name);

#endif
