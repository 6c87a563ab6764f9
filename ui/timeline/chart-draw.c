/* Draws a chart as a row of the pane or as a figure. */
#include "chart.h"

#include <glib/gi18n.h>

#define PREVIOUS_ALPHA 0.42
#define FUTURE_DIMMING 0.4
/* A total is this much wider than its parts, and beneath them, so that neither hides the other. */
#define TOTAL_WIDTH 2.2

/* The pane's sizes and colours. */
#define ROW_HEIGHT 60
#define ROW_LEGEND_WIDTH 116
#define ROW_LINE 13
#define ROW_TEXT 10
#define ROW_LETTERS 18
#define ROW_BACKGROUND 0x202125
#define ROW_LABEL 0x8f9097

#define FIGURE_TEXT 12
#define FIGURE_LINE 20
#define FIGURE_LETTERS 24

typedef struct {
    const CaromChart *chart;
    const CaromPalette *palette;
    uint32_t background;
    CaromBounds box;
    CaromAxis axis;
    double line_width;
    double hover; /* In the chart's own units, or NAN. */
} Plot;

static CaromVec to_pixels(const Plot *plot, CaromVec point)
{
    CaromVec size = carom_bounds_size(plot->box);
    double across = (point.x - plot->chart->from) / (plot->chart->to - plot->chart->from);
    double up = (point.y - plot->axis.low) / (plot->axis.high - plot->axis.low);
    return vec(plot->box.min.x + CLAMP(across, -1, 2) * size.x,
               plot->box.max.y - CLAMP(up, -1, 2) * size.y);
}

static double get_x(const CaromChart *chart, CaromBounds box, double position)
{
    if (!(position >= box.min.x && position <= box.max.x))
        return NAN;
    return chart->from +
           (position - box.min.x) / (box.max.x - box.min.x) * (chart->to - chart->from);
}

static uint32_t get_color(const Plot *plot, const CaromCurve *curve)
{
    return curve->color == CAROM_CURVE_PLAIN ? plot->palette->text
                                             : carom_paint_legible(plot->palette, curve->color);
}

static void draw_hairline(cairo_t *cr, CaromVec from, CaromVec to)
{
    cairo_set_line_width(cr, 1);
    cairo_move_to(cr, floor(from.x) + 0.5, floor(from.y) + 0.5);
    cairo_line_to(cr, floor(to.x) + 0.5, floor(to.y) + 0.5);
    cairo_stroke(cr);
}

static void draw_horizontal_line(const Plot *plot, cairo_t *cr, double value, double alpha)
{
    double y = to_pixels(plot, vec(0, value)).y;
    carom_paint_color(cr, plot->palette->dim_text, alpha);
    draw_hairline(cr, vec(plot->box.min.x, y), vec(plot->box.max.x, y));
}

static void draw_vertical_line(const Plot *plot, cairo_t *cr, double x, uint32_t color,
                               double alpha)
{
    double position = to_pixels(plot, vec(x, 0)).x;
    carom_paint_color(cr, color, alpha);
    draw_hairline(cr, vec(position, plot->box.min.y), vec(position, plot->box.max.y));
}

static void draw_bars(const Plot *plot, cairo_t *cr, const CaromCurve *curve)
{
    double half = plot->chart->bar_width / 2;
    for (guint i = 0; i < curve->points->len; i++) {
        CaromVec point = g_array_index(curve->points, CaromVec, i);
        CaromVec top = to_pixels(plot, vec(point.x - half, point.y));
        CaromVec bottom = to_pixels(plot, vec(point.x + half, 0));
        cairo_rectangle(cr, round(top.x), top.y, round(bottom.x) - round(top.x) - 1,
                        bottom.y - top.y);
    }
    cairo_fill(cr);
}

static void draw_line(const Plot *plot, cairo_t *cr, const CaromCurve *curve)
{
    for (guint i = 0; i < curve->points->len; i++) {
        CaromVec point = g_array_index(curve->points, CaromVec, i), at = to_pixels(plot, point);
        if (isnan(point.y))
            cairo_new_sub_path(cr);
        else
            cairo_line_to(cr, at.x, at.y);
    }
    double width = plot->line_width * (curve->is_total ? TOTAL_WIDTH : 1);
    cairo_set_line_width(cr, curve->previous ? 1 : width);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_BEVEL);
    cairo_stroke(cr);
}

/* From the bottom up. */
typedef enum { LAYER_PREVIOUS, LAYER_TOTAL, LAYER_PARTS, LAYER_COUNT } Layer;

static void draw_curves(const Plot *plot, cairo_t *cr, Layer layer)
{
    for (guint i = plot->chart->curves->len; i-- > 0;) {
        const CaromCurve *curve = plot->chart->curves->pdata[i];
        Layer own = curve->is_total ? LAYER_TOTAL : LAYER_PARTS;
        if (layer != (curve->previous ? LAYER_PREVIOUS : own))
            continue;
        carom_paint_color(cr, get_color(plot, curve), curve->previous ? PREVIOUS_ALPHA : 1);
        (plot->chart->bar_width > 0 ? draw_bars : draw_line)(plot, cr, curve);
    }
}

