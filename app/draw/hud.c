/* The hint, the legend, the frame time and the speed key. */
#include "hud.h"

#include "cairo-canvas.h"
#include "layers.h"
#include "paint.h"
#include "text.h"

#include <glib/gi18n.h>

#define MARGIN 16.0
#define PANEL_ALPHA 0.96
#define PANEL_RADIUS 6.0
#define HEAT_STOPS 8
/* Momentum below this share of the most that the bodies' energy allows is rounding error. */
#define NOISE_SHARE 1e-9

typedef struct {
    cairo_t *cr;
    PangoLayout *layout;
    const CaromPicture *picture;
    const CaromPalette *palette;
    double size;
    double left; /* Of the panels on that side, which keep clear of the axis. */
} Hud;

static void fill_panel(const Hud *hud, CaromBounds box, double radius)
{
    carom_paint_trace_rounded(hud->cr, box, radius);
    carom_paint_color(hud->cr, carom_paint_mix(hud->palette->background, hud->palette->text, 0.08),
                      PANEL_ALPHA);
    cairo_fill(hud->cr);
}

static CaromVec set_text(const Hud *hud, const char *text)
{
    return carom_text_set(hud->layout, CAROM_FACE_FIGURES, hud->size, text);
}

static void show_text(const Hud *hud, CaromVec at, CaromVec anchor, uint32_t color,
                      const char *text)
{
    CaromVec extent = set_text(hud, text);
    carom_paint_color(hud->cr, color, 1);
    carom_text_show(hud->layout, hud->cr,
                    vec(at.x - anchor.x * extent.x, at.y - anchor.y * extent.y));
}

/* Centred, above the `bottom` pixels that the axis takes; it wraps in a narrow view. */
static void draw_hint(const Hud *hud, double bottom)
{
    const CaromViewport *viewport = &hud->picture->viewport;
    CaromVec padding = vec(1.3 * hud->size, 0.45 * hud->size);
    double widest = viewport->width - 2 * MARGIN - 2 * padding.x;
    if (widest < 8 * hud->size)
        return;
    double size = hud->size + 1;
    CaromVec extent = carom_text_set(hud->layout, CAROM_FACE_PROSE, size, hud->picture->hint);
    if (extent.x > widest) {
        pango_layout_set_width(hud->layout, (int)widest * PANGO_SCALE);
        extent = carom_text_set(hud->layout, CAROM_FACE_PROSE, size, hud->picture->hint);
    }
    CaromVec corner = vec((viewport->width - extent.x) / 2,
                          viewport->height - fmax(bottom, 0.75 * MARGIN) - padding.y - extent.y);
    CaromBounds pill = {vec_sub(corner, padding), vec_add(vec_add(corner, extent), padding)};
    fill_panel(hud, pill, fmin(extent.y / 2 + padding.y, 1.2 * hud->size));
    carom_paint_color(hud->cr, carom_paint_mix(hud->palette->dim_text, hud->palette->text, 0.3), 1);
    carom_text_show(hud->layout, hud->cr, corner);
    pango_layout_set_width(hud->layout, -1);
}

/* `cells` alternate between the two columns. `side` is 0 for the left of the
 * view and 1 for the right. Rows that do not fit are left out. Returns the bottom. */
static double draw_table(const Hud *hud, const GPtrArray *cells, double top, int side,
                         bool names_first)
{
    double row = round(1.45 * hud->size), padding = hud->size, widths[2] = {0};
    double fitting = floor((hud->picture->viewport.height - top - 2 * padding - 3 * MARGIN) / row);
    size_t count = MIN(cells->len, 2 * (size_t)fmax(fitting, 0));
    if (count == 0)
        return top;
    for (size_t i = 0; i < count; i++)
        widths[i % 2] = fmax(widths[i % 2], set_text(hud, cells->pdata[i]).x);
    double width = widths[0] + widths[1] + 3.5 * padding;
    double left = side ? hud->picture->viewport.width - MARGIN - width : hud->left;
    double bottom = top + (double)count / 2 * row + 1.5 * padding;
    fill_panel(hud, (CaromBounds){{left, top}, {left + width, bottom}}, PANEL_RADIUS);
    for (size_t i = 0; i < count; i += 2) {
        double y = top + 0.75 * padding + ((double)i + 1) / 2 * row;
        show_text(hud, vec(left + padding, y), vec(0, 0.5),
                  names_first ? hud->palette->dim_text : hud->palette->text, cells->pdata[i]);
        if (names_first)
            show_text(hud, vec(left + width - padding, y), vec(1, 0.5), hud->palette->text,
                      cells->pdata[i + 1]);
        else
            show_text(hud, vec(left + width - padding - widths[1], y), vec(0, 0.5),
                      hud->palette->dim_text, cells->pdata[i + 1]);
    }
    return bottom;
}

static void add_row(GPtrArray *cells, const char *name, char *value)
{
    g_ptr_array_add(cells, g_strdup(name));
    g_ptr_array_add(cells, value);
}

static char *format_quantity(double value, const char *unit)
{
    char text[CAROM_QUANTITY_SIZE];
    return g_strdup(carom_paint_format_quantity(value, unit, text));
}

static char *format_pair(CaromVec value, const char *unit)
{
    char x[CAROM_QUANTITY_SIZE], y[CAROM_QUANTITY_SIZE];
    return g_strconcat(carom_paint_format_quantity(value.x, NULL, x), ", ",
                       carom_paint_format_quantity(value.y, unit, y), NULL);
}

