/* Joints stay on their bodies when only those are selected and changed. */
#include "editor-fixture.h"

#define JOINTS                                                                                     \
    "<hinge id='pin' a='body' x='1.5' y='1.25' min-angle='-1' max-angle='0.5' motor-speed='2'/>"   \
    "<rope id='rope' a='body' ax='2' ay='0.5' bx='9' by='9'/>"                                     \
    "<slider id='rail' a='body' axis='0.5'/>"
#define CAR                                                                                        \
    "<circle id='wheel' x='1' y='0' r='0.5'/>"                                                     \
    "<box id='chassis' x='0' y='0' width='3' height='1' rotates='true'/>"                          \
    "<hinge id='axle' a='chassis' b='wheel' x='1' y='0'/>"
#define FLIPPER                                                                                    \
    "<moving-polygon id='body' points='0,-1 4,0 0,1'/><hinge id='pin' a='body' x='1' y='0'/>"      \
    "<rod id='rod' a='body' ax='4' ay='0' bx='9' by='9'/>"

static const CaromJointValues *get_values(Fixture *f, const char *id)
{
    return &find_object(f->document, id)->joint;
}

/* Each in turn, and each on top of the last. */
static void test_transforms(Fixture *f, const void *data)
{
    const CaromTransform transforms[] = {
        carom_transform_move(vec(3, -2)),
        carom_transform_scale(vec(1, 0), vec(-1, 1)),
        carom_transform_rotate(vec(0, 1), CAROM_PI / 2),
        carom_transform_scale(vec(2, 2), vec(1, -1)),
        carom_transform_scale(vec(0, 0), vec(2, 2)),
        carom_transform_rotate(vec(0, 0), -CAROM_PI / 2),
        carom_transform_scale(vec(0, 0), vec(-0.5, -0.5)),
        carom_transform_scale(vec(0, 0), vec(-1, 1)),
    };
    g_autofree char *before = write_document(f->document);
    select_ids(f->document, "body");
    for (size_t i = 0; i < G_N_ELEMENTS(transforms); i++) {
        CaromJointValues pin = *get_values(f, "pin");
        CaromVec point = carom_transform_point(&transforms[i], pin.anchor_a);
        CaromVec end = carom_transform_point(&transforms[i], get_values(f, "rope")->anchor_a);
        double axis = carom_transform_angle(&transforms[i], get_values(f, "rail")->axis);
        bool mirrors = carom_transform_mirrors(&transforms[i]);
        transform_selection(f, transforms[i]);
        assert_point(get_values(f, "pin")->anchor_a, point.x, point.y, 1e-12);
        assert_point(get_values(f, "rope")->anchor_a, end.x, end.y, 1e-12);
        assert_point(get_values(f, "rope")->anchor_b, 9, 9, 0);
        assert_near(cos(get_values(f, "rail")->axis - axis), 1);
        g_assert_cmpfloat(get_values(f, "pin")->max, ==, mirrors ? -pin.min : pin.max);
        g_assert_cmpfloat(get_values(f, "pin")->motor_speed, ==,
                          (mirrors ? -1 : 1) * pin.motor_speed);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(transforms); i++)
        carom_document_undo(f->document);
    g_autofree char *after = write_document(f->document);
    g_assert_cmpstr(before, ==, after);
}

static void test_typed_values(Fixture *f, const void *data)
{
    const CaromObject *pin = find_object(f->document, "pin");
    set_value(f, "body", "mass", 7);
    g_assert_true(find_object(f->document, "pin") == pin);
    set_value(f, "body", "width", 8);
    assert_point(get_values(f, "pin")->anchor_a, 2, 1.25, 0);
    g_assert_cmpfloat(get_values(f, "rail")->axis, ==, 0.5);
    set_value(f, "body", "angle", CAROM_PI / 2);
    assert_point(get_values(f, "pin")->anchor_a, 0.75, 2, 0);
}

static void test_axle_stays_in_its_wheel(Fixture *f, const void *data)
{
    set_value(f, "wheel", "x", 1.25);
    assert_point(get_values(f, "axle")->anchor_a, 1.25, 0, 0);
    set_value(f, "chassis", "width", 4);
    assert_point(get_values(f, "axle")->anchor_a, 1.25, 0, 0);
}

static void move_tip(Fixture *f, double x, double y)
{
    CaromObject draft = get_shown(f, "body");
    const CaromVec points[] = {{0, -1}, {x, y}, {0, 1}};
    draft.points = points;
    g_assert_true(carom_editor_update(f->editor, &draft, 1, "Move Vertex"));
}

/* The first step of the drag is a stretch of the whole triangle, and the second is not. */
static void test_vertex_takes_only_its_own_anchor(Fixture *f, const void *data)
{
    carom_document_begin(f->document, "Move Vertex");
    move_tip(f, 8, 0);
    assert_point(get_values(f, "pin")->anchor_a, 2, 0, 0);
    move_tip(f, 8, 1);
    carom_document_commit(f->document);
    assert_point(get_values(f, "pin")->anchor_a, 1, 0, 0);
    assert_point(get_values(f, "rod")->anchor_a, 8, 1, 0);
}

static void test_resize_in_a_run(Fixture *f, const void *data)
{
    seek(f, 2);
    set_value(f, "ball", "r", 2);
    assert_point(get_values(f, "rope")->anchor_a, 0, 2, 0);
    assert_point(find_joint(f, "rope")->state.anchor_a, 2, 2, 1e-6);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    const char *box = "<box id='body' x='1' y='1' width='4' height='2' rotates='true'/>" JOINTS;
    add_editor_test("/follow/circle", "<circle id='body' x='1' y='1' r='2'/>" JOINTS,
                    test_transforms);
    add_editor_test("/follow/upright-box",
                    "<box id='body' x='1' y='1' width='4' height='2'/>" JOINTS, test_transforms);
    add_editor_test(
        "/follow/tilted-box",
        "<box id='body' x='1' y='1' width='4' height='2' rotates='true' angle='0.3'/>" JOINTS,
        test_transforms);
    add_editor_test("/follow/triangle", "<moving-polygon id='body' points='0,0 4,0 0,3'/>" JOINTS,
                    test_transforms);
    add_editor_test("/follow/concave",
                    "<moving-polygon id='body' points='0,0 4,0 4,3 2,2 0,3'/>" JOINTS,
                    test_transforms);
    add_editor_test("/follow/typed-values", box, test_typed_values);
    add_editor_test("/follow/axle", CAR, test_axle_stays_in_its_wheel);
    add_editor_test("/follow/vertex", FLIPPER, test_vertex_takes_only_its_own_anchor);
    add_editor_test("/follow/resize-in-a-run",
                    "<circle id='ball' x='0' y='0' r='1' vx='1'/>"
                    "<rope id='rope' a='ball' ax='0' ay='1' bx='0' by='5' length='20'/>",
                    test_resize_in_a_run);
    return g_test_run();
}
