/* Saves charts. No GTK. */
#ifndef CAROM_CHART_FILE_H
#define CAROM_CHART_FILE_H

#include "draw/chart.h"

#include <glib.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromChart, carom_chart_free)

/* As CSV, PNG or SVG, by the extension. A failure leaves an existing file whole. */
bool carom_chart_save(const CaromChart *chart, const char *path, GError **error);

/* Such as "speed (m/s)". Free it with g_free. */
char *carom_chart_get_heading(const char *title, const char *unit);

#endif
