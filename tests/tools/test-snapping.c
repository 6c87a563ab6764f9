/* Snapping to obstacles, vertices, angles and the grid. */
#include "tool-fixture.h"

#include "editor/decimal.h"

#define BALL "<circle id='ball' x='-4' y='3' r='0.25'/>"

static CaromVec drop_ball(ToolFixture *f, double x, double y)
{
    CaromVec from = find_object(f->document, "ball")->motion.position;
    fixture_drag(f, from.x, from.y, x, y);
    return find_object(f->document, "ball")->motion.position;
}

static double get_gap(ToolFixture *f, const char *id)
{
    CaromVec centre = find_object(f->document, "ball")->motion.position;
    return fabs(carom_object_get_distance(find_object(f->document, id), centre)) - 0.25;
}

static void test_touches_one(void)
{
    g_autoptr(ToolFixture) f =
        fixture_new("select", BALL "<polyline id='ramp' points='-2,0 2,-1'/>"
                                   "<fixed-circle id='ring' x='3' y='2' r='1'/>"
                                   "<polyline points='-4,-2.1 4,-2.1'/>");
    drop_ball(f, 0.1, -0.24);
    assert_near(get_gap(f, "ramp"), 0);
    drop_ball(f, 3.5, 2.52);
    assert_near(get_gap(f, "ring"), 0);
    drop_ball(f, 1.72, 2.1);
    assert_near(get_gap(f, "ring"), 0);
    drop_ball(f, 0.59, -1.88);
    fixture_assert_saved(f, "x=\"0.6\" y=\"-1.85\"");
}

static void test_touches_two(void)
{
    g_autoptr(ToolFixture) f =
        fixture_new("select", BALL "<circle id='a' x='-0.25' y='0' r='0.25'/>"
                                   "<circle id='b' x='0.25' y='0' r='0.25'/>"
                                   "<polyline id='wall' points='1,-0.25 3.1,-0.25 3.1,2'/>");
    CaromVec nested = drop_ball(f, 0.03, 0.47);
    assert_near(nested.x, 0);
    assert_near(nested.y, 0.25 * sqrt(3));
    drop_ball(f, 2.82, 0.04);
    fixture_assert_saved(f, "x=\"2.85\" y=\"0\"");
}

static void test_never_lands_in_a_curve(void)
{
    g_autoptr(ToolFixture) f = fixture_new("shape", BALL);
    fixture_set(f, "Shape tool", "shape", 2);
    fixture_drag(f, -1, 0, 1, 0);
    fixture_click(f, 0, -1);
    carom_toolbox_choose(f->toolbox, "select");
    for (int i = 1; i < 30; i++) {
        double radius = i % 2 ? 0.72 : 0.78;
        drop_ball(f, radius * cos(i / 10.0), -radius * sin(i / 10.0));
        g_assert_cmpfloat_with_epsilon(get_gap(f, fixture_newest(f)->id), 0, 1e-8);
    }
}

static void test_radius_grows_to_touch(void)
{
    g_autoptr(ToolFixture) f = fixture_new("circle", "<polyline points='-4,-0.73 4,-0.73'/>");
    fixture_drag(f, 0, 0, 0.7, 0);
    fixture_assert_saved(f, "r=\"0.73\"");
}

static void test_box_lands_on_the_floor(void)
{
    g_autoptr(ToolFixture) f = fixture_new("select", "<box x='0' y='2' width='0.5' height='0.3'/>"
                                                     "<polyline points='-4,-0.73 4,-0.73'/>");
    fixture_drag(f, 0, 2, 1.1, -0.55);
    fixture_assert_saved(f, "y=\"-0.58\"");
}

static void test_vertices_centres_and_angles(void)
{
    g_autoptr(ToolFixture) f = fixture_new("segments", "<polyline points='-3,-3 -1.13,0.47'/>"
                                                       "<fixed-circle x='2.31' y='1.07' r='0.5'/>");
    fixture_drag(f, -1.09, 0.5, 2.34, 1.11);
    fixture_assert_saved(f, "points=\"-1.13,0.47 2.31,1.07\"");

    fixture_drag(f, 0, -2, 1.9, -0.87);
    CaromVec line = vec_sub(fixture_newest(f)->points[1], fixture_newest(f)->points[0]);
    assert_near(atan2(line.y, line.x), CAROM_PI / 6);

    f->pointer.modifiers.shift = true;
    fixture_drag(f, 0, 3, 3, 3.3);
    fixture_assert_saved(f, "points=\"0,3 3,3\"");
}

