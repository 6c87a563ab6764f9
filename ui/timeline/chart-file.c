/* Saves a chart as CSV, PNG or SVG. */
#include "chart.h"
#include "files/output-file.h"
#include "formats/csv.h"

#include <cairo-svg.h>
#include <glib/gi18n.h>

#define FIGURE_WIDTH 900
#define FIGURE_HEIGHT 500
#define PNG_SCALE 2

static void write_heading(FILE *stream, const char *title, const char *unit)
{
    g_autofree char *text = unit ? g_strdup_printf("%s (%s)", title, unit) : g_strdup(title);
    carom_csv_write_text(stream, text);
}

/* The curve's point number `index`, or one at infinity past its end or the chart's. */
static CaromVec get_point(const CaromChart *chart, const CaromCurve *curve, guint index)
{
    if (index >= curve->points->len || g_array_index(curve->points, CaromVec, index).x > chart->to)
        return vec(INFINITY, NAN);
    return g_array_index(curve->points, CaromVec, index);
}

/* The row of the least x that some curve has left. False if there is none. */
static bool write_row(const CaromChart *chart, FILE *stream, guint *next)
{
    char text[CAROM_VALUE_TEXT_SIZE];
    double x = INFINITY;
    for (guint i = 0; i < chart->curves->len; i++)
        x = fmin(x, get_point(chart, chart->curves->pdata[i], next[i]).x);
    if (isinf(x))
        return false;
    fputs(carom_number_format(x, text), stream);
    for (guint i = 0; i < chart->curves->len; i++) {
        CaromVec point = get_point(chart, chart->curves->pdata[i], next[i]);
        fputc(',', stream);
        if (point.x == x && !isnan(point.y))
            fputs(carom_number_format(point.y, text), stream);
        next[i] += point.x == x;
    }
    fputc('\n', stream);
    return true;
}

/* One column for x and one for each curve, with every digit. */
static void write_csv(const CaromChart *chart, FILE *stream)
{
    write_heading(stream, chart->x_title, chart->x_unit);
    for (guint i = 0; i < chart->curves->len; i++) {
        const CaromCurve *curve = chart->curves->pdata[i];
        g_autofree char *title = g_strdup_printf(
            /* Translators: a column's heading, from a quantity and a curve's name. */
            curve->previous ? _("%s: %s in the previous run") : C_("column", "%s: %s"),
            chart->title, curve->name);
        fputc(',', stream);
        write_heading(stream, title, chart->unit);
    }
    fputc('\n', stream);
    guint *next = g_new0(guint, chart->curves->len);
    while (write_row(chart, stream, next))
        continue;
    g_free(next);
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
    carom_chart_draw_figure(chart, cr, vec(FIGURE_WIDTH, FIGURE_HEIGHT), CAROM_THEME_LIGHT, NAN);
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
