/* Draws a chart: a legend above, numbered axes, and the curves. */
#include "canvas.h"
#include "chart.h"
#include "scene/text.h"

#include <glib.h>
#include <glib/gi18n.h>
#include <string.h>

#define EARLIER_RUN_ALPHA 0.45
#define FUTURE_ALPHA 0.55
#define GRID_ALPHA 0.16
#define AXIS_ALPHA 0.6
/* A total is this much wider than its parts, and beneath them, so that neither hides the other. */
#define TOTAL_WIDTH 2.0
/* The rest are multiples of the text's size. */
#define LINE_WIDTH 0.135
#define LINE_HEIGHT 1.4
#define GAP 0.5
#define SWATCH 1.0
/* A value's room in the legend. Lines break by this, so that the plot holds still. */
#define VALUE_SLOT 2.8
#define X_STEP 5.0
#define Y_STEP 1.6

typedef struct {
    const CaromChart *chart;
    const CaromChartView *view;
    CaromCanvas *canvas;
    double size; /* Of text. */
    CaromBounds box;
    CaromAxisScale x, y;
    double hover; /* A key, or NAN. */
} Plot;

static double get_share(CaromAxisScale scale, double value)
{
    return CLAMP((value - scale.low) / (scale.high - scale.low), -1, 2);
}

static CaromVec to_pixels(const Plot *plot, double x, double y)
{
    CaromVec size = carom_bounds_size(plot->box);
    return vec(plot->box.min.x + get_share(plot->x, x) * size.x,
               plot->box.max.y - get_share(plot->y, y) * size.y);
}

static bool is_drawn(CaromChartPoint point)
{
    return isfinite(point.x) && isfinite(point.y);
}

static uint32_t get_color(const Plot *plot, const CaromCurve *curve)
{
    const CaromPalette *palette = plot->view->palette;
    return curve->color == CAROM_CURVE_PLAIN ? palette->text
                                             : carom_paint_legible(palette, curve->color);
}

static CaromStyle get_style(const Plot *plot, const CaromCurve *curve)
{
    double width = LINE_WIDTH * plot->size;
    bool is_faint = curve->run[0] && curve->dash == 0;
    if (curve->style == CAROM_CURVE_TOTAL)
        width *= TOTAL_WIDTH;
    return (CaromStyle){get_color(plot, curve), is_faint ? EARLIER_RUN_ALPHA : 1, width};
}

static void draw_hairline(const Plot *plot, CaromVec from, CaromVec to, uint32_t color,
                          double alpha)
{
    carom_canvas_move_to(plot->canvas, vec(floor(from.x) + 0.5, floor(from.y) + 0.5));
    carom_canvas_line_to(plot->canvas, vec(floor(to.x) + 0.5, floor(to.y) + 0.5));
    carom_canvas_stroke(plot->canvas, (CaromStyle){color, alpha, 1}, 0, CAROM_CAP_FLAT);
}

static void draw_vertical(const Plot *plot, double x, uint32_t color, double alpha)
{
    double at = to_pixels(plot, x, 0).x;
    draw_hairline(plot, vec(at, plot->box.min.y), vec(at, plot->box.max.y), color, alpha);
}

static void draw_dot(const Plot *plot, CaromChartPoint point, CaromStyle style)
{
    if (!is_drawn(point))
        return;
    carom_canvas_arc(plot->canvas, to_pixels(plot, point.x, point.y), 2 * LINE_WIDTH * plot->size,
                     0, 2 * CAROM_PI);
    carom_canvas_fill(plot->canvas, style);
}

static void draw_bars(const Plot *plot, const CaromCurve *curve)
{
    size_t count;
    const CaromChartPoint *points = carom_curve_get_points(curve, &count);
    double half = count > 1 ? (points[1].x - points[0].x) / 2 : 0;
    for (size_t i = 0; i < count; i++) {
        CaromVec top = to_pixels(plot, points[i].x - half, points[i].y);
        CaromVec bottom = to_pixels(plot, points[i].x + half, 0);
        carom_canvas_rectangle(
            plot->canvas, (CaromBounds){{round(top.x) + 1, top.y}, {round(bottom.x), bottom.y}});
    }
    carom_canvas_fill(plot->canvas, get_style(plot, curve));
}

