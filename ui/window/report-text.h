/* Puts what a reader or writer reported before the user. */
#ifndef CAROM_REPORT_TEXT_H
#define CAROM_REPORT_TEXT_H

#include "scene/report.h"

#include <gtk/gtk.h>

/* The first few warnings and notices, a line each; NULL if there are none. Free with g_free. */
char *carom_report_summarize(const CaromReport *report);

/* "Cannot VERB “name”", with the line and the cause. */
void carom_report_show_failure(GtkWidget *parent, const char *verb, const char *path,
                               const CaromReport *report);

#endif
