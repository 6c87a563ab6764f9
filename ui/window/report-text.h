/* Puts what a reader or writer reported before the user. */
#ifndef CAROM_REPORT_TEXT_H
#define CAROM_REPORT_TEXT_H

#include "scene/io/report.h"

#include <gtk/gtk.h>

/* The first few warnings and notices, a line each; NULL if there are none. Free with g_free. */
char *carom_report_summarize(const CaromReport *report);

/* A dialog with the line and the cause of the report's error. */
void carom_report_show_failure(GtkWidget *parent, const char *title, const CaromReport *report);

#endif
