/* Joints and moving polygons through live edits, copies, arranging and Keep This State. */
#include "editor-fixture.h"

/* Without gravity, the arm turns about the origin at 1 rad/s until its limit. */
#define ARM                                                                                        \
    "<box id='arm' x='1' y='0' width='2' height='0.2' rotates='true' vy='1' spin='1'/>"            \
    "<hinge id='pivot' a='arm' x='0' y='0' min-angle='-1' max-angle='1.5'/>"
/* Both drift along x at 1 m/s. */
#define PAIR                                                                                       \
    "<circle id='a' x='0' y='0' r='0.5' vx='1'/><circle id='b' x='0' y='3' r='0.5' vx='1'/>"       \
    "<rod id='rod' a='a' b='b' ax='0' ay='0.25'/>"
#define WEDGE "<moving-polygon id='wedge' points='0,0 3,0 0,3' vx='1' spin='1'/>"
#define PIN "<hinge id='pin' a='wedge' x='0.5' y='0.5'/>"
#define BREAKING                                                                                   \
    "<world gravity-y='-10'/><circle id='bob' x='0' y='0' r='0.1' mass='1'/>"                      \
    "<spring id='spring' a='bob' bx='0' by='1' stiffness='10'/>"                                   \
    "<circle id='load' x='3' y='0' r='0.1' mass='1'/>"                                             \
    "<rod id='thread' a='load' bx='3' by='1' break-force='1'/>"

static CaromVec get_vertex(Fixture *f, const char *id, uint32_t index)
{
    settle(f);
    CaromObject object = get_shown(f, id);
    CaromShape shape = carom_object_get_shape(&object);
    return carom_shape_get_vertex(&shape, index);
}

static void test_polygon_moves_in_the_run_alone(Fixture *f, const void *data)
{
    seek(f, 7);
    select_ids(f->document, "wedge");
    transform_selection(f, carom_transform_move(vec(0, 2)));
    run_command(f, "rotate-left");
    set_value(f, "wedge", "vx", 0);
    g_assert_false(carom_document_is_modified(f->document));
    settle(f);
    assert_near(get_shown(f, "wedge").motion.angle, 7 + CAROM_PI / 2);
    CaromVec corner = get_vertex(f, "wedge", 1);
    carom_editor_keep_state(f->editor);
    assert_point(find_object(f->document, "wedge")->points[1], corner.x, corner.y, 1e-9);
}

static void test_polygon_is_reshaped_in_place(Fixture *f, const void *data)
{
    seek(f, 1);
    CaromVec corner = get_vertex(f, "wedge", 0);
    carom_document_begin(f->document, "Move Vertex");
    for (int x = 4; x <= 6; x++) {
        CaromObject draft = get_shown(f, "wedge");
        const CaromVec points[] = {{0, 0}, {x, 0}, {0, 3}};
        draft.points = points;
        g_assert_true(carom_editor_update(f->editor, &draft, 1, "Move Vertex"));
    }
    carom_document_commit(f->document);
    assert_point(get_vertex(f, "wedge", 0), corner.x, corner.y, 1e-9);
    assert_point(find_object(f->document, "wedge")->points[0], 0, 0, 0);
    assert_point(find_object(f->document, "wedge")->points[1], 6, 0, 0);
}

static void test_values_are_live(Fixture *f, const void *data)
{
    seek(f, 0.5);
    g_assert_cmpfloat(get_shown(f, "pivot").joint.max, ==, 1.5);
    set_value(f, "pivot", "max-angle", 0.75);
    assert_point(find_object(f->document, "pivot")->joint.anchor_a, 0, 0, 0);
    seek(f, 2);
    g_assert_cmpfloat_with_epsilon(find_joint(f, "pivot")->state.position, 0.75, 0.01);
    set_value(f, "pivot", "motor-torque", 100);
    set_value(f, "pivot", "motor-speed", -1);
    seek(f, 3);
    g_assert_cmpfloat_with_epsilon(find_joint(f, "pivot")->state.position, -0.25, 0.03);
}

