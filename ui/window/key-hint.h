/* Shows the keys that work the scene's motors, over either view, and lights those that are down. */
#ifndef CAROM_KEY_HINT_H
#define CAROM_KEY_HINT_H

#include "editor/editor.h"

#include <gtk/gtk.h>

#define CAROM_TYPE_KEY_HINT carom_key_hint_get_type()
G_DECLARE_FINAL_TYPE(CaromKeyHint, carom_key_hint, CAROM, KEY_HINT, GtkWidget)

/* It hides itself while no motor has a key, or the view's hints are off. */
GtkWidget *carom_key_hint_new(CaromEditor *editor);

#endif
