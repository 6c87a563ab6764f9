/* Groups, hiding, locks, riders and properties that name objects, through the editor and its tools.
 */
#include "document/tree.h"
#include "editor/commands.h"
#include "scene/groups.h"
#include "tool-fixture.h"

#include <string.h>

#define TABLE                                                                                      \
    "<group id='left'/><group id='pegs' group='left'/>"                                            \
    "<fixed-circle id='p' x='-3' y='2' r='0.2' group='pegs'/>"                                     \
    "<fixed-circle id='q' x='-2' y='2' r='0.2' group='pegs'/>"                                     \
    "<box id='arm' x='-2' y='0' width='2' height='0.4' rotates='true' group='left'>"               \
    "<property name='target' type='object' value='p'/>"                                            \
    "<property name='prey' type='object' value='ball'/></box>"                                     \
    "<hinge id='pin' a='arm' x='-2.8' y='0' group='left'/>"                                        \
    "<circle id='ball' x='2' y='-2' r='0.3'/>"

#define RIDER                                                                                      \
    "<box id='crate' x='0' y='0' width='2' height='1' rotates='true' vx='1' spin='1'/>"            \
    "<image id='skin' file='/none.png' x='0.5' y='0' width='1' height='1' on='crate'/>"

static const CaromScene *get_scene(ToolFixture *f)
{
    return carom_document_get_scene(f->document);
}

static void assert_tree(ToolFixture *f, const char *wanted)
{
    g_autoptr(GArray) keys = carom_tree_list(get_scene(f));
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t i = 0; i < keys->len; i++) {
        const CaromObject *object =
            carom_scene_find(get_scene(f), g_array_index(keys, CaromKey, i));
        const CaromObject *groups[CAROM_MAX_GROUP_DEPTH];
        g_string_append_printf(text, "%s%.*s%s", i > 0 ? " " : "",
                               (int)carom_object_list_groups(object, get_scene(f), groups), "....",
                               object->id);
    }
    g_assert_cmpstr(text->str, ==, wanted);
}

static void test_clicks_go_inwards(void)
{
    g_autoptr(ToolFixture) f = fixture_new("select", TABLE);
    fixture_click(f, -3, 2);
    assert_selected(f->document, "left pegs p q arm pin");
    fixture_double_click(f, -3, 2);
    assert_selected(f->document, "pegs p q");
    fixture_double_click(f, -3, 2);
    assert_selected(f->document, "p");
    fixture_click(f, -2, 2);
    assert_selected(f->document, "q");
    fixture_click(f, -1.5, 0);
    assert_selected(f->document, "arm");
    fixture_click(f, 4, 3);
    fixture_drag(f, -3.5, 2.5, -2.6, 1.5);
    assert_selected(f->document, "left pegs p q arm pin");
    carom_document_select(f->document, &find_object(f->document, "p")->key, 1, CAROM_SELECT_TOGGLE);
    assert_selected(f->document, "q arm pin");
}

static void test_group_moves_and_copies_as_one(void)
{
    g_autoptr(ToolFixture) f = fixture_new("select", TABLE);
    fixture_drag(f, -3, 2, -3, 3);
    fixture_assert_saved(f, "<hinge id=\"pin\" a=\"arm\" x=\"-2.8\" y=\"1\" group=\"left\"/>");
    carom_document_undo(f->document);
    assert_selected(f->document, "left pegs p q arm pin");
    fixture_run(f, "duplicate");
    assert_tree(f, "left .pegs ..p ..q .arm .pin ball left-2 .pegs-2 ..p-2 ..q-2 .arm-2 .pin-2");
    g_assert_cmpuint(find_object(f->document, "pin-2")->links[0], ==,
                     find_object(f->document, "arm-2")->key);
    g_assert_cmpstr(find_object(f->document, "arm-2")->customs[0].value, ==, "p-2");
    g_assert_cmpstr(find_object(f->document, "arm-2")->customs[1].value, ==, "ball");
    fixture_run(f, "delete");

    select_ids(f->document, "q");
    g_autofree char *text = carom_editor_copy(f->editor);
    fixture_run(f, "duplicate");
    g_assert_true(carom_editor_paste(f->editor, text, NULL));
    g_assert_cmpuint(carom_scene_get_objects(get_scene(f))[7]->group, ==,
                     find_object(f->document, "pegs")->key);
    g_assert_cmpuint(fixture_newest(f)->group, ==, CAROM_NO_KEY);

    select_ids(f->document, "left ball");
    double gap = find_object(f->document, "p")->motion.position.y;
    fixture_run(f, "align-bottom");
    assert_near(find_object(f->document, "arm")->motion.position.y, -2.1);
    assert_near(find_object(f->document, "p")->motion.position.y, gap - 2.1);
    assert_near(find_object(f->document, "pin")->joint.anchor_a.y, -2.1);
}

