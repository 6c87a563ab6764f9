/* Typed transforms, the pivot, copies in rings and mirrors, spaced fills and the grid's size. */
#include "document/fill.h"
#include "editor/placement.h"
#include "scene/graph.h"
#include "scene/kinds/kinds.h"
#include "scene/parameter.h"
#include "tool-fixture.h"

#include <string.h>

#define DEGREE (G_PI / 180)

static CaromPlacementValues measure(ToolFixture *f)
{
    CaromPlacementValues values;
    g_assert_true(carom_placement_measure(f->editor, &values));
    return values;
}

static bool type(ToolFixture *f, const char *key, double value)
{
    g_autoptr(CaromBatch) batch = carom_editor_get_selected(f->editor);
    CaromPlacementValues before = measure(f), after = before;
    carom_property_set(carom_property_find(&carom_placement_properties, key), &after, value);
    return carom_placement_apply(f->editor, batch, &before, &after, "Type");
}

static const CaromObject *get_object(ToolFixture *f, size_t index)
{
    return carom_scene_get_objects(carom_document_get_scene(f->document))[index];
}

static double get_gap(ToolFixture *f, size_t first, size_t second)
{
    return vec_distance(get_object(f, first)->motion.position,
                        get_object(f, second)->motion.position);
}

static void test_typed_values(void)
{
    g_autoptr(ToolFixture) f =
        fixture_new("select", "<polyline id='ramp' points='0,0 2,0'/>"
                              "<polygon id='slab' points='0,2 0,3 2,3 2,2'/>"
                              "<fixed-circle id='a' x='0' y='-2' r='0.25'/>"
                              "<fixed-circle id='b' x='1' y='-2' r='0.25'/>");
    select_ids(f->document, "ramp");
    g_assert_false(type(f, "height", 1));
    g_assert_true(type(f, "width", 4) && type(f, "x", 2));
    fixture_assert_saved(f, "points=\"0,0 4,0\"");
    carom_editor_set_pivot(f->editor, &(CaromVec){0, 0});
    g_assert_true(type(f, "angle", 30 * DEGREE));
    assert_near(find_object(f->document, "ramp")->points[1].y, 2);
    assert_near(measure(f).angle, 30 * DEGREE);

    select_ids(f->document, "slab");
    assert_near(measure(f).pivot.y, 2.5);
    g_assert_true(type(f, "angle", 20 * DEGREE) && type(f, "width", 3));
    assert_near(measure(f).size.y, 1);
    g_assert_true(type(f, "angle", 0));
    fixture_assert_saved(f, "points=\"-0.5,2 -0.5,3 2.5,3 2.5,2\"");

    select_ids(f->document, "a b");
    g_assert_true(type(f, "width", 4.5));
    fixture_assert_saved(f, "id=\"b\" x=\"2.5\" y=\"-2\" r=\"0.25\"");
}

static void test_ring_by_duplicating(void)
{
    g_autoptr(ToolFixture) f =
        fixture_new("select", "<fixed-circle id='peg' x='3' y='0' r='0.1'/>");
    fixture_click(f, 3, 0);
    f->pointer.modifiers.alt = true;
    fixture_click(f, 1.01, 0.01);
    f->pointer.modifiers.alt = false;
    fixture_run(f, "duplicate");
    fixture_run(f, "turn-left");
    for (int i = 2; i <= 12; i++)
        fixture_run(f, "duplicate");
    for (size_t i = 0; i <= 12; i++) {
        assert_near(get_object(f, i)->motion.position.x, 1 + 2 * cos(15 * DEGREE * i));
        assert_near(get_object(f, i)->motion.position.y, 2 * sin(15 * DEGREE * i));
    }
    fixture_assert_saved(f, "x=\"-1\" y=\"0\"");

    CaromVec pivot;
    fixture_settle(f);
    fixture_drag(f, 1, 0, 0.6, -1);
    g_assert_true(carom_editor_get_pivot(f->editor, &pivot) && vec_equal(pivot, vec(0.6, -1)));
    fixture_click(f, 0.6, -1);
    g_assert_false(carom_editor_get_pivot(f->editor, &pivot));
}

static void test_turn_repeats_without_a_pivot(void)
{
    g_autoptr(ToolFixture) f = fixture_new("select", "<polyline id='spoke' points='-1,0 1,0'/>");
    select_ids(f->document, "spoke");
    fixture_run(f, "duplicate");
    g_assert_true(type(f, "x", 0) && type(f, "y", 0) && type(f, "angle", 45 * DEGREE));
    fixture_run(f, "duplicate");
    fixture_assert_saved(f, "points=\"0,-1 0,1\"");
}