static void draw_line(const Plot *plot, const CaromChartPoint *points, size_t count,
                      CaromStyle style, double dash)
{
    for (size_t i = 0; i < count; i++) {
        if (!is_drawn(points[i]))
            continue;
        CaromVec at = to_pixels(plot, points[i].x, points[i].y);
        if (i > 0 && is_drawn(points[i - 1]))
            carom_canvas_line_to(plot->canvas, at);
        else
            carom_canvas_move_to(plot->canvas, at);
    }
    carom_canvas_stroke(plot->canvas, style, dash, CAROM_CAP_FLAT);
}

static void draw_curve(const Plot *plot, const CaromCurve *curve)
{
    if (curve->style == CAROM_CURVE_BARS) {
        draw_bars(plot, curve);
        return;
    }
    size_t count, past = 0;
    const CaromChartPoint *points = carom_curve_get_points(curve, &count);
    CaromStyle style = get_style(plot, curve);
    /* At the start all is future, and dimming all would only make it hard to read. */
    bool dims = !curve->run[0] && plot->chart->cursor > 0;
    while (past < count && !(dims && points[past].key > plot->chart->cursor))
        past++;
    size_t joint = past > 0 ? past - 1 : 0;
    if (past < count)
        draw_line(plot, points + joint, count - joint,
                  (CaromStyle){style.color, FUTURE_ALPHA, style.width}, 0);
    draw_line(plot, points, past, style, curve->dash);
    for (size_t i = 0; curve->style == CAROM_CURVE_DOTS && i < count; i++)
        draw_dot(plot, points[i], style);
}

/* From the bottom up. */
typedef enum { LAYER_EARLIER_RUNS, LAYER_WIDE, LAYER_LINES, LAYER_COUNT } Layer;

static Layer get_layer(const CaromCurve *curve)
{
    if (curve->run[0])
        return LAYER_EARLIER_RUNS;
    return curve->style == CAROM_CURVE_TOTAL || curve->style == CAROM_CURVE_BARS ? LAYER_WIDE
                                                                                 : LAYER_LINES;
}

static void draw_curves(const Plot *plot)
{
    const CaromChart *chart = plot->chart;
    const CaromPalette *palette = plot->view->palette;
    carom_canvas_rectangle(plot->canvas, carom_bounds_grow(plot->box, 3 * LINE_WIDTH * plot->size));
    carom_canvas_begin_clip(plot->canvas);
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        for (size_t i = chart->curve_count; i-- > 0;)
            if (get_layer(&chart->curves[i]) == layer)
                draw_curve(plot, &chart->curves[i]);
    if (chart->x_is_key && chart->cursor > plot->x.low && chart->cursor < plot->x.high)
        draw_vertical(plot, chart->cursor, palette->accent, 0.8);
    if (chart->x_is_key && !isnan(plot->hover))
        draw_vertical(plot, plot->hover, palette->text, 0.5);
    for (size_t i = 0; i < chart->curve_count; i++) {
        const CaromCurve *curve = &chart->curves[i];
        if (!curve->run[0] && (!chart->x_is_key || !isnan(plot->hover)))
            draw_dot(plot, carom_curve_find_point(curve, plot->hover), get_style(plot, curve));
    }
    carom_canvas_end_clip(plot->canvas);
}

/* `anchor` is the part of the text that lands on `at`: (0,0) top left, (0.5,0.5) its centre. */
static void draw_text(const Plot *plot, CaromVec at, CaromVec anchor, const char *text)
{
    CaromVec size = carom_canvas_set_prose(plot->canvas, plot->size, text);
    carom_canvas_show_text(plot->canvas, vec(at.x - anchor.x * size.x, at.y - anchor.y * size.y), 0,
                           plot->view->palette->dim_text);
}

