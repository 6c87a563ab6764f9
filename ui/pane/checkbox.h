/* The check button "NAME", for a value of 0 or 1. */
#ifndef CAROM_CHECKBOX_H
#define CAROM_CHECKBOX_H

#include "control.h"

#define CAROM_TYPE_CHECKBOX carom_checkbox_get_type()
G_DECLARE_FINAL_TYPE(CaromCheckbox, carom_checkbox, CAROM, CHECKBOX, CaromControl)

GtkWidget *carom_checkbox_new(CaromPaneValue *value, const char *name);

#endif