static void test_mirror(void)
{
    g_autoptr(ToolFixture) f = fixture_new(
        "select",
        "<polygon id='room' points='-1,-3 5,-3 5,3 -1,3'/>"
        "<box id='arm' x='1' y='0' width='1' height='0.2' rotates='true' angle='-0.5'/>"
        "<hinge id='pin' a='arm' x='0.6' y='0.2' min-angle='0' max-angle='1' key='left'/>");
    select_ids(f->document, "arm");
    fixture_run(f, "mirror-horizontally");
    fixture_assert_saved(f, "a=\"arm-2\" x=\"3.4\" y=\"0.2\" min-angle=\"-1\" max-angle=\"0\"");
    fixture_assert_saved(f, "key=\"right\"");
    assert_near(find_object(f->document, "arm-2")->motion.angle, 0.5);
    carom_editor_set_pivot(f->editor, &(CaromVec){0, 1});
    fixture_run(f, "mirror-vertically");
    fixture_assert_saved(f, "<box id=\"arm-3\" x=\"3\" y=\"2\"");
    select_ids(f->document, "room");
    fixture_run(f, "mirror-horizontally");
    assert_near(carom_object_get_bounds(fixture_newest(f)).max.x, 11);
}

static void test_mirror_across_a_ruler(void)
{
    g_autoptr(ToolFixture) f =
        fixture_new("select", "<ruler id='steep' ax='0' ay='1' bx='1' by='3'/>"
                              "<ruler id='diagonal' ax='1' ay='1' bx='3' by='3'/>"
                              "<circle id='ball' x='5' y='1' r='0.2' vx='5'/>"
                              "<polyline id='bowl' points='2,0 4,0' bulges='0.5'/>");
    select_ids(f->document, "ball");
    fixture_run(f, "mirror-across-ruler");
    g_assert_nonnull(strstr(f->message, "Draw a ruler"));
    select_ids(f->document, "ball steep");
    fixture_run(f, "mirror-across-ruler");
    const CaromMotion *copy = &find_object(f->document, "ball-2")->motion;
    assert_near(vec_distance(copy->position, vec(-3, 5)), 0);
    assert_near(vec_distance(copy->velocity, vec(-3, 4)), 0);
    select_ids(f->document, "bowl diagonal");
    fixture_run(f, "mirror-across-ruler");
    fixture_assert_saved(f, "points=\"0,2 0,4\" bulges=\"-0.5\"");
    g_assert_cmpuint(count_objects(f->document), ==, 6);
}

static void test_redo_keeps_references(void)
{
    g_autoptr(ToolFixture) f = fixture_new("fill", "<fixed-circle id='door' x='4' y='3' r='0.1'/>");
    fixture_set(f, "Next fill", "pattern", CAROM_FILL_ROW);
    fixture_set(f, "Next fill", "max-radius", 0.1);
    fixture_set(f, "Next fill", "count", 3);
    fixture_drag(f, -2, 0, 2, 0.4);
    CaromObject ball = *fixture_newest(f), door = *find_object(f->document, "door");
    g_autofree char *id = g_strdup(ball.id);
    CaromObject drafts[] = {
        carom_object_draft(&carom_image_kind), carom_object_draft(&carom_ruler_kind),
        carom_object_draft(&carom_rope_kind), carom_pin_draft(ball.key, carom_speed_parameter)};
    const char *const ids[] = {"face", "tape", "cord", "knob"};
    for (size_t i = 0; i < G_N_ELEMENTS(drafts); i++) {
        drafts[i].id = ids[i];
        drafts[i].links[0] = ball.key;
    }
    drafts[0].file = "/face.png";
    drafts[0].width = drafts[0].height = 0.2;
    drafts[0].motion.position = drafts[1].gauge.points[0] = ball.motion.position;
    drafts[1].gauge.bodies[0] = ball.key;
    drafts[2].joint.anchor_b = vec(0, 3);
    g_assert_true(carom_document_add(f->document, drafts, G_N_ELEMENTS(drafts), NULL));
    CaromObject graph = carom_graph_draft(CAROM_QUANTITY_FORCE);
    graph.id = "pull";
    graph.links[0] = drafts[2].key;
    g_assert_true(carom_document_add(f->document, &graph, 1, NULL));
    door.customs = &(CaromCustom){"opener", id, CAROM_CUSTOM_OBJECT};
    door.custom_count = 1;
    g_assert_true(carom_document_update(f->document, &door, 1, NULL));
    g_autofree char *before = write_document(f->document);

    /* The second redo amends the first one's step, and uses its keys again. */
    for (int count = 4; count <= 5; count++)
        fixture_set(f, "Last fill", "count", count);
    const CaromObject *moved =
        find_object(f->document, find_object(f->document, "door")->customs[0].value);
    assert_near(moved->motion.position.x, 0);
    g_assert_cmpuint(find_object(f->document, "face")->links[0], ==, moved->key);
    assert_near(find_object(f->document, "face")->motion.position.x, 0);
    g_assert_cmpuint(find_object(f->document, "tape")->gauge.bodies[0], ==, moved->key);
    assert_near(find_object(f->document, "tape")->gauge.points[0].x, 0);
    g_assert_cmpuint(find_object(f->document, "knob")->links[0], ==, moved->key);
    g_assert_cmpuint(find_object(f->document, "pull")->links[0], ==,
                     find_object(f->document, "cord")->key);

    fixture_set(f, "Last fill", "fixed", true);
    g_assert_nonnull(strstr(f->message, "2 attached objects lost"));
    g_assert_cmpuint(find_object(f->document, "face")->links[0], ==, CAROM_NO_KEY);
    g_assert_true(carom_object_is_wall(
        find_object(f->document, find_object(f->document, "door")->customs[0].value)));
    fixture_set(f, "Last fill", "count", 2);
    g_assert_cmpstr(find_object(f->document, "door")->customs[0].value, ==, "");
    carom_document_undo(f->document);
    g_autofree char *undone = write_document(f->document);
    g_assert_cmpstr(undone, ==, before);
}