static void draw_hover(const Plot *plot, cairo_t *cr)
{
    draw_vertical_line(plot, cr, plot->hover, plot->palette->text, 0.5);
    for (guint i = 0; i < plot->chart->curves->len; i++) {
        const CaromCurve *curve = plot->chart->curves->pdata[i];
        const CaromVec *point = carom_chart_find_point(plot->chart, curve, plot->hover);
        if (curve->previous || !point || isnan(point->y))
            continue;
        CaromVec at = to_pixels(plot, *point);
        carom_paint_color(cr, get_color(plot, curve), 1);
        cairo_arc(cr, at.x, at.y, 2 * plot->line_width, 0, 2 * CAROM_PI);
        cairo_fill(cr);
    }
}

static void draw_plot(const Plot *plot, cairo_t *cr, bool dims_future)
{
    CaromBounds clip = carom_bounds_grow(plot->box, 2);
    cairo_save(cr);
    carom_paint_trace_rounded(cr, clip, 1);
    cairo_clip(cr);
    if (plot->axis.low <= 0 && plot->axis.high >= 0)
        draw_horizontal_line(plot, cr, 0, 0.35);
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        draw_curves(plot, cr, layer);
    double cursor = plot->chart->cursor;
    if (dims_future && cursor < plot->chart->to) {
        double left = to_pixels(plot, vec(cursor, 0)).x;
        carom_paint_color(cr, plot->background, FUTURE_DIMMING);
        cairo_rectangle(cr, left, clip.min.y, clip.max.x - left, clip.max.y - clip.min.y);
        cairo_fill(cr);
    }
    if (cursor < plot->chart->to)
        draw_vertical_line(plot, cr, cursor, plot->palette->accent, 0.6);
    if (!isnan(plot->hover))
        draw_hover(plot, cr);
    cairo_restore(cr);
}

/* One line a curve from `corner` down, `letters` wide: its name, cut to fit, and its value. */
static double draw_legend(const Plot *plot, cairo_t *cr, CaromVec corner, double size, double line,
                          int letters)
{
    for (guint i = 0; i < plot->chart->curves->len; i++) {
        const CaromCurve *curve = plot->chart->curves->pdata[i];
        if (curve->previous)
            continue;
        char value[CAROM_QUANTITY_SIZE];
        carom_chart_format_value(plot->chart, curve, plot->hover, value);
        glong room = letters - g_utf8_strlen(value, -1) - 1,
              length = g_utf8_strlen(curve->name, -1);
        bool fits = length <= room;
        g_autofree char *name = g_utf8_substring(curve->name, 0, fits ? length : room - 1);
        g_autofree char *text = g_strdup_printf("%s%s%*s%s", name, fits ? "" : "…",
                                                (int)(fits ? room - length + 1 : 1), "", value);
        carom_paint_color(cr, get_color(plot, curve), 1);
        carom_paint_text(cr, corner, vec(0, 0.5), size, text);
        corner.y += line;
    }
    return corner.y;
}

static char *describe_hover(const Plot *plot)
{
    char text[CAROM_QUANTITY_SIZE];
    /* Translators: %s is a place on a graph's x axis, such as "2.0 s". */
    return g_strdup_printf(_("at %s"),
                           carom_paint_format_quantity(plot->hover, plot->chart->x_unit, text));
}

int carom_chart_get_row_height(const CaromChart *chart)
{
    int lines = 1;
    for (guint i = 0; i < chart->curves->len; i++)
        lines += !((const CaromCurve *)chart->curves->pdata[i])->previous;
    return MAX(ROW_HEIGHT, lines * ROW_LINE + 8);
}

void carom_chart_draw_row(const CaromChart *chart, cairo_t *cr, CaromVec size, double hover)
{
    CaromBounds field = {{ROW_LEGEND_WIDTH, 0}, size};
    Plot plot = {chart,
                 carom_palette_get(CAROM_THEME_DARK),
                 ROW_BACKGROUND,
                 carom_bounds_grow(field, -3),
                 carom_chart_get_axis(chart, 10),
                 1.25,
                 NAN};
    plot.hover = get_x(chart, plot.box, hover);
    carom_paint_color(cr, ROW_BACKGROUND, 1);
    carom_paint_trace_rounded(cr, field, 2);
    cairo_fill(cr);
    draw_plot(&plot, cr, true);

    g_autofree char *title =
        isnan(plot.hover) ? g_strjoin(" ", chart->title, chart->unit, NULL) : describe_hover(&plot);
    carom_paint_color(cr, ROW_LABEL, 1);
    carom_paint_text(cr, vec(0, 10), vec(0, 0.5), ROW_TEXT, title);
    double below = draw_legend(&plot, cr, vec(0, 12 + ROW_LINE), ROW_TEXT, ROW_LINE, ROW_LETTERS);
    if (chart->bar_width > 0) {
        char end[CAROM_QUANTITY_SIZE];
        g_autofree char *range = g_strdup_printf(
            _("0 to %s"), carom_paint_format_quantity(chart->to, chart->x_unit, end));
        carom_paint_color(cr, ROW_LABEL, 1);
        carom_paint_text(cr, vec(0, below), vec(0, 0.5), ROW_TEXT, range);
    }
}

