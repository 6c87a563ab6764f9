/* A widget that draws a chart in the window's theme, and reads out the values under the pointer.
 *
 * "picked" (double key): a point was clicked. */
#ifndef CAROM_CHART_AREA_H
#define CAROM_CHART_AREA_H

#include "chart-file.h"
#include "editor/editor.h"

#include <gtk/gtk.h>

#define CAROM_TYPE_CHART_AREA carom_chart_area_get_type()
G_DECLARE_FINAL_TYPE(CaromChartArea, carom_chart_area, CAROM, CHART_AREA, GtkDrawingArea)

GtkWidget *carom_chart_area_new(CaromEditor *editor, bool has_titles);

/* Takes the chart, or NULL. */
void carom_chart_area_set_chart(CaromChartArea *self, CaromChart *chart);

/* Asks for a file whose name ends in `extension`, and saves `chart` there. It takes the chart, so
 * the run may move on behind the file chooser. */
void carom_chart_area_save(CaromChartArea *self, CaromChart *chart, const char *extension);

#endif
