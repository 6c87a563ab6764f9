/* The dock's page of events: those around the playhead, and the numbers of the present one. */
#ifndef CAROM_EVENT_LIST_H
#define CAROM_EVENT_LIST_H

#include "panels/panel.h"

#define CAROM_TYPE_EVENT_LIST carom_event_list_get_type()
G_DECLARE_FINAL_TYPE(CaromEventList, carom_event_list, CAROM, EVENT_LIST, CaromPanel)

/* Puts its button in `tools`, a box that lasts as long. */
GtkWidget *carom_event_list_new(CaromEditor *editor, GtkBox *tools);

#endif
