/* The tools that make one object. */
#include "scene/kinds/kinds.h"
#include "tool-fixture.h"

#include <string.h>

static void test_circle_drag_then_click(void)
{
    g_autoptr(ToolFixture) f = fixture_new("circle", "");
    fixture_drag(f, 0.59, 1.21, 1.01, 1.2);
    fixture_assert_saved(f, "x=\"0.6\" y=\"1.2\" r=\"0.4\"");
    assert_selected(f->document, fixture_newest(f)->id);
    fixture_double_click(f, -1.4, 0.61);
    fixture_assert_saved(f, "x=\"-1.4\" y=\"0.6\" r=\"0.4\"");
    g_assert_cmpuint(count_objects(f->document), ==, 2);
    g_assert_cmpstr(carom_toolbox_get_active(f->toolbox)->id, ==, "circle");
}

static void test_escape_cancels_every_drag(void)
{
    const CaromToolInfo *tool;
    for (size_t i = 1; (tool = carom_tool_get_info(i)) && !tool->works_in_3d; i++) {
        g_autoptr(ToolFixture) f = fixture_new(tool->id, "");
        fixture_press(f, 0, 0);
        fixture_move(f, 2, 1);
        g_assert_cmpuint(fixture_draw(f, NULL), >, 300);
        g_assert_true(fixture_key(f, CAROM_INPUT_ESCAPE));
        fixture_release(f);
        carom_toolbox_finish(f->toolbox);
        g_assert_cmpuint(count_objects(f->document), ==, 0);
    }
}

static void test_sizes_suit_the_scene(void)
{
    g_autoptr(ToolFixture) f = fixture_new("fixed-circle", "");
    static const double extents[] = {1e-3, 1, 400, 1e6};
    for (size_t i = 0; i < G_N_ELEMENTS(extents); i++) {
        g_autofree char *ring =
            g_strdup_printf("<fixed-circle x='0' y='0' r='%.0fe-4'/>", extents[i] * 5e3);
        fixture_load(f, ring);
        fixture_set_zoom(f, 700 / extents[i]);
        fixture_click(f, extents[i] / 5, 0);
        g_assert_true(carom_object_get_kind(fixture_newest(f)) == &carom_fixed_circle_kind);
        g_assert_cmpfloat(fixture_newest(f)->radius, >, extents[i] / 100);
        g_assert_cmpfloat(fixture_newest(f)->radius, <, extents[i] / 10);
    }
}

static void test_box_and_sensor(void)
{
    g_autoptr(ToolFixture) f = fixture_new("box", "");
    fixture_drag(f, 0.2, 0.2, 0.8, 0.6);
    fixture_assert_saved(f, "x=\"0.5\" y=\"0.4\" width=\"0.6\" height=\"0.4\"");
    fixture_drag(f, 2, 2, 3, 2);
    g_assert_cmpuint(count_objects(f->document), ==, 1);
    g_assert_nonnull(strstr(f->message, "diagonally"));

    carom_toolbox_choose(f->toolbox, "sensor");
    f->pointer.modifiers = (CaromModifiers){.shift = true, .alt = true};
    fixture_drag(f, -2, -2, -1, -1.6);
    fixture_assert_saved(f, "x=\"-2\" y=\"-2\" width=\"2\" height=\"2\"");
    f->pointer.modifiers = (CaromModifiers){0};
    fixture_set(f, "Sensor tool", "shape", 1);
    fixture_set(f, "Sensor tool", "action", CAROM_SENSOR_REMOVE);
    fixture_drag(f, 3, 0, 3.6, 0);
    fixture_assert_saved(f, "r=\"0.6\" action=\"remove\"");
}

static void click_triangle(ToolFixture *f, double x)
{
    fixture_click(f, x, 0);
    fixture_click(f, x + 1, 0);
    fixture_click(f, x + 1, 1);
}

static void test_ways_to_end_an_outline(void)
{
    g_autoptr(ToolFixture) f = fixture_new("segments", "");
    click_triangle(f, -4);
    fixture_click(f, -4, 2);
    fixture_key(f, CAROM_INPUT_BACKSPACE);
    fixture_key(f, CAROM_INPUT_ENTER);
    fixture_assert_saved(f, "points=\"-4,0 -3,0 -3,1\"");

    click_triangle(f, -2);
    fixture_double_click(f, -2, 2);
    fixture_assert_saved(f, "points=\"-2,0 -1,0 -1,1 -2,2\"");

    click_triangle(f, 0);
    fixture_click(f, 0.02, 0.02);
    g_assert_true(carom_object_get_kind(fixture_newest(f)) == &carom_polygon_kind);
    fixture_assert_saved(f, "points=\"0,0 1,0 1,1\"");

    fixture_drag(f, 0, -1, 2, -2);
    fixture_assert_saved(f, "points=\"0,-1 2,-2\"");

    carom_toolbox_choose(f->toolbox, "polygon");
    click_triangle(f, 2);
    carom_toolbox_choose(f->toolbox, "select");
    g_assert_true(carom_object_get_kind(fixture_newest(f)) == &carom_polygon_kind);
    g_assert_cmpuint(count_objects(f->document), ==, 5);
}

