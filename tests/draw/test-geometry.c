/* The viewport, quantities, labels and the analysis: all that needs no pixels. */
#include "draw-fixture.h"
#include "draw/hud.h"
#include "draw/link-path.h"
#include "draw/overdraw.h"
#include "draw/scene-analysis.h"

#include <glib.h>

static void test_zoom_keeps_the_point_under_the_pointer(void)
{
    CaromViewport viewport = {vec(3, -2), 50, 800, 600, 0};
    CaromVec pointer = vec(123, 456), before = carom_viewport_to_world(&viewport, pointer);
    const double factors[] = {1.2, 0.01, 1e30, 1e-60};
    for (size_t i = 0; i < G_N_ELEMENTS(factors); i++) {
        carom_viewport_zoom_at(&viewport, pointer, factors[i]);
        g_assert_cmpfloat(vec_distance(carom_viewport_to_screen(&viewport, before), pointer), <,
                          0.01);
    }
}

static void test_pan_follows_the_hand(void)
{
    CaromViewport viewport = {vec(0, 0), 50, 800, 600, 0};
    carom_viewport_pan(&viewport, vec(25, 100));
    g_assert_true(vec_equal(carom_viewport_to_screen(&viewport, vec(0, 1)), vec(425, 350)));
}

static void test_fit_and_grid_suit_any_scale(void)
{
    for (int power = -12; power <= 16; power++) {
        double size = pow(10, power / 2.0);
        CaromViewport viewport = {.width = 800, .height = 600};
        CaromBounds bounds = {{size, size}, {3 * size, 2 * size}};
        carom_viewport_fit(&viewport, bounds);
        g_assert_true(carom_bounds_contain(carom_viewport_get_bounds(&viewport), bounds));
        g_assert_cmpfloat(2 * size * viewport.zoom, >, 700);
        double step = carom_viewport_get_grid_step(&viewport) * viewport.zoom;
        g_assert_true(step >= 15.99 && step <= 40);
        g_assert_true(step * carom_viewport_get_grid_group(&viewport) <= 200);
    }
}

static void test_fit_takes_bounds_without_area(void)
{
    const CaromBounds cases[] = {carom_bounds_empty(), {{1, 1}, {1, 1}}, {{0, 0}, {5, 0}}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        CaromViewport viewport = {.width = 800, .height = 600};
        carom_viewport_fit(&viewport, cases[i]);
        g_assert_true(viewport.zoom > 50 && viewport.zoom < 200);
    }
}

static void test_quantities(void)
{
    char text[CAROM_QUANTITY_SIZE];
    g_assert_cmpstr(carom_paint_format_quantity(3, "m/s", text), ==, "3.0 m/s");
    g_assert_cmpstr(carom_paint_format_quantity(-0.41999, "s", text), ==, "-0.42 s");
    g_assert_cmpstr(carom_paint_format_quantity(12345.6, NULL, text), ==, "12346");
    g_assert_cmpstr(carom_paint_format_quantity(-0.0, "J", text), ==, "0 J");
    g_assert_cmpstr(carom_paint_format_quantity(2.5e-7, "m", text), ==, "2.5e-07 m");
}

static void test_labels_thin_out(void)
{
    CaromLabels *labels = carom_labels_new(vec(400, 300), 11, carom_palette_get(CAROM_THEME_DARK));
    g_assert_true(carom_labels_add(labels, (CaromLabel){.at = {100, 100}}, "first"));
    g_assert_false(carom_labels_add(labels, (CaromLabel){.at = {120, 105}}, "on top"));
    g_assert_true(carom_labels_add(labels, (CaromLabel){.at = {100, 125}}, "below"));
    g_assert_true(carom_labels_add(labels, (CaromLabel){.at = {390, 10}}, "slides in"));
    g_assert_false(carom_labels_add(labels, (CaromLabel){.at = {410, 50}}, "outside"));
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 400, 300);
    cairo_t *cr = cairo_create(image);
    carom_hud_draw_labels(cr, labels);
    cairo_destroy(cr);
    cairo_surface_destroy(image);
}

static void test_every_body_gets_a_turn_and_the_first_turns_spread(void)
{
    for (size_t count = 0; count <= 1000; count++) {
        g_autofree bool *asked = g_new0(bool, count + 1);
        uint64_t stride = carom_labels_get_stride(count);
        unsigned quarters = 0;
        for (size_t turn = 0; turn < count; turn++) {
            size_t item = turn * stride % count;
            g_assert_false(asked[item]);
            asked[item] = true;
            quarters |= turn < 12 ? 1U << (4 * item / count) : 0;
        }
        if (count >= 100)
            g_assert_cmphex(quarters, ==, 0xf);
    }
}

