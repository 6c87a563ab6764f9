/* For 0xRRGGBB: the field "NAME", and "NAME picker", which unfolds "NAME shade" and "NAME hue". */
#ifndef CAROM_COLOR_CONTROL_H
#define CAROM_COLOR_CONTROL_H

#include "control.h"

#define CAROM_TYPE_COLOR_CONTROL carom_color_control_get_type()
G_DECLARE_FINAL_TYPE(CaromColorControl, carom_color_control, CAROM, COLOR_CONTROL, CaromControl)

GtkWidget *carom_color_control_new(CaromPaneValue *value, const char *name);

#endif