/* Padded, so that the table keeps its width while the digits change. */
static char *format_momentum(double value, double noise)
{
    char text[CAROM_QUANTITY_SIZE];
    return g_strdup_printf(
        "%8s kg·m/s", carom_paint_format_quantity(fabs(value) > noise ? value : 0, NULL, text));
}

static void add_readings(GPtrArray *cells, const CaromFrame *frame)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    CaromTotals totals = carom_frame_get_totals(frame);
    add_row(cells, _("time"),
            g_strconcat(g_ascii_formatd(digits, sizeof digits, "%.3f", frame->time), " s", NULL));
    add_row(cells, _("energy"), format_quantity(totals.kinetic + totals.potential, "J"));
    if (totals.potential != 0)
        add_row(cells, _("kinetic"), format_quantity(totals.kinetic, "J"));
    double noise = NOISE_SHARE * sqrt(2 * totals.kinetic * totals.mass);
    add_row(cells, _("momentum x"), format_momentum(totals.momentum.x, noise));
    add_row(cells, _("momentum y"), format_momentum(totals.momentum.y, noise));
    add_row(cells, _("impacts"), g_strdup_printf("%" G_GUINT64_FORMAT, frame->impacts));
}

static void add_settings(GPtrArray *cells, const CaromFrame *frame)
{
    const CaromSettings *settings = carom_scene_get_settings(frame->scene);
    add_row(cells, _("bodies"), g_strdup_printf("%zu", frame->body_count));
    for (size_t i = 0; i < carom_world_properties.count; i++) {
        const CaromProperty *property = &carom_world_properties.rows[i];
        double value = carom_property_get(property, settings);
        if (property->starts_pair) {
            double second = carom_property_get(&carom_world_properties.rows[++i], settings);
            add_row(cells, _(property->label), format_pair(vec(value, second), property->unit));
        } else {
            add_row(cells, _(property->label), format_quantity(value, property->unit));
        }
    }
}

/* Returns the bottom. */
static double draw_values(const Hud *hud)
{
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    add_readings(cells, carom_frame_get_whole(hud->picture->frame));
    if (hud->picture->options.legend)
        add_settings(cells, carom_frame_get_whole(hud->picture->frame));
    return draw_table(hud, cells, MARGIN, 0, true);
}

/* Returns the bottom. */
static double draw_frame_time(const Hud *hud, double top)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(digits, sizeof digits, "%.1f", 1000 * hud->picture->frame_seconds);
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    add_row(cells, _("frame time"), g_strdup_printf("%5s ms", digits));
    return draw_table(hud, cells, top, 0, true);
}

static void draw_controls(const Hud *hud)
{
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    for (const char *const *pair = hud->picture->controls; pair && pair[0] && pair[1]; pair += 2)
        add_row(cells, pair[0], g_strdup(pair[1]));
    draw_table(hud, cells, MARGIN, 1, false);
}

static void draw_speed_key(const Hud *hud, double top, double top_speed)
{
    double padding = hud->size, left = hud->left + padding, right = left + 12 * hud->size;
    double bar_top = top + padding, bar_bottom = bar_top + 0.6 * hud->size;
    fill_panel(hud,
               (CaromBounds){{hud->left, top}, {right + padding, bar_bottom + 2.1 * hud->size}},
               PANEL_RADIUS);
    cairo_pattern_t *ramp = cairo_pattern_create_linear(left, 0, right, 0);
    for (int i = 0; i <= HEAT_STOPS; i++) {
        uint32_t color = carom_paint_heat((double)i / HEAT_STOPS);
        cairo_pattern_add_color_stop_rgb(ramp, (double)i / HEAT_STOPS, (color >> 16) / 255.0,
                                         (color >> 8 & 0xff) / 255.0, (color & 0xff) / 255.0);
    }
    carom_paint_trace_rounded(hud->cr, (CaromBounds){{left, bar_top}, {right, bar_bottom}}, 2);
    cairo_set_source(hud->cr, ramp);
    cairo_fill(hud->cr);
    cairo_pattern_destroy(ramp);
    char fastest[CAROM_QUANTITY_SIZE];
    carom_quantity_format_round(top_speed, "m/s", fastest);
    show_text(hud, vec(left, bar_bottom + 4), vec(0, 0), hud->palette->dim_text, "0");
    show_text(hud, vec(right, bar_bottom + 4), vec(1, 0), hud->palette->dim_text, fastest);
}

void carom_hud_draw(cairo_t *cr, const CaromPicture *picture, const CaromSceneAnalysis *analysis,
                    bool flat)
{
    const CaromViewOptions *options = &picture->options;
    g_autoptr(PangoLayout) layout = carom_text_new_layout(cr);
    double size = carom_picture_get_text_size(picture);
    double left = MARGIN + (flat && options->grid ? 2 * size : 0);
    Hud hud = {cr, layout, picture, carom_palette_get(options->theme), size, left};

    if (options->hints && picture->hint && *picture->hint)
        draw_hint(&hud, flat ? carom_axes_get_height(picture) : 0);
    double top = MARGIN;
    if (options->legend || picture->large_text)
        top = draw_values(&hud) + MARGIN / 2;
    if (options->debug && picture->frame_seconds > 0)
        top = draw_frame_time(&hud, top) + MARGIN / 2;
    if (options->legend)
        draw_controls(&hud);
    if (options->color_by == CAROM_COLOR_BY_SPEED)
        draw_speed_key(&hud, top, analysis->top_speed);
}

void carom_hud_draw_labels(cairo_t *cr, CaromLabels *labels)
{
    g_auto(CaromCanvas) canvas = {.cr = cr};
    carom_labels_flush(labels, &canvas);
}