static CaromBounds get_figure_box(CaromVec size)
{
    return (CaromBounds){{84, 24}, {size.x - 216, size.y - 56}};
}

double carom_chart_get_figure_x(const CaromChart *chart, CaromVec size, double position)
{
    return get_x(chart, get_figure_box(size), position);
}

static void draw_tick_label(const Plot *plot, cairo_t *cr, CaromVec at, CaromVec anchor,
                            double value)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    carom_paint_color(cr, plot->palette->dim_text, 1);
    carom_paint_text(cr, at, anchor, FIGURE_TEXT,
                     g_ascii_formatd(text, sizeof text, "%.6g", value));
}

static void draw_grid(const Plot *plot, cairo_t *cr)
{
    const CaromChart *chart = plot->chart;
    double step = plot->axis.step;
    for (long i = lround(plot->axis.low / step); i <= lround(plot->axis.high / step); i++) {
        double value = (double)i * step;
        draw_horizontal_line(plot, cr, value, 0.15);
        draw_tick_label(plot, cr, vec(plot->box.min.x - 8, to_pixels(plot, vec(0, value)).y),
                        vec(1, 0.5), value);
    }
    step = carom_round_up((chart->to - chart->from) * 60 / carom_bounds_size(plot->box).x);
    for (long i = lround(ceil(chart->from / step)); (double)i * step <= chart->to; i++) {
        double value = (double)i * step;
        draw_vertical_line(plot, cr, value, plot->palette->dim_text, 0.15);
        draw_tick_label(plot, cr, vec(to_pixels(plot, vec(value, 0)).x, plot->box.max.y + 8),
                        vec(0.5, 0), value);
    }
}

static void draw_axis_title(cairo_t *cr, CaromVec at, double angle, const char *title,
                            const char *unit)
{
    g_autofree char *text = unit ? g_strdup_printf("%s (%s)", title, unit) : g_strdup(title);
    cairo_save(cr);
    cairo_translate(cr, at.x, at.y);
    cairo_rotate(cr, angle);
    carom_paint_text(cr, vec(0, 0), vec(0.5, 0.5), FIGURE_TEXT + 1, text);
    cairo_restore(cr);
}

static bool has_previous(const CaromChart *chart)
{
    guint count = chart->curves->len;
    return count && ((const CaromCurve *)chart->curves->pdata[count - 1])->previous;
}

void carom_chart_draw_figure(const CaromChart *chart, cairo_t *cr, CaromVec size, CaromTheme theme,
                             double hover)
{
    const CaromPalette *palette = carom_palette_get(theme);
    CaromBounds box = get_figure_box(size);
    Plot plot = {chart,
                 palette,
                 palette->background,
                 box,
                 carom_chart_get_axis(chart, 8),
                 1.75,
                 get_x(chart, box, hover)};
    carom_paint_color(cr, palette->background, 1);
    cairo_paint(cr);
    draw_grid(&plot, cr);
    draw_plot(&plot, cr, false);

    CaromVec middle = carom_bounds_centre(box), corner = vec(box.max.x + 24, box.min.y + 6);
    carom_paint_color(cr, palette->text, 1);
    draw_axis_title(cr, vec(middle.x, size.y - 16), 0, chart->x_title, chart->x_unit);
    draw_axis_title(cr, vec(16, middle.y), -CAROM_PI / 2, chart->title, chart->unit);

    Plot at_cursor = {.chart = chart, .hover = isnan(plot.hover) ? chart->cursor : plot.hover};
    g_autofree char *heading =
        isnan(at_cursor.hover) ? g_strdup(_("now")) : describe_hover(&at_cursor);
    carom_paint_color(cr, palette->dim_text, 1);
    carom_paint_text(cr, corner, vec(0, 0.5), FIGURE_TEXT, heading);
    corner.y = draw_legend(&plot, cr, vec(corner.x, corner.y + FIGURE_LINE), FIGURE_TEXT,
                           FIGURE_LINE, FIGURE_LETTERS);
    carom_paint_color(cr, palette->dim_text, 1);
    if (has_previous(chart))
        carom_paint_text(cr, corner, vec(0, 0.5), FIGURE_TEXT, _("faint: previous run"));
}
