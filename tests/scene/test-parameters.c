/* Parameters, and the controls that pin them. */
#include "scene-support.h"
#include "scene/io/xml.h"
#include "scene/parameter.h"

#include <math.h>

#define BALL "<circle id='ball' x='0' y='0' r='1' vx='3' vy='4'/>"

static void set(CaromScene *scene, const char *id, const char *key, double value)
{
    const CaromObject *object = id ? carom_scene_find_id(scene, id) : NULL;
    const CaromProperty *row = carom_parameter_find(object, key);
    char reason[CAROM_REASON_SIZE];
    g_assert_true(
        carom_scene_set_parameter(scene, object ? object->key : CAROM_NO_KEY, row, value, reason));
    object = id ? carom_scene_find_id(scene, id) : NULL;
    g_assert_cmpfloat_with_epsilon(carom_parameter_get(row, object, scene), value, 1e-12);
}

static void test_size_and_direction_are_set_apart(void)
{
    g_autoptr(CaromScene) scene = read_clean(carom_xml_read, "<scene>" BALL "</scene>");
    set(scene, "ball", "speed", 10);
    set(scene, NULL, "gravity", 9.81);
    assert_scene_is(scene, "<scene><world gravity-y='-9.81'/>"
                           "<circle id='ball' x='0' y='0' r='1' vx='6' vy='8'/></scene>");
    set(scene, "ball", "direction", G_PI / 2);
    set(scene, NULL, "gravity-direction", 0);
    assert_scene_is(scene, "<scene><world gravity-x='9.81'/>"
                           "<circle id='ball' x='0' y='0' r='1' vy='10'/></scene>");
}

static void test_joints_and_riders_follow_a_body(void)
{
    g_autoptr(CaromScene) scene =
        read_clean(carom_xml_read, "<scene>" BALL "<hinge a='ball' x='1' y='0'/>"
                                   "<label text='a' x='0' y='3' on='ball'/></scene>");
    set(scene, "ball", "x", 5);
    set(scene, "ball", "r", 2);
    assert_scene_is(scene,
                    "<scene><circle id='ball' x='5' y='0' r='2' vx='3' vy='4'/>"
                    "<hinge a='ball' x='7' y='0'/><label text='a' x='5' y='3' on='ball'/></scene>");
}

static void test_a_length_and_a_slope_move_bodies(void)
{
    g_autoptr(CaromScene) scene =
        read_clean(carom_xml_read,
                   "<scene>" BALL "<rod id='rod' a='ball' bx='3' by='4'/><group id='g'/>"
                   "<polyline id='ramp' points='5,1 5,0 -5,0' group='g'/>"
                   "<box id='block' x='0' y='1' width='2' height='2' rotates='true' group='g'/>"
                   "<hinge id='pin' a='block' x='0' y='0'/></scene>");
    set(scene, "rod", "length", 10);
    g_assert_cmpfloat(
        vec_distance(carom_scene_find_id(scene, "ball")->motion.position, vec(-3, -4)), <, 1e-12);
    set(scene, "ramp", "slope", 1);
    set(scene, "ramp", "slope", -G_PI / 6);
    const CaromObject *ramp = carom_scene_find_id(scene, "ramp"),
                      *block = carom_scene_find_id(scene, "block");
    g_assert_true(vec_equal(ramp->points[1], vec(5, 0)));
    g_assert_cmpfloat_with_epsilon(ramp->points[2].y, 5, 1e-12);
    g_assert_cmpfloat_with_epsilon(block->motion.angle, -G_PI / 6, 1e-12);
    g_assert_cmpfloat_with_epsilon(carom_object_get_distance(ramp, block->motion.position), 1,
                                   1e-12);
    g_assert_cmpfloat_with_epsilon(carom_scene_find_id(scene, "pin")->joint.anchor_a.y, 2.5, 1e-12);
}

static void test_a_slope_carries_what_rests_on_it(void)
{
    g_autoptr(CaromScene) scene = read_clean(
        carom_xml_read, "<scene><polyline id='ramp' points='0,0 10,0'/>"
                        "<box id='block' x='8' y='0.5' width='2' height='1' rotates='true'/>"
                        "<circle id='disc' x='5' y='0.5' r='0.5'/>"
                        "<circle id='above' x='2' y='0.7' r='0.5'/></scene>");
    set(scene, "ramp", "slope", -1);
    set(scene, "ramp", "slope", 0.5);
    const CaromObject *ramp = carom_scene_find_id(scene, "ramp");
    const char *const resting[] = {"block", "disc"};
    for (size_t i = 0; i < G_N_ELEMENTS(resting); i++)
        g_assert_cmpfloat_with_epsilon(
            carom_object_get_distance(ramp,
                                      carom_scene_find_id(scene, resting[i])->motion.position),
            0.5, 1e-12);
    g_assert_true(vec_equal(carom_scene_find_id(scene, "above")->motion.position, vec(2, 0.7)));
}

