/* The playback keeps moving and keeps answering, whatever came before and whatever the scene. A
 * fault here shows as a wait that does not end, so the program's time limit is part of the test. */
#include "playback-fixture.h"

#define CROWD 400

/* Starts to play, and lets the worker queue its frames. No signal tells when it has. */
static void fill_queue(CaromPlayback *playback)
{
    carom_playback_set_playing(playback, true);
    while (!carom_playback_is_caught_up(playback))
        if (!g_main_context_iteration(NULL, FALSE))
            g_thread_yield();
}

/* Ticks for a second of wall time, waiting for each frame, and returns the run time gained. */
static double play_one_second(CaromPlayback *playback, int rate)
{
    carom_playback_set_playing(playback, true);
    double from = settle(playback)->time;
    for (int i = 0; i < rate; i++) {
        tick(playback, rate);
        settle(playback);
    }
    return carom_playback_get_frame(playback)->time - from;
}

/* As when a slow 3D view gives way to the canvas: frames wait that were spaced for the slow one. */
static void test_display_speeds_up(void)
{
    g_autoptr(CaromScene) scene = scene_new_collision();
    g_autoptr(CaromPlayback) playback = carom_playback_new(scene);
    for (int restarts = 0; restarts <= 1; restarts++) {
        for (int second = 0; second < 4; second++)
            play_one_second(playback, 4);
        if (restarts) {
            carom_playback_set_playing(playback, false);
            carom_playback_restart(playback, scene);
        }
        fill_queue(playback);
        g_assert_cmpfloat(play_one_second(playback, 60), >, 0.7);
    }
}

static void test_long_seek_gives_way(void)
{
    g_autoptr(CaromScene) scene = scene_new_room(200, "");
    g_autoptr(CaromPlayback) playback = carom_playback_new(scene);
    for (int resets = 0; resets <= 1; resets++) {
        carom_playback_seek(playback, 1e7);
        while (carom_playback_get_frame(playback)->time < 1)
            g_main_context_iteration(NULL, TRUE);
        if (resets)
            carom_playback_restart(playback, scene);
        assert_frame_is_exact(seek(playback, 0.5), carom_playback_get_run(playback));
    }
}

static void act_at_random(CaromPlayback *playback, GRand *random, CaromScene *const scenes[2])
{
    static const double rates[] = {3, 5, 20, 60, 240};
    switch (g_rand_int_range(random, 0, 8)) {
    case 0: /* Open. */
        carom_playback_set_playing(playback, false);
        carom_playback_restart(playback, scenes[g_rand_boolean(random)]);
        carom_playback_forget_previous(playback);
        break;
    case 1: /* Reset. */
        carom_playback_set_playing(playback, false);
        carom_playback_restart(playback, carom_run_get_start(carom_playback_get_run(playback)));
        break;
    case 2:
        carom_playback_restore_previous(playback);
        break;
    case 3:
        carom_playback_set_playing(playback, false);
        carom_playback_step_speed(playback, g_rand_boolean(random) ? 1 : -1);
        break;
    case 4:
        carom_playback_seek(playback, g_rand_double_range(random, 0, 3));
        break;
    default:
        carom_playback_set_playing(playback, true);
        double rate = rates[g_rand_int_range(random, 0, G_N_ELEMENTS(rates))];
        for (int ticks = g_rand_int_range(random, 0, 12); ticks > 0; ticks--) {
            tick(playback, rate);
            if (g_rand_boolean(random))
                settle(playback);
        }
    }
    if (g_rand_boolean(random))
        settle(playback);
}

/* `-m thorough` runs many more rounds, from the seed that `--seed` gives. */
static void test_random_rounds(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(g_test_thorough() ? g_test_rand_int() : 1);
    g_autoptr(CaromScene) collision = scene_new_collision();
    g_autoptr(CaromScene) gas = scene_new_room(12, "");
    g_autoptr(CaromPlayback) playback = carom_playback_new(collision);
    carom_playback_set_forecast_request(playback, &(CaromForecastRequest){.impacts = 3});
    for (int round = 0; round < (g_test_thorough() ? 1000 : 60); round++) {
        carom_playback_enable_events(playback, g_rand_boolean(random));
        for (int i = 0; i < 6; i++)
            act_at_random(playback, random, (CaromScene *[]){collision, gas});
        if (round % 4 == 0)
            fill_queue(playback);
        double speed = carom_playback_get_speed(playback);
        g_assert_cmpfloat(play_one_second(playback, 60), >, 0.6 * speed);

        double time = carom_playback_get_frame(playback)->time;
        uint64_t hash = frame_hash(carom_playback_get_frame(playback));
        carom_playback_set_playing(playback, false);
        carom_playback_restart(playback, collision);
        carom_playback_restore_previous(playback);
        g_assert_cmpfloat(carom_playback_get_time(playback), >=, time);
        g_assert_cmphex(frame_hash(seek(playback, time)), ==, hash);
    }
}