/* A shaky hand draws a bowl; a marble let go at one rim must nearly reach the other. */
static void test_freehand_keeps_speed(void)
{
    g_autoptr(ToolFixture) f =
        fixture_new("segments", "<world gravity-y='-10' restitution='0' wall-restitution='0'/>"
                                "<circle id='marble' x='-1.6' y='-0.9' r='0.1'/>");
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    fixture_set(f, "Polyline tool", "freehand", 1);
    fixture_press(f, -2, 0);
    for (int i = 1; i <= 150; i++)
        fixture_move(f, -2 * cos(CAROM_PI * i / 150) + g_rand_double_range(random, -0.015, 0.015),
                     -2 * sin(CAROM_PI * i / 150) + g_rand_double_range(random, -0.015, 0.015));
    fixture_release(f);
    g_assert_cmpfloat(fabs(carom_object_get_distance(fixture_newest(f), vec(0, -2))), <, 0.02);

    fixture_play(f, 0.35);
    CaromMotion before = fixture_motion(f, "marble");
    fixture_play(f, 0.8);
    CaromMotion after = fixture_motion(f, "marble");
    g_assert_cmpfloat(after.position.x, >, 1);
    double kept = (vec_dot(after.velocity, after.velocity) / 20 + after.position.y + 1.9) /
                  (vec_dot(before.velocity, before.velocity) / 20 + before.position.y + 1.9);
    g_test_message("energy kept: %.3f", kept);
    g_assert_cmpfloat(kept, >, 0.999);
}

static void test_shapes(void)
{
    g_autoptr(ToolFixture) f = fixture_new("shape", "");
    fixture_drag(f, -3, 3, -2, 2.4);
    fixture_assert_saved(f, "points=\"-3,2.4 -2,2.4 -2,3 -3,3\"");

    fixture_set(f, "Shape tool", "sides", 4);
    fixture_drag(f, 3, 2, 3.6, 2);
    fixture_assert_saved(f, "points=\"3.6,2 3,2.6 2.4,2 3,1.4\"");

    fixture_set(f, "Shape tool", "shape", 2);
    fixture_drag(f, -1, 0, 1, 0);
    fixture_click(f, 0, -1.01);
    fixture_assert_saved(f, "points=\"-1,0 1,0\" bulges=\"1\"");
}

static void test_keyboard_draws(void)
{
    g_autoptr(ToolFixture) f = fixture_new("segments", "");
    fixture_key(f, CAROM_INPUT_LEFT);
    fixture_key(f, CAROM_INPUT_ENTER);
    f->pointer.modifiers.shift = true;
    fixture_key(f, CAROM_INPUT_UP);
    f->pointer.modifiers.shift = false;
    fixture_key(f, CAROM_INPUT_ENTER);
    fixture_key(f, CAROM_INPUT_ENTER);
    fixture_assert_saved(f, "points=\"-0.2,0 -0.2,1\"");

    carom_toolbox_choose(f->toolbox, "shape");
    fixture_key(f, CAROM_INPUT_ENTER);
    fixture_key(f, CAROM_INPUT_RIGHT);
    fixture_key(f, CAROM_INPUT_UP);
    fixture_key(f, CAROM_INPUT_ENTER);
    fixture_assert_saved(f, "points=\"-0.2,1 0,1 0,1.2 -0.2,1.2\"");
}

static void test_drawing_during_play(void)
{
    g_autoptr(ToolFixture) f =
        fixture_new("segments", "<circle id='ball' x='-2' y='0' r='0.2' vx='2'/>");
    fixture_play(f, 0.2);
    fixture_drag(f, 0, -1, 0, 1);
    fixture_play(f, 1);
    assert_near(fixture_motion(f, "ball").velocity.x, -2);
    fixture_assert_saved(f, "points=\"0,-1 0,1\"");
}

static void test_undo_takes_back_one_vertex(void)
{
    g_autoptr(ToolFixture) f = fixture_new("segments", "");
    g_assert_false(carom_toolbox_take_back(f->toolbox));
    fixture_click(f, 0, 0);
    fixture_click(f, 1, 0);
    fixture_click(f, 1, 1);
    g_assert_true(carom_toolbox_take_back(f->toolbox));
    fixture_key(f, CAROM_INPUT_ENTER);
    fixture_assert_saved(f, "points=\"0,0 1,0\"");
}

static void test_freehand_drops_jitter_and_keeps_bends(void)
{
    g_autoptr(ToolFixture) f = fixture_new("segments", "");
    fixture_set(f, "Polyline tool", "freehand", 1);
    fixture_press(f, -4, 3);
    for (int i = 1; i <= 160; i++)
        fixture_move(f, -4 + i * 0.05, 3 + 0.03 * sin(i * CAROM_PI / 6));
    fixture_release(f);
    for (int i = -30; i <= 30; i++)
        g_assert_cmpfloat(carom_object_get_distance(fixture_newest(f), vec(i / 10.0, 3)), <, 0.004);

    fixture_press(f, 0.5, 0);
    for (int i = 1; i <= 60; i++)
        fixture_move(f, 0.5 * cos(i * 0.1), 0.5 * sin(i * 0.1));
    fixture_release(f);
    g_assert_cmpfloat(carom_object_get_distance(fixture_newest(f), vec(-0.5, 0)), <, 0.01);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/drawing/circle-drag-then-click", test_circle_drag_then_click);
    g_test_add_func("/drawing/escape-cancels-every-drag", test_escape_cancels_every_drag);
    g_test_add_func("/drawing/sizes-suit-the-scene", test_sizes_suit_the_scene);
    g_test_add_func("/drawing/box-and-sensor", test_box_and_sensor);
    g_test_add_func("/drawing/ways-to-end-an-outline", test_ways_to_end_an_outline);
    g_test_add_func("/drawing/shapes", test_shapes);
    g_test_add_func("/drawing/keyboard-draws", test_keyboard_draws);
    g_test_add_func("/drawing/freehand-keeps-speed", test_freehand_keeps_speed);
    g_test_add_func("/drawing/during-play", test_drawing_during_play);
    g_test_add_func("/drawing/undo-takes-back-one-vertex", test_undo_takes_back_one_vertex);
    g_test_add_func("/drawing/freehand-drops-jitter", test_freehand_drops_jitter_and_keeps_bends);
    return g_test_run();
}
