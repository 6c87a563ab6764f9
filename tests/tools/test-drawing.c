/* The tools that make one object. */
#include "tool-fixture.h"

#include <string.h>

static void test_circle_drag_then_click(void)
{
    g_autoptr(Desk) desk = desk_new("circle", "");
    desk_drag(desk, 0.59, 1.21, 1.01, 1.2);
    desk_assert_saved(desk, "x=\"0.6\" y=\"1.2\" r=\"0.4\"");
    assert_selected(desk->document, desk_newest(desk)->id);
    desk_double_click(desk, -1.4, 0.61);
    desk_assert_saved(desk, "x=\"-1.4\" y=\"0.6\" r=\"0.4\"");
    g_assert_cmpuint(count_objects(desk->document), ==, 2);
    g_assert_cmpstr(carom_toolbox_get_active(desk->toolbox)->id, ==, "circle");
}

static void test_escape_cancels_every_drag(void)
{
    const CaromToolInfo *tool;
    for (size_t i = 1; (tool = carom_tool_get_info(i)) && !tool->works_in_3d; i++) {
        g_autoptr(Desk) desk = desk_new(tool->id, "");
        desk_press(desk, 0, 0);
        desk_move(desk, 2, 1);
        g_assert_cmpuint(desk_draw(desk, NULL), >, 300);
        g_assert_true(desk_key(desk, CAROM_INPUT_ESCAPE));
        desk_release(desk);
        carom_toolbox_finish(desk->toolbox);
        g_assert_cmpuint(count_objects(desk->document), ==, 0);
    }
}

static void test_sizes_suit_the_scene(void)
{
    g_autoptr(Desk) desk = desk_new("fixed-circle", "");
    static const double extents[] = {1e-3, 1, 400, 1e6};
    for (size_t i = 0; i < G_N_ELEMENTS(extents); i++) {
        g_autofree char *ring =
            g_strdup_printf("<fixed-circle x='0' y='0' r='%.0fe-4'/>", extents[i] * 5e3);
        desk_load(desk, ring);
        desk_look(desk, 700 / extents[i]);
        desk_click(desk, extents[i] / 5, 0);
        g_assert_cmpint(desk_newest(desk)->kind, ==, CAROM_FIXED_CIRCLE);
        g_assert_cmpfloat(desk_newest(desk)->radius, >, extents[i] / 100);
        g_assert_cmpfloat(desk_newest(desk)->radius, <, extents[i] / 10);
    }
}

static void test_box_and_sensor(void)
{
    g_autoptr(Desk) desk = desk_new("box", "");
    desk_drag(desk, 0.2, 0.2, 0.8, 0.6);
    desk_assert_saved(desk, "x=\"0.5\" y=\"0.4\" width=\"0.6\" height=\"0.4\"");
    desk_drag(desk, 2, 2, 3, 2);
    g_assert_cmpuint(count_objects(desk->document), ==, 1);
    g_assert_nonnull(strstr(desk->message, "diagonally"));

    carom_toolbox_choose(desk->toolbox, "sensor");
    desk->pointer.modifiers = (CaromModifiers){.shift = true, .alt = true};
    desk_drag(desk, -2, -2, -1, -1.6);
    desk_assert_saved(desk, "x=\"-2\" y=\"-2\" width=\"2\" height=\"2\"");
    desk->pointer.modifiers = (CaromModifiers){0};
    desk_set(desk, "Sensor tool", "shape", 1);
    desk_set(desk, "Sensor tool", "action", CAROM_SENSOR_REMOVE);
    desk_drag(desk, 3, 0, 3.6, 0);
    desk_assert_saved(desk, "r=\"0.6\" action=\"remove\"");
}

static void click_triangle(Desk *desk, double x)
{
    desk_click(desk, x, 0);
    desk_click(desk, x + 1, 0);
    desk_click(desk, x + 1, 1);
}

static void test_ways_to_end_an_outline(void)
{
    g_autoptr(Desk) desk = desk_new("segments", "");
    click_triangle(desk, -4);
    desk_click(desk, -4, 2);
    desk_key(desk, CAROM_INPUT_BACKSPACE);
    desk_key(desk, CAROM_INPUT_ENTER);
    desk_assert_saved(desk, "points=\"-4,0 -3,0 -3,1\"");

    click_triangle(desk, -2);
    desk_double_click(desk, -2, 2);
    desk_assert_saved(desk, "points=\"-2,0 -1,0 -1,1 -2,2\"");

    click_triangle(desk, 0);
    desk_click(desk, 0.02, 0.02);
    g_assert_cmpint(desk_newest(desk)->kind, ==, CAROM_POLYGON);
    desk_assert_saved(desk, "points=\"0,0 1,0 1,1\"");

    desk_drag(desk, 0, -1, 2, -2);
    desk_assert_saved(desk, "points=\"0,-1 2,-2\"");

    carom_toolbox_choose(desk->toolbox, "polygon");
    click_triangle(desk, 2);
    carom_toolbox_choose(desk->toolbox, "select");
    g_assert_cmpint(desk_newest(desk)->kind, ==, CAROM_POLYGON);
    g_assert_cmpuint(count_objects(desk->document), ==, 5);
}

