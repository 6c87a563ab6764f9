/* A message that floats over the top of the view. A new one replaces the old. */
#ifndef CAROM_TOAST_H
#define CAROM_TOAST_H

#include <gtk/gtk.h>

#define CAROM_TYPE_TOAST carom_toast_get_type()
G_DECLARE_FINAL_TYPE(CaromToast, carom_toast, CAROM, TOAST, GtkBox)

GtkWidget *carom_toast_new(void);

/* Lets clicks through, and goes once there was time to read it. Empty text hides it. */
void carom_toast_show(CaromToast *self, const char *text);

/* Stays until it is dismissed. */
void carom_toast_pin(CaromToast *self, const char *text);

/* The same with a button, which activates `action` and dismisses it. */
void carom_toast_offer(CaromToast *self, const char *text, const char *label, const char *action);

#endif
