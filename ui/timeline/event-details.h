/* A table of what one event did to its bodies. */
#ifndef CAROM_EVENT_DETAILS_H
#define CAROM_EVENT_DETAILS_H

#include "impact-report.h"

#include <gtk/gtk.h>

#define CAROM_TYPE_EVENT_DETAILS carom_event_details_get_type()
G_DECLARE_FINAL_TYPE(CaromEventDetails, carom_event_details, CAROM, EVENT_DETAILS, GtkGrid)

/* Borrows nothing from the report. */
void carom_event_details_show(CaromEventDetails *self, const CaromImpactReport *report);

/* Puts the numbers on the clipboard. */
void carom_event_details_copy(CaromEventDetails *self);

#endif
