/* Fill and New table, and the forms that redo them. */
#include "tool-fixture.h"

#include "document/fill.h"
#include "document/rooms.h"

#include <string.h>

static void test_fill_and_redo_are_one_step(void)
{
    g_autoptr(Desk) desk = desk_new("fill", "");
    desk_set(desk, "Next fill", "count", 12);
    desk_drag(desk, -3, -2, 3, 2);
    g_assert_cmpuint(count_objects(desk->document), ==, 12);

    carom_toolbox_choose(desk->toolbox, "select");
    desk_set(desk, "Last fill", "count", 30);
    desk_set(desk, "Last fill", "fixed", 1);
    g_assert_cmpuint(count_objects(desk->document), ==, 30);
    g_assert_cmpint(desk_newest(desk)->kind, ==, CAROM_FIXED_CIRCLE);

    carom_document_undo(desk->document);
    g_assert_cmpuint(count_objects(desk->document), ==, 0);
    g_assert_true(isnan(desk_get(desk, "Last fill", "count")));
    carom_document_redo(desk->document);
    g_assert_cmpfloat(desk_get(desk, "Last fill", "count"), ==, 30);
}

static void test_next_fill_leaves_the_last_alone(void)
{
    g_autoptr(Desk) desk = desk_new("fill", "");
    desk_set(desk, "Next fill", "count", 12);
    desk_drag(desk, -3, -2, 3, 0);
    desk_set(desk, "Next fill", "count", 5);
    g_assert_cmpuint(count_objects(desk->document), ==, 12);
    desk_drag(desk, -3, 1, 3, 2);
    desk_set(desk, "Last fill", "count", 6);
    g_assert_cmpuint(count_objects(desk->document), ==, 18);

    carom_document_undo(desk->document);
    desk_set(desk, "Last fill", "count", 3);
    g_assert_cmpuint(count_objects(desk->document), ==, 3);
    carom_document_undo(desk->document);
    g_assert_cmpfloat(desk_get(desk, "Last fill", "count"), ==, 12);
}

static void test_redo_follows_a_move(void)
{
    g_autoptr(Desk) desk = desk_new("fill", "");
    desk_set(desk, "Next fill", "count", 6);
    desk_drag(desk, -3, -2, 3, 0);
    carom_toolbox_choose(desk->toolbox, "select");
    desk_key(desk, CAROM_INPUT_UP);
    CaromVec moved = desk_newest(desk)->motion.position;
    desk_set(desk, "Last fill", "fixed", 1);
    g_assert_cmpfloat(vec_distance(desk_newest(desk)->motion.position, moved), <, 0.002);
}

static void test_says_when_they_do_not_fit(void)
{
    g_autoptr(Desk) desk = desk_new("fill", "");
    desk_set(desk, "Next fill", "count", 100);
    desk_set(desk, "Next fill", "min-radius", 3);
    g_assert_cmpfloat(desk_get(desk, "Next fill", "max-radius"), ==, 3);
    desk_drag(desk, 0, 0, 1, 1);
    g_assert_nonnull(strstr(desk->message, "None fit"));

    desk_set(desk, "Last fill", "max-radius", 0.1);
    g_autofree char *expected =
        g_strdup_printf("Only %zu of 100 fit", count_objects(desk->document));
    g_assert_true(g_str_has_prefix(desk->message, expected));

    desk_set(desk, "Last fill", "count", -1);
    g_assert_nonnull(strstr(desk->message, "count"));
    g_assert_cmpfloat(desk_get(desk, "Last fill", "count"), ==, 100);
}

static void test_a_hundred_thousand(void)
{
    g_autoptr(Desk) desk = desk_new("fill", "");
    desk_set(desk, "Next fill", "count", CAROM_MAX_FILL_COUNT);
    desk_set(desk, "Next fill", "max-radius", 0.005);
    desk_drag(desk, -4, -3, 4, 3);
    g_assert_cmpuint(count_objects(desk->document), ==, CAROM_MAX_FILL_COUNT);

    carom_toolbox_choose(desk->toolbox, "select");
    desk_key(desk, CAROM_INPUT_ESCAPE);
    const CaromObject *speck = desk_newest(desk);
    desk_click(desk, speck->motion.position.x, speck->motion.position.y);
    assert_selected(desk->document, speck->id);
}

static void test_new_table(void)
{
    g_autoptr(Desk) desk = desk_new("select", "");
    carom_toolbox_new_table(desk->toolbox);
    g_autofree char *first = write_document(desk->document);
    desk_play(desk, 0.1);
    desk_set(desk, "New table", "count", 7);
    desk_set(desk, "New table", "width", 6);
    g_assert_true(carom_playback_is_playing(desk->playback));
    const CaromFrame *frame = carom_editor_get_frame(desk->editor);
    g_assert_cmpfloat(frame->time, ==, 0);
    g_assert_cmpuint(frame->body_count, ==, 7);
    assert_near(carom_bounds_size(carom_object_get_bounds(frame->walls[0])).x, 6);

    carom_document_undo(desk->document);
    g_autofree char *undone = write_document(desk->document);
    g_assert_cmpstr(undone, ==, first);
    g_assert_cmpfloat(desk_get(desk, "New table", "width"), ==, 4);
    desk_load(desk, "");
    g_assert_true(isnan(desk_get(desk, "New table", "width")));
}

static void test_rack_of_equal_balls(void)
{
    g_autoptr(Desk) desk = desk_new("fill", "");
    desk_set(desk, "Next fill", "max-radius", 0.07);
    desk_drag(desk, -3, -2, 3, 2);
    const CaromScene *scene = carom_document_get_scene(desk->document);
    for (size_t i = 0; i < carom_scene_get_count(scene); i++)
        g_assert_cmpfloat(carom_scene_get_objects(scene)[i]->radius, ==, 0.07);
    desk_set(desk, "Last fill", "pattern", CAROM_FILL_RACK);
    g_assert_cmpuint(count_objects(desk->document), ==, 15);
}

static void test_growing_table_stays_in_view(void)
{
    g_autoptr(Desk) desk = desk_new("select", "");
    carom_toolbox_new_table(desk->toolbox);
    carom_toolbox_set_value(desk->toolbox, 0, carom_property_find(&carom_table_properties, "width"),
                            10, false);
    CaromBounds view = carom_viewport_get_bounds(carom_editor_get_viewport(desk->editor));
    g_assert_cmpfloat(view.max.x, >, 5);
}

static void test_idle_settings_say_why(void)
{
    g_autoptr(Desk) desk = desk_new("fill", "");
    desk_set(desk, "Next fill", "speed", 1);
    desk_set(desk, "Next fill", "seed", 2);
    desk_drag(desk, -3, -2, 3, 2);
    desk_set(desk, "Last fill", "fixed", 1);
    g_assert_null(desk->message);
    desk_set(desk, "Last fill", "speed", 2);
    g_assert_nonnull(strstr(desk->message, "fixed circles"));
    desk_set(desk, "Next fill", "seed", 3);
    g_assert_nonnull(strstr(desk->message, "random"));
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
    return g_test_run();
}