/* A shaky hand draws a bowl; a marble let go at one rim must nearly reach the other. */
static void test_freehand_keeps_speed(void)
{
    g_autoptr(Desk) desk =
        desk_new("segments", "<world gravity-y='-10' restitution='0' wall-restitution='0'/>"
                             "<circle id='marble' x='-1.6' y='-0.9' r='0.1'/>");
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    desk_set(desk, "Segments tool", "freehand", 1);
    desk_press(desk, -2, 0);
    for (int i = 1; i <= 150; i++)
        desk_move(desk, -2 * cos(CAROM_PI * i / 150) + g_rand_double_range(random, -0.015, 0.015),
                  -2 * sin(CAROM_PI * i / 150) + g_rand_double_range(random, -0.015, 0.015));
    desk_release(desk);
    g_assert_cmpfloat(fabs(carom_object_get_distance(desk_newest(desk), vec(0, -2))), <, 0.02);

    desk_play(desk, 0.35);
    CaromMotion before = desk_motion(desk, "marble");
    desk_play(desk, 0.8);
    CaromMotion after = desk_motion(desk, "marble");
    g_assert_cmpfloat(after.position.x, >, 1);
    double kept = (vec_dot(after.velocity, after.velocity) / 20 + after.position.y + 1.9) /
                  (vec_dot(before.velocity, before.velocity) / 20 + before.position.y + 1.9);
    g_test_message("energy kept: %.3f", kept);
    g_assert_cmpfloat(kept, >, 0.95);
}

static void test_shapes(void)
{
    g_autoptr(Desk) desk = desk_new("shape", "");
    desk_drag(desk, -3, 3, -2, 2.4);
    desk_assert_saved(desk, "points=\"-3,2.4 -2,2.4 -2,3 -3,3\"");

    desk_set(desk, "Shape tool", "sides", 4);
    desk_drag(desk, 3, 2, 3.6, 2);
    desk_assert_saved(desk, "points=\"3.6,2 3,2.6 2.4,2 3,1.4\"");

    desk_set(desk, "Shape tool", "shape", 2);
    desk_drag(desk, -1, 0, 1, 0);
    desk_click(desk, 0, -1.01);
    const CaromObject *arc = desk_newest(desk);
    g_assert_cmpuint(arc->point_count, ==, 181);
    for (size_t i = 0; i < arc->point_count; i++) {
        g_assert_cmpfloat_with_epsilon(vec_length(arc->points[i]), 1, 1e-4);
        g_assert_cmpfloat(arc->points[i].y, <=, 0);
    }
}

static void test_keyboard_draws(void)
{
    g_autoptr(Desk) desk = desk_new("segments", "");
    desk_key(desk, CAROM_INPUT_LEFT);
    desk_key(desk, CAROM_INPUT_ENTER);
    desk->pointer.modifiers.shift = true;
    desk_key(desk, CAROM_INPUT_UP);
    desk->pointer.modifiers.shift = false;
    desk_key(desk, CAROM_INPUT_ENTER);
    desk_key(desk, CAROM_INPUT_ENTER);
    desk_assert_saved(desk, "points=\"-0.2,0 -0.2,1\"");

    carom_toolbox_choose(desk->toolbox, "shape");
    desk_key(desk, CAROM_INPUT_ENTER);
    desk_key(desk, CAROM_INPUT_RIGHT);
    desk_key(desk, CAROM_INPUT_UP);
    desk_key(desk, CAROM_INPUT_ENTER);
    desk_assert_saved(desk, "points=\"-0.2,1 0,1 0,1.2 -0.2,1.2\"");
}

static void test_drawing_during_play(void)
{
    g_autoptr(Desk) desk = desk_new("segments", "<circle id='ball' x='-2' y='0' r='0.2' vx='2'/>");
    desk_play(desk, 0.2);
    desk_drag(desk, 0, -1, 0, 1);
    desk_play(desk, 1);
    assert_near(desk_motion(desk, "ball").velocity.x, -2);
    desk_assert_saved(desk, "points=\"0,-1 0,1\"");
}

static void test_undo_takes_back_one_vertex(void)
{
    g_autoptr(Desk) desk = desk_new("segments", "");
    g_assert_false(carom_toolbox_take_back(desk->toolbox));
    desk_click(desk, 0, 0);
    desk_click(desk, 1, 0);
    desk_click(desk, 1, 1);
    g_assert_true(carom_toolbox_take_back(desk->toolbox));
    desk_key(desk, CAROM_INPUT_ENTER);
    desk_assert_saved(desk, "points=\"0,0 1,0\"");
}

static void test_freehand_drops_jitter_and_keeps_bends(void)
{
    g_autoptr(Desk) desk = desk_new("segments", "");
    desk_set(desk, "Segments tool", "freehand", 1);
    desk_press(desk, -4, 3);
    for (int i = 1; i <= 160; i++)
        desk_move(desk, -4 + i * 0.05, 3 + 0.03 * sin(i * CAROM_PI / 6));
    desk_release(desk);
    for (int i = -30; i <= 30; i++)
        g_assert_cmpfloat(carom_object_get_distance(desk_newest(desk), vec(i / 10.0, 3)), <, 0.004);

    desk_press(desk, 0.5, 0);
    for (int i = 1; i <= 60; i++)
        desk_move(desk, 0.5 * cos(i * 0.1), 0.5 * sin(i * 0.1));
    desk_release(desk);
    g_assert_cmpfloat(carom_object_get_distance(desk_newest(desk), vec(-0.5, 0)), <, 0.01);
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
