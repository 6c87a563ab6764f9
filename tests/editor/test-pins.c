/* Pinning values, and what setting one means once time has started. */
#include "editor-fixture.h"
#include "editor/pins.h"

#include <math.h>

#define SCENE "<circle id='ball' x='0' y='0' r='1' vx='3' vy='4'/>"

static const CaromProperty *find_row(Fixture *f, const char *key)
{
    return carom_parameter_find(find_object(f->document, "ball"), key);
}

static void test_a_control_goes_with_its_object(Fixture *f, const void *data)
{
    CaromKey ball = find_object(f->document, "ball")->key;
    for (int i = 0; i < 2; i++)
        carom_editor_set_pinned(f->editor, ball, find_row(f, "speed"), true);
    g_assert_cmpuint(count_objects(f->document), ==, 2);

    select_ids(f->document, "control-1");
    run_command(f, "duplicate");
    g_assert_cmpuint(count_objects(f->document), ==, 2);
    carom_document_remove(f->document, &ball, 1);
    g_assert_cmpuint(count_objects(f->document), ==, 0);
    carom_document_undo(f->document);
    carom_editor_set_pinned(f->editor, ball, find_row(f, "speed"), false);
    g_assert_cmpuint(count_objects(f->document), ==, 1);
}

static void test_only_a_value_of_the_start_resets(Fixture *f, const void *data)
{
    CaromKey ball = find_object(f->document, "ball")->key;
    seek(f, 1);
    g_assert_true(carom_editor_set_parameter(f->editor, ball, find_row(f, "mass"), 2, "Change"));
    g_assert_cmpfloat(settle(f)->time, ==, 1);
    g_assert_true(carom_editor_set_parameter(f->editor, ball, find_row(f, "speed"), 10, "Change"));
    g_assert_cmpfloat(settle(f)->time, ==, 0);
    const CaromObject *stored = find_object(f->document, "ball");
    g_assert_true(stored->mass == 2 && vec_equal(stored->motion.velocity, vec(6, 8)) &&
                  vec_equal(stored->motion.position, vec(0, 0)));
}

static void test_a_drag_of_a_slope_is_one_step(Fixture *f, const void *data)
{
    g_autofree char *before = write_document(f->document);
    const CaromObject *ramp = find_object(f->document, "ramp");
    CaromKey key = ramp->key;
    const CaromProperty *slope = carom_parameter_find(ramp, "slope");
    seek(f, 1);
    carom_document_begin(f->document, "Change");
    for (int step = 1; step <= 3; step++)
        g_assert_true(
            carom_editor_set_parameter(f->editor, key, slope, step * G_PI / 18, "Change"));
    carom_document_commit(f->document);
    assert_point(get_shown(f, "ball").motion.position, -0.5, sqrt(0.75), 1e-12);
    carom_document_undo(f->document);
    g_autofree char *after = write_document(f->document);
    g_assert_cmpstr(after, ==, before);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_editor_test("/a-control-goes-with-its-object", SCENE, test_a_control_goes_with_its_object);
    add_editor_test("/only-a-value-of-the-start-resets", SCENE,
                    test_only_a_value_of_the_start_resets);
    add_editor_test("/a-drag-of-a-slope-is-one-step",
                    "<group id='g'/><polyline id='ramp' points='0,0 9,0' group='g'/>"
                    "<circle id='ball' x='0' y='1' r='1' vx='1' group='g'/>",
                    test_a_drag_of_a_slope_is_one_step);
    return g_test_run();
}
