/* Pane rows made from a property table. */
#ifndef CAROM_FORM_H
#define CAROM_FORM_H

#include "scene/property.h"

#include <gtk/gtk.h>

/* `last` is false while a drag goes on. */
typedef void (*CaromFormChanged)(const CaromProperty *property, double value, bool last,
                                 void *data);

/* Edits the struct `values`, which must outlive the form, and then calls `changed` (or NULL).
 * `keys` picks rows and ends in NULL; NULL shows all. */
GtkWidget *carom_form_new(const CaromPropertyTable *table, const char *const *keys, void *values,
                          CaromFormChanged changed, void *data);

/* Shows values that something else has changed. */
void carom_form_refresh(GtkWidget *form);

#endif