static void test_walls_that_hold_objects_are_hollow(void)
{
    CaromPicture picture = fixture_picture_new(
        "<fixed-circle id='hollow-ring' x='0' y='0' r='2'/><circle x='1' y='0' r='0.2'/>"
        "<fixed-circle id='solid-peg' x='-1' y='0' r='0.3'/>"
        "<fixed-circle id='solid-under-large' x='9' y='0' r='0.3'/><circle x='9' y='0.1' r='1'/>"
        "<polygon id='solid-around-notch' points='3,0 6,0 6,1 4,1 4,3 3,3'/><circle x='5' y='2' "
        "r='0.2'/>"
        "<polygon id='hollow-with-ramp' points='0,4 4,4 4,8 0,8'/><polyline points='0,7 4,5'/>"
        "<polygon id='hollow-with-sensor' points='5,4 9,4 7,8'/><sensor x='7' y='5' r='0.5'/>",
        100, 100, 1);
    CaromSceneAnalysis analysis = {0};
    carom_scene_analysis_update(&analysis, picture.frame->scene);
    g_assert_cmpuint(picture.frame->wall_count, ==, 7);
    for (size_t i = 0; i < picture.frame->wall_count; i++) {
        const CaromObject *wall = picture.frame->walls[i];
        g_assert_cmpint(carom_scene_analysis_is_solid(&analysis, wall), ==,
                        g_str_has_prefix(wall->id, "solid"));
    }
    carom_scene_analysis_clear(&analysis);
    carom_frame_unref(picture.frame);
}

static void test_option_defaults_are_valid(void)
{
    CaromViewOptions options = carom_view_options_default();
    g_assert_true(options.grid && options.hints && options.predicted_path && !options.trails);
    g_assert_cmpint(options.predict, ==, CAROM_PREDICT_SELECTION);
    g_assert_cmpint(options.predicted_impacts, ==, 3);
    for (size_t i = 0; i < carom_view_properties.count; i++) {
        const CaromProperty *row = &carom_view_properties.rows[i];
        char reason[CAROM_REASON_SIZE];
        g_assert_true(carom_property_check(row, carom_property_get(row, &options), reason));
    }
}

static void test_a_slack_rope_sags_and_keeps_its_length(void)
{
    const CaromVec ends[] = {{3, 0}, {1, 2}, {0, -2}, {0, 0}}, gravities[] = {{0, -10}, {0, 0}};
    CaromLinkPath path;
    for (size_t i = 0; i < G_N_ELEMENTS(ends) * G_N_ELEMENTS(gravities); i++) {
        carom_link_path_set_rope(&path, vec(0, 0), ends[i / 2], 4, gravities[i % 2]);
        double length = 0;
        for (uint32_t k = 1; k < path.count; k++)
            length += vec_distance(path.points[k - 1], path.points[k]);
        g_assert_cmpfloat_with_epsilon(length, 4, 1e-4);
        g_assert_true(vec_equal(path.points[path.count - 1], ends[i / 2]));
        if (i % 2 == 0)
            g_assert_cmpfloat(path.points[path.count / 2].y, <, ends[i / 2].y / 2 - 0.5);
    }
    carom_link_path_set_rope(&path, vec(0, 0), vec(3.9999, 0), 4, gravities[0]);
    g_assert_cmpuint(path.count, ==, 2);
}

static void test_a_spring_keeps_its_turns_and_diameter(void)
{
    for (int length = 0; length <= 8; length += 4) {
        CaromLinkPath path;
        carom_link_path_set_spring(&path, vec(0, 0), vec(length, 0), 0.5);
        int crests = 0;
        for (uint32_t k = 0; k < path.count; k++) {
            g_assert_cmpfloat(hypot(path.points[k].y, path.heights[k]), <, 0.2501);
            crests += path.points[k].y > 0.2499;
        }
        g_assert_cmpint(crests, ==, 10);
        g_assert_true(vec_equal(path.points[path.count - 1], vec(length, 0)));
    }
}

/* Of 50 by 50 discs. */
static int count_admitted(double pitch, double radius, double view_size)
{
    CaromOverdraw overdraw = {.view = carom_bounds_around(vec(0, 0), vec(view_size, view_size))};
    int admitted = 0;
    for (int y = -25; y < 25; y++) {
        for (int x = -25; x < 25; x++) {
            CaromShape disc = carom_shape_disc((CaromPose){{x * pitch, y * pitch}, 0}, radius);
            admitted += carom_overdraw_admit(&overdraw, &disc, carom_shape_get_bounds(&disc));
        }
    }
    return admitted;
}

static void test_only_a_deep_heap_loses_bodies(void)
{
    g_assert_cmpint(count_admitted(0.25, 30, 8), ==, 12);
    g_assert_cmpint(count_admitted(0.25, 30, 40), <, 250);
    g_assert_cmpint(count_admitted(2, 1, 3), ==, 2500);
    g_assert_cmpint(count_admitted(2, 1, 60), ==, 2500);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/viewport/zoom", test_zoom_keeps_the_point_under_the_pointer);
    g_test_add_func("/viewport/pan", test_pan_follows_the_hand);
    g_test_add_func("/viewport/any-scale", test_fit_and_grid_suit_any_scale);
    g_test_add_func("/viewport/no-area", test_fit_takes_bounds_without_area);
    g_test_add_func("/text/quantities", test_quantities);
    g_test_add_func("/text/labels-thin-out", test_labels_thin_out);
    g_test_add_func("/text/turns", test_every_body_gets_a_turn_and_the_first_turns_spread);
    g_test_add_func("/analysis/hollow", test_walls_that_hold_objects_are_hollow);
    g_test_add_func("/options/defaults", test_option_defaults_are_valid);
    g_test_add_func("/links/rope", test_a_slack_rope_sags_and_keeps_its_length);
    g_test_add_func("/links/spring", test_a_spring_keeps_its_turns_and_diameter);
    g_test_add_func("/overdraw/heap", test_only_a_deep_heap_loses_bodies);
    return g_test_run();
}
