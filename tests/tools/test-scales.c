/* The same moves of the hand make the same picture, whatever the scene's unit. */
#include "tool-fixture.h"

#include "editor/commands.h"

static void drag(Desk *desk, const char *tool, CaromVec from, CaromVec to)
{
    double unit = 100 * desk->pointer.pixel;
    carom_toolbox_choose(desk->toolbox, tool);
    desk_drag(desk, from.x * unit, from.y * unit, to.x * unit, to.y * unit);
    desk_settle(desk);
}

static void click(Desk *desk, const char *tool, CaromVec at)
{
    drag(desk, tool, at, at);
}

static Desk *build(double unit)
{
    g_autoptr(GString) ring = g_string_new("");
    g_string_printf(ring, "<fixed-circle x='0' y='0' r='%.0fe-6'/>", 3.8e6 * unit);
    Desk *desk = desk_new("select", ring->str);
    desk_look(desk, 100 / unit);
    click(desk, "circle", vec(0.01, -3.57));
    click(desk, "circle", vec(0.41, -3.56));
    drag(desk, "select", vec(0.44 + 0.28, -3.58 + 0.28), vec(1.23, -2.31));
    drag(desk, "fixed-circle", vec(-2.01, 1.02), vec(-1.53, 1));
    drag(desk, "segments", vec(-2.47, -1.13), vec(-0.52, -1.67));
    drag(desk, "select", vec(-1.5, -1.4), vec(-1.37, -1.11));
    carom_toolbox_key(desk->toolbox, CAROM_INPUT_UP, (CaromModifiers){0});
    carom_commands[0].run(desk->editor, &carom_commands[0]);
    drag(desk, "shape", vec(1.01, 2.03), vec(1.87, 2.51));
    click(desk, "box", vec(2.33, 0.07));
    click(desk, "sensor", vec(-0.73, 2.67));
    drag(desk, "fill", vec(-1, -0.4), vec(1.4, 1.6));
    return desk;
}

static void assert_alike(CaromVec got, CaromVec expected, double unit)
{
    g_assert_cmpfloat(vec_distance(vec_scale(got, 1 / unit), expected), <, 1e-6);
}

static void assert_frames_alike(Desk *desk, Desk *model, double unit)
{
    const CaromScene *scene = carom_editor_get_frame(desk->editor)->scene;
    const CaromScene *expected = carom_editor_get_frame(model->editor)->scene;
    g_assert_cmpuint(carom_scene_get_count(scene), ==, carom_scene_get_count(expected));
    for (size_t i = 0; i < carom_scene_get_count(scene); i++) {
        CaromObject a, b;
        CaromKey key = carom_scene_get_objects(scene)[i]->key;
        g_assert_true(carom_editor_get_object(desk->editor, key, &a));
        g_assert_true(carom_editor_get_object(model->editor, key, &b));
        assert_alike(carom_object_get_bounds(&a).min, carom_object_get_bounds(&b).min, unit);
        assert_alike(carom_object_get_bounds(&a).max, carom_object_get_bounds(&b).max, unit);
        assert_alike(a.motion.velocity, b.motion.velocity, unit);
    }
}

static void play(Desk *desk)
{
    drag(desk, "cue", vec(0, -3.6), vec(-0.1, -3.95));
    click(desk, "blast", vec(0, -2));
    desk->pointer.button = CAROM_BUTTON_SECONDARY;
    click(desk, "grab", vec(2.5, -1.5));
}

static void test_unit(const void *exponent)
{
    double unit = pow(10, GPOINTER_TO_INT(exponent));
    g_autoptr(Desk) model = build(1), desk = build(unit);
    g_assert_cmpuint(count_objects(model->document), >, 30);
    g_assert_cmpfloat(vec_length(find_object(model->document, "circle-2")->motion.velocity), >, 0);
    g_assert_cmpuint(count_overlaps(carom_document_get_scene(desk->document)), ==, 0);
    assert_frames_alike(desk, model, unit);
    play(model);
    play(desk);
    assert_frames_alike(desk, model, unit);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/scales/tenth-of-a-millimetre", GINT_TO_POINTER(-4), test_unit);
    g_test_add_data_func("/scales/millimetre", GINT_TO_POINTER(-3), test_unit);
    g_test_add_data_func("/scales/kilometre", GINT_TO_POINTER(3), test_unit);
    return g_test_run();
}
