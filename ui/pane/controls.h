/* Controls for a value. Each keeps a reference to it, and names its parts after `name`. */
#ifndef CAROM_CONTROLS_H
#define CAROM_CONTROLS_H

#include "value.h"

#include <gtk/gtk.h>

/* "NAME". It shows `width` characters, and every digit while focused. Empty text resets it. */
GtkWidget *carom_number_field_new(CaromValue *value, int axis, int width, const char *name);

/* "NAME slider" and the field "NAME". */
GtkWidget *carom_slider_new(CaromValue *value, const char *name);

/* The fields `x_name` and `y_name`, and "show NAME pad", which unfolds "NAME pad". */
GtkWidget *carom_point_new(CaromValue *value, const char *name, const char *x_name,
                           const char *y_name);

/* For 0xRRGGBB: the field "NAME", and "NAME picker", which unfolds "NAME shade" and "NAME hue". */
GtkWidget *carom_color_new(CaromValue *value, const char *name);

/* "NAME", for 0 or 1. */
GtkWidget *carom_checkbox_new(CaromValue *value, const char *name);

/* "NAME", which opens items named "NAME: CHOICE". The value indexes `choices`, which ends in NULL
 * and must outlive the list. */
GtkWidget *carom_list_new(CaromValue *value, const char *const *choices, const char *name);

/* Gives a row the button "reset NAME", there while the value differs from its default. */
void carom_row_add_reset(GtkWidget *row, CaromValue *value, const char *name);

#endif