static void test_spring_values_are_live(Fixture *f, const void *data)
{
    seek(f, 0.5);
    set_value(f, "spring", "stiffness", 100);
    set_value(f, "spring", "damping", 20);
    set_value(f, "spring", "length", 2);
    seek(f, 3);
    g_assert_cmpfloat_with_epsilon(find_joint(f, "spring")->state.position, 2.1, 0.01);
    set_value(f, "spring", "break-force", 5);
    seek(f, 3.5);
    g_assert_null(find_joint(f, "spring"));
}

static void test_anchor_is_edited_on_screen(Fixture *f, const void *data)
{
    seek(f, 2);
    assert_point(get_shown(f, "rod").joint.anchor_a, 2, 0.25, 1e-9);
    set_value(f, "rod", "ax", 2.25);
    assert_point(find_joint(f, "rod")->state.anchor_a, 2.25, 0.25, 1e-9);
    assert_point(find_object(f->document, "rod")->joint.anchor_a, 0.25, 0.25, 1e-9);
}

static void test_joint_added_in_a_run(Fixture *f, const void *data)
{
    seek(f, 2);
    CaromObject hinge = carom_object_draft(carom_kind_from_joint_type(CAROM_HINGE));
    hinge.id = "pin";
    hinge.links[0] = find_object(f->document, "b")->key;
    hinge.joint.anchor_a = vec(2, 3.25);
    g_assert_true(carom_editor_add(f->editor, &hinge, 1, "Hinge"));
    assert_point(find_object(f->document, "pin")->joint.anchor_a, 0, 3.25, 1e-9);
    seek(f, 3);
    assert_point(find_joint(f, "pin")->state.anchor_a, 2, 3.25, 1e-3);

    CaromObject ball = draft_circle(9, 9, 1);
    hinge.links[0] = carom_editor_spawn(f->editor, &ball);
    g_assert_false(carom_editor_add(f->editor, &hinge, 1, "Hinge"));
    g_assert_true(g_pattern_match_simple("*spawned*", f->message));
}

static void test_machine_moves_in_the_run_alone(Fixture *f, const void *data)
{
    seek(f, 2);
    run_command(f, "select-all");
    transform_selection(f, carom_transform_move(vec(0, 5)));
    g_assert_false(carom_document_is_modified(f->document));
    seek(f, 3);
    assert_point(find_joint(f, "rod")->state.anchor_a, 3, 5.25, 1e-6);
}

static void test_undone_delete_attaches_again(Fixture *f, const void *data)
{
    seek(f, 1);
    select_ids(f->document, "arm");
    run_command(f, "delete");
    g_assert_cmpuint(settle(f)->joint_count, ==, 0);
    carom_document_undo(f->document);
    g_assert_cmpfloat_with_epsilon(find_joint(f, "pivot")->state.position, 1, 0.01);
    seek(f, 2);
    g_assert_cmpfloat_with_epsilon(find_joint(f, "pivot")->state.position, 1.5, 0.01);
    assert_point(find_joint(f, "pivot")->state.anchor_a, 0, 0, 0.01);
}

static void test_undo_mends_no_broken_joint(Fixture *f, const void *data)
{
    seek(f, 1);
    select_ids(f->document, "load");
    run_command(f, "delete");
    carom_document_undo(f->document);
    g_assert_null(find_joint(f, "thread"));
}

static void test_keep_state_keeps_limits(Fixture *f, const void *data)
{
    seek(f, 1);
    carom_editor_keep_state(f->editor);
    assert_point(find_object(f->document, "pivot")->joint.anchor_a, 0, 0, 0.01);
    seek(f, 2);
    g_assert_cmpfloat_with_epsilon(get_shown(f, "arm").motion.angle, 1.5, 0.01);
}

