/* Labels, rulers and protractors: their tools and handles, and what they read during a run. */
#include "scene/annotation.h"
#include "tool-fixture.h"

#include <math.h>

#define BALL "<circle id='ball' x='1' y='0' r='0.4' vy='1' spin='3'/>"

static CaromObject get_shown(ToolFixture *f)
{
    CaromObject draft;
    fixture_settle(f);
    g_assert_true(
        carom_frame_get_object(carom_editor_get_frame(f->editor), fixture_newest(f)->key, &draft));
    return draft;
}

static void test_a_ruler_follows_its_body(void)
{
    g_autoptr(ToolFixture) f = fixture_new("ruler", BALL);
    fixture_drag(f, -2, 0, 1.02, 0.03);
    fixture_assert_saved(f, "ax=\"-2\" ay=\"0\" bx=\"1\" by=\"0\" b=\"ball\"");
    fixture_play(f, 1);
    CaromObject ruler = get_shown(f);
    g_assert_cmpfloat_with_epsilon(carom_ruler_get_length(&ruler),
                                   hypot(3, fixture_motion(f, "ball").position.y), 1e-12);
}

static void test_a_free_arm_keeps_its_direction(void)
{
    g_autoptr(ToolFixture) f = fixture_new("protractor", BALL);
    fixture_drag(f, 1, 0, 1.3, 0);
    fixture_assert_saved(f, "x=\"1\" y=\"0\" on=\"ball\"");
    fixture_play(f, 0.5);
    CaromObject protractor = get_shown(f);
    g_assert_cmpfloat_with_epsilon(carom_protractor_get_angle(&protractor),
                                   fixture_motion(f, "ball").angle, 1e-12);
}

static void test_a_dragged_end_changes_its_body(void)
{
    g_autoptr(ToolFixture) f = fixture_new("ruler", BALL);
    fixture_drag(f, -2, 0, 1, 0);
    carom_toolbox_choose(f->toolbox, "select");
    fixture_drag(f, 1, 0, 3, 2);
    fixture_drag(f, -2, 0, 1, 0);
    fixture_assert_saved(f, "ax=\"1\" ay=\"0\" a=\"ball\" bx=\"3\" by=\"2\"/>");
}

static void count_call(unsigned *count)
{
    ++*count;
}

static void test_a_label_rides_upright(void)
{
    g_autoptr(ToolFixture) f = fixture_new("label", BALL);
    unsigned asked = 0;
    g_signal_connect_swapped(f->editor, "text-wanted", G_CALLBACK(count_call), &asked);
    fixture_drag(f, 1, 0, 1, 1);
    g_assert_cmpuint(asked, ==, 1);
    carom_toolbox_choose(f->toolbox, "select");
    fixture_double_click(f, 1, 1);
    g_assert_cmpuint(asked, ==, 2);
    fixture_play(f, 0.5);
    CaromVec offset = vec_sub(get_shown(f).motion.position, fixture_motion(f, "ball").position);
    g_assert_cmpfloat(vec_distance(offset, vec(0, 1)), <, 1e-12);
}

static void test_a_label_wraps_and_grows_by_its_handles(void)
{
    g_autoptr(ToolFixture) f =
        fixture_new("select", "<label text='one two&#10;three' x='0' y='0' size='0.4'/>");
    fixture_click(f, 0, 0);
    CaromBounds box = carom_object_get_bounds(fixture_newest(f));
    g_assert_cmpfloat_with_epsilon(box.max.y, 0.4 * CAROM_LABEL_LINE_HEIGHT, 1e-12);
    fixture_drag(f, box.min.x - 0.05, 0, box.min.x + 0.2, 0);
    box = carom_object_get_bounds(fixture_newest(f));
    g_assert_cmpfloat_with_epsilon(box.max.y, 0.6 * CAROM_LABEL_LINE_HEIGHT, 1e-12);
    fixture_drag(f, box.max.x + 0.05, box.min.y - 0.05, 2 * box.max.x + 0.05, 2 * box.min.y - 0.05);
    fixture_assert_saved(f, "size=\"0.8\"");
}

static void test_a_gauge_drawn_during_a_run_stays_on_its_body(void)
{
    g_autoptr(ToolFixture) f = fixture_new("protractor", BALL);
    fixture_play(f, 1);
    CaromVec centre = fixture_motion(f, "ball").position;
    fixture_drag(f, -2, -2, centre.x, centre.y);
    fixture_settle(f);
    g_assert_cmpfloat(vec_distance(fixture_newest(f)->gauge.points[CAROM_PROTRACTOR_B], vec(1, 0)),
                      <, 1e-9);
    carom_toolbox_choose(f->toolbox, "select");
    fixture_drag(f, centre.x, centre.y, 3, 3);
    fixture_assert_saved(f, "bx=\"3\" by=\"3\"/>");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/a-ruler-follows-its-body", test_a_ruler_follows_its_body);
    g_test_add_func("/a-free-arm-keeps-its-direction", test_a_free_arm_keeps_its_direction);
    g_test_add_func("/a-dragged-end-changes-its-body", test_a_dragged_end_changes_its_body);
    g_test_add_func("/a-label-rides-upright", test_a_label_rides_upright);
    g_test_add_func("/a-label-wraps-and-grows-by-its-handles",
                    test_a_label_wraps_and_grows_by_its_handles);
    g_test_add_func("/a-gauge-drawn-during-a-run-stays-on-its-body",
                    test_a_gauge_drawn_during_a_run_stays_on_its_body);
    return g_test_run();
}
