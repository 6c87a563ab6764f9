/* The installed scene API, used as an embedder would. */
#include "scene/carom-scene.h"

#include <glib.h>
#include <string.h>

static const char table[] =
    "<scene name='Table'><property name='level' value='7'/>\n"
    "<circle id='ball' x='0' y='0' r='1' vx='2' color='#123' sparkle='1'/>\n"
    "<polyline id='wall' points='5,-9 5,9'><property name='score' value='10'/></polyline></scene>";

static void keep_message(const CaromLoadMessage *message, void *data)
{
    g_string_append_printf(data, "%s %zu;", message->is_error ? "error" : "warning", message->line);
}

static CaromScene *load_table(void)
{
    CaromScene *scene = NULL;
    g_assert_cmpint(carom_scene_load_memory(table, strlen(table), NULL, NULL, &scene), ==,
                    CAROM_OK);
    return scene;
}

static void test_messages(void)
{
    g_autoptr(GString) heard = g_string_new(NULL);
    CaromScene *scene = NULL;
    g_assert_cmpint(carom_scene_load_memory(table, strlen(table) - 1, keep_message, heard, &scene),
                    ==, CAROM_BAD_FILE);
    g_assert_cmpint(carom_scene_load_file("no/such.xml", keep_message, heard, &scene), ==,
                    CAROM_BAD_FILE);
    g_assert_cmpint(carom_scene_load_file(NULL, NULL, NULL, &scene), ==, CAROM_BAD_VALUE);
    g_assert_cmpstr(heard->str, ==, "warning 2;error 3;error 0;");
    g_assert_null(scene);
}

static void test_listing(void)
{
    CaromScene *scene = load_table();
    CaromSceneSummary summary;
    g_assert_cmpint(carom_scene_describe(scene, &summary), ==, CAROM_OK);
    g_assert_cmpstr(summary.name, ==, "Table");
    g_assert_true(summary.object_count == 2 && summary.min.x == -1 && summary.max.y == 9);
    CaromObjectSummary ball;
    g_assert_cmpint(carom_scene_describe_object(scene, 1, &ball), ==, CAROM_OK);
    g_assert_true(ball.color == 0x112233 && ball.mass == G_PI && ball.def.radius == 1);
    g_assert_cmpint(carom_scene_describe_object(scene, 3, &ball), ==, CAROM_BAD_VALUE);

    uint32_t wall = carom_scene_find_tag(scene, "wall");
    g_assert_cmpuint(carom_scene_find_tag(scene, "door"), ==, CAROM_NO_TAG);
    g_assert_cmpstr(carom_scene_find_property(scene, wall, "score"), ==, "10");
    g_assert_null(carom_scene_find_property(scene, 3, "level"));
    const char *name = NULL;
    const char *value = NULL;
    g_assert_true(carom_scene_get_property(scene, CAROM_NO_TAG, 0, &name, &value));
    g_assert_true(g_str_equal(name, "level") && g_str_equal(value, "7"));
    g_assert_false(carom_scene_get_property(scene, CAROM_NO_TAG, 1, &name, &value));
    carom_scene_free(scene);
}

static void test_events_name_their_objects(void)
{
    CaromScene *scene = load_table();
    CaromWorld *world = NULL;
    CaromId ids[2];
    g_assert_cmpint(carom_scene_build_world(scene, &world, ids), ==, CAROM_OK);
    carom_world_record_events(world, true);
    g_assert_cmpint(carom_world_advance(world, 3, CAROM_UNLIMITED), ==, CAROM_OK);
    size_t count;
    const CaromEvent *events = carom_world_get_events(world, &count);
    g_assert_cmpuint(count, ==, 1);
    g_assert_cmpstr(carom_scene_get_object_id(scene, events->a.tag), ==, "ball");
    g_assert_cmpstr(carom_scene_get_object_id(scene, events->b.tag), ==, "wall");
    CaromBodyState ball;
    g_assert_cmpint(carom_world_get_body(world, ids[0], &ball), ==, CAROM_OK);
    g_assert_cmpfloat_with_epsilon(ball.motion.position.x, 2, 1e-9);
    carom_world_free(world);
    carom_scene_free(scene);
}

static void test_joints(void)
{
    static const char text[] = "<scene><rope id='string' a='bob' bx='3' by='4'/>"
                               "<circle id='bob' x='0' y='0' r='1' vx='3' vy='4'/></scene>";
    CaromScene *scene = NULL;
    g_assert_cmpint(carom_scene_load_memory(text, strlen(text), NULL, NULL, &scene), ==, CAROM_OK);
    CaromObjectSummary object;
    g_assert_cmpint(carom_scene_describe_object(scene, 1, &object), ==, CAROM_OK);
    g_assert_true(object.is_joint && g_str_equal(object.id, "string"));
    CaromJointSummary rope;
    g_assert_cmpint(carom_scene_describe_joint(scene, 2, &rope), ==, CAROM_WRONG_KIND);
    g_assert_cmpint(carom_scene_describe_joint(scene, 3, &rope), ==, CAROM_BAD_VALUE);
    g_assert_cmpint(carom_scene_describe_joint(scene, 1, &rope), ==, CAROM_OK);
    g_assert_true(rope.def.kind == CAROM_ROPE && rope.def.length == 5);
    g_assert_true(rope.tag_a == 2 && rope.tag_b == CAROM_NO_TAG);

    CaromWorld *world = NULL;
    CaromId ids[2];
    g_assert_cmpint(carom_scene_build_world(scene, &world, ids), ==, CAROM_OK);
    g_assert_cmpint(carom_world_advance(world, 0.5, CAROM_UNLIMITED), ==, CAROM_OK);
    CaromJointState state;
    g_assert_cmpint(carom_world_get_joint(world, ids[0], &state), ==, CAROM_OK);
    g_assert_cmpfloat_with_epsilon(state.position, 2.5, 1e-9);
    carom_world_free(world);
    carom_scene_free(scene);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/public/messages", test_messages);
    g_test_add_func("/public/listing", test_listing);
    g_test_add_func("/public/events-name-their-objects", test_events_name_their_objects);
    g_test_add_func("/public/joints", test_joints);
    return g_test_run();
}