static void test_keep_state_keeps_lengths_and_breaks(Fixture *f, const void *data)
{
    g_autofree char *before = write_document(f->document);
    seek(f, 1);
    double height = get_shown(f, "bob").motion.position.y;
    seek(f, 0.5);
    carom_editor_keep_state(f->editor);
    g_assert_null(carom_scene_find_id(carom_document_get_scene(f->document), "thread"));
    g_assert_cmpfloat(find_object(f->document, "spring")->joint.length, ==, 1);
    seek(f, 0.5);
    g_assert_cmpfloat_with_epsilon(get_shown(f, "bob").motion.position.y, height, 0.01);
    carom_document_undo(f->document);
    g_autofree char *after = write_document(f->document);
    g_assert_cmpstr(before, ==, after);
}

static void test_copies_bring_their_joints(Fixture *f, const void *data)
{
    select_ids(f->document, "a b");
    g_autofree char *text = carom_editor_copy(f->editor);
    g_assert_true(carom_editor_paste(f->editor, text, &(CaromVec){10, 1.5}));
    assert_selected(f->document, "a-2 b-2 rod-2");
    assert_point(find_joint(f, "rod-2")->state.anchor_a, 10, 0.25, 0);
    g_assert_cmpuint(find_object(f->document, "rod-2")->links[1], ==,
                     find_object(f->document, "b-2")->key);
    select_ids(f->document, "a");
    run_command(f, "duplicate");
    assert_selected(f->document, "a-3");
}

static void test_duplicate_in_a_run(Fixture *f, const void *data)
{
    seek(f, 1);
    select_ids(f->document, "arm");
    run_command(f, "duplicate");
    assert_selected(f->document, "arm-2 pivot-2");
    g_assert_cmpfloat_with_epsilon(find_object(f->document, "pivot-2")->joint.max, 0.5, 0.01);
    CaromVec arm =
        vec_sub(get_shown(f, "arm-2").motion.position, find_joint(f, "pivot-2")->state.anchor_b);
    assert_point(arm, cos(1), sin(1), 0.01);
}

static void test_arranging(Fixture *f, const void *data)
{
    select_ids(f->document, "rod");
    run_command(f, "flip-horizontally");
    assert_point(find_joint(f, "rod")->state.anchor_a, 0, 0.25, 0);
    set_value(f, "a", "x", 4);
    run_command(f, "select-all");
    run_command(f, "align-left");
    assert_point(find_joint(f, "rod")->state.anchor_a, 0, 0.25, 1e-9);
    run_command(f, "select-joints");
    assert_selected(f->document, "rod");
}

static void assert_pinned_at(Fixture *f, CaromVec point)
{
    assert_point(find_joint(f, "pin")->state.anchor_a, point.x, point.y, 1e-3);
    assert_point(find_joint(f, "pin")->state.anchor_b, point.x, point.y, 1e-3);
}

static void test_pinned_polygon_is_reshaped(Fixture *f, const void *data)
{
    seek(f, 1);
    CaromVec corner = get_vertex(f, "wedge", 0);
    CaromObject draft = get_shown(f, "wedge");
    const CaromVec points[] = {{0, 0}, {7, 1}, {0, 3}};
    draft.points = points;
    g_assert_true(carom_editor_update(f->editor, &draft, 1, "Move Vertex"));
    assert_pinned_at(f, vec(0.5, 0.5));
    carom_document_undo(f->document);
    assert_pinned_at(f, vec(0.5, 0.5));
    assert_point(get_vertex(f, "wedge", 0), corner.x, corner.y, 1e-9);

    select_ids(f->document, "wedge");
    transform_selection(f, carom_transform_scale(vec(2, 0), vec(-1, 1)));
    assert_pinned_at(f, vec(3.5, 0.5));
}

