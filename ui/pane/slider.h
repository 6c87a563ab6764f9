/* The track "NAME slider" beside the number field "NAME". */
#ifndef CAROM_SLIDER_H
#define CAROM_SLIDER_H

#include "control.h"

#define CAROM_TYPE_SLIDER carom_slider_get_type()
G_DECLARE_FINAL_TYPE(CaromSlider, carom_slider, CAROM, SLIDER, CaromControl)

GtkWidget *carom_slider_new(CaromPaneValue *value, const char *name);

#endif
