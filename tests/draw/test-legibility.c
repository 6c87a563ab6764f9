/* What a reader must be able to tell from a picture: text, the axes' numbers, and marks. */
#include "draw-fixture.h"
#include "draw/cairo-canvas.h"
#include "draw/chart.h"
#include "draw/color.h"

#include <glib.h>

#define SIZE 300
#define RED 0xff0000

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

static int count_pixels(cairo_surface_t *image, CaromBounds box, uint32_t color, int tolerance)
{
    int count = 0;
    for (int y = (int)box.min.y; y < box.max.y; y++)
        for (int x = (int)box.min.x; x < box.max.x; x++)
            count += fixture_compare_colors(fixture_get_pixel(image, x, y), color) <= tolerance;
    return count;
}

static void test_contrast_is_that_of_wcag(void)
{
    g_assert_cmpfloat_with_epsilon(carom_color_get_contrast(0, 0xffffff), 21, 1e-9);
    g_assert_cmpfloat_with_epsilon(carom_color_get_contrast(0xffffff, 0x767676), 4.54, 0.005);
    g_assert_cmpfloat_with_epsilon(carom_color_get_contrast(RED, 0xffffff), 4.0, 0.005);
    g_assert_cmpfloat_with_epsilon(carom_color_get_contrast(0x0000ff, 0xffffff), 8.59, 0.005);
}

static void test_text_is_readable_in_any_color(void)
{
    for (CaromTheme theme = CAROM_THEME_DARK; theme <= CAROM_THEME_LIGHT; theme++) {
        const CaromPalette *palette = carom_palette_get(theme);
        uint32_t panel = carom_paint_mix(palette->background, palette->text, 0.08);
        g_assert_cmpfloat(carom_color_get_contrast(palette->dim_text, panel), >=, 4.5);
        const uint32_t inks[] = {palette->text, palette->accent, palette->warning, palette->sensor};
        for (size_t i = 0; i < G_N_ELEMENTS(inks); i++)
            g_assert_cmphex(carom_paint_readable(palette, inks[i]), ==, inks[i]);
        for (uint32_t color = 0; color <= 0xffffff; color += 9973)
            g_assert_cmpfloat(
                carom_color_get_contrast(carom_paint_readable(palette, color), palette->background),
                >=, 4.5);
    }
}

static void test_marks_differ_and_leave_the_color(void)
{
    static const char *const objects[] = {
        "<circle x='0' y='0' r='40' color='#f00'/>",
        "<circle x='0' y='0' r='2' color='#f00'/>",
        "<moving-polygon points='-50,0 50,0 0,8' color='#f00'/>",
        "<polyline points='-50,0 50,0 50,40' color='#f00'/>",
        "<polygon points='-50,0 50,0 50,40' color='#f00'/>",
        "<fixed-circle x='0' y='0' r='8' color='#f00'/>",
    };
    const CaromPalette *palette = carom_palette_get(CAROM_THEME_DARK);
    const CaromBounds all = {{0, 0}, {SIZE, SIZE}};
    const CaromKey key = 1;
    for (size_t i = 0; i < G_N_ELEMENTS(objects); i++) {
        g_test_message("%s", objects[i]);
        CaromPicture picture = fixture_picture_new(objects[i], SIZE, SIZE, 1);
        g_autoptr(cairo_surface_t) plain = fixture_draw(NULL, &picture, 1);
        picture.hovered = key;
        g_autoptr(cairo_surface_t) hovered = fixture_draw(NULL, &picture, 1);
        picture.selected = &key;
        picture.selected_count = 1;
        g_autoptr(cairo_surface_t) selected = fixture_draw(NULL, &picture, 1);
        int red = count_pixels(plain, all, RED, 30);
        g_assert_cmpint(red, >, 0);
        g_assert_cmpint(count_pixels(hovered, all, RED, 30), >=, red);
        g_assert_cmpint(count_pixels(selected, all, RED, 30), >=, red);
        g_assert_cmpint(count_pixels(selected, all, palette->accent, 30), >, 10);
        g_assert_cmpint(count_pixels(hovered, all, palette->accent, 30), ==, 0);
        g_assert_cmpint(count_pixels(hovered, all, palette->background, 10), <,
                        count_pixels(plain, all, palette->background, 10));
        carom_frame_unref(picture.frame);
    }
}