/* The edit is carried back to the earlier moment, but the pose that went with it is not. */
static void test_reshaping_moves_nothing_earlier(Fixture *f, const void *data)
{
    seek(f, 2);
    CaromObject draft = get_shown(f, "wedge");
    const CaromVec points[] = {{0, 0}, {3.03, 0.03}, {0, 3}};
    draft.points = points;
    g_assert_true(carom_editor_update(f->editor, &draft, 1, "Move Vertex"));
    seek(f, 0.5);
    double angle = get_shown(f, "wedge").motion.angle;
    set_value(f, "wedge", "friction", 0.5);
    settle(f);
    assert_near(get_shown(f, "wedge").motion.angle, angle);
}

static void test_rename_and_delete(Fixture *f, const void *data)
{
    CaromObject body = get_shown(f, "b");
    body.id = "bob";
    g_assert_true(carom_editor_update(f->editor, &body, 1, "Rename"));
    g_autofree char *renamed = write_document(f->document);
    g_assert_true(g_pattern_match_simple("*<rod id=\"rod\" a=\"a\" b=\"bob\"*", renamed));
    select_ids(f->document, "bob");
    run_command(f, "delete");
    g_assert_cmpuint(count_objects(f->document), ==, 1);
    carom_document_undo(f->document);
    g_autofree char *undone = write_document(f->document);
    g_assert_cmpstr(undone, ==, renamed);
}

static void test_too_many_joints_are_refused(Fixture *f, const void *data)
{
    CaromObject rods[CAROM_MAX_BODY_JOINTS];
    for (size_t i = 0; i < G_N_ELEMENTS(rods); i++) {
        rods[i] = get_shown(f, "rod");
        rods[i].key = CAROM_NO_KEY;
    }
    g_assert_false(carom_editor_add(f->editor, rods, G_N_ELEMENTS(rods), "Add"));
    g_assert_true(g_pattern_match_simple("*more joints than the limit*", f->message));
    g_assert_false(carom_document_is_modified(f->document));
    g_assert_true(carom_editor_add(f->editor, rods, G_N_ELEMENTS(rods) - 1, "Add"));
    CaromObject turned = get_shown(f, "rod");
    turned.links[1] = turned.links[0];
    turned.links[0] = find_object(f->document, "b")->key;
    g_assert_true(carom_editor_update(f->editor, &turned, 1, "Swap"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_editor_test("/joints/polygon-moves", WEDGE, test_polygon_moves_in_the_run_alone);
    add_editor_test("/joints/polygon-is-reshaped", WEDGE, test_polygon_is_reshaped_in_place);
    add_editor_test("/joints/values-are-live", ARM, test_values_are_live);
    add_editor_test("/joints/spring-is-live", BREAKING, test_spring_values_are_live);
    add_editor_test("/joints/anchor-on-screen", PAIR, test_anchor_is_edited_on_screen);
    add_editor_test("/joints/added-in-a-run", PAIR, test_joint_added_in_a_run);
    add_editor_test("/joints/machine-moves", PAIR, test_machine_moves_in_the_run_alone);
    add_editor_test("/joints/undone-delete", ARM, test_undone_delete_attaches_again);
    add_editor_test("/joints/undo-mends-nothing", BREAKING, test_undo_mends_no_broken_joint);
    add_editor_test("/joints/keep-limits", ARM, test_keep_state_keeps_limits);
    add_editor_test("/joints/keep-lengths", BREAKING, test_keep_state_keeps_lengths_and_breaks);
    add_editor_test("/joints/copies", PAIR, test_copies_bring_their_joints);
    add_editor_test("/joints/duplicate-in-a-run", ARM, test_duplicate_in_a_run);
    add_editor_test("/joints/arranging", PAIR, test_arranging);
    add_editor_test("/joints/rename-and-delete", PAIR, test_rename_and_delete);
    add_editor_test("/joints/too-many", PAIR, test_too_many_joints_are_refused);
    add_editor_test("/joints/pinned-polygon", WEDGE PIN, test_pinned_polygon_is_reshaped);
    add_editor_test("/joints/reshaped-later", WEDGE PIN, test_reshaping_moves_nothing_earlier);
    return g_test_run();
}
