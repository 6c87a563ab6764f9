/* A label beside a control. Its properties are "label", which it capitalises, "help" (the tooltip)
 * and "control"; "label-widget" replaces the label. */
#ifndef CAROM_ROW_H
#define CAROM_ROW_H

#include "value.h"

#include <gtk/gtk.h>

#define CAROM_TYPE_ROW carom_row_get_type()
G_DECLARE_FINAL_TYPE(CaromRow, carom_row, CAROM, ROW, GtkWidget)

/* `help` may be NULL. */
GtkWidget *carom_row_new(const char *label, const char *help, GtkWidget *control);

/* Offers the button "reset NAME" while `value` differs from its default, and shows its unset word
 * while its number is implied. */
void carom_row_enable_reset(CaromRow *self, CaromPaneValue *value, const char *name);

/* NULL for none. Both float above the row and take no room. A note marks the row, and shows while
 * the row has the pointer or the focus. */
void carom_row_set_note(CaromRow *self, const char *note);
void carom_row_set_error(CaromRow *self, const char *error);

#endif
