/* Grab, Cue and Blast: they change the run and leave the document alone. */
#include "tool-fixture.h"

#define TABLE                                                                                      \
    "<polygon points='-4,-3 4,-3 4,3 -4,3'/><circle id='cue' x='-1' y='0' r='0.1'/>"               \
    "<circle id='red' x='1' y='1' r='0.1'/>"

static void flick(Desk *desk)
{
    desk_press(desk, -1, 0);
    for (int i = 1; i <= 20; i++) {
        desk_move(desk, -1, -0.03 * i);
        desk_play(desk, 0.01);
    }
}

static void test_flick_throws(void)
{
    g_autoptr(Desk) desk = desk_new("grab", TABLE);
    g_assert_false(desk_press(desk, 0, 0));
    g_assert_false(carom_playback_is_playing(desk->playback));
    flick(desk);
    desk_release(desk);
    desk_play(desk, 0.1);
    assert_near(desk_motion(desk, "cue").velocity.y, -3);
    g_assert_false(carom_document_is_modified(desk->document));
}

static void test_pause_drops(void)
{
    g_autoptr(Desk) desk = desk_new("grab", TABLE);
    flick(desk);
    desk_play(desk, 0.3);
    desk->pointer.time += 0.3;
    desk_release(desk);
    desk_play(desk, 0.1);
    g_assert_cmpfloat(vec_length(desk_motion(desk, "cue").velocity), ==, 0);
    g_assert_cmpfloat_with_epsilon(desk_motion(desk, "cue").position.y, -0.6, 0.02);
}

static void test_wall_stops_a_held_body(void)
{
    g_autoptr(Desk) desk = desk_new("grab", TABLE);
    desk_press(desk, -1, 0);
    desk_move(desk, -4.8, 0);
    desk_play(desk, 1);
    g_assert_cmpfloat_with_epsilon(desk_motion(desk, "cue").position.x, -3.9, 0.02);
}

static void test_reset_lets_go(void)
{
    g_autoptr(Desk) desk = desk_new("grab", TABLE);
    flick(desk);
    carom_editor_reset(desk->editor);
    desk_move(desk, 2, 2);
    desk_release(desk);
    g_assert_false(carom_editor_is_live(desk->editor));
    desk_play(desk, 0.1);
    assert_near(desk_motion(desk, "cue").position.y, 0);
}

static void test_spawn(void)
{
    g_autoptr(Desk) desk = desk_new("grab", TABLE);
    desk_set(desk, "Grab tool", "spawn", 1);
    desk->pointer.button = CAROM_BUTTON_SECONDARY;
    desk_click(desk, 2, -1);
    desk_play(desk, 0.02);
    const CaromFrame *frame = carom_editor_get_frame(desk->editor);
    g_assert_cmpuint(frame->body_count, ==, 3);
    g_assert_cmpint(frame->bodies[2].object->kind, ==, CAROM_BOX);
    assert_near(frame->bodies[2].motion.position.x, 2);
    g_assert_cmpuint(count_objects(desk->document), ==, 3);
}

static void test_wheel_sets_bounciness(void)
{
    g_autoptr(Desk) desk = desk_new("grab", "<world wall-restitution='0.6'/>" TABLE);
    for (int i = 0; i < 6; i++)
        g_assert_true(carom_toolbox_scroll(desk->toolbox, &desk->pointer, -0.5));
    desk_assert_saved(desk, "restitution=\"0.85\" wall-restitution=\"0.45\"");
    g_assert_cmpuint(desk_draw(desk, NULL), >, 1000);
    carom_toolbox_scroll(desk->toolbox, &desk->pointer, 100);
    desk_assert_saved(desk, "restitution=\"1.5\" wall-restitution=\"1.5\"");
    carom_document_undo(desk->document);
    g_assert_false(carom_document_is_modified(desk->document));

    desk->pointer.modifiers.control = true;
    g_assert_false(carom_toolbox_scroll(desk->toolbox, &desk->pointer, 1));
}

