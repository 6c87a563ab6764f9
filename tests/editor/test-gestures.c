/* Keys and dragged walls: what hands do during play, and its replay. */
#include "editor-fixture.h"
#include "editor/keys.h"

#define WHEEL                                                                                      \
    "<circle id='wheel' x='0' y='0' r='1'/><hinge id='axle' a='wheel' x='0' y='0' "                \
    "motor-speed='2' motor-torque='1000' key='right' reverse-key='a'/>"
#define BAT "<polyline id='bat' points='0,-1 0,1'/><circle id='ball' x='0.55' y='0' r='0.5'/>"

/* Plays, but with the clock in the test's hands. */
static void play_at(Fixture *f, double time)
{
    carom_playback_set_playing(f->playback, true);
    seek(f, time);
}

static size_t count_edits(Fixture *f)
{
    return carom_run_get_edit_count(carom_playback_get_run(f->playback));
}

static void test_keys_scrub_and_replay(Fixture *f, const void *data)
{
    g_assert_false(carom_editor_press_key(f->editor, CAROM_KEY_RIGHT));
    play_at(f, 1);
    g_assert_false(carom_editor_press_key(f->editor, 'b'));
    g_assert_true(carom_editor_press_key(f->editor, CAROM_KEY_RIGHT));
    play_at(f, 1.5);
    g_assert_true(carom_editor_press_key(f->editor, CAROM_KEY_RIGHT));
    play_at(f, 2);
    carom_editor_release_key(f->editor, CAROM_KEY_RIGHT);
    carom_editor_release_key(f->editor, 'b');
    g_assert_cmpuint(count_edits(f), ==, 2);
    g_assert_cmpstr(carom_run_get_edit(carom_playback_get_run(f->playback), 0)->label, ==, "Key →");
    carom_playback_set_playing(f->playback, false);
    seek(f, 3);
    double angle = get_shown(f, "wheel").motion.angle;
    g_assert_cmpfloat_with_epsilon(angle, 2, 0.05);
    seek(f, 1.5);
    g_assert_true(settle(f)->keys_down[CAROM_KEY_RIGHT]);
    seek(f, 3);
    g_assert_cmpfloat(get_shown(f, "wheel").motion.angle, ==, angle);
    g_assert_false(carom_document_is_modified(f->document));
}

static void test_pause_releases_keys(Fixture *f, const void *data)
{
    play_at(f, 1);
    carom_editor_press_key(f->editor, 'a');
    play_at(f, 2);
    carom_playback_set_playing(f->playback, false);
    seek(f, 1.5);
    carom_editor_release_key(f->editor, 'a');
    seek(f, 3);
    g_assert_cmpfloat_with_epsilon(get_shown(f, "wheel").motion.angle, -2, 0.05);
}

static void test_dropped_release_leaves_no_key_down(Fixture *f, const void *data)
{
    play_at(f, 1);
    carom_editor_press_key(f->editor, 'a');
    play_at(f, 2);
    carom_playback_set_playing(f->playback, false);
    seek(f, 1.5);
    set_value(f, "wheel", "friction", 0.5);
    seek(f, 3);
    g_assert_cmpfloat_with_epsilon(get_shown(f, "wheel").motion.angle, -1, 0.05);
}

static void test_key_held_through_a_reset(Fixture *f, const void *data)
{
    play_at(f, 1);
    carom_editor_press_key(f->editor, 'a');
    carom_editor_reset(f->editor);
    play_at(f, 1);
    carom_editor_press_key(f->editor, 'a');
    play_at(f, 2);
    g_assert_cmpfloat_with_epsilon(get_shown(f, "wheel").motion.angle, -2, 0.05);
}

/* About its lower end at 1 rad/s, so that it meets the ball at about 1 m/s. */
static void test_turned_wall_strikes(Fixture *f, const void *data)
{
    select_ids(f->document, "bat");
    carom_document_begin(f->document, "Rotate");
    for (int i = 0; i < 10; i++) {
        play_at(f, 1 + 0.02 * i);
        transform_selection(f, carom_transform_rotate(vec(0, -1), -0.02));
    }
    carom_document_commit(f->document);
    play_at(f, 2);
    g_assert_cmpfloat_with_epsilon(vec_length(get_shown(f, "ball").motion.velocity), 2, 0.1);
}

/* Drags the bat at 1 m/s into the ball, with two steps at each moment, and returns the ball's
 * speed. */
static double swing_bat(Fixture *f, void (*go_to)(Fixture *f, double time))
{
    select_ids(f->document, "bat");
    carom_document_begin(f->document, "Move");
    for (int i = 0; i < 10; i++) {
        go_to(f, 1 + 0.02 * i);
        transform_selection(f, carom_transform_move(vec(0.01, 0)));
        transform_selection(f, carom_transform_move(vec(0.01, 0)));
    }
    carom_document_commit(f->document);
    carom_playback_set_playing(f->playback, false);
    seek(f, 2);
    return get_shown(f, "ball").motion.velocity.x;
}

static void test_dragged_wall_strikes(Fixture *f, const void *data)
{
    double speed = swing_bat(f, play_at);
    g_assert_cmpfloat_with_epsilon(speed, 2, 0.01);
    seek(f, 0.5);
    seek(f, 2);
    g_assert_cmpfloat(get_shown(f, "ball").motion.velocity.x, ==, speed);
}

static void test_paused_wall_only_pushes(Fixture *f, const void *data)
{
    assert_near(swing_bat(f, seek), 0);
}

static void test_typed_position_is_a_jump(Fixture *f, const void *data)
{
    select_ids(f->document, "bat");
    for (int i = 0; i < 2; i++) {
        play_at(f, 1 + 0.02 * i);
        transform_selection(f, carom_transform_move(vec(0.1, 0)));
    }
    play_at(f, 2);
    assert_near(get_shown(f, "ball").motion.velocity.x, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_editor_test("/gestures/keys-scrub-and-replay", WHEEL, test_keys_scrub_and_replay);
    add_editor_test("/gestures/pause-releases-keys", WHEEL, test_pause_releases_keys);
    add_editor_test("/gestures/dragged-wall-strikes", BAT, test_dragged_wall_strikes);
    add_editor_test("/gestures/paused-wall-only-pushes", BAT, test_paused_wall_only_pushes);
    add_editor_test("/gestures/typed-position-is-a-jump", BAT, test_typed_position_is_a_jump);
    add_editor_test("/gestures/dropped-release", WHEEL, test_dropped_release_leaves_no_key_down);
    add_editor_test("/gestures/key-held-through-a-reset", WHEEL, test_key_held_through_a_reset);
    add_editor_test("/gestures/turned-wall-strikes", BAT, test_turned_wall_strikes);
    return g_test_run();
}
