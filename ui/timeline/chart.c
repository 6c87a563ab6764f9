/* A chart's curves, axis and values. */
#include "chart.h"

/* An axis spans at least this many times the noise, so that noise draws a flat line. */
#define NOISE_SPAN 1000
/* A value may pass the last grid line by this share of a step without earning another. */
#define OVERSHOOT 1e-6

static void curve_free(gpointer data)
{
    CaromCurve *curve = data;
    g_free(curve->name);
    g_array_unref(curve->points);
    g_free(curve);
}

CaromChart *carom_chart_new(void)
{
    CaromChart *chart = g_new0(CaromChart, 1);
    chart->curves = g_ptr_array_new_with_free_func(curve_free);
    chart->cursor = NAN;
    return chart;
}

void carom_chart_free(CaromChart *chart)
{
    if (chart)
        g_ptr_array_unref(chart->curves);
    g_free(chart);
}

CaromCurve *carom_chart_add_curve(CaromChart *chart, const char *name, uint32_t color)
{
    CaromCurve *curve = g_new(CaromCurve, 1);
    *curve = (CaromCurve){.name = g_strdup(name),
                          .color = color,
                          .points = g_array_new(FALSE, FALSE, sizeof(CaromVec)),
                          .now = NAN};
    g_ptr_array_add(chart->curves, curve);
    return curve;
}

void carom_curve_add(CaromCurve *curve, double x, double y)
{
    CaromVec point = {x, y};
    g_array_append_val(curve->points, point);
}

const CaromVec *carom_chart_find_point(const CaromChart *chart, const CaromCurve *curve, double x)
{
    const CaromVec *points = (const CaromVec *)curve->points->data, *nearest = NULL;
    size_t count = curve->points->len;
    double reach = chart->bar_width / 2;
    if (!count || !(x >= points[0].x - reach && x <= points[count - 1].x + reach))
        return NULL;
    for (size_t i = 0; i < count; i++)
        if (!nearest || fabs(points[i].x - x) < fabs(nearest->x - x))
            nearest = &points[i];
    return nearest;
}

CaromAxis carom_chart_get_axis(const CaromChart *chart, int most_steps)
{
    double low = INFINITY, high = -INFINITY;
    for (guint i = 0; i < chart->curves->len; i++) {
        const CaromCurve *curve = chart->curves->pdata[i];
        for (guint k = 0; k < curve->points->len; k++) {
            CaromVec point = g_array_index(curve->points, CaromVec, k);
            if (point.x >= chart->from && point.x <= chart->to && !isnan(point.y)) {
                double value = fabs(point.y) > chart->noise ? point.y : 0;
                low = fmin(low, value);
                high = fmax(high, value);
            }
        }
    }
    if (chart->least_span > 0 && low <= high) {
        double margin = fmax(0, chart->least_span - (high - low)) / 2;
        low -= margin;
        high += margin;
    } else {
        low = fmin(low, 0);
        high = fmax(high, 0);
    }
    if (low == high)
        high = low + 1;
    double step =
        carom_round_up((1 - OVERSHOOT) * fmax(high - low, NOISE_SPAN * chart->noise) / most_steps);
    return (CaromAxis){floor(low / step + OVERSHOOT) * step, ceil(high / step - OVERSHOOT) * step,
                       step};
}

char *carom_chart_format_value(const CaromChart *chart, const CaromCurve *curve, double x,
                               char text[CAROM_QUANTITY_SIZE])
{
    const CaromVec *point = carom_chart_find_point(chart, curve, x);
    double value = isnan(x) ? curve->now : point ? point->y : NAN;
    if (isnan(value))
        g_strlcpy(text, "–", CAROM_QUANTITY_SIZE);
    else if (chart->bar_width > 0)
        g_snprintf(text, CAROM_QUANTITY_SIZE, "%d", (int)value);
    else
        carom_paint_format_quantity(fabs(value) > chart->noise ? value : 0, NULL, text);
    return text;
}
