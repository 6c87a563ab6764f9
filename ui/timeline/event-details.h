/* Shows a ledger, and copies it to the clipboard. */
#ifndef CAROM_EVENT_DETAILS_H
#define CAROM_EVENT_DETAILS_H

#include "impact-report.h"

#include <gtk/gtk.h>

GtkWidget *carom_event_details_new(void);
void carom_event_details_show(GtkWidget *details, const CaromImpactReport *ledger);

#endif
