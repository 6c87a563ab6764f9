/* Rows of names and values for custom properties, below a button that adds one. */
#ifndef CAROM_CUSTOM_ROWS_H
#define CAROM_CUSTOM_ROWS_H

#include "custom-list.h"

#include <gtk/gtk.h>

/* The change holds only text that a scene can. `label` names the undo step. */
typedef void (*CaromCustomChanged)(const CaromCustomChange *change, const char *label, void *data);

/* Its controls are "add PREFIX property", "PREFIX property N name", "PREFIX property N value" and
 * "remove PREFIX property N", counting from 1. `prefix` must outlive it. */
GtkWidget *carom_custom_rows_new(const char *prefix, CaromCustomChanged changed, void *data);
void carom_custom_rows_show(GtkWidget *rows, const CaromCustomList *list);

#endif
