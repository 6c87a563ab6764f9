/* A column of rows for the scalars of a property table.
 *
 * "changed" (const CaromProperty *, double value, gboolean last): `last` is false during a drag. */
#ifndef CAROM_PROPERTY_FORM_H
#define CAROM_PROPERTY_FORM_H

#include "panel.h"

#define CAROM_TYPE_PROPERTY_FORM carom_property_form_get_type()
G_DECLARE_FINAL_TYPE(CaromPropertyForm, carom_property_form, CAROM, PROPERTY_FORM, CaromPanel)

/* Edits the struct `values`, which must outlive the form. `keys` picks rows and ends in NULL; NULL
 * shows all. */
GtkWidget *carom_property_form_new(const CaromPropertyTable *table, const char *const *keys,
                                   void *values);

/* A form without rows, which stores nothing. `prefix` and `editor` go to each CaromPropertyRow. */
CaromPropertyForm *carom_property_form_new_empty(const char *prefix, CaromEditor *editor);

void carom_property_form_add(CaromPropertyForm *self, const CaromProperty *property);
void carom_property_form_add_table(CaromPropertyForm *self, const CaromPropertyTable *table);
void carom_property_form_show(CaromPropertyForm *self, const void *values);

#endif