static void test_fill_by_spacing_and_rows(void)
{
    g_autoptr(ToolFixture) f = fixture_new("fill", "");
    fixture_set(f, "Next fill", "min-radius", 0.1);
    fixture_set(f, "Next fill", "max-radius", 0.1);
    fixture_set(f, "Next fill", "spacing", 0.5);
    fixture_set(f, "Next fill", "rows", 3);
    fixture_drag(f, -2, -2, 2.2, 2);
    g_assert_cmpuint(count_objects(f->document), ==, 9 + 8 + 9);
    assert_near(get_gap(f, 0, 1), 0.5);
    assert_near(get_gap(f, 0, 9), 0.5);
    g_assert_cmpfloat(fixture_get(f, "Last fill", "count"), ==, 26);

    fixture_set(f, "Last fill", "pattern", CAROM_FILL_GRID);
    fixture_set(f, "Last fill", "count", 12);
    g_assert_cmpuint(count_objects(f->document), ==, 12);
    assert_near(get_gap(f, 0, 3), 4);
    assert_near(get_gap(f, 0, 8), 3.8);

    fixture_set(f, "Last fill", "pattern", CAROM_FILL_RING);
    fixture_set(f, "Last fill", "rows", 0);
    g_assert_cmpuint(count_objects(f->document), ==, 12);
    assert_near(get_gap(f, 0, 6), 4);
    fixture_set(f, "Last fill", "rows", 2);
    fixture_set(f, "Last fill", "spacing", 1);
    g_assert_cmpuint(count_objects(f->document), ==, 13 + 6);
    fixture_set(f, "Last fill", "spacing", 0.01);
    g_assert_cmpuint(count_objects(f->document), ==, 62 + 56);
    g_assert_cmpuint(count_overlaps(carom_document_get_scene(f->document)), ==, 0);
}

static void test_fill_along_an_outline(void)
{
    g_autoptr(ToolFixture) f =
        fixture_new("fill", "<polyline id='bowl' points='-2,0 2,0' bulges='1'/>");
    fixture_set(f, "Next fill", "min-radius", 0.1);
    fixture_set(f, "Next fill", "max-radius", 0.1);
    fixture_set(f, "Next fill", "count", 5);
    fixture_click(f, 0, -2);
    g_assert_cmpuint(count_objects(f->document), ==, 6);
    g_assert_cmpfloat_with_epsilon(get_object(f, 3)->motion.position.y, -1.9, 1e-6);
    for (size_t i = 1; i <= 5; i++)
        g_assert_cmpfloat(vec_length(get_object(f, i)->motion.position), <=, 1.9);
    fixture_set(f, "Last fill", "fixed", true);
    fixture_set(f, "Last fill", "spacing", 1);
    g_assert_cmpuint(count_objects(f->document), ==, 1 + 7);
    for (size_t i = 1; i <= 7; i++)
        assert_near(vec_length(get_object(f, i)->motion.position), 2);
    assert_near(get_gap(f, 1, 2), 4 * sin(0.25));

    carom_document_remove(f->document, &find_object(f->document, "bowl")->key, 1);
    fixture_set(f, "Last fill", "spacing", 2);
    g_assert_cmpuint(count_objects(f->document), ==, 7);
}

static void test_grid_size(void)
{
    g_autoptr(ToolFixture) f = fixture_new("fixed-circle", "");
    CaromViewOptions options = *carom_editor_get_options(f->editor);
    options.grid_size = 0.375;
    carom_editor_set_options(f->editor, &options);
    fixture_click(f, 1, -0.5);
    fixture_assert_saved(f, "x=\"1.125\" y=\"-0.375\"");
    fixture_set_zoom(f, 10);
    g_assert_cmpfloat(carom_viewport_get_grid_step(carom_editor_get_viewport(f->editor)), ==, 0.75);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/placing/typed-values", test_typed_values);
    g_test_add_func("/placing/ring-by-duplicating", test_ring_by_duplicating);
    g_test_add_func("/placing/turn-repeats-without-a-pivot", test_turn_repeats_without_a_pivot);
    g_test_add_func("/placing/mirror", test_mirror);
    g_test_add_func("/placing/mirror-across-a-ruler", test_mirror_across_a_ruler);
    g_test_add_func("/fill/redo-keeps-references", test_redo_keeps_references);
    g_test_add_func("/placing/grid-size", test_grid_size);
    g_test_add_func("/fill/by-spacing-and-rows", test_fill_by_spacing_and_rows);
    g_test_add_func("/fill/along-an-outline", test_fill_along_an_outline);
    return g_test_run();
}
