/* What the monitors measure, as charts of the run on screen. No GTK. */
#ifndef CAROM_MEASURES_H
#define CAROM_MEASURES_H

#include "chart.h"
#include "editor/editor.h"

/* Seconds that a graph in the pane spans, and how many of them it keeps ahead of the playhead. */
#define CAROM_GRAPH_SPAN 10.0
#define CAROM_GRAPH_LEAD 2.0
#define CAROM_FRAME_TIMES 120

typedef enum {
    CAROM_MEASURE_BODY_MOMENTUM_X, /* Of the watched bodies. */
    CAROM_MEASURE_BODY_MOMENTUM_Y,
    CAROM_MEASURE_BODY_SPEED,
    CAROM_MEASURE_BODY_X,
    CAROM_MEASURE_BODY_Y,
    CAROM_MEASURE_ENERGY, /* From here on, of the whole scene. */
    CAROM_MEASURE_IMPACTS,
    CAROM_MEASURE_MOMENTUM,
    CAROM_MEASURE_SPEEDS,
    CAROM_MEASURE_FRAME_TIME,
    CAROM_MEASURE_COUNT,
} CaromMeasure;

/* The samples of a time range, read once for any number of charts. Valid until the editor changes.
 */
typedef struct {
    CaromEditor *editor;
    const GArray *frame_times; /* Seconds, oldest first; at most CAROM_FRAME_TIMES. */
    double from, to;
    GArray *samples, *previous; /* Of CaromSample; `previous` may be NULL. */
    CaromSample now;
} CaromChartData;

/* With about `limit` samples at most. A range that ends at the playhead ends with the values there,
 * which usually lie between two samples. */
void carom_chart_data_init(CaromChartData *chart_data, CaromEditor *editor,
                           const GArray *frame_times, double from, double to, size_t limit);
void carom_chart_data_clear(CaromChartData *chart_data);

CaromChart *carom_chart_data_plot(const CaromChartData *chart_data, CaromMeasure measure);

/* Translated and unique, such as "selected momentum x". */
const char *carom_measure_get_name(CaromMeasure measure);
bool carom_measure_is_over_time(CaromMeasure measure);

#endif
