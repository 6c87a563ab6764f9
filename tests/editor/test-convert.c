/* Switching between fixed and moving and among kinds of joint, and the values suggested for one. */
#include "editor-fixture.h"
#include "editor/convert.h"
#include "editor/joint-defaults.h"

#include <string.h>

#define SOLIDS                                                                                     \
    "<polygon id='wedge' points='0,0 3,0 0,3' friction='0.25'/>"                                   \
    "<fixed-circle id='peg' x='5' y='1' r='1' color='#102030'/>"                                   \
    "<polyline id='floor' points='-9,-9 9,-9'/>"
#define MACHINE                                                                                    \
    "<box id='base' x='0' y='0' width='2' height='1' rotates='true'/>"                             \
    "<circle id='wheel' x='1' y='0' r='0.5'/><circle id='bob' x='0' y='-3' r='0.5'/>"              \
    "<hinge id='axle' a='base' b='wheel' x='1' y='0' min-angle='-1' max-angle='2' "                \
    "motor-speed='1' motor-torque='9' key='x'/>"                                                   \
    "<rope id='rope' a='bob' b='base'/><weld id='weld' a='base'/>"
#define CRANE(mass)                                                                                \
    "<world gravity-y='-9.81'/>"                                                                   \
    "<box id='arm' x='1' y='0' width='2' height='0.1' rotates='true' mass='1'/>"                   \
    "<circle id='load' x='2' y='-1' r='0.1' mass='" mass "'/>"                                     \
    "<hinge id='pivot' a='arm' x='0' y='0'/><rope a='load' b='arm' bx='2' by='0'/>"
#define LEVERS                                                                                     \
    "<box id='bar' x='0' y='0' width='2' height='0.2' rotates='true'/>"                            \
    "<hinge id='left' a='bar' x='-1' y='0'/><hinge id='right' a='bar' x='1' y='0'/>"               \
    "<hinge id='middle' a='bar' x='0' y='0'/><circle id='wheel' x='1' y='0' r='0.5'/>"             \
    "<hinge id='axle' a='wheel' b='bar' x='1' y='0'/>"

static bool is_body(Fixture *f, const char *id)
{
    return carom_object_is_body(find_object(f->document, id));
}

static void test_there_and_back(Fixture *f, const void *data)
{
    g_autofree char *before = write_document(f->document);
    run_command(f, "select-all");
    run_command(f, "make-moving");
    g_assert_true(is_body(f, "wedge") && is_body(f, "peg") && !is_body(f, "floor"));
    assert_point(get_shown(f, "wedge").motion.position, 1, 1, 1e-9);
    g_assert_false(find_command("make-moving")->is_enabled(f->editor));
    run_command(f, "make-fixed");
    g_autofree char *after = write_document(f->document);
    g_assert_cmpstr(before, ==, after);
}

static void test_in_a_run(Fixture *f, const void *data)
{
    seek(f, 1);
    run_command(f, "select-all");
    run_command(f, "make-moving");
    settle(f);
    assert_point(get_shown(f, "peg").motion.position, 5, 1, 0);
    set_value(f, "wedge", "vy", 1);
    seek(f, 3);
    run_command(f, "make-fixed");
    g_assert_cmpuint(settle(f)->body_count, ==, 0);
    assert_point(get_shown(f, "wedge").points[0], 0, 2, 1e-9);
}

static void test_bad_outline_stays_fixed(Fixture *f, const void *data)
{
    run_command(f, "select-all");
    run_command(f, "make-moving");
    g_assert_nonnull(strstr(f->message, "crosses"));
    g_assert_false(carom_document_is_modified(f->document));
}

