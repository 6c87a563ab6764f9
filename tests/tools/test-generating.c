/* Fill and New table, and the forms that redo them. */
#include "tool-fixture.h"

#include "document/fill.h"
#include "document/rooms.h"
#include "scene/kinds/kinds.h"

#include <string.h>

static void test_fill_and_redo_are_one_step(void)
{
    g_autoptr(ToolFixture) f = fixture_new("fill", "");
    fixture_set(f, "Next fill", "count", 12);
    fixture_drag(f, -3, -2, 3, 2);
    g_assert_cmpuint(count_objects(f->document), ==, 12);

    carom_toolbox_choose(f->toolbox, "select");
    fixture_set(f, "Last fill", "count", 30);
    fixture_set(f, "Last fill", "fixed", 1);
    g_assert_cmpuint(count_objects(f->document), ==, 30);
    g_assert_true(carom_object_get_kind(fixture_newest(f)) == &carom_fixed_circle_kind);

    carom_document_undo(f->document);
    g_assert_cmpuint(count_objects(f->document), ==, 0);
    g_assert_true(isnan(fixture_get(f, "Last fill", "count")));
    carom_document_redo(f->document);
    g_assert_cmpfloat(fixture_get(f, "Last fill", "count"), ==, 30);
}

static void test_next_fill_leaves_the_last_alone(void)
{
    g_autoptr(ToolFixture) f = fixture_new("fill", "");
    fixture_set(f, "Next fill", "count", 12);
    fixture_drag(f, -3, -2, 3, 0);
    fixture_set(f, "Next fill", "count", 5);
    g_assert_cmpuint(count_objects(f->document), ==, 12);
    fixture_drag(f, -3, 1, 3, 2);
    fixture_set(f, "Last fill", "count", 6);
    g_assert_cmpuint(count_objects(f->document), ==, 18);

    carom_document_undo(f->document);
    fixture_set(f, "Last fill", "count", 3);
    g_assert_cmpuint(count_objects(f->document), ==, 3);
    carom_document_undo(f->document);
    g_assert_cmpfloat(fixture_get(f, "Last fill", "count"), ==, 12);
}

static void test_redo_follows_a_move(void)
{
    g_autoptr(ToolFixture) f = fixture_new("fill", "");
    fixture_set(f, "Next fill", "count", 6);
    fixture_drag(f, -3, -2, 3, 0);
    carom_toolbox_choose(f->toolbox, "select");
    fixture_key(f, CAROM_INPUT_UP);
    CaromVec moved = fixture_newest(f)->motion.position;
    fixture_set(f, "Last fill", "fixed", 1);
    g_assert_cmpfloat(vec_distance(fixture_newest(f)->motion.position, moved), <, 0.002);
}

static void test_says_when_they_do_not_fit(void)
{
    g_autoptr(ToolFixture) f = fixture_new("fill", "");
    fixture_set(f, "Next fill", "count", 100);
    fixture_set(f, "Next fill", "min-radius", 3);
    g_assert_cmpfloat(fixture_get(f, "Next fill", "max-radius"), ==, 3);
    fixture_drag(f, 0, 0, 1, 1);
    g_assert_nonnull(strstr(f->message, "None fit"));

    fixture_set(f, "Last fill", "max-radius", 0.1);
    g_autofree char *expected = g_strdup_printf("Only %zu of 100 fit", count_objects(f->document));
    g_assert_true(g_str_has_prefix(f->message, expected));

    fixture_set(f, "Last fill", "count", -1);
    g_assert_nonnull(strstr(f->message, "count"));
    g_assert_cmpfloat(fixture_get(f, "Last fill", "count"), ==, 100);
}

static void test_a_hundred_thousand(void)
{
    g_autoptr(ToolFixture) f = fixture_new("fill", "");
    fixture_set(f, "Next fill", "count", CAROM_MAX_FILL_COUNT);
    fixture_set(f, "Next fill", "max-radius", 0.005);
    fixture_drag(f, -4, -3, 4, 3);
    g_assert_cmpuint(count_objects(f->document), ==, CAROM_MAX_FILL_COUNT);

    carom_toolbox_choose(f->toolbox, "select");
    fixture_key(f, CAROM_INPUT_ESCAPE);
    const CaromObject *grain = fixture_newest(f);
    fixture_click(f, grain->motion.position.x, grain->motion.position.y);
    assert_selected(f->document, grain->id);
}

static void test_new_table(void)
{
    g_autoptr(ToolFixture) f = fixture_new("select", "");
    carom_toolbox_new_table(f->toolbox);
    g_autofree char *first = write_document(f->document);
    fixture_play(f, 0.1);
    fixture_set(f, "New table", "count", 7);
    fixture_set(f, "New table", "width", 6);
    g_assert_true(carom_playback_is_playing(f->playback));
    const CaromFrame *frame = carom_editor_get_frame(f->editor);
    g_assert_cmpfloat(frame->time, ==, 0);
    g_assert_cmpuint(frame->body_count, ==, 7);
    assert_near(carom_bounds_size(carom_object_get_bounds(frame->walls[0])).x, 6);

    carom_document_undo(f->document);
    g_autofree char *undone = write_document(f->document);
    g_assert_cmpstr(undone, ==, first);
    g_assert_cmpfloat(fixture_get(f, "New table", "width"), ==, 4);
    fixture_load(f, "");
    g_assert_true(isnan(fixture_get(f, "New table", "width")));
}

