/* Machines, built with the tools as a new user would, and then run. */
#include "scene/kinds/kinds.h"
#include "tool-fixture.h"

#include <string.h>

#define GROUND                                                                                     \
    "<world gravity-y='-9.81' restitution='0' wall-restitution='0' friction='0.8'/>"               \
    "<polyline id='floor' points='-50,-3 50,-3'/>"
#define BOB "<circle id='bob' x='2' y='2' r='0.2'/>"
#define BAR "<box id='bar' x='1' y='0' width='2' height='0.2' rotates='true'/>"

static const CaromObject *get(ToolFixture *f, const char *id)
{
    return find_object(f->document, id);
}

static void assert_at(CaromVec point, double x, double y, double tolerance)
{
    g_assert_cmpfloat_with_epsilon(point.x, x, tolerance);
    g_assert_cmpfloat_with_epsilon(point.y, y, tolerance);
}

static void test_box_rotates_unless_unticked(void)
{
    g_autoptr(ToolFixture) f = fixture_new("box", "");
    fixture_drag(f, 0, 0, 1, 1);
    g_assert_true(fixture_newest(f)->rotates);
    fixture_set(f, "Box tool", "rotates", 0);
    fixture_click(f, 3, 3);
    g_assert_false(fixture_newest(f)->rotates);
}

static void test_crossed_outline_can_be_mended(void)
{
    g_autoptr(ToolFixture) f = fixture_new("moving-polygon", GROUND);
    fixture_click(f, 0, 0);
    fixture_click(f, 2, 0);
    fixture_click(f, 0, 1);
    fixture_click(f, 3, 2);
    fixture_key(f, CAROM_INPUT_ENTER);
    g_assert_nonnull(strstr(f->message, "crosses"));
    fixture_key(f, CAROM_INPUT_BACKSPACE);
    fixture_key(f, CAROM_INPUT_ENTER);
    fixture_assert_saved(f, "<moving-polygon id=\"moving-polygon-1\" points=\"0,0 2,0 0,1\"");
}

static void test_freehand_body_that_overshoots(void)
{
    g_autoptr(ToolFixture) f = fixture_new("moving-polygon", "");
    fixture_set(f, "Moving polygon tool", "freehand", 1);
    fixture_press(f, 2.3, 0);
    for (int degrees = 1; degrees <= 420; degrees++) {
        double angle = degrees * CAROM_PI / 180;
        double radius = 2 + 0.3 * cos(7 * angle);
        fixture_move(f, radius * cos(angle), radius * sin(angle));
    }
    fixture_release(f);
    CaromShape shape = carom_object_get_shape(fixture_newest(f));
    g_assert_true(carom_object_is_body(fixture_newest(f)));
    g_assert_cmpfloat_with_epsilon(carom_shape_get_area(&shape), 4 * CAROM_PI, 1);
}

/* The plank is drawn across the post, or snaps onto its top. */
static void test_see_saw(void)
{
    static const char *const posts[] = {
        "<polygon points='-0.4,-3 0.4,-3 0,-1.85'/>",
        "<polygon points='-0.4,-3 0.4,-3 0,-2'/>",
        "<polygon points='-0.2,-3 0.2,-3 0.2,-2 -0.2,-2'/>",
        "<box x='0' y='-2.5' width='1' height='1' mass='50'/>",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(posts); i++) {
        g_autofree char *scene =
            g_strconcat(GROUND "<circle x='1.6' y='-1' r='0.2'/>", posts[i], NULL);
        g_autoptr(ToolFixture) f = fixture_new("box", scene);
        fixture_drag(f, -2, -2, 2, -1.8);
        g_autofree char *plank = g_strdup(fixture_newest(f)->id);
        carom_toolbox_choose(f->toolbox, "hinge");
        fixture_click(f, 0.03, -1.91);
        assert_at(fixture_newest(f)->joint.anchor_a, 0, -1.9, 1e-12);
        fixture_play(f, 1.5);
        assert_at(fixture_motion(f, plank).position, 0, -1.9, 0.01);
        g_assert_cmpfloat(fixture_motion(f, plank).angle, <, -0.3);
    }
}

