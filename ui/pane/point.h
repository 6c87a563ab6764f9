/* Two number fields, and the button "show NAME pad", which unfolds "NAME pad" to drag both on. */
#ifndef CAROM_POINT_CONTROL_H
#define CAROM_POINT_CONTROL_H

#include "control.h"

#define CAROM_TYPE_POINT_CONTROL carom_point_control_get_type()
G_DECLARE_FINAL_TYPE(CaromPointControl, carom_point_control, CAROM, POINT_CONTROL, CaromControl)

GtkWidget *carom_point_control_new(CaromPaneValue *value, const char *name, const char *x_name,
                                   const char *y_name);

#endif
