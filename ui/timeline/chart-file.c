/* Saves a chart as CSV, PNG or SVG. */
#include "chart-file.h"

#include "draw/cairo-canvas.h"
#include "draw/paint.h"
#include "files/output-file.h"
#include "formats/csv.h"

#include <cairo-svg.h>
#include <glib/gi18n.h>

#define FIGURE_WIDTH 900
#define FIGURE_HEIGHT 500
#define FIGURE_MARGIN 16
#define FIGURE_TEXT 14
#define PNG_SCALE 2

char *carom_chart_get_heading(const char *title, const char *unit)
{
    return unit ? g_strdup_printf("%s (%s)", title, unit) : g_strdup(title);
}

static void write_heading(FILE *stream, const char *title, const char *unit)
{
    g_autofree char *text = carom_chart_get_heading(title, unit);
    carom_csv_write_text(stream, text);
}

static void write_column_heading(FILE *stream, const CaromChart *chart, const CaromChartAxis *axis,
                                 const CaromCurve *curve)
{
    bool is_alone = chart->curve_count == 1 || chart->curves[1].run[0] || !curve->name[0];
    g_autofree char *own =
        /* Translators: a column's heading, from a quantity and a curve's name. */
        is_alone ? g_strdup(axis->title)
                 : g_strdup_printf(C_("column", "%s: %s"), axis->title, curve->name);
    /* Translators: a column's heading, and a run's name such as "run 2". */
    g_autofree char *title = curve->run[0] ? g_strdup_printf(_("%s in %s"), own, curve->run) : NULL;
    fputc(',', stream);
    write_heading(stream, title ? title : own, axis->unit);
}

/* The curve's point number `index`, or one at infinity past its end. */
static CaromChartPoint get_point(const CaromCurve *curve, size_t index)
{
    size_t count;
    const CaromChartPoint *points = carom_curve_get_points(curve, &count);
    return index < count ? points[index] : (CaromChartPoint){INFINITY, NAN, NAN};
}

static void write_cell(FILE *stream, double value)
{
    char text[CAROM_VALUE_TEXT_SIZE];
    fputc(',', stream);
    if (isfinite(value))
        fputs(carom_number_format(value + 0.0, text), stream);
}

/* The row of the least key that some curve has left. False if there is none. */
static bool write_row(const CaromChart *chart, FILE *stream, size_t *next)
{
    char text[CAROM_VALUE_TEXT_SIZE];
    double key = INFINITY;
    for (size_t i = 0; i < chart->curve_count; i++)
        key = fmin(key, get_point(&chart->curves[i], next[i]).key);
    if (isinf(key))
        return false;
    fputs(carom_number_format(key, text), stream);
    for (size_t i = 0; i < chart->curve_count; i++) {
        CaromChartPoint point = get_point(&chart->curves[i], next[i]);
        if (!chart->x_is_key)
            write_cell(stream, point.key == key ? point.x : NAN);
        write_cell(stream, point.key == key ? point.y : NAN);
        next[i] += point.key == key;
    }
    fputc('\n', stream);
    return true;
}

/* A column for the key, then for each curve its x, if that is not the key, and its y. */
static void write_csv(const CaromChart *chart, FILE *stream)
{
    write_heading(stream, chart->x_is_key ? chart->x.title : _("time"),
                  chart->x_is_key ? chart->x.unit : "s");
    for (size_t i = 0; i < chart->curve_count; i++) {
        if (!chart->x_is_key)
            write_column_heading(stream, chart, &chart->x, &chart->curves[i]);
        write_column_heading(stream, chart, &chart->y, &chart->curves[i]);
    }
    fputc('\n', stream);
    size_t next[CAROM_MAX_CURVES] = {0};
    while (write_row(chart, stream, next))
        continue;
}

static void draw_figure(const CaromChart *chart, cairo_t *cr)
{
    CaromBounds page = {{0, 0}, {FIGURE_WIDTH, FIGURE_HEIGHT}};
    CaromChartView view = {carom_bounds_grow(page, -FIGURE_MARGIN),
                           carom_palette_get(CAROM_THEME_LIGHT), FIGURE_TEXT, .has_titles = true};
    g_auto(CaromCanvas) canvas = {.cr = cr};
    carom_paint_color(cr, view.palette->background, 1);
    cairo_paint(cr);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_BEVEL);
    carom_chart_draw(chart, &canvas, &view);
}

/* The output's commit notices a failed write, and knows its cause. */
static cairo_status_t write_bytes(void *stream, const unsigned char *bytes, unsigned int count)
{
    fwrite(bytes, 1, count, stream);
    return CAIRO_STATUS_SUCCESS;
}

/* On the light theme, since a saved figure goes on a page. */
static cairo_status_t write_figure(const CaromChart *chart, FILE *stream, bool as_png)
{
    cairo_surface_t *surface =
        as_png
            ? cairo_image_surface_create(CAIRO_FORMAT_RGB24, PNG_SCALE * FIGURE_WIDTH,
                                         PNG_SCALE * FIGURE_HEIGHT)
            : cairo_svg_surface_create_for_stream(write_bytes, stream, FIGURE_WIDTH, FIGURE_HEIGHT);
    if (as_png)
        cairo_surface_set_device_scale(surface, PNG_SCALE, PNG_SCALE);
    cairo_t *cr = cairo_create(surface);
    draw_figure(chart, cr);
    cairo_status_t status = cairo_status(cr);
    cairo_destroy(cr);
    if (as_png && status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_write_to_png_stream(surface, write_bytes, stream);
    cairo_surface_destroy(surface);
    return status;
}

bool carom_chart_save(const CaromChart *chart, const char *path, GError **error)
{
    g_autofree char *lower = g_ascii_strdown(path, -1);
    bool as_csv = g_str_has_suffix(lower, ".csv"), as_png = g_str_has_suffix(lower, ".png");
    if (!as_csv && !as_png && !g_str_has_suffix(lower, ".svg")) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME,
                            _("A graph's file must end in .csv, .png or .svg."));
        return false;
    }
    g_autoptr(CaromOutputFile) file = carom_output_file_open(path, NULL, error);
    if (!file)
        return false;
    cairo_status_t status = CAIRO_STATUS_SUCCESS;
    if (as_csv)
        write_csv(chart, carom_output_file_get_stream(file));
    else
        status = write_figure(chart, carom_output_file_get_stream(file), as_png);
    if (status == CAIRO_STATUS_SUCCESS)
        return carom_output_file_commit(file, NULL, NULL, error);
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED, cairo_status_to_string(status));
    return false;
}