static void test_car(void)
{
    g_autoptr(ToolFixture) f = fixture_new("box", GROUND);
    fixture_drag(f, -1.4, -2.6, 1.4, -2);
    CaromKey chassis = fixture_newest(f)->key;
    carom_toolbox_choose(f->toolbox, "circle");
    fixture_drag(f, -0.8, -2.6, -0.8, -3);
    fixture_click(f, 0.8, -2.6);
    WAIT_UNTIL(carom_editor_get_picture(f->editor).overlapping_count == 3);
    g_assert_nonnull(strstr(carom_toolbox_get_hint(f->toolbox), "Hinge"));
    carom_toolbox_choose(f->toolbox, "hinge");
    for (int side = -1; side <= 1; side += 2) {
        fixture_click(f, side * 0.86, -2.68);
        CaromObject hinge = *fixture_newest(f);
        g_assert_cmpuint(hinge.links[1], ==, chassis);
        assert_at(hinge.joint.anchor_a, side * 0.8, -2.6, 1e-12);
        hinge.joint.motor_speed = -5;
        hinge.joint.motor_strength = 2;
        g_assert_true(carom_editor_update(f->editor, &hinge, 1, "Motor"));
    }
    fixture_play(f, 1.5);
    assert_at(fixture_motion(f, "box-1").velocity, 2, 0, 0.05);
}

static void test_hinge_needs_a_body_and_is_not_doubled(void)
{
    g_autoptr(ToolFixture) f = fixture_new("hinge", BAR "<fixed-circle x='-2' y='0' r='0.2'/>");
    fixture_click(f, 0, 3);
    g_assert_nonnull(strstr(f->message, "Click on a body"));
    fixture_click(f, -2, 0);
    g_assert_nonnull(strstr(f->message, "fixed"));
    fixture_click(f, 0.21, 0.04);
    fixture_click(f, 0.22, -0.03);
    g_assert_cmpuint(count_objects(f->document), ==, 3);
    fixture_assert_saved(f, "a=\"bar\" x=\"0.2\" y=\"0\"");
}

static void test_pendulum_from_either_end(void)
{
    for (int kind = 0; kind < 2; kind++) {
        g_autoptr(ToolFixture) f = fixture_new("link", GROUND BOB);
        fixture_set(f, "Link tool", "kind", kind);
        if (kind == 0)
            fixture_drag(f, 2.05, 2.03, 0.02, 2.01);
        else
            fixture_drag(f, 0.02, 2.01, 2.05, 2.03);
        fixture_assert_saved(f, kind == 0 ? "<rod id=\"rod-1\" a=\"bob\" bx=\"0\" by=\"2\"/>"
                                          : "<rope id=\"rope-1\" a=\"bob\" bx=\"0\" by=\"2\"/>");
        fixture_play(f, 0.84);
        assert_at(fixture_motion(f, "bob").position, 0, 0, 0.1);
    }
}

static void test_link_needs_a_body(void)
{
    g_autoptr(ToolFixture) f = fixture_new("link", BOB);
    fixture_drag(f, -1, 0, 1, 0);
    g_assert_nonnull(strstr(f->message, "on a body"));
    fixture_click(f, 2, 2);
    g_assert_nonnull(strstr(f->message, "drag"));
    fixture_set(f, "Link tool", "links", 100);
    fixture_drag(f, 0, 0, 1, 0);
    g_assert_nonnull(strstr(f->message, "too short"));
    g_assert_cmpuint(count_objects(f->document), ==, 1);
}

static void test_spring_bears_its_load(void)
{
    g_autoptr(ToolFixture) f =
        fixture_new("link", GROUND "<circle id='bob' x='0' y='1' r='0.2' mass='500'/>");
    fixture_set(f, "Link tool", "kind", 2);
    fixture_drag(f, 0, 3, 0, 1);
    double stretch = 500 * 9.81 / fixture_newest(f)->joint.stiffness;
    g_assert_cmpfloat(stretch, >, 0.05);
    g_assert_cmpfloat(stretch, <, 1);
}

static void test_chain_holds_a_heavy_ball(void)
{
    g_autoptr(ToolFixture) f = fixture_new(
        "link",
        GROUND "<polyline points='-2,3 2,3'/><circle id='bob' x='0' y='0' r='0.6' mass='99'/>");
    fixture_set(f, "Link tool", "links", 8);
    fixture_drag(f, 0, 3, 0, 0);
    g_assert_cmpuint(count_objects(f->document), ==, 3 + 8 + 9);
    fixture_play(f, 0.5);
    assert_at(fixture_motion(f, "bob").position, 0, 0, 0.01);
    carom_document_undo(f->document);
    g_assert_cmpuint(count_objects(f->document), ==, 3);
}