static void test_can_be_suspended(void)
{
    g_autoptr(ToolFixture) f = fixture_new("segments", "");
    f->pointer.modifiers.control = true;
    fixture_drag(f, 0.01234, 0.19, 2.02, 0.21);
    fixture_assert_saved(f, "points=\"0.01,0.19 2.02,0.21\"");

    f->pointer.modifiers.control = false;
    carom_toolbox_get_snap_options(f->toolbox)->enabled = false;
    fixture_drag(f, 0.03, 0.18, 1.01, 1.02);
    fixture_assert_saved(f, "points=\"0.03,0.18 1.01,1.02\"");
}

static void test_grid_values_are_short(void)
{
    for (int exponent = -9; exponent <= 6; exponent++) {
        for (int lines = -300; lines <= 300; lines++) {
            double step = carom_decimal_round_up(1.5 * pow(10, exponent));
            g_autofree char *exact = g_strdup_printf("%de%d", 2 * lines, exponent);
            g_assert_cmpfloat(carom_decimal_round_to_step((lines + 0.3) * step, step), ==,
                              g_ascii_strtod(exact, NULL));
        }
    }
    g_assert_cmpfloat(carom_decimal_clean(0.1 + 0.2, 0.01), ==, 0.3);
    g_assert_cmpfloat(carom_decimal_clean(sqrt(2), 0.01), ==, sqrt(2));
    g_assert_false(signbit(carom_decimal_round(-0.001, 0.1)));
}

#define RAMP "<polyline id='ramp' points='-4,2 4,-2'/>"
#define BLOCK "<box id='block' x='2' y='2' width='1' height='0.4' rotates='true'/>"

static void assert_lies_on_ramp(ToolFixture *f, const CaromObject *box)
{
    CaromShape shape = carom_object_get_shape(box);
    assert_near(shape.pose.angle, -atan(0.5));
    for (uint32_t i = 0; i < 2; i++)
        assert_near(carom_object_get_distance(find_object(f->document, "ramp"),
                                              carom_shape_get_vertex(&shape, i)),
                    0);
}

static void test_box_lies_on_a_slope(void)
{
    /* From where a corner first touches to where the side does. */
    for (int height = 45; height >= 20; height -= 5) {
        g_autoptr(ToolFixture) f = fixture_new("select", RAMP BLOCK);
        fixture_drag(f, 2, 2, 0, height / 100.0);
        assert_lies_on_ramp(f, find_object(f->document, "block"));
    }
    g_autoptr(ToolFixture) f = fixture_new("box", RAMP);
    fixture_drag(f, 2, 2, 3, 2.4);
    fixture_click(f, 0, 0.3);
    assert_lies_on_ramp(f, fixture_newest(f));
    fixture_drag(f, -2, 1.3, -1, 2);
    g_assert_cmpfloat(fixture_newest(f)->motion.angle, ==, 0);
}

static void test_box_keeps_its_angle(void)
{
    static const char *const scenes[] = {
        RAMP "<box id='block' x='2' y='2' width='1' height='0.4'/>",
        RAMP BLOCK "<rope a='block' bx='2' by='3'/>",
        BLOCK "<polyline points='-0.2,0.1 0.2,-0.1'/>",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(scenes); i++) {
        g_autoptr(ToolFixture) f = fixture_new("select", scenes[i]);
        fixture_drag(f, 2.2, 2, 0.2, 0.3);
        g_assert_cmpfloat(find_object(f->document, "block")->motion.position.y, <, 1);
        g_assert_cmpfloat(find_object(f->document, "block")->motion.angle, ==, 0);
    }
    g_autoptr(ToolFixture) f = fixture_new("select", RAMP BLOCK);
    fixture_press(f, 2, 2);
    fixture_move(f, 0, 0.3);
    fixture_move(f, 0, 2);
    fixture_release(f);
    g_assert_cmpfloat(find_object(f->document, "block")->motion.angle, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/snapping/touches-one", test_touches_one);
    g_test_add_func("/snapping/touches-two", test_touches_two);
    g_test_add_func("/snapping/never-lands-in-a-curve", test_never_lands_in_a_curve);
    g_test_add_func("/snapping/radius-grows-to-touch", test_radius_grows_to_touch);
    g_test_add_func("/snapping/box-lands-on-the-floor", test_box_lands_on_the_floor);
    g_test_add_func("/snapping/vertices-centres-and-angles", test_vertices_centres_and_angles);
    g_test_add_func("/snapping/can-be-suspended", test_can_be_suspended);
    g_test_add_func("/snapping/grid-values-are-short", test_grid_values_are_short);
    g_test_add_func("/snapping/box-lies-on-a-slope", test_box_lies_on_a_slope);
    g_test_add_func("/snapping/box-keeps-its-angle", test_box_keeps_its_angle);
    return g_test_run();
}