static double measure(const Plot *plot, const char *text)
{
    return *text ? carom_canvas_set_prose(plot->canvas, plot->size, text).x : 0;
}

/* Lays entries out in lines from the top left, and draws them if it `shows`. */
typedef struct {
    const Plot *plot;
    bool shows;
    CaromVec pen;
    double excess; /* By which long values have pushed this line on. */
} Legend;

static void add_entry(Legend *legend, const CaromCurve *swatch, const char *name, const char *value)
{
    const Plot *plot = legend->plot;
    CaromBounds box = plot->view->box;
    double gap = GAP * plot->size, slot = *value ? VALUE_SLOT * plot->size : 0;
    double lead = swatch ? SWATCH * plot->size + gap / 2 : 0;
    double name_width = measure(plot, name) + (*name && *value ? 0.7 * gap : 0);
    double width = lead + name_width + slot;
    if (legend->pen.x > box.min.x && legend->pen.x + width > box.max.x) {
        legend->pen = vec(box.min.x, legend->pen.y + LINE_HEIGHT * plot->size);
        legend->excess = 0;
    }
    CaromVec at = vec_add(legend->pen, vec(legend->excess, LINE_HEIGHT * plot->size / 2));
    legend->pen.x += width + gap;
    if (!legend->shows)
        return;
    if (swatch) {
        carom_canvas_move_to(plot->canvas, at);
        carom_canvas_line_to(plot->canvas, vec(at.x + SWATCH * plot->size, at.y));
        carom_canvas_stroke(plot->canvas, get_style(plot, swatch), swatch->dash, CAROM_CAP_FLAT);
    }
    draw_text(plot, vec(at.x + lead, at.y), vec(0, 0.5), name);
    CaromVec size = carom_canvas_set_prose(plot->canvas, plot->size, value);
    carom_canvas_show_text(plot->canvas, vec(at.x + lead + name_width, at.y - size.y / 2), 0,
                           plot->view->palette->text);
    legend->excess += fmax(size.x - slot, 0);
}

/* Returns its height. It holds the values at `key`; an earlier run gets one entry in all. */
static double lay_out_legend(const Plot *plot, double key, bool shows)
{
    const CaromChart *chart = plot->chart;
    Legend legend = {plot, shows, plot->view->box.min, 0};
    for (size_t i = 0; i < chart->curve_count; i++) {
        const CaromCurve *curve = &chart->curves[i];
        char value[CAROM_QUANTITY_SIZE] = "";
        double y = carom_curve_find_point(curve, key).y;
        /* The unit stands in the chart's title. */
        if (!curve->run[0] && (chart->keys_are_times || !isnan(y)))
            carom_chart_format_value(&(CaromChartAxis){.noise = chart->y.noise}, y, value);
        else
            g_strlcpy(value, " ", sizeof value);
        if (!curve->run[0])
            add_entry(&legend, curve, curve->name, value);
        else if (i == 0 || strcmp(curve->run, curve[-1].run) != 0)
            add_entry(&legend, curve, curve->run, "");
    }
    if (chart->note[0])
        add_entry(&legend, NULL, chart->note, "");
    return legend.pen.y + LINE_HEIGHT * plot->size - plot->view->box.min.y;
}

static char *format_tick(double value, const char *unit, char text[CAROM_QUANTITY_SIZE])
{
    char number[G_ASCII_DTOSTR_BUF_SIZE];
    g_snprintf(text, CAROM_QUANTITY_SIZE, "%s%s%s",
               g_ascii_formatd(number, sizeof number, "%.8g", value + 0.0),
               unit && strcmp(unit, "°") != 0 ? " " : "", unit ? unit : "");
    return text;
}

static long get_first_tick(CaromAxisScale scale)
{
    return lround(ceil(scale.low / scale.step - 1e-6));
}