static void test_chain_bridges_a_gap(void)
{
    g_autoptr(ToolFixture) f =
        fixture_new("link", GROUND
                    "<polyline points='-4,0 -2,0 -2,-3'/>"
                    "<polyline points='4,0 2,0 2,-3'/><circle id='ball' x='0' y='0.4' r='0.3'/>");
    fixture_set(f, "Link tool", "kind", 3);
    fixture_drag(f, -2, 0, 2, 0);
    fixture_play(f, 1);
    assert_at(fixture_motion(f, "ball").position, 0, 0.1, 0.15);
}

static void test_joints_by_keyboard(void)
{
    g_autoptr(ToolFixture) f = fixture_new("hinge", BAR);
    fixture_key(f, CAROM_INPUT_RIGHT);
    fixture_key(f, CAROM_INPUT_ENTER);
    fixture_assert_saved(f, "a=\"bar\" x=\"0.2\" y=\"0\"");
    carom_toolbox_choose(f->toolbox, "link");
    f->pointer.modifiers.shift = true;
    fixture_key(f, CAROM_INPUT_RIGHT);
    f->pointer.modifiers.shift = false;
    fixture_key(f, CAROM_INPUT_ENTER);
    for (int i = 0; i < 5; i++)
        fixture_key(f, CAROM_INPUT_UP);
    fixture_key(f, CAROM_INPUT_ENTER);
    fixture_assert_saved(f, "a=\"bar\" ax=\"1.2\" ay=\"0\" bx=\"1.2\" by=\"1\"");
}

static void test_joint_added_during_play(void)
{
    g_autoptr(ToolFixture) f = fixture_new("hinge", GROUND BAR);
    fixture_play(f, 0.4);
    carom_playback_set_playing(f->playback, false);
    CaromVec centre = fixture_motion(f, "bar").position;
    fixture_click(f, centre.x, centre.y);
    assert_at(fixture_newest(f)->joint.anchor_a, 1, 0, 1e-9);
    fixture_play(f, 0.3);
    assert_at(fixture_motion(f, "bar").position, centre.x, centre.y, 0.01);
}

static void test_pick_joints(void)
{
    g_autoptr(ToolFixture) f = fixture_new("select", GROUND BAR BOB
                                           "<hinge id='pin' a='bar' x='1' y='0'/>"
                                           "<rope id='rope' a='bob' bx='-2' by='2' length='4.5'/>");
    fixture_click(f, 1.02, 0);
    assert_selected(f->document, "pin");
    fixture_click(f, 0, 2);
    assert_selected(f->document, "");
    fixture_click(f, -2, 2);
    assert_selected(f->document, "rope");
    fixture_click(f, 2, 2.1);
    assert_selected(f->document, "bob");
    fixture_drag(f, -3, 3.5, 3, 1.5);
    assert_selected(f->document, "bob rope");
    fixture_drag(f, 2, 2, 2, 3);
    fixture_assert_saved(f, "bx=\"-2\" by=\"3\"");
}

static void test_anchors_are_dragged(void)
{
    g_autoptr(ToolFixture) f =
        fixture_new("select", BAR BOB "<hinge id='pin' a='bar' x='1' y='0'/>"
                                      "<rod id='rod' a='bob' bx='0' by='2'/>");
    fixture_drag(f, 1, 0, 0.41, 0.03);
    fixture_assert_saved(f, "a=\"bar\" x=\"0.4\" y=\"0\"");
    fixture_drag(f, 0, 2, 1.6, 0);
    fixture_assert_saved(f, "a=\"bob\" b=\"bar\" bx=\"1.6\" by=\"0\"");
    fixture_drag(f, 2, 2, 3, 3);
    fixture_assert_saved(f, "a=\"bar\" ax=\"1.6\" ay=\"0\" bx=\"3\" by=\"3\"");
    /* Its last body cannot be left. */
    fixture_drag(f, 1.6, 0, -3, -3);
    g_assert_cmpuint(get(f, "rod")->links[0], ==, get(f, "bar")->key);
}

