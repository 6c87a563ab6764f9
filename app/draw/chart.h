/* A chart as data, and its drawing on a canvas. */
#ifndef CAROM_DRAW_CHART_H
#define CAROM_DRAW_CHART_H

#include "color.h"
#include "quantity.h"
#include "scene/buffer.h"
#include "scene/object.h"

#define CAROM_CHART_TEXT_SIZE 128
#define CAROM_MAX_CURVES 64
/* As a curve's colour: that of text, for totals. */
#define CAROM_CURVE_PLAIN CAROM_COLOR_AUTO

/* `key` rises along a curve, and lines up the points of different curves: it is the time in a graph
 * of a run, and otherwise x. An x or y of NAN leaves a gap. */
typedef struct {
    double key, x, y;
} CaromChartPoint;

typedef enum {
    CAROM_CURVE_LINE,
    CAROM_CURVE_TOTAL, /* Of the others: wider, and beneath them. */
    CAROM_CURVE_DOTS,  /* A line with a dot at each point. */
    CAROM_CURVE_BARS,  /* Of counts, centred on evenly spaced points. */
} CaromCurveStyle;

typedef struct {
    char name[CAROM_CHART_TEXT_SIZE];
    char run[CAROM_CHART_TEXT_SIZE]; /* The earlier run that it is of; empty for the present one. */
    uint32_t color;
    CaromCurveStyle style;
    double dash; /* An earlier run's curve is dashed, or else faint. */
    CaromBuffer points;
    CaromChartPoint now; /* At the cursor. Its y may be NAN. */
} CaromCurve;

typedef struct {
    char title[CAROM_CHART_TEXT_SIZE];
    const char *unit;  /* Static, or NULL. */
    double from, to;   /* Equal to fit the curves. */
    double noise;      /* Values below this are rounding. */
    double least_span; /* If positive, it spans this much or more, and need not hold zero. */
} CaromChartAxis;

typedef struct {
    CaromChartAxis x, y;
    CaromCurve curves[CAROM_MAX_CURVES];
    size_t curve_count;
    bool keys_are_times;
    bool x_is_key;
    double cursor;                    /* The key of the playhead, or NAN. What follows is dim. */
    char note[CAROM_CHART_TEXT_SIZE]; /* Follows the legend, such as why there is no curve. */
} CaromChart;

CaromChart *carom_chart_new(void);
void carom_chart_free(CaromChart *chart); /* Accepts NULL. */

/* Cuts `text` to fit between two characters. */
void carom_chart_set_text(char field[CAROM_CHART_TEXT_SIZE], const char *text);

/* NULL once the chart is full. */
CaromCurve *carom_chart_add_curve(CaromChart *chart, const char *name, uint32_t color);
void carom_curve_add(CaromCurve *curve, CaromChartPoint point);

static inline const CaromChartPoint *carom_curve_get_points(const CaromCurve *curve, size_t *count)
{
    *count = curve->points.size / sizeof(CaromChartPoint);
    return (const CaromChartPoint *)curve->points.bytes;
}

/* The point nearest to `key`, or for NAN the one at the cursor. Beyond the curve its y is NAN. */
CaromChartPoint carom_curve_find_point(const CaromCurve *curve, double key);

/* The limits of an axis, and the step between its grid lines. */
typedef struct {
    double low, high, step;
} CaromAxisScale;

/* `axis` is the chart's x or y. Fitted limits are round. */
CaromAxisScale carom_chart_get_scale(const CaromChart *chart, const CaromChartAxis *axis,
                                     int most_steps);

/* With its unit, or a dash for NAN. Returns `text`. */
char *carom_chart_format_value(const CaromChartAxis *axis, double value,
                               char text[CAROM_QUANTITY_SIZE]);

/* How a chart is drawn. Lengths are logical pixels. */
typedef struct {
    CaromBounds box;
    const CaromPalette *palette;
    double text_size;
    bool has_titles;  /* Of the axes. Without them, a heading must give the unit of y. */
    bool has_pointer; /* The legend then reads the values at `pointer`, and not at the cursor. */
    CaromVec pointer;
} CaromChartView;

struct CaromCanvas; /* See canvas.h. The window has a widget whose type has the same short name. */

/* It paints no background. Returns the key under the pointer, or NAN. */
double carom_chart_draw(const CaromChart *chart, struct CaromCanvas *canvas,
                        const CaromChartView *view);

#endif