static void test_a_refused_value_changes_nothing(void)
{
    g_autoptr(CaromScene) scene = read_clean(carom_xml_read, "<scene>" BALL "</scene>");
    const CaromObject *ball = carom_scene_find_id(scene, "ball");
    char reason[CAROM_REASON_SIZE];
    g_assert_false(
        carom_scene_set_parameter(scene, ball->key, carom_parameter_find(ball, "r"), 0, reason));
    g_assert_false(carom_scene_set_parameter(scene, ball->key,
                                             carom_parameter_find(NULL, "air-drag"), 1, reason));
    assert_scene_is(scene, "<scene>" BALL "</scene>");
}

static void test_unset_values_read_as_those_in_force(void)
{
    g_autoptr(CaromScene) scene =
        read_clean(carom_xml_read, "<scene><world friction='0.25'/>" BALL
                                   "<rope id='rope' a='ball' bx='0' by='2'/></scene>");
    const CaromObject *ball = carom_scene_find_id(scene, "ball");
    const CaromObject *rope = carom_scene_find_id(scene, "rope");
    g_assert_cmpfloat(carom_parameter_get(carom_parameter_find(ball, "friction"), ball, scene), ==,
                      0.25);
    g_assert_cmpfloat(carom_parameter_get(carom_parameter_find(rope, "length"), rope, scene), ==,
                      2);
    set(scene, "rope", "ax", 0.5);
}

static void test_a_control_resolves_its_range(void)
{
    static const struct {
        const char *attributes;
        double min, max;
    } cases[] = {
        {"of='ball' value='speed'", 0, 10},
        {"of='ball' value='Speed' min='2' max='3'", 2, 3},
        {"of='ball' value='vx' max='-8'", -20, -8},
        {"of='ball' value='hits'", 1, 20},
        {"value='restitution' min='0.5' max='7'", 0.5, 1.5},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text =
            g_strdup_printf("<scene><control id='c' %s/>" BALL "</scene>", cases[i].attributes);
        g_autoptr(CaromScene) scene = read_clean(carom_xml_read, text);
        const CaromObject *control = carom_scene_find_id(scene, "c");
        CaromPin pin;
        g_assert_true(carom_pin_resolve(control, scene, &pin));
        g_assert_cmpfloat(pin.min, ==, cases[i].min);
        g_assert_cmpfloat(pin.max, ==, cases[i].max);
        g_assert_true(carom_pin_find(scene, control->links[0], pin.row) == control);
    }
}

static void test_a_control_names_its_fault(void)
{
    static const Complaint errors[] = {
        {"<scene>" BALL "\n<control of='ball' value='sped'/></scene>", 2, "\"speed\""},
        {"<scene><control value='mass'/></scene>", 1, "the world has no"},
        {"<scene><control value='friction' min='1' max='1'/></scene>", 1, "below"},
        {"<scene><control of='bal' value='mass'/>" BALL "</scene>", 1, "names no object"},
    };
    static const Complaint warning = {"<scene>" BALL "<control of='ball' value='width'/></scene>",
                                      1, "its circle has no \"width\""};
    assert_complaints(carom_xml_read, CAROM_ERROR, errors, G_N_ELEMENTS(errors));
    assert_complaints(carom_xml_read, CAROM_WARNING, &warning, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/size-and-direction-are-set-apart", test_size_and_direction_are_set_apart);
    g_test_add_func("/joints-and-riders-follow-a-body", test_joints_and_riders_follow_a_body);
    g_test_add_func("/a-length-and-a-slope-move-bodies", test_a_length_and_a_slope_move_bodies);
    g_test_add_func("/a-slope-carries-what-rests-on-it", test_a_slope_carries_what_rests_on_it);
    g_test_add_func("/a-refused-value-changes-nothing", test_a_refused_value_changes_nothing);
    g_test_add_func("/unset-values-read-as-those-in-force",
                    test_unset_values_read_as_those_in_force);
    g_test_add_func("/a-control-resolves-its-range", test_a_control_resolves_its_range);
    g_test_add_func("/a-control-names-its-fault", test_a_control_names_its_fault);
    return g_test_run();
}
