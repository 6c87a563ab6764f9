/* The Emitter and Aim tools, and what the editor does with emitted bodies and spent pegs. */
#include "editor/aiming.h"
#include "editor/keys.h"
#include "tool-fixture.h"

#define GAME                                                                                       \
    "<emitter id='gun' x='0' y='3' r='0.1' vy='-5' rate='10' count='3' waits='true' key='f'/>"     \
    "<fixed-circle id='peg' x='3' y='-1' r='0.4' score='10' hits='1'/>"                            \
    "<fixed-circle id='post' x='0' y='0' r='0.4' score='1' hits='5'/>"

static const CaromFrame *get_frame(ToolFixture *f)
{
    fixture_settle(f);
    return carom_editor_get_frame(f->editor);
}

static const CaromFrame *seek(ToolFixture *f, double time)
{
    carom_playback_set_playing(f->playback, false);
    carom_playback_seek(f->playback, time);
    return get_frame(f);
}

static void test_emitter_tool(void)
{
    g_autoptr(ToolFixture) f = fixture_new("emitter", "");
    fixture_set(f, "Emitter tool", "waits", true);
    fixture_drag(f, 1, 1, 2, 1);
    const CaromObject *emitter = fixture_newest(f);
    g_assert_true(carom_object_is_emitter(emitter) && emitter->waits);
    g_assert_true(emitter->motion.velocity.x > 0 && emitter->motion.velocity.y == 0);
    fixture_assert_saved(f, "<emitter id=\"emitter-1\" x=\"1\" y=\"1\"");
    fixture_click(f, -1, 1);
    g_assert_true(vec_equal(fixture_newest(f)->motion.velocity, emitter->motion.velocity));
}

static void test_shot_follows_its_prediction(void)
{
    g_autoptr(ToolFixture) f = fixture_new("aim", GAME);
    fixture_move(f, 3, -1);
    fixture_settle(f);
    const CaromPaths *forecast = carom_editor_get_picture(f->editor).forecast;
    g_assert_true(forecast && forecast->path_count == 1 && forecast->ghost_count == 1);
    g_assert_true(vec_equal(forecast->paths[0].points[0], vec(0, 3)));
    assert_near(forecast->ghosts[0].time, 0.9);
    g_assert_cmpuint(carom_run_get_edit_count(carom_playback_get_run(f->playback)), ==, 0);

    fixture_draw(f, NULL);
    fixture_click(f, 3, -1);
    g_assert_true(carom_playback_is_playing(f->playback));
    for (int visit = 0; visit < 2; visit++) {
        const CaromFrame *frame = seek(f, 1);
        g_assert_true(frame->score == 10 && frame->wall_count == 1 && frame->flash_count == 1);
        g_assert_cmpstr(frame->bodies[0].object->id, ==, "gun-1");
        assert_near(frame->bodies[0].motion.velocity.x, -3);
        frame = seek(f, 0.5);
        g_assert_true(frame->score == 0 && frame->wall_count == 2 && frame->flash_count == 0);
        fixture_move(f, -1, visit);
    }
    g_assert_false(carom_document_is_modified(f->document));
    carom_toolbox_choose(f->toolbox, "select");
    g_assert_null(carom_editor_get_aim(f->editor));
}

static void test_keys_aim_and_fire(void)
{
    g_autoptr(ToolFixture) f = fixture_new("aim", GAME);
    for (int i = 0; i < 15; i++)
        g_assert_true(fixture_key(f, CAROM_INPUT_LEFT));
    g_assert_true(fixture_key(f, CAROM_INPUT_ENTER));
    fixture_play(f, 0.2);
    assert_near(get_frame(f)->bodies[0].motion.velocity.x, -2.5);

    fixture_move(f, 4, 3);
    for (size_t shots = 2; shots <= 4; shots++) {
        g_assert_true(carom_editor_press_key(f->editor, 'f'));
        carom_editor_release_key(f->editor, 'f');
        fixture_play(f, 0.2);
        g_assert_cmpuint(get_frame(f)->body_count, ==, MIN(shots, 3));
    }
    assert_near(get_frame(f)->bodies[2].motion.velocity.x, 5);
    g_assert_false(fixture_press(f, 4, 3));
    g_assert_null(carom_editor_get_aim(f->editor));
}

static void test_keep_this_state(void)
{
    g_autoptr(ToolFixture) f = fixture_new("aim", GAME);
    fixture_click(f, 3, -1);
    fixture_play(f, 0.5);
    fixture_click(f, 0, 0);
    seek(f, 1.2);
    carom_editor_keep_state(f->editor);
    const CaromScene *scene = carom_document_get_scene(f->document);
    g_assert_null(carom_scene_find_id(scene, "peg"));
    g_assert_cmpint(carom_scene_find_id(scene, "post")->hits, ==, 4);
    g_assert_cmpint(carom_scene_find_id(scene, "gun")->count, ==, 1);
    assert_near(carom_scene_find_id(scene, "circle-1")->motion.velocity.x, -3);
    assert_near(carom_scene_find_id(scene, "circle-2")->motion.velocity.y, 5);
}

static void test_emitted_bodies_in_play(void)
{
    g_autoptr(ToolFixture) f =
        fixture_new("grab", "<emitter id='tap' x='0' y='0' r='0.2' vx='1' rate='1' count='1'/>");
    seek(f, 2);
    g_assert_true(fixture_press(f, 2, 0));
    fixture_move(f, 2, 1);
    fixture_play(f, 1);
    g_assert_cmpfloat(vec_distance(get_frame(f)->bodies[0].motion.position, vec(2, 1)), <, 0.01);
    f->pointer.time += 1;
    fixture_release(f);
    seek(f, get_frame(f)->time);

    carom_toolbox_choose(f->toolbox, "select");
    fixture_click(f, 2, 1);
    CaromKey tap = get_frame(f)->emitters[0].object->key;
    g_assert_true(carom_document_is_selected(f->document, tap));
    carom_editor_delete_selection(f->editor);
    g_assert_cmpuint(get_frame(f)->body_count, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/emitter/tool", test_emitter_tool);
    g_test_add_func("/emitter/bodies-in-play", test_emitted_bodies_in_play);
    g_test_add_func("/aim/shot-follows-its-prediction", test_shot_follows_its_prediction);
    g_test_add_func("/aim/keys-aim-and-fire", test_keys_aim_and_fire);
    g_test_add_func("/aim/keep-this-state", test_keep_this_state);
    return g_test_run();
}
