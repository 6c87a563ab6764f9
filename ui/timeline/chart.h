/* A graph as data, and how it is drawn and saved. No GTK. */
#ifndef CAROM_CHART_H
#define CAROM_CHART_H

#include "draw/paint.h"

#include <glib.h>

/* As a curve's colour: that of text, for totals. */
#define CAROM_CURVE_PLAIN CAROM_COLOR_AUTO

typedef struct {
    char *name;
    uint32_t color;
    GArray *points; /* Of CaromVec, by rising x. A y of NAN leaves a gap. */
    double now;     /* At the cursor, or NAN. */
    bool is_total;  /* Of the other curves. */
    bool previous;  /* Of the previous run: faint, and not in the legend. */
} CaromCurve;

typedef struct {
    const char *title, *unit, *x_title, *x_unit; /* Static, and translated. */
    GPtrArray *curves;
    double from, to;
    double cursor;     /* The playhead, or NAN. */
    double bar_width;  /* Positive for bars of counts, centred on their points. */
    double noise;      /* Values below this are rounding. */
    double least_span; /* If positive, the axis spans this much or more, and need not hold zero. */
} CaromChart;

CaromChart *carom_chart_new(void);
void carom_chart_free(CaromChart *chart); /* Accepts NULL. */

CaromCurve *carom_chart_add_curve(CaromChart *chart, const char *name, uint32_t color);
void carom_curve_add(CaromCurve *curve, double x, double y);

/* The point nearest to `x`, or NULL if `x` is beyond the curve. */
const CaromVec *carom_chart_find_point(const CaromChart *chart, const CaromCurve *curve, double x);

/* Round limits that hold every value on show and, without a least span, zero; and the step between
 * grid lines. */
typedef struct {
    double low, high, step;
} CaromAxis;
CaromAxis carom_chart_get_axis(const CaromChart *chart, int most_steps);

/* The curve's value at `x`, or at the cursor for NAN; a dash if it has none. Returns `text`. */
char *carom_chart_format_value(const CaromChart *chart, const CaromCurve *curve, double x,
                               char text[CAROM_QUANTITY_SIZE]);

/* As CSV, PNG or SVG, by the extension. A failure leaves an existing file whole. */
bool carom_chart_save(const CaromChart *chart, const char *path, GError **error);

/* Sizes are logical pixels. `hover` is a horizontal position to read values at, or NAN. */

/* A row of the pane: names and values on the left, a small plot on the right. */
int carom_chart_get_row_height(const CaromChart *chart);
void carom_chart_draw_row(const CaromChart *chart, cairo_t *cr, CaromVec size, double hover);

/* A figure with a legend and labelled axes. */
void carom_chart_draw_figure(const CaromChart *chart, cairo_t *cr, CaromVec size, CaromTheme theme,
                             double hover);
double carom_chart_get_figure_x(const CaromChart *chart, CaromVec size, double position);

#endif