static void test_ungrouping_tells_of_deleted_graphs(void)
{
    g_autoptr(ToolFixture) f = fixture_new(
        "select", TABLE "<graph of='left' quantity='speed'/><graph of='ball' quantity='speed'/>");
    size_t count = count_objects(f->document);
    select_ids(f->document, "left");
    fixture_run(f, "ungroup");
    g_assert_cmpstr(f->message, ==, "1 graph was deleted with its group; Undo brings it back");
    carom_document_undo(f->document);
    g_assert_cmpuint(count_objects(f->document), ==, count);
}

static void test_grouping_and_reordering(void)
{
    g_autoptr(ToolFixture) f = fixture_new("select", TABLE);
    g_autofree char *before = write_document(f->document);
    select_ids(f->document, "arm");
    fixture_run(f, "group");
    assert_tree(f, "left .pegs ..p ..q .group-1 ..arm ..pin ball");
    fixture_run(f, "move-up");
    assert_tree(f, "left .group-1 ..arm ..pin .pegs ..p ..q ball");
    g_assert_cmpstr(carom_scene_get_objects(get_scene(f))[2]->id, ==, "arm");
    fixture_run(f, "move-up");
    assert_tree(f, "group-1 .arm .pin left .pegs ..p ..q ball");
    select_ids(f->document, "left");
    fixture_run(f, "move-down");
    fixture_run(f, "ungroup");
    assert_tree(f, "group-1 .arm .pin ball pegs .p .q");
    for (int i = 0; i < 5; i++)
        carom_document_undo(f->document);
    g_autofree char *after = write_document(f->document);
    g_assert_cmpstr(after, ==, before);

    select_ids(f->document, "left");
    g_autoptr(GArray) roots = carom_tree_list_selected_roots(f->document);
    g_autoptr(GError) error = NULL;
    g_assert_false(carom_tree_move(f->document, roots, find_object(f->document, "pegs")->key,
                                   CAROM_NO_KEY, &error));
    g_assert_nonnull(strstr(error->message, "inside itself"));
    for (int depth = 2; depth < CAROM_MAX_GROUP_DEPTH; depth++)
        fixture_run(f, "group");
    size_t count = count_objects(f->document);
    g_assert_cmpuint(count, ==, 7 + CAROM_MAX_GROUP_DEPTH - 2);
    fixture_run(f, "group");
    g_assert_nonnull(strstr(f->message, "limit of 32"));
    g_assert_cmpuint(count_objects(f->document), ==, count);
}

static void test_hiding_and_locking(void)
{
    g_autoptr(ToolFixture) f = fixture_new("select", TABLE);
    select_ids(f->document, "pegs");
    fixture_run(f, "hide");
    fixture_assert_saved(f, "<group id=\"pegs\" group=\"left\" hidden=\"true\"/>");
    fixture_settle(f);
    g_assert_cmpuint(carom_editor_get_frame(f->editor)->wall_count, ==, 2);
    g_assert_cmpuint(carom_editor_get_picture(f->editor).frame->wall_count, ==, 0);
    fixture_run(f, "select-none");
    fixture_click(f, -3, 2);
    assert_selected(f->document, "");
    fixture_run(f, "show-all");

    select_ids(f->document, "pegs");
    fixture_run(f, "lock");
    fixture_assert_saved(f, "<group id=\"pegs\" group=\"left\" locked=\"true\"/>");
    fixture_settle(f);
    fixture_click(f, -3, 2);
    assert_selected(f->document, "");
    fixture_run(f, "select-all");
    assert_selected(f->document, "arm pin ball");
    fixture_run(f, "unlock-all");
    g_assert_false(carom_document_is_locked(f->document, find_object(f->document, "p")->key));
}

static void test_organising_leaves_the_run_alone(void)
{
    static const char scene[] = "<world gravity-y='-9'/><polygon points='-2,-1 2,-1 2,4 -2,4'/>"
                                "<circle id='a' x='0' y='0' r='0.3' vx='2'/>"
                                "<circle id='b' x='0.1' y='1' r='0.3'/><rope a='b' bx='1' by='2'/>";
    CaromMotion ends[3];
    for (int when = 0; when < 3; when++) {
        g_autoptr(ToolFixture) f = fixture_new("select", scene);
        for (int half = 1; half <= 2; half++) {
            if (half == when) {
                select_ids(f->document, "b");
                fixture_run(f, "group");
                fixture_run(f, "hide");
            }
            carom_playback_seek(f->playback, half);
            fixture_settle(f);
        }
        ends[when] = fixture_motion(f, "b");
        g_assert_true(vec_equal(ends[when].position, ends[0].position));
    }
}

static void test_object_properties_follow(void)
{
    g_autoptr(ToolFixture) f =
        fixture_new("select", "<property name='hero' type='object' value='ball'/>"
                              "<property name='word' value='ball'/>" TABLE);
    g_autofree char *before = write_document(f->document);
    CaromObject ball = *find_object(f->document, "ball");
    ball.id = "cue";
    g_assert_true(carom_editor_update(f->editor, &ball, 1, "Rename"));
    fixture_assert_saved(f, "<property name=\"prey\" type=\"object\" value=\"cue\"/>");
    fixture_assert_saved(f, "<property name=\"hero\" type=\"object\" value=\"cue\"/>");
    fixture_assert_saved(f, "<property name=\"word\" value=\"ball\"/>");
    select_ids(f->document, "cue");
    fixture_run(f, "delete");
    fixture_assert_saved(f, "<property name=\"prey\" type=\"object\" value=\"\"/>");
    carom_document_undo(f->document);
    carom_document_undo(f->document);
    g_autofree char *after = write_document(f->document);
    g_assert_cmpstr(after, ==, before);
}

