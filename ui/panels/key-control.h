/* The button "NAME", which shows a motor's key. Once clicked, it takes the next key pressed. */
#ifndef CAROM_KEY_CONTROL_H
#define CAROM_KEY_CONTROL_H

#include "pane/control.h"

#define CAROM_TYPE_KEY_CONTROL carom_key_control_get_type()
G_DECLARE_FINAL_TYPE(CaromKeyControl, carom_key_control, CAROM, KEY_CONTROL, CaromControl)

GtkWidget *carom_key_control_new(CaromPaneValue *value, const char *name);

/* Whether `focus`, which may be NULL, is such a button and waits for a key. */
bool carom_key_control_is_listening(GtkWidget *focus);

#endif