static void test_both_axes_are_numbered_at_any_zoom(void)
{
    uint32_t ink = carom_palette_get(CAROM_THEME_DARK)->dim_text;
    const CaromBounds left = {{0, 0}, {30, SIZE - 30}}, bottom = {{30, SIZE - 20}, {SIZE, SIZE}};
    const double zooms[] = {1e-7, 0.3, 70, 1e8};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(zooms); i++) {
        CaromPicture picture = fixture_picture_new("", SIZE, SIZE, zooms[i / 2]);
        picture.options.grid = true;
        picture.without_labels = i % 2;
        g_autoptr(cairo_surface_t) image = fixture_draw(NULL, &picture, 1);
        g_assert_cmpint(count_pixels(image, left, ink, 50) > 0, ==, !picture.without_labels);
        g_assert_cmpint(count_pixels(image, bottom, ink, 50) > 0, ==, !picture.without_labels);
        carom_frame_unref(picture.frame);
    }
}

static void test_frame_time_belongs_to_the_debug_overlay(void)
{
    CaromPicture picture = fixture_picture_new("", SIZE, SIZE, 1);
    picture.frame_seconds = 0.004;
    for (int debug = 0; debug < 2; debug++) {
        picture.options.debug = debug;
        g_autoptr(cairo_surface_t) image = fixture_draw(NULL, &picture, 1);
        int blank = count_pixels(image, (CaromBounds){{0, 0}, {SIZE, SIZE}},
                                 carom_palette_get(CAROM_THEME_DARK)->background, 0);
        g_assert_cmpint(blank < SIZE * SIZE, ==, debug);
    }
    carom_frame_unref(picture.frame);
}

static void test_long_titles_stay_inside_their_chart(void)
{
    CaromChart *chart = carom_chart_new();
    carom_chart_set_text(chart->x.title, "ééééééééééééééééééééééééééééééééééééééééééééééé");
    carom_chart_set_text(chart->y.title, "angular momentum of the comet with a long name");
    chart->y.unit = "kg·m²/s";
    CaromCurve *curve = carom_chart_add_curve(chart, "comet", RED);
    carom_curve_add(curve, (CaromChartPoint){0, 0, 0});
    carom_curve_add(curve, (CaromChartPoint){1, 1, 1});
    CaromChartView view = {
        {{60, 70}, {240, 230}}, carom_palette_get(CAROM_THEME_DARK), 12, .has_titles = true};
    g_autoptr(cairo_surface_t) image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, SIZE, SIZE);
    cairo_t *cr = cairo_create(image);
    {
        g_auto(CaromCanvas) canvas = {.cr = cr};
        carom_chart_draw(chart, &canvas, &view);
    }
    cairo_destroy(cr);
    carom_chart_free(chart);
    int blank = count_pixels(image, (CaromBounds){{0, 0}, {SIZE, SIZE}}, 0, 0) -
                count_pixels(image, carom_bounds_grow(view.box, 2), 0, 0);
    g_assert_cmpint(blank, ==, SIZE * SIZE - 184 * 164);
    g_assert_cmpint(count_pixels(image, (CaromBounds){{60, 100}, {72, 200}}, 0, 0), <, 1100);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/contrast/wcag", test_contrast_is_that_of_wcag);
    g_test_add_func("/contrast/any-color", test_text_is_readable_in_any_color);
    g_test_add_func("/marks/differ", test_marks_differ_and_leave_the_color);
    g_test_add_func("/axes/numbered", test_both_axes_are_numbered_at_any_zoom);
    g_test_add_func("/debug/frame-time", test_frame_time_belongs_to_the_debug_overlay);
    g_test_add_func("/chart/long-titles", test_long_titles_stay_inside_their_chart);
    return g_test_run();
}