static void test_rider_follows_edits(void)
{
    g_autoptr(ToolFixture) f = fixture_new("select", RIDER);
    select_ids(f->document, "crate");
    fixture_run(f, "flip-horizontally");
    fixture_assert_saved(f, "x=\"-0.5\" y=\"0\" width=\"1\" height=\"1\" mirrored=\"true\"");
    fixture_run(f, "grow");
    fixture_run(f, "rotate-left");
    const CaromObject *skin = find_object(f->document, "skin");
    assert_near(skin->motion.position.y, -0.55);
    assert_near(skin->motion.angle, G_PI / 2);
    assert_near(skin->width, 1.1);
    fixture_run(f, "duplicate");
    g_assert_cmpuint(find_object(f->document, "skin-2")->links[0], ==,
                     find_object(f->document, "crate-2")->key);
    select_ids(f->document, "crate");
    fixture_run(f, "delete");
    assert_tree(f, "crate-2 skin-2");
    select_ids(f->document, "crate-2");
    fixture_run(f, "make-fixed");
    g_assert_true(carom_object_is_wall(find_object(f->document, "crate-2")));
    g_assert_cmpuint(find_object(f->document, "skin-2")->links[0], ==, CAROM_NO_KEY);
}

static void test_rider_during_a_run(void)
{
    g_autoptr(ToolFixture) f = fixture_new("select", RIDER);
    carom_playback_seek(f->playback, G_PI / 2);
    fixture_settle(f);
    CaromObject skin;
    g_assert_true(carom_editor_get_object(f->editor, find_object(f->document, "skin")->key, &skin));
    assert_near(skin.motion.position.x, G_PI / 2);
    assert_near(skin.motion.position.y, 0.5);
    assert_near(skin.motion.angle, G_PI / 2);

    skin.opacity = 0.5;
    g_assert_true(carom_editor_update(f->editor, &skin, 1, "Fade"));
    fixture_assert_saved(f, "x=\"0.5\" y=\"0\" width=\"1\" height=\"1\" opacity=\"0.5\"");
    skin.motion.position.y += 1;
    g_assert_true(carom_editor_update(f->editor, &skin, 1, "Move"));
    assert_near(find_object(f->document, "skin")->motion.position.x, 1.5);
    fixture_settle(f);
    fixture_click(f, G_PI / 2, 1.8);
    assert_selected(f->document, "skin");

    carom_editor_keep_state(f->editor);
    assert_near(find_object(f->document, "skin")->motion.position.y, 1.5);
    assert_near(find_object(f->document, "skin")->motion.angle, G_PI / 2);
}

static void keep_key(CaromKey key, void *data)
{
    *(CaromKey *)data = key;
}

static void test_picking_a_reference(void)
{
    g_autoptr(ToolFixture) f = fixture_new("circle", TABLE);
    CaromKey picked = CAROM_NO_KEY;
    select_ids(f->document, "ball");
    carom_toolbox_pick_reference(f->toolbox, CAROM_ROLE_BIT(CAROM_ROLE_BODY), keep_key, &picked);
    fixture_click(f, -3, 2);
    g_assert_cmpuint(picked, ==, CAROM_NO_KEY);
    fixture_click(f, -2.8, 0);
    g_assert_cmpuint(picked, ==, find_object(f->document, "arm")->key);
    assert_selected(f->document, "ball");
    g_assert_cmpuint(count_objects(f->document), ==, 7);

    carom_toolbox_pick_reference(f->toolbox, CAROM_ROLE_BIT(CAROM_ROLE_BODY), keep_key, NULL);
    g_assert_true(fixture_key(f, CAROM_INPUT_ESCAPE));
    fixture_click(f, 4, 3);
    g_assert_cmpuint(count_objects(f->document), ==, 8);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/groups/clicks-go-inwards", test_clicks_go_inwards);
    g_test_add_func("/groups/move-and-copy-as-one", test_group_moves_and_copies_as_one);
    g_test_add_func("/groups/grouping-and-reordering", test_grouping_and_reordering);
    g_test_add_func("/groups/ungrouping-tells-of-graphs", test_ungrouping_tells_of_deleted_graphs);
    g_test_add_func("/groups/hiding-and-locking", test_hiding_and_locking);
    g_test_add_func("/groups/leave-the-run-alone", test_organising_leaves_the_run_alone);
    g_test_add_func("/references/object-properties-follow", test_object_properties_follow);
    g_test_add_func("/references/picking", test_picking_a_reference);
    g_test_add_func("/riders/follow-edits", test_rider_follows_edits);
    g_test_add_func("/riders/during-a-run", test_rider_during_a_run);
    return g_test_run();
}