static void test_body_takes_its_hinge_along(void)
{
    g_autoptr(ToolFixture) f = fixture_new("select", BAR "<hinge id='pin' a='bar' x='0.2' y='0'/>");
    fixture_click(f, 1.4, 0);
    fixture_drag(f, 0.2, 0, 0.2, 1);
    assert_at(get(f, "bar")->motion.position, 1, 1, 1e-9);
    assert_at(get(f, "pin")->joint.anchor_a, 0.2, 1, 1e-9);
    /* The rotate button, a quarter turn about the hinge. */
    fixture_drag(f, 1, 1.45, -0.25, 1.8);
    assert_at(get(f, "bar")->motion.position, 0.2, 1.8, 1e-9);
    assert_at(get(f, "pin")->joint.anchor_a, 0.2, 1, 1e-9);
}

static void test_vertex_edit_leaves_the_hinge(void)
{
    g_autoptr(ToolFixture) f =
        fixture_new("select", "<moving-polygon id='flipper' points='0,-0.4 2,0 0,0.4'/>"
                              "<hinge id='pin' a='flipper' x='0.2' y='0'/>");
    fixture_click(f, 1, 0);
    fixture_drag(f, 2, 0, 3, -1);
    fixture_assert_saved(f, "points=\"0,-0.4 3,-1 0,0.4\"");
    assert_at(get(f, "pin")->joint.anchor_a, 0.2, 0, 1e-9);
}

static void test_hinge_limits_are_dragged(void)
{
    g_autoptr(ToolFixture) f = fixture_new(
        "select", GROUND BAR "<hinge id='pin' a='bar' x='0.2' y='0' min-angle='0' max-angle='0'/>");
    fixture_click(f, 0.2, 0);
    g_assert_cmpuint(fixture_draw(f, NULL), >, 200);
    fixture_drag(f, 0.84, 0, 1.2, 1);
    assert_near(get(f, "pin")->joint.max, CAROM_PI / 4);
    fixture_drag(f, 0.72, 0, 0.72, 0.5);
    g_assert_cmpfloat(get(f, "pin")->joint.min, ==, 0);
    fixture_drag(f, 0.72, 0, 1.07, -0.5);
    fixture_play(f, 1);
    g_assert_cmpfloat_with_epsilon(fixture_motion(f, "bar").angle, -CAROM_PI / 6, 0.01);
}

static void test_hinge_tool_drags_handles(void)
{
    g_autoptr(ToolFixture) f = fixture_new("hinge", BAR);
    fixture_click(f, 0.2, 0);
    CaromObject hinge = *fixture_newest(f);
    hinge.joint.max = 0;
    g_assert_true(carom_editor_update(f->editor, &hinge, 1, "Limit"));
    fixture_click(f, 0.84, 0);
    fixture_drag(f, 0.84, 0, 1.2, 1);
    assert_near(fixture_newest(f)->joint.max, CAROM_PI / 4);
    fixture_drag(f, 0.2, 0, 1.6, 0);
    assert_at(fixture_newest(f)->joint.anchor_a, 1.6, 0, 1e-12);
    g_assert_cmpuint(count_objects(f->document), ==, 2);
}

static void test_slider_handles(void)
{
    g_autoptr(ToolFixture) f =
        fixture_new("select", BAR "<slider id='rail' a='bar' min-travel='-1' max-travel='1'/>");
    select_ids(f->document, "rail");
    fixture_drag(f, 2, 0.16, 3.5, 0.4);
    fixture_assert_saved(f, "min-travel=\"-1\" max-travel=\"2.5\"");
    fixture_drag(f, 1.56, 0, 1.01, 2);
    assert_near(get(f, "rail")->joint.axis, CAROM_PI / 2);
}

static void test_grab_holds_the_clicked_point(void)
{
    g_autoptr(ToolFixture) f = fixture_new("grab", GROUND BAR);
    fixture_press(f, 0.1, 0);
    fixture_move(f, 0.1, 1);
    fixture_play(f, 4);
    assert_at(fixture_motion(f, "bar").position, 0.1, 0.1, 0.1);
}