static void test_shot_follows_the_pull(void)
{
    g_autoptr(Desk) desk = desk_new("cue", TABLE);
    desk_set(desk, "Cue tool", "top-speed", 8);
    desk_press(desk, -1, 0);
    desk_move(desk, -2, 0);
    desk_key(desk, CAROM_INPUT_ESCAPE);
    desk_release(desk);
    g_assert_false(carom_editor_is_live(desk->editor));

    desk_drag(desk, -1, 0, -1.6, 0);
    assert_near(desk_motion(desk, "cue").velocity.x, 2);
    carom_editor_reset(desk->editor);
    desk_drag(desk, -1, 0, -1, -1.1);
    assert_near(desk_motion(desk, "cue").velocity.y, 4);
    g_assert_true(carom_playback_is_playing(desk->playback));
    g_assert_false(carom_document_is_modified(desk->document));
}

static CaromVec slant(CaromVec world, void *data)
{
    return vec(500 + 100 * world.x + 20 * world.y, 400 - 60 * world.y);
}

static void test_locked_aim_and_its_prediction(void)
{
    g_autoptr(Desk) desk = desk_new("cue", TABLE);
    desk->pointer.modifiers.shift = true;
    desk_click(desk, 1, 1);
    desk->pointer.modifiers.shift = false;
    desk_press(desk, -1, 0);
    desk_move(desk, -1.5, 0.3);
    desk_settle(desk);
    g_assert_cmpuint(desk_draw(desk, slant), >, 1500);
    const CaromPaths *forecast = carom_playback_get_forecast(desk->playback);
    g_assert_cmpuint(forecast->path_count, ==, 2);
    double impact = forecast->ghosts[0].time;

    desk_release(desk);
    desk_play(desk, 0.01);
    CaromVec shot = desk_motion(desk, "cue").velocity;
    assert_near(shot.x, 2 * shot.y);
    assert_near(impact, (sqrt(5) - 0.2) / vec_length(shot));
    desk_play(desk, impact);
    assert_near(desk_motion(desk, "red").velocity.x, shot.x);
}

static void test_rolling_ball_goes_off(void)
{
    g_autoptr(Desk) desk = desk_new("cue", TABLE);
    desk_drag(desk, -1, 0, -1.2, 0);
    desk_play(desk, 0.2);
    CaromVec rolling = desk_motion(desk, "cue").position;
    desk_click(desk, rolling.x - 0.2, rolling.y);
    desk_play(desk, 0.02);
    g_assert_cmpfloat(vec_dot(desk_motion(desk, "red").velocity, vec_sub(vec(1, 1), rolling)), >,
                      0);
    g_assert_cmpfloat(desk_motion(desk, "cue").velocity.y, !=, 0);
}

static void test_blast_falls_off(void)
{
    g_autoptr(Desk) desk = desk_new("blast", TABLE);
    desk_set(desk, "Blast tool", "strength", 10);
    desk_set(desk, "Blast tool", "reach", 1);
    desk_set(desk, "Blast tool", "randomness", 0);
    desk_click(desk, 1, 0);
    carom_toolbox_leave(desk->toolbox);
    desk_play(desk, 0.1);
    assert_near(desk_motion(desk, "red").velocity.y, 5);
    assert_near(desk_motion(desk, "cue").velocity.x, -2);
    g_assert_cmpuint(desk_draw(desk, NULL), >, 1000);
    desk_play(desk, 0.5);
    g_assert_cmpuint(desk_draw(desk, NULL), ==, 0);
}

static CaromVec blast_cue_ball(Desk *desk, int seed)
{
    carom_editor_reset(desk->editor);
    desk_set(desk, "Blast tool", "seed", seed);
    desk_click(desk, -1.05, 0);
    return desk_motion(desk, "cue").velocity;
}

static void test_blast_is_seeded(void)
{
    g_autoptr(Desk) desk = desk_new("blast", TABLE);
    CaromVec first = blast_cue_ball(desk, 1);
    g_assert_cmpfloat(vec_length(first), >, 0);
    g_assert_true(vec_equal(blast_cue_ball(desk, 1), first));
    g_assert_false(vec_equal(blast_cue_ball(desk, 2), first));
}

static void test_shift_holds_the_direction(void)
{
    g_autoptr(Desk) desk = desk_new("cue", TABLE);
    desk_set(desk, "Cue tool", "top-speed", 8);
    desk_press(desk, -1, 0);
    desk_move(desk, -5, -3);
    desk->pointer.modifiers.shift = true;
    desk_move(desk, -5, -3);
    desk_move(desk, -1.35, 0);
    desk_release(desk);
    assert_near(desk_motion(desk, "cue").velocity.x, 0.8);
    assert_near(desk_motion(desk, "cue").velocity.y, 0.6);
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
    return g_test_run();
}