static void test_previous_series_is_of_its_run(void)
{
    g_autoptr(CaromScene) collision = scene_new_collision();
    g_autoptr(CaromScene) gas = scene_new_room(12, "");
    g_autoptr(CaromPlayback) playback = carom_playback_new(collision);
    carom_playback_watch(playback, &(CaromProbe){.quantity = CAROM_QUANTITY_KINETIC_ENERGY}, 1);
    seek(playback, 1);
    for (int round = 0; round < 20; round++) {
        catch_up(playback);
        carom_playback_restart(playback, gas);
        double energy = carom_frame_get_totals(carom_playback_get_frame(playback)).kinetic;
        carom_playback_restore_previous(playback);
        CaromSeries *previous = carom_playback_get_previous_series(playback);
        const CaromSamples *samples = carom_series_lock(previous);
        g_assert_true(samples->count == 0 || fabs(samples->at[0].values[0] - energy) < 1e-9);
        carom_series_unlock(previous);
    }
}

/* Moves every body to one point, or else back to where it started. */
static void move_all(CaromPlayback *playback, const CaromScene *scene, bool to_one_point)
{
    CaromChange changes[CROWD];
    for (CaromKey key = 1; key <= CROWD; key++) {
        CaromMotion motion = carom_scene_find(scene, key)->motion;
        if (to_one_point)
            motion.position = vec(1, 1);
        changes[key - 1] = (CaromChange){CAROM_CHANGE_MOTION, key, .motion = motion};
    }
    carom_playback_apply(playback, changes, CROWD, CAROM_ORIGIN_GESTURE, "move");
}

/* Plays until the frames stop coming, or the crowd has parted. */
static void play_into_crowd(CaromPlayback *playback, const CaromScene *scene)
{
    move_all(playback, scene, true);
    double until = settle(playback)->time + 1;
    carom_playback_set_playing(playback, true);
    gint64 deadline = g_get_monotonic_time() + 300 * G_TIME_SPAN_MILLISECOND;
    while (g_get_monotonic_time() < deadline && carom_playback_get_time(playback) < until)
        carom_playback_tick(playback, g_get_monotonic_time());
    carom_playback_set_playing(playback, false);
}

static void test_crowd_at_one_point_gives_way(void)
{
    g_autoptr(CaromScene) scene =
        scene_new_room(CROWD, "gravity-y='-9.81' restitution='0.3' friction='0.3'");
    g_autoptr(CaromPlayback) playback = carom_playback_new(scene);
    carom_playback_set_trail_length(playback, 1);
    carom_playback_enable_events(playback, true);
    seek(playback, 0.1);
    play_into_crowd(playback, scene);
    move_all(playback, scene, false);
    assert_frame_is_exact(seek(playback, 0.1), carom_playback_get_run(playback));

    play_into_crowd(playback, scene);
    carom_playback_set_forecast_request(playback, &(CaromForecastRequest){.impacts = 3});
    carom_playback_restart(playback, scene);
    assert_frame_is_exact(seek(playback, 0.2), carom_playback_get_run(playback));

    carom_playback_set_forecast_request(playback, NULL);
    play_into_crowd(playback, scene);
}

/* Their moment takes many steps, and every cursor passes it. */
static void test_simultaneous_events_are_listed_once(void)
{
    enum { BALLS = 300 };
    g_autoptr(GString) xml = g_string_new("<polyline points='-9,0 9000,0'/>");
    for (int i = 0; i < BALLS; i++)
        g_string_append_printf(xml, "<circle x='%d' y='2' r='1' vy='-1'/>", 3 * i);
    for (int i = 0; i < 2000; i++)
        g_string_append_printf(xml, "<sensor x='%d' y='-99' width='1' height='1'/>", 3 * i);
    g_autoptr(CaromScene) scene = scene_new(xml->str);
    g_autoptr(CaromPlayback) playback = carom_playback_new(scene);
    carom_playback_enable_events(playback, true);
    seek(playback, 0.5);
    CaromChange change = {CAROM_CHANGE_SETTINGS, .settings = *carom_scene_get_settings(scene)};
    change.settings.wall_restitution = 0.5;
    carom_playback_apply(playback, &change, 1, CAROM_ORIGIN_DOCUMENT, "restitution");
    catch_up(playback);
    assert_frame_is_exact(seek(playback, 1), carom_playback_get_run(playback));
    assert_frame_is_exact(seek(playback, 1.5), carom_playback_get_run(playback));
    g_autoptr(GArray) events = carom_playback_get_events(playback, G_MAXINT);
    g_assert_cmpuint(events->len, ==, BALLS);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/liveness/display-speeds-up", test_display_speeds_up);
    g_test_add_func("/liveness/long-seek-gives-way", test_long_seek_gives_way);
    g_test_add_func("/liveness/random-rounds", test_random_rounds);
    g_test_add_func("/liveness/previous-series", test_previous_series_is_of_its_run);
    g_test_add_func("/liveness/crowd-at-one-point", test_crowd_at_one_point_gives_way);
    g_test_add_func("/liveness/simultaneous-events", test_simultaneous_events_are_listed_once);
    return g_test_run();
}