static void test_joints_go_to_the_world(Fixture *f, const void *data)
{
    g_autofree char *before = write_document(f->document);
    select_ids(f->document, "base");
    run_command(f, "make-fixed");
    g_assert_cmpuint(find_object(f->document, "base")->point_count, ==, 4);
    const CaromObject *axle = find_object(f->document, "axle");
    g_assert_cmpuint(axle->links[0], ==, find_object(f->document, "wheel")->key);
    g_assert_cmpuint(axle->links[1], ==, CAROM_NO_KEY);
    g_assert_true(axle->joint.min == -2 && axle->joint.max == 1 && axle->joint.motor_speed == -1);
    assert_point(find_object(f->document, "rope")->joint.anchor_b, 0, 0, 0);
    g_assert_cmpstr(f->message, ==, "Deleted 1 joint that had nothing left to hold");
    carom_document_undo(f->document);
    g_autofree char *after = write_document(f->document);
    g_assert_cmpstr(before, ==, after);
}

static void switch_to(Fixture *f, CaromJointKind type)
{
    g_assert_true(carom_editor_set_joint_kind(f->editor, carom_kind_from_joint_type(type)));
}

static void test_joint_kinds(Fixture *f, const void *data)
{
    seek(f, 0.5);
    select_ids(f->document, "axle rope");
    switch_to(f, CAROM_SLIDER);
    const CaromObject *slider = find_joint(f, "axle")->object;
    g_assert_cmpint(carom_joint_get_type(slider), ==, CAROM_SLIDER);
    g_assert_true(slider->joint.key && slider->joint.motor_strength > 0 &&
                  isinf(slider->joint.max));
    g_assert_cmpint(carom_joint_get_type(find_joint(f, "rope")->object), ==, CAROM_ROPE);
    switch_to(f, CAROM_SPRING);
    g_assert_cmpfloat(find_joint(f, "rope")->object->joint.stiffness, >, 0);
    switch_to(f, CAROM_WELD);
    switch_to(f, CAROM_HINGE);
    assert_point(find_joint(f, "axle")->state.anchor_a, 0.75, 0, 1e-6);
}

static void test_motor_lifts_its_load(Fixture *f, const void *data)
{
    CaromObject pivot = get_shown(f, "pivot");
    double strength = carom_editor_suggest_motor_strength(f->editor, &pivot);
    double needed = 9.81 * (1 + 2 * find_object(f->document, "load")->mass);
    g_assert_cmpfloat(strength, <, 30 * needed);
    set_value(f, "pivot", "motor-torque", strength);
    set_value(f, "pivot", "motor-speed", 1);
    seek(f, 1);
    g_assert_cmpfloat_with_epsilon(find_joint(f, "pivot")->state.position, 1, 0.1);
}

static double suggest_speed(Fixture *f, const char *id)
{
    CaromObject joint = get_shown(f, id);
    return carom_editor_suggest_motor_speed(f->editor, &joint);
}

static void test_motor_direction(Fixture *f, const void *data)
{
    g_assert_cmpfloat(suggest_speed(f, "left"), >, 0);
    g_assert_cmpfloat(suggest_speed(f, "right"), <, 0);
    g_assert_cmpfloat(suggest_speed(f, "middle"), >, 0);
    g_assert_cmpfloat(suggest_speed(f, "axle"), <, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_editor_test("/convert/there-and-back", SOLIDS, test_there_and_back);
    add_editor_test("/convert/in-a-run", SOLIDS, test_in_a_run);
    add_editor_test("/convert/bad-outline", "<polygon points='0,0 2,2 2,0 0,1'/>",
                    test_bad_outline_stays_fixed);
    add_editor_test("/convert/joints-go-to-the-world", MACHINE, test_joints_go_to_the_world);
    add_editor_test("/convert/joint-kinds", MACHINE, test_joint_kinds);
    add_editor_test("/convert/motor-lifts-a-light-load", CRANE("1"), test_motor_lifts_its_load);
    add_editor_test("/convert/motor-lifts-a-heavy-load", CRANE("200"), test_motor_lifts_its_load);
    add_editor_test("/convert/motor-direction", LEVERS, test_motor_direction);
    add_editor_test("/convert/motor-direction-with-gravity", "<world gravity-y='-9.81'/>" LEVERS,
                    test_motor_direction);
    return g_test_run();
}
