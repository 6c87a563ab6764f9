/* The former name of CaromPropertyForm; deleted once unused. */
#ifndef CAROM_FORM_H
#define CAROM_FORM_H

#include "property-form.h"

typedef void (*CaromFormChanged)(const CaromProperty *property, double value, bool last,
                                 void *data);

static inline void carom_form_forward(GObject *form, const CaromProperty *property, double value,
                                      gboolean last, void *data)
{
    ((CaromFormChanged)g_object_get_data(form, "changed"))(property, value, last, data);
}

static inline GtkWidget *carom_form_new(const CaromPropertyTable *table, const char *const *keys,
                                        void *values, CaromFormChanged changed, void *data)
{
    GtkWidget *form = carom_property_form_new(table, keys, values);
    g_object_set_data(G_OBJECT(form), "changed", changed);
    if (changed)
        g_signal_connect(form, "changed", G_CALLBACK(carom_form_forward), data);
    return form;
}

#endif