static void test_rack_of_equal_balls(void)
{
    g_autoptr(ToolFixture) f = fixture_new("fill", "");
    fixture_set(f, "Next fill", "max-radius", 0.07);
    fixture_drag(f, -3, -2, 3, 2);
    const CaromScene *scene = carom_document_get_scene(f->document);
    for (size_t i = 0; i < carom_scene_get_count(scene); i++)
        g_assert_cmpfloat(carom_scene_get_objects(scene)[i]->radius, ==, 0.07);
    fixture_set(f, "Last fill", "pattern", CAROM_FILL_RACK);
    g_assert_cmpuint(count_objects(f->document), ==, 15);
}

static void test_growing_table_stays_in_view(void)
{
    g_autoptr(ToolFixture) f = fixture_new("select", "");
    carom_toolbox_new_table(f->toolbox);
    carom_toolbox_set_value(f->toolbox, 0, carom_property_find(&carom_table_properties, "width"),
                            10, false);
    CaromBounds view = carom_viewport_get_bounds(carom_editor_get_viewport(f->editor));
    g_assert_cmpfloat(view.max.x, >, 5);
}

static void test_idle_settings_say_why(void)
{
    g_autoptr(ToolFixture) f = fixture_new("fill", "");
    fixture_set(f, "Next fill", "speed", 1);
    fixture_set(f, "Next fill", "seed", 2);
    fixture_drag(f, -3, -2, 3, 2);
    fixture_set(f, "Last fill", "fixed", 1);
    g_assert_null(f->message);
    fixture_set(f, "Last fill", "speed", 2);
    g_assert_nonnull(strstr(f->message, "fixed circles"));
    fixture_set(f, "Next fill", "seed", 3);
    g_assert_nonnull(strstr(f->message, "random"));
}

static const CaromObject *get_object(ToolFixture *f, size_t index)
{
    g_assert_cmpuint(index, <, count_objects(f->document));
    return carom_scene_get_objects(carom_document_get_scene(f->document))[index];
}

static void edit_range(ToolFixture *f, size_t first, size_t end, const char *key, double value)
{
    for (size_t i = first; i < end; i++) {
        CaromObject draft = *get_object(f, i);
        carom_property_set(carom_kind_find_property(carom_object_get_kind(&draft), key), &draft,
                           value);
        g_assert_true(carom_editor_update(f->editor, &draft, 1, "Change"));
    }
}

/* The objects from `first` on get a colour, a mass and a team. */
static void personalise(ToolFixture *f, size_t first)
{
    static const CaromCustom team = {"team", "red", CAROM_CUSTOM_TEXT};
    for (size_t i = first; i < count_objects(f->document); i++) {
        CaromObject draft = *get_object(f, i);
        draft.color = 0xff0000;
        draft.mass = 3;
        draft.customs = &team;
        draft.custom_count = 1;
        g_assert_true(carom_editor_update(f->editor, &draft, 1, "Change"));
    }
}

static void assert_personalised(ToolFixture *f, size_t first, size_t count)
{
    g_assert_cmpuint(count_objects(f->document), ==, count);
    for (size_t i = first; i < count; i++) {
        const CaromObject *object = get_object(f, i);
        g_assert_cmphex(object->color, ==, 0xff0000);
        g_assert_cmpfloat(object->mass, ==, 3);
        g_assert_cmpuint(object->custom_count, ==, 1);
        g_assert_cmpstr(object->customs[0].value, ==, "red");
    }
}

static ToolFixture *new_fill_of_twelve(void)
{
    ToolFixture *f = fixture_new("fill", "");
    fixture_set(f, "Next fill", "count", 12);
    fixture_drag(f, -3, -2, 3, 2);
    return f;
}

static void test_redo_keeps_edits_of_all(void)
{
    g_autoptr(ToolFixture) f = new_fill_of_twelve();
    personalise(f, 0);
    fixture_set(f, "Last fill", "count", 20);
    assert_personalised(f, 0, 20);

    /* A slider may pass through values at which nothing fits, or at which mass means nothing. */
    fixture_set(f, "Last fill", "min-radius", 5);
    g_assert_cmpuint(count_objects(f->document), ==, 0);
    fixture_set(f, "Last fill", "max-radius", 0.1);
    fixture_set(f, "Last fill", "fixed", 1);
    g_assert_cmpfloat(get_object(f, 0)->mass, ==, CAROM_MASS_FROM_AREA);
    fixture_set(f, "Last fill", "fixed", 0);
    assert_personalised(f, 0, 20);

    fixture_set(f, "Last fill", "count", 4);
    edit_range(f, 0, 4, "friction", 0.25);
    fixture_set(f, "Last fill", "count", 30);
    assert_personalised(f, 0, 30);
    for (size_t i = 0; i < 30; i++)
        g_assert_cmpfloat(get_object(f, i)->friction, ==, 0.25);
}