static long get_last_tick(CaromAxisScale scale)
{
    return lround(floor(scale.high / scale.step + 1e-6));
}

static double measure_y_ticks(const Plot *plot)
{
    char text[CAROM_QUANTITY_SIZE];
    double widest = 0;
    for (long i = get_first_tick(plot->y); i <= get_last_tick(plot->y); i++)
        widest = fmax(widest, measure(plot, format_tick((double)i * plot->y.step, NULL, text)));
    return widest;
}

static void draw_grid(const Plot *plot)
{
    char text[CAROM_QUANTITY_SIZE];
    uint32_t color = plot->view->palette->dim_text;
    double gap = GAP * plot->size;
    for (long i = get_first_tick(plot->y); i <= get_last_tick(plot->y); i++) {
        double value = (double)i * plot->y.step, y = to_pixels(plot, 0, value).y;
        draw_hairline(plot, vec(plot->box.min.x, y), vec(plot->box.max.x, y), color,
                      i == 0 ? AXIS_ALPHA : GRID_ALPHA);
        draw_text(plot, vec(plot->box.min.x - gap, y), vec(1, 0.5), format_tick(value, NULL, text));
    }
    draw_vertical(plot, plot->x.low, color, AXIS_ALPHA);
    /* From the right, where the last number carries the unit and may crowd the one before out. */
    double free_until = plot->view->box.max.x;
    for (long last = get_last_tick(plot->x), i = last; i >= get_first_tick(plot->x); i--) {
        double value = (double)i * plot->x.step, x = to_pixels(plot, value, 0).x;
        draw_vertical(plot, value, color, GRID_ALPHA);
        format_tick(value, i == last && !plot->view->has_titles ? plot->chart->x.unit : NULL, text);
        double width = measure(plot, text), right = x + width / 2;
        if (i == last)
            right = fmin(right, free_until);
        if (right > free_until)
            continue;
        draw_text(plot, vec(right, plot->box.max.y + gap / 2), vec(1, 0), text);
        free_until = right - width - gap;
    }
}

/* To fit `room`, a title loses words from its end, or letters if one word is left. The unit stays.
 */
static CaromVec set_title(const Plot *plot, const CaromChartAxis *axis, double room)
{
    char title[CAROM_CHART_TEXT_SIZE];
    carom_chart_set_text(title, axis->title);
    for (const char *mark = "";; mark = "…") {
        g_autofree char *text = axis->unit ? g_strdup_printf("%s%s (%s)", title, mark, axis->unit)
                                           : g_strdup_printf("%s%s", title, mark);
        CaromVec size = carom_canvas_set_prose(plot->canvas, plot->size, text);
        if (size.x <= room || !*title)
            return size;
        size_t end = strlen(title) - 1, space = end;
        while (space > 0 && title[space] != ' ')
            space--;
        title[space > 0 ? space : carom_text_clip(title, end)] = '\0';
    }
}

/* Each is centred on its axis, as far as the edges allow. */
static void draw_titles(const Plot *plot)
{
    CaromBounds outer = plot->view->box;
    CaromVec middle = carom_bounds_centre(plot->box), room = carom_bounds_size(outer);
    uint32_t color = plot->view->palette->text;
    CaromVec size = set_title(plot, &plot->chart->x, room.x);
    double left = fmin(middle.x - size.x / 2, outer.max.x - size.x);
    carom_canvas_show_text(plot->canvas, vec(left, outer.max.y - size.y), 0, color);
    /* The legend has the top left corner. */
    double top = plot->box.min.y - 1.5 * GAP * plot->size;
    size = set_title(plot, &plot->chart->y, outer.max.y - top);
    double bottom = CLAMP(middle.y + size.x / 2, top + size.x, outer.max.y);
    carom_canvas_show_text(plot->canvas, vec(outer.min.x, bottom), -CAROM_PI / 2, color);
}

