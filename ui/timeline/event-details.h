/* A table of what one event did to its bodies. */
#ifndef CAROM_EVENT_DETAILS_H
#define CAROM_EVENT_DETAILS_H

#include "scene/scene.h"

#include <gtk/gtk.h>

GtkWidget *carom_event_details_new(void);

/* NULL hides it. `scene` gives names and sizes. */
void carom_event_details_show(GtkWidget *details, const CaromEvent *event, const CaromScene *scene);

/* "ball hits ramp". Free it. */
char *carom_event_describe(const CaromEvent *event, const CaromScene *scene);

#endif
