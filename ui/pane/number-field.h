/* A field "NAME" for one number of a value, with "NAME grip" to drag it by. Empty text resets it.
 *
 * Properties: "axis", and "width-chars", the room for the number and its unit. The number is
 * rounded to fit unless it has the focus. */
#ifndef CAROM_NUMBER_FIELD_H
#define CAROM_NUMBER_FIELD_H

#include "control.h"

#define CAROM_TYPE_NUMBER_FIELD carom_number_field_get_type()
G_DECLARE_FINAL_TYPE(CaromNumberField, carom_number_field, CAROM, NUMBER_FIELD, CaromControl)

GtkWidget *carom_number_field_new(CaromPaneValue *value, const char *name);

#endif
