/* The drop-down list "NAME", whose items are named "NAME: CHOICE". The value is an index into the
 * property "choices", whose untranslated strings end in NULL. */
#ifndef CAROM_CHOICE_H
#define CAROM_CHOICE_H

#include "control.h"

#define CAROM_TYPE_CHOICE carom_choice_get_type()
G_DECLARE_FINAL_TYPE(CaromChoice, carom_choice, CAROM, CHOICE, CaromControl)

GtkWidget *carom_choice_new(CaromPaneValue *value, const char *const *choices, const char *name);

#endif
