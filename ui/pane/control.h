/* The base class of widgets that show and edit a CaromPaneValue.
 *
 * Properties: "value", and "accessible-name", after which a control names its parts. */
#ifndef CAROM_CONTROL_H
#define CAROM_CONTROL_H

#include "value.h"

#include <gtk/gtk.h>

#define CAROM_TYPE_CONTROL carom_control_get_type()
G_DECLARE_DERIVABLE_TYPE(CaromControl, carom_control, CAROM, CONTROL, GtkWidget)

struct _CaromControlClass {
    GtkWidgetClass parent_class;
    /* Called when the value is set and whenever it changes. May be NULL. */
    void (*show_value)(CaromControl *self, CaromPaneValue *value);
    void (*set_name)(CaromControl *self, const char *name);
};

/* Takes any subclass. */
CaromPaneValue *carom_control_get_value(gpointer control);
void carom_control_set_name(gpointer control, const char *name);

#endif