/* The key of the point nearest to the pointer: along x if that is the key, or else in the plane. */
static double find_hover(const Plot *plot)
{
    const CaromChart *chart = plot->chart;
    CaromVec pointer = plot->view->pointer;
    CaromBounds reach = carom_bounds_grow(plot->box, GAP * plot->size);
    double key = NAN, nearest = INFINITY;
    if (!plot->view->has_pointer || !carom_bounds_contain(reach, (CaromBounds){pointer, pointer}))
        return NAN;
    for (size_t i = 0; i < chart->curve_count; i++) {
        size_t count;
        const CaromChartPoint *points = carom_curve_get_points(&chart->curves[i], &count);
        for (size_t k = 0; k < count && !chart->curves[i].run[0]; k++) {
            CaromVec at = to_pixels(plot, points[k].x, points[k].y);
            double distance = chart->x_is_key ? fabs(at.x - pointer.x) : vec_distance(at, pointer);
            if (is_drawn(points[k]) && distance < nearest) {
                nearest = distance;
                key = points[k].key;
            }
        }
    }
    return key;
}

/* Says where the pointer is, in the top corner that is further from it. */
static void draw_hover_place(const Plot *plot)
{
    const CaromChart *chart = plot->chart;
    char place[CAROM_QUANTITY_SIZE];
    double x = chart->x_is_key ? plot->hover : carom_curve_find_point(chart->curves, plot->hover).x;
    g_autofree char *text =
        /* Translators: %s is a place on a graph's x axis, such as "2.0 s". */
        g_strdup_printf(_("at %s"), carom_chart_format_value(&chart->x, x, place));
    CaromVec size = carom_canvas_set_prose(plot->canvas, plot->size, text);
    bool goes_left = plot->view->pointer.x > carom_bounds_centre(plot->box).x;
    CaromVec corner =
        vec(goes_left ? plot->box.min.x + 4 : plot->box.max.x - size.x - 2, plot->box.min.y + 2);
    carom_canvas_rectangle(plot->canvas,
                           carom_bounds_grow((CaromBounds){corner, vec_add(corner, size)}, 2));
    carom_canvas_fill(plot->canvas, (CaromStyle){plot->view->palette->background, 0.85, 0});
    carom_canvas_show_text(plot->canvas, corner, 0, plot->view->palette->text);
}

/* False if there is no room for curves. */
static bool lay_out(Plot *plot)
{
    const CaromChart *chart = plot->chart;
    double line = LINE_HEIGHT * plot->size, gap = GAP * plot->size;
    double titles = plot->view->has_titles ? line + gap : 0;
    plot->box = plot->view->box;
    plot->box.min.y += lay_out_legend(plot, NAN, false) + 1.5 * gap;
    plot->box.max = vec_sub(plot->box.max, vec(gap, line + gap / 2 + titles));
    double steps = carom_bounds_size(plot->box).y / (Y_STEP * plot->size);
    plot->y = carom_chart_get_scale(chart, &chart->y, (int)CLAMP(steps, 3, 10));
    plot->box.min.x += titles + fmax(measure_y_ticks(plot), 2 * plot->size) + gap;
    CaromVec size = carom_bounds_size(plot->box);
    plot->x = carom_chart_get_scale(chart, &chart->x,
                                    (int)CLAMP(size.x / (X_STEP * plot->size) + 1, 3, 12));
    return size.x > line && size.y > line && chart->curve_count > 0;
}

double carom_chart_draw(const CaromChart *chart, CaromCanvas *canvas, const CaromChartView *view)
{
    Plot plot = {.chart = chart, .view = view, .canvas = canvas, .size = view->text_size};
    bool has_room = lay_out(&plot);
    plot.hover = has_room ? find_hover(&plot) : NAN;
    lay_out_legend(&plot, plot.hover, true);
    if (!has_room)
        return NAN;
    draw_grid(&plot);
    draw_curves(&plot);
    if (view->has_titles)
        draw_titles(&plot);
    if (!isnan(plot.hover))
        draw_hover_place(&plot);
    return plot.hover;
}
