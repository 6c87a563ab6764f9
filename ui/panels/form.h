/* Pane rows made from a property table. */
#ifndef CAROM_FORM_H
#define CAROM_FORM_H

#include "editor/editor.h"

#include <gtk/gtk.h>

/* `last` is false while a drag goes on. */
typedef void (*CaromFormChanged)(const CaromProperty *property, double value, bool last,
                                 void *data);

/* Edits the struct `values`, which must outlive the form, and then calls `changed` (or NULL).
 * `keys` picks rows and ends in NULL; NULL shows all. */
GtkWidget *carom_form_new(const CaromPropertyTable *table, const char *const *keys, void *values,
                          CaromFormChanged changed, void *data);

/* A form without rows, which only calls `changed`. `prefix` (or NULL) stands before each key in
 * accessible names, and the sliders follow the scale of `editor` (or NULL). */
GtkWidget *carom_form_new_empty(const char *prefix, CaromEditor *editor, CaromFormChanged changed,
                                void *data);
void carom_form_add(GtkWidget *form, const CaromProperty *property);
void carom_form_add_table(GtkWidget *form, const CaromPropertyTable *table);
void carom_form_show(GtkWidget *form, const void *values);

#endif
