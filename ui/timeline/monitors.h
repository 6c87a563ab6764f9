/* The pane's two folders that follow the timeline: the graphs, and the list of events. */
#ifndef CAROM_MONITORS_H
#define CAROM_MONITORS_H

#include "panels/panel.h"

#define CAROM_TYPE_MONITORS carom_monitors_get_type()
G_DECLARE_FINAL_TYPE(CaromMonitors, carom_monitors, CAROM, MONITORS, CaromPanel)

GtkWidget *carom_monitors_new(CaromEditor *editor);

/* How long the last picture took to draw. */
void carom_monitors_set_frame_time(CaromMonitors *self, double seconds);

#define CAROM_TYPE_EVENT_LIST carom_event_list_get_type()
G_DECLARE_FINAL_TYPE(CaromEventList, carom_event_list, CAROM, EVENT_LIST, CaromPanel)

GtkWidget *carom_event_list_new(CaromEditor *editor);

#endif
