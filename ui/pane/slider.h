/* The track "NAME slider" beside the number field "NAME". */
#ifndef CAROM_SLIDER_H
#define CAROM_SLIDER_H

#include "control.h"

#define CAROM_TYPE_SLIDER_CONTROL carom_slider_control_get_type()
G_DECLARE_FINAL_TYPE(CaromSliderControl, carom_slider_control, CAROM, SLIDER_CONTROL, CaromControl)

GtkWidget *carom_slider_control_new(CaromPaneValue *value, const char *name);

#endif
