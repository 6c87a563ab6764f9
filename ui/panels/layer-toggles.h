/* A row of toggles for the collision layers, whose value has a bit for each. */
#ifndef CAROM_LAYER_TOGGLES_H
#define CAROM_LAYER_TOGGLES_H

#include "pane/control.h"

#define CAROM_TYPE_LAYER_TOGGLES carom_layer_toggles_get_type()
G_DECLARE_FINAL_TYPE(CaromLayerToggles, carom_layer_toggles, CAROM, LAYER_TOGGLES, CaromControl)

/* The toggles are named "NAME 1" to "NAME 32". */
GtkWidget *carom_layer_toggles_new(CaromPaneValue *value, const char *name);

#endif