static void test_redo_keeps_edits_of_one(void)
{
    g_autoptr(ToolFixture) f = new_fill_of_twelve();
    CaromObject cue = *get_object(f, 0);
    cue.id = "cue";
    cue.color = 0xffffff;
    g_assert_true(carom_editor_update(f->editor, &cue, 1, "Change"));
    personalise(f, 11);
    fixture_set(f, "Last fill", "count", 1);
    fixture_set(f, "Last fill", "count", 13);
    g_assert_cmpstr(get_object(f, 0)->id, ==, "cue");
    g_assert_cmphex(get_object(f, 0)->color, ==, 0xffffff);
    g_assert_cmphex(get_object(f, 1)->color, ==, CAROM_COLOR_AUTO);
    g_assert_cmpfloat(get_object(f, 11)->mass, ==, 3);
    g_assert_cmphex(get_object(f, 12)->color, ==, CAROM_COLOR_AUTO);
    g_assert_cmpuint(get_object(f, 12)->custom_count, ==, 0);

    /* An edit that was undone is not applied again. */
    carom_document_undo(f->document);
    carom_document_undo(f->document);
    fixture_set(f, "Last fill", "seed", 2);
    g_assert_cmpfloat(get_object(f, 11)->mass, ==, CAROM_MASS_FROM_AREA);
    g_assert_cmpstr(get_object(f, 0)->id, ==, "cue");
}

static void test_a_setting_overrides_what_it_controls(void)
{
    g_autoptr(ToolFixture) f = new_fill_of_twelve();
    edit_range(f, 0, 12, "vx", 2);
    edit_range(f, 1, 2, "x", 40);
    edit_range(f, 2, 3, "r", 0.03);
    carom_document_remove(f->document, &get_object(f, 5)->key, 1);
    fixture_set(f, "Last fill", "speed", 1);
    g_assert_cmpuint(count_objects(f->document), ==, 11);
    assert_near(vec_length(get_object(f, 0)->motion.velocity), 1);
    g_assert_cmpfloat(get_object(f, 1)->motion.position.x, ==, 40);

    fixture_set(f, "Last fill", "count", 14);
    g_assert_cmpuint(count_objects(f->document), ==, 14);
    g_assert_cmpfloat(get_object(f, 1)->motion.position.x, <, 3);
    g_assert_cmpfloat(get_object(f, 2)->radius, ==, 0.03);
    fixture_set(f, "Last fill", "max-radius", 0.05);
    g_assert_cmpfloat(get_object(f, 2)->radius, ==, 0.05);

    edit_range(f, 0, 14, "r", 0.4);
    fixture_set(f, "Last fill", "count", 100);
    g_assert_cmpfloat(fixture_newest(f)->radius, ==, 0.4);
    g_assert_cmpuint(count_overlaps(carom_document_get_scene(f->document)), ==, 0);
}

static void test_table_keeps_edits(void)
{
    g_autoptr(ToolFixture) f = fixture_new("select", "");
    carom_toolbox_new_table(f->toolbox);
    edit_range(f, 0, 1, "restitution", 0.5);
    personalise(f, 1);
    fixture_set(f, "New table", "count", 0);
    fixture_set(f, "New table", "width", 6);
    fixture_set(f, "New table", "count", 50);
    assert_personalised(f, 1, 51);
    g_assert_cmpfloat(fixture_newest(f)->restitution, ==, CAROM_FROM_WORLD);
    const CaromObject *cushions = find_object(f->document, "cushions");
    g_assert_cmpfloat(cushions->restitution, ==, 0.5);
    g_assert_cmphex(cushions->color, ==, CAROM_COLOR_AUTO);
    assert_near(carom_bounds_size(carom_object_get_bounds(cushions)).x, 6);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/fill/redo-is-one-step", test_fill_and_redo_are_one_step);
    g_test_add_func("/fill/next-leaves-the-last-alone", test_next_fill_leaves_the_last_alone);
    g_test_add_func("/fill/redo-follows-a-move", test_redo_follows_a_move);
    g_test_add_func("/fill/says-when-they-do-not-fit", test_says_when_they_do_not_fit);
    g_test_add_func("/fill/a-hundred-thousand", test_a_hundred_thousand);
    g_test_add_func("/table/regenerates-and-restarts", test_new_table);
    g_test_add_func("/fill/rack-of-equal-balls", test_rack_of_equal_balls);
    g_test_add_func("/table/stays-in-view", test_growing_table_stays_in_view);
    g_test_add_func("/fill/idle-settings-say-why", test_idle_settings_say_why);
    g_test_add_func("/fill/redo-keeps-edits-of-all", test_redo_keeps_edits_of_all);
    g_test_add_func("/fill/redo-keeps-edits-of-one", test_redo_keeps_edits_of_one);
    g_test_add_func("/fill/setting-overrides-its-values",
                    test_a_setting_overrides_what_it_controls);
    g_test_add_func("/table/keeps-edits", test_table_keeps_edits);
    return g_test_run();
}