static void test_fill_keeps_its_joints(void)
{
    g_autoptr(ToolFixture) f = fixture_new("fill", "");
    fixture_set(f, "Next fill", "count", 4);
    fixture_drag(f, -3, -2, 3, 0);
    CaromVec last = fixture_newest(f)->motion.position;
    carom_toolbox_choose(f->toolbox, "hinge");
    fixture_click(f, last.x, last.y);
    for (int count = 9; count >= 5; count -= 4) {
        fixture_set(f, "Last fill", "count", count);
        g_assert_cmpuint(count_objects(f->document), ==, count + 1);
        const CaromObject *body = carom_scene_get_objects(carom_document_get_scene(f->document))[3];
        g_assert_cmpuint(get(f, "hinge-1")->links[0], ==, body->key);
        g_assert_cmpfloat(vec_distance(get(f, "hinge-1")->joint.anchor_a, body->motion.position), <,
                          1e-9);
    }
    fixture_set(f, "Last fill", "count", 3);
    g_assert_nonnull(strstr(f->message, "1 attached object lost"));
    carom_document_undo(f->document);
    g_assert_cmpuint(count_objects(f->document), ==, 5);
}

static void test_wheel_below_its_chassis(void)
{
    g_autoptr(ToolFixture) f = fixture_new(
        "hinge",
        BAR "<circle x='0.4' y='-0.3' r='0.4'/>"
            "<circle x='1' y='0.5' r='0.4'/>"
            "<circle id='crank' x='2.2' y='0' r='0.4'/><hinge a='bar' b='crank' x='1.9' y='0'/>");
    fixture_click(f, 0.4, -0.3);
    g_assert_cmpuint(fixture_newest(f)->links[1], ==, get(f, "bar")->key);
    /* One that only touches, and one that the bar is already pinned to. */
    fixture_click(f, 1, 0.5);
    g_assert_cmpuint(fixture_newest(f)->links[1], ==, CAROM_NO_KEY);
    fixture_click(f, 2.2, 0);
    g_assert_cmpuint(fixture_newest(f)->links[0], ==, get(f, "crank")->key);
    g_assert_cmpuint(fixture_newest(f)->links[1], ==, CAROM_NO_KEY);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/machines/box-rotates-unless-unticked", test_box_rotates_unless_unticked);
    g_test_add_func("/machines/crossed-outline-can-be-mended", test_crossed_outline_can_be_mended);
    g_test_add_func("/machines/freehand-body-that-overshoots", test_freehand_body_that_overshoots);
    g_test_add_func("/machines/see-saw", test_see_saw);
    g_test_add_func("/machines/car", test_car);
    g_test_add_func("/machines/hinge-needs-a-body-and-is-not-doubled",
                    test_hinge_needs_a_body_and_is_not_doubled);
    g_test_add_func("/machines/pendulum-from-either-end", test_pendulum_from_either_end);
    g_test_add_func("/machines/link-needs-a-body", test_link_needs_a_body);
    g_test_add_func("/machines/spring-bears-its-load", test_spring_bears_its_load);
    g_test_add_func("/machines/chain-holds-a-heavy-ball", test_chain_holds_a_heavy_ball);
    g_test_add_func("/machines/chain-bridges-a-gap", test_chain_bridges_a_gap);
    g_test_add_func("/machines/joints-by-keyboard", test_joints_by_keyboard);
    g_test_add_func("/machines/joint-added-during-play", test_joint_added_during_play);
    g_test_add_func("/machines/pick-joints", test_pick_joints);
    g_test_add_func("/machines/anchors-are-dragged", test_anchors_are_dragged);
    g_test_add_func("/machines/body-takes-its-hinge-along", test_body_takes_its_hinge_along);
    g_test_add_func("/machines/vertex-edit-leaves-the-hinge", test_vertex_edit_leaves_the_hinge);
    g_test_add_func("/machines/hinge-limits-are-dragged", test_hinge_limits_are_dragged);
    g_test_add_func("/machines/hinge-tool-drags-handles", test_hinge_tool_drags_handles);
    g_test_add_func("/machines/slider-handles", test_slider_handles);
    g_test_add_func("/machines/grab-holds-the-clicked-point", test_grab_holds_the_clicked_point);
    g_test_add_func("/machines/fill-keeps-its-joints", test_fill_keeps_its_joints);
    g_test_add_func("/machines/wheel-below-its-chassis", test_wheel_below_its_chassis);
    return g_test_run();
}
