/* Grab, Cue and Blast: they change the run and leave the document alone. */
#include "scene/kinds/kinds.h"
#include "tool-fixture.h"

#define TABLE                                                                                      \
    "<polygon points='-4,-3 4,-3 4,3 -4,3'/><circle id='cue' x='-1' y='0' r='0.1'/>"               \
    "<circle id='red' x='1' y='1' r='0.1'/>"

static void flick(ToolFixture *f)
{
    fixture_press(f, -1, 0);
    for (int i = 1; i <= 20; i++) {
        fixture_move(f, -1, -0.03 * i);
        fixture_play(f, 0.01);
    }
}

static void test_flick_throws(void)
{
    g_autoptr(ToolFixture) f = fixture_new("grab", TABLE);
    g_assert_false(fixture_press(f, 0, 0));
    g_assert_false(carom_playback_is_playing(f->playback));
    flick(f);
    fixture_release(f);
    fixture_play(f, 0.1);
    assert_near(fixture_motion(f, "cue").velocity.y, -3);
    g_assert_false(carom_document_is_modified(f->document));
}

static void test_pause_drops(void)
{
    g_autoptr(ToolFixture) f = fixture_new("grab", TABLE);
    flick(f);
    fixture_play(f, 0.3);
    f->pointer.time += 0.3;
    fixture_release(f);
    fixture_play(f, 0.1);
    g_assert_cmpfloat(vec_length(fixture_motion(f, "cue").velocity), ==, 0);
    g_assert_cmpfloat_with_epsilon(fixture_motion(f, "cue").position.y, -0.6, 0.02);
}

static void test_wall_stops_a_held_body(void)
{
    g_autoptr(ToolFixture) f = fixture_new("grab", TABLE);
    fixture_press(f, -1, 0);
    fixture_move(f, -4.8, 0);
    fixture_play(f, 1);
    g_assert_cmpfloat_with_epsilon(fixture_motion(f, "cue").position.x, -3.9, 0.02);
}

static void test_reset_lets_go(void)
{
    g_autoptr(ToolFixture) f = fixture_new("grab", TABLE);
    flick(f);
    carom_editor_reset(f->editor);
    fixture_move(f, 2, 2);
    fixture_release(f);
    g_assert_false(carom_editor_is_live(f->editor));
    fixture_play(f, 0.1);
    assert_near(fixture_motion(f, "cue").position.y, 0);
}

static void test_a_pocket_ends_the_grab(void)
{
    g_autoptr(ToolFixture) f =
        fixture_new("grab", "<circle id='cue' x='-1' y='0' r='0.1' respawn='true'/>"
                            "<sensor x='1' y='0' r='0.3' action='remove'/>");
    fixture_press(f, -1, 0);
    for (int i = 0; i < 20; i++) {
        fixture_move(f, 1 + 0.001 * i, 0);
        fixture_play(f, 0.05);
    }
    fixture_release(f);
    fixture_play(f, 0.05);
    g_assert_cmpuint(carom_editor_get_frame(f->editor)->sensors[0].entered, ==, 1);
    g_assert_true(vec_equal(fixture_motion(f, "cue").position, vec(-1, 0)));
}

static void test_spawn(void)
{
    g_autoptr(ToolFixture) f = fixture_new("grab", TABLE);
    fixture_set(f, "Grab tool", "spawn", 1);
    f->pointer.button = CAROM_BUTTON_SECONDARY;
    fixture_click(f, 2, -1);
    fixture_play(f, 0.02);
    const CaromFrame *frame = carom_editor_get_frame(f->editor);
    g_assert_cmpuint(frame->body_count, ==, 3);
    g_assert_true(carom_object_get_kind(frame->bodies[2].object) == &carom_box_kind);
    assert_near(frame->bodies[2].motion.position.x, 2);
    g_assert_cmpuint(count_objects(f->document), ==, 3);
}

static void test_wheel_sets_bounciness(void)
{
    g_autoptr(ToolFixture) f = fixture_new("grab", "<world wall-restitution='0.6'/>" TABLE);
    for (int i = 0; i < 6; i++)
        g_assert_true(carom_toolbox_scroll(f->toolbox, &f->pointer, -0.5));
    fixture_assert_saved(f, "restitution=\"0.85\" wall-restitution=\"0.45\"");
    g_assert_cmpuint(fixture_draw(f, NULL), >, 1000);
    carom_toolbox_scroll(f->toolbox, &f->pointer, 100);
    fixture_assert_saved(f, "restitution=\"1.5\" wall-restitution=\"1.5\"");
    carom_document_undo(f->document);
    g_assert_false(carom_document_is_modified(f->document));

    f->pointer.modifiers.control = true;
    g_assert_false(carom_toolbox_scroll(f->toolbox, &f->pointer, 1));
}

static void test_shot_follows_the_pull(void)
{
    g_autoptr(ToolFixture) f = fixture_new("cue", TABLE);
    fixture_set(f, "Cue tool", "top-speed", 8);
    fixture_press(f, -1, 0);
    fixture_move(f, -2, 0);
    fixture_key(f, CAROM_INPUT_ESCAPE);
    fixture_release(f);
    g_assert_false(carom_editor_is_live(f->editor));

    fixture_drag(f, -1, 0, -1.6, 0);
    assert_near(fixture_motion(f, "cue").velocity.x, 2);
    carom_editor_reset(f->editor);
    fixture_drag(f, -1, 0, -1, -1.1);
    assert_near(fixture_motion(f, "cue").velocity.y, 4);
    g_assert_true(carom_playback_is_playing(f->playback));
    g_assert_false(carom_document_is_modified(f->document));
}

