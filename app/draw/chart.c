/* A chart's curves, axes and values. */
#include "chart.h"

#include "viewport.h"

#include <glib.h>
#include <string.h>

/* An axis spans at least this many times the noise, so that noise draws a flat line. */
#define NOISE_SPAN 1000
/* A value may pass the last grid line by this share of a step without earning another. */
#define OVERSHOOT 1e-3

CaromChart *carom_chart_new(void)
{
    CaromChart *chart = g_new0(CaromChart, 1);
    chart->cursor = NAN;
    chart->x_is_key = true;
    return chart;
}

void carom_chart_free(CaromChart *chart)
{
    for (size_t i = 0; chart && i < chart->curve_count; i++)
        carom_buffer_clear(&chart->curves[i].points);
    g_free(chart);
}

void carom_chart_set_text(char field[CAROM_CHART_TEXT_SIZE], const char *text)
{
    size_t length = MIN(strlen(text), CAROM_CHART_TEXT_SIZE - 1);
    while ((text[length] & 0xc0) == 0x80)
        length--;
    g_strlcpy(field, text, length + 1);
}

CaromCurve *carom_chart_add_curve(CaromChart *chart, const char *name, uint32_t color)
{
    if (chart->curve_count == CAROM_MAX_CURVES)
        return NULL;
    CaromCurve *curve = &chart->curves[chart->curve_count++];
    *curve = (CaromCurve){.color = color, .now = {NAN, NAN, NAN}};
    carom_chart_set_text(curve->name, name);
    return curve;
}

void carom_curve_add(CaromCurve *curve, CaromChartPoint point)
{
    /* Without memory the curve only ends early. */
    carom_buffer_append(&curve->points, &point, sizeof point);
}

CaromChartPoint carom_curve_find_point(const CaromCurve *curve, double key)
{
    if (isnan(key))
        return curve->now;
    size_t count;
    const CaromChartPoint *points = carom_curve_get_points(curve, &count), *nearest = points;
    if (count == 0 || key < points[0].key || key > points[count - 1].key)
        return (CaromChartPoint){key, NAN, NAN};
    for (size_t i = 1; i < count; i++)
        if (fabs(points[i].key - key) < fabs(nearest->key - key))
            nearest = &points[i];
    return *nearest;
}

static void find_extremes(const CaromChart *chart, const CaromChartAxis *axis, double *low,
                          double *high)
{
    *low = INFINITY;
    *high = -INFINITY;
    for (size_t i = 0; i < chart->curve_count; i++) {
        size_t count;
        const CaromChartPoint *points = carom_curve_get_points(&chart->curves[i], &count);
        for (size_t k = 0; k < count; k++) {
            double value = axis == &chart->x ? points[k].x : points[k].y;
            if (!isfinite(points[k].x) || !isfinite(points[k].y))
                continue;
            value = fabs(value) > axis->noise ? value : 0;
            *low = fmin(*low, value);
            *high = fmax(*high, value);
        }
    }
}

CaromAxisScale carom_chart_get_scale(const CaromChart *chart, const CaromChartAxis *axis,
                                     int most_steps)
{
    if (axis->from < axis->to)
        return (CaromAxisScale){axis->from, axis->to,
                                carom_round_up((axis->to - axis->from) / most_steps)};
    double low, high;
    find_extremes(chart, axis, &low, &high);
    if (axis->least_span > 0 && low <= high) {
        /* Far from zero, a step must still be many times the rounding of the values. */
        double least = fmax(axis->least_span, 1e-6 * fabs(high));
        double margin = fmax(0, least - (high - low)) / 2;
        low -= margin;
        high += margin;
    } else {
        low = fmin(low, 0);
        high = fmax(high, 0);
    }
    if (low == high)
        high = low + 1;
    double step =
        carom_round_up((1 - OVERSHOOT) * fmax(high - low, NOISE_SPAN * axis->noise) / most_steps);
    double first = floor(low / step + OVERSHOOT), last = ceil(high / step - OVERSHOOT);
    return (CaromAxisScale){first * step, fmax(last, first + 1) * step, step};
}

char *carom_chart_format_value(const CaromChartAxis *axis, double value,
                               char text[CAROM_QUANTITY_SIZE])
{
    if (!isfinite(value))
        g_strlcpy(text, "–", CAROM_QUANTITY_SIZE);
    else if (!axis->unit && value == round(value) && fabs(value) < 1e6)
        carom_quantity_format_round(value, NULL, text);
    else
        carom_paint_format_quantity(fabs(value) > axis->noise ? value : 0, axis->unit, text);
    return text;
}
