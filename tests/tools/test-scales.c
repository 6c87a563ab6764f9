/* The same pointer input makes the same picture, whatever the scene's unit. */
#include "tool-fixture.h"

#include "editor/commands.h"

static void drag(ToolFixture *f, const char *tool, CaromVec from, CaromVec to)
{
    double unit = 100 * f->pointer.pixel;
    carom_toolbox_choose(f->toolbox, tool);
    fixture_drag(f, from.x * unit, from.y * unit, to.x * unit, to.y * unit);
    fixture_settle(f);
}

static void click(ToolFixture *f, const char *tool, CaromVec at)
{
    drag(f, tool, at, at);
}

static ToolFixture *build(double unit)
{
    g_autoptr(GString) ring = g_string_new("");
    g_string_printf(ring, "<fixed-circle x='0' y='0' r='%.0fe-6'/>", 3.8e6 * unit);
    ToolFixture *f = fixture_new("select", ring->str);
    fixture_set_zoom(f, 100 / unit);
    click(f, "circle", vec(0.01, -3.57));
    click(f, "circle", vec(0.41, -3.56));
    drag(f, "select", vec(0.44 + 0.28, -3.58 + 0.28), vec(1.23, -2.31));
    drag(f, "fixed-circle", vec(-2.01, 1.02), vec(-1.53, 1));
    drag(f, "segments", vec(-2.47, -1.13), vec(-0.52, -1.67));
    drag(f, "select", vec(-1.5, -1.4), vec(-1.37, -1.11));
    carom_toolbox_key(f->toolbox, CAROM_INPUT_UP, (CaromModifiers){0});
    carom_commands[0].run(f->editor, &carom_commands[0]);
    drag(f, "shape", vec(1.01, 2.03), vec(1.87, 2.51));
    click(f, "box", vec(2.33, 0.07));
    click(f, "sensor", vec(-0.73, 2.67));
    drag(f, "fill", vec(-1, -0.4), vec(1.4, 1.6));
    return f;
}

static void assert_alike(CaromVec got, CaromVec expected, double unit)
{
    g_assert_cmpfloat(vec_distance(vec_scale(got, 1 / unit), expected), <, 1e-6);
}

static void assert_frames_alike(ToolFixture *f, ToolFixture *model, double unit)
{
    const CaromScene *scene = carom_editor_get_frame(f->editor)->scene;
    const CaromScene *expected = carom_editor_get_frame(model->editor)->scene;
    g_assert_cmpuint(carom_scene_get_count(scene), ==, carom_scene_get_count(expected));
    for (size_t i = 0; i < carom_scene_get_count(scene); i++) {
        CaromObject a, b;
        CaromKey key = carom_scene_get_objects(scene)[i]->key;
        g_assert_true(carom_editor_get_object(f->editor, key, &a));
        g_assert_true(carom_editor_get_object(model->editor, key, &b));
        assert_alike(carom_object_get_bounds(&a).min, carom_object_get_bounds(&b).min, unit);
        assert_alike(carom_object_get_bounds(&a).max, carom_object_get_bounds(&b).max, unit);
        assert_alike(a.motion.velocity, b.motion.velocity, unit);
    }
}

static void play(ToolFixture *f)
{
    drag(f, "cue", vec(0, -3.6), vec(-0.1, -3.95));
    click(f, "blast", vec(0, -2));
    f->pointer.button = CAROM_BUTTON_SECONDARY;
    click(f, "grab", vec(2.5, -1.5));
}

static void test_unit(const void *exponent)
{
    double unit = pow(10, GPOINTER_TO_INT(exponent));
    g_autoptr(ToolFixture) model = build(1), f = build(unit);
    g_assert_cmpuint(count_objects(model->document), >, 30);
    g_assert_cmpfloat(vec_length(find_object(model->document, "circle-2")->motion.velocity), >, 0);
    g_assert_cmpuint(count_overlaps(carom_document_get_scene(f->document)), ==, 0);
    assert_frames_alike(f, model, unit);
    play(model);
    play(f);
    assert_frames_alike(f, model, unit);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/scales/tenth-of-a-millimetre", GINT_TO_POINTER(-4), test_unit);
    g_test_add_data_func("/scales/millimetre", GINT_TO_POINTER(-3), test_unit);
    g_test_add_data_func("/scales/kilometre", GINT_TO_POINTER(3), test_unit);
    return g_test_run();
}