static CaromVec slant(CaromVec world, void *data)
{
    return vec(500 + 100 * world.x + 20 * world.y, 400 - 60 * world.y);
}

static void test_locked_aim_and_its_prediction(void)
{
    g_autoptr(ToolFixture) f = fixture_new("cue", TABLE);
    f->pointer.modifiers.shift = true;
    fixture_click(f, 1, 1);
    f->pointer.modifiers.shift = false;
    fixture_press(f, -1, 0);
    fixture_move(f, -1.5, 0.3);
    fixture_settle(f);
    g_assert_cmpuint(fixture_draw(f, slant), >, 1500);
    const CaromPaths *forecast = carom_playback_get_forecast(f->playback);
    g_assert_cmpuint(forecast->path_count, ==, 2);
    double impact = forecast->ghosts[0].time;

    fixture_release(f);
    fixture_play(f, 0.01);
    CaromVec shot = fixture_motion(f, "cue").velocity;
    assert_near(shot.x, 2 * shot.y);
    assert_near(impact, (sqrt(5) - 0.2) / vec_length(shot));
    fixture_play(f, impact);
    assert_near(fixture_motion(f, "red").velocity.x, shot.x);
}

static void test_rolling_ball_goes_off(void)
{
    g_autoptr(ToolFixture) f = fixture_new("cue", TABLE);
    fixture_drag(f, -1, 0, -1.2, 0);
    fixture_play(f, 0.2);
    CaromVec rolling = fixture_motion(f, "cue").position;
    fixture_click(f, rolling.x - 0.2, rolling.y);
    fixture_play(f, 0.02);
    g_assert_cmpfloat(vec_dot(fixture_motion(f, "red").velocity, vec_sub(vec(1, 1), rolling)), >,
                      0);
    g_assert_cmpfloat(fixture_motion(f, "cue").velocity.y, !=, 0);
}

static void test_blast_falls_off(void)
{
    g_autoptr(ToolFixture) f = fixture_new("blast", TABLE);
    fixture_set(f, "Blast tool", "strength", 10);
    fixture_set(f, "Blast tool", "reach", 1);
    fixture_set(f, "Blast tool", "randomness", 0);
    fixture_click(f, 1, 0);
    carom_toolbox_leave(f->toolbox);
    fixture_play(f, 0.1);
    assert_near(fixture_motion(f, "red").velocity.y, 5);
    assert_near(fixture_motion(f, "cue").velocity.x, -2);
    g_assert_cmpuint(fixture_draw(f, NULL), >, 1000);
    fixture_play(f, 0.5);
    g_assert_cmpuint(fixture_draw(f, NULL), ==, 0);
}

static CaromVec blast_cue_ball(ToolFixture *f, int seed)
{
    carom_editor_reset(f->editor);
    fixture_set(f, "Blast tool", "seed", seed);
    fixture_click(f, -1.05, 0);
    return fixture_motion(f, "cue").velocity;
}

static void test_blast_is_seeded(void)
{
    g_autoptr(ToolFixture) f = fixture_new("blast", TABLE);
    CaromVec first = blast_cue_ball(f, 1);
    g_assert_cmpfloat(vec_length(first), >, 0);
    g_assert_true(vec_equal(blast_cue_ball(f, 1), first));
    g_assert_false(vec_equal(blast_cue_ball(f, 2), first));
}

static void test_shift_holds_the_direction(void)
{
    g_autoptr(ToolFixture) f = fixture_new("cue", TABLE);
    fixture_set(f, "Cue tool", "top-speed", 8);
    fixture_press(f, -1, 0);
    fixture_move(f, -5, -3);
    f->pointer.modifiers.shift = true;
    fixture_move(f, -5, -3);
    fixture_move(f, -1.35, 0);
    fixture_release(f);
    assert_near(fixture_motion(f, "cue").velocity.x, 0.8);
    assert_near(fixture_motion(f, "cue").velocity.y, 0.6);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/grab/flick-throws", test_flick_throws);
    g_test_add_func("/grab/pause-drops", test_pause_drops);
    g_test_add_func("/grab/wall-stops-a-held-body", test_wall_stops_a_held_body);
    g_test_add_func("/grab/reset-lets-go", test_reset_lets_go);
    g_test_add_func("/grab/spawn", test_spawn);
    g_test_add_func("/grab/wheel-sets-bounciness", test_wheel_sets_bounciness);
    g_test_add_func("/cue/shot-follows-the-pull", test_shot_follows_the_pull);
    g_test_add_func("/cue/locked-aim-and-its-prediction", test_locked_aim_and_its_prediction);
    g_test_add_func("/cue/rolling-ball-goes-off", test_rolling_ball_goes_off);
    g_test_add_func("/blast/falls-off", test_blast_falls_off);
    g_test_add_func("/blast/is-seeded", test_blast_is_seeded);
    g_test_add_func("/cue/shift-holds-the-direction", test_shift_holds_the_direction);
    g_test_add_func("/grab/a-pocket-ends-it", test_a_pocket_ends_the_grab);
    return g_test_run();
}
