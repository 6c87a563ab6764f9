/* Playing, stepping, live changes, history and the memory budget. */
#include "playback-fixture.h"
#include "playback/checkpoints.h"

static void test_frames_are_evenly_spaced(void)
{
    g_autoptr(CaromScene) scene = scene_new_collision();
    for (size_t i = 0; i < CAROM_SPEED_COUNT; i++) {
        g_autoptr(CaromPlayback) playback = carom_playback_new(scene);
        double step = carom_playback_speeds[i] / 60;
        carom_playback_set_speed(playback, carom_playback_speeds[i]);
        double time = play_to(playback, step / 2, 60)->time;
        for (int frame = 0; frame < 70; frame++) {
            tick(playback, 60);
            g_assert_cmpfloat_with_epsilon(settle(playback)->time - time, step, step / 100);
            time = carom_playback_get_frame(playback)->time;
        }
        g_assert_cmpfloat(carom_playback_get_pace(playback), ==, 1);
        carom_playback_set_playing(playback, false);
        g_assert_cmpfloat(settle(playback)->time, ==, time);
    }
}

static void test_late_frames_slow_the_clock(void)
{
    g_autoptr(CaromScene) scene = scene_new_room(2000, "");
    g_autoptr(CaromPlayback) playback = carom_playback_new(scene);
    carom_playback_set_speed(playback, CAROM_MAX_SPEED);
    carom_playback_set_playing(playback, true);
    /* Ticks that never wait ask for far more than any machine can do. */
    for (int i = 0; i < 100000 && carom_playback_get_pace(playback) == 1; i++)
        tick(playback, 60);
    g_assert_cmpfloat(carom_playback_get_pace(playback), <, 1);
    carom_playback_set_playing(playback, false);
    g_assert_cmpfloat(carom_playback_get_pace(playback), ==, 1);
}

static void test_stream_of_changes_keeps_the_clock_going(void)
{
    g_autoptr(CaromScene) scene = scene_new_room(300, "");
    g_autoptr(CaromPlayback) playback = carom_playback_new(scene);
    carom_playback_set_playing(playback, true);
    /* A change before every tick, and no waiting for the worker. */
    for (int i = 0; carom_playback_get_frame(playback)->time < 0.5; i++) {
        CaromChange change = change_gravity(scene, -0.01 * (i % 100));
        carom_playback_apply(playback, &change, 1, CAROM_ORIGIN_DOCUMENT, "gravity");
        tick(playback, 60);
        g_usleep(200); /* The pace of the drag, which bounds how many changes pile up. */
    }
    carom_playback_set_playing(playback, false);
    assert_frame_is_exact(settle(playback), carom_playback_get_run(playback));
}

static double get_gravity(const CaromFrame *frame)
{
    return carom_scene_get_settings(frame->scene)->gravity.y;
}

static void test_change_shows_at_once_and_in_its_place(void)
{
    g_autoptr(CaromScene) scene = scene_new_collision();
    g_autoptr(CaromPlayback) playback = carom_playback_new(scene);
    seek(playback, 2);
    CaromChange change = change_gravity(scene, -1);
    carom_playback_apply(playback, &change, 1, CAROM_ORIGIN_DOCUMENT, "gravity");
    g_assert_cmpfloat(get_gravity(settle(playback)), ==, -1);
    g_assert_cmpfloat(carom_playback_get_frame(playback)->time, ==, 2);
    g_assert_cmpfloat(get_gravity(seek(playback, 1.9)), ==, 0);
    g_assert_cmpfloat_with_epsilon(seek(playback, 3)->bodies[0].motion.position.y, -0.5, 1e-12);
}

static void test_steps(void)
{
    g_autoptr(CaromScene) scene = scene_new_collision();
    g_autoptr(CaromPlayback) playback = carom_playback_new(scene);
    for (int i = 0; i < 4; i++)
        carom_playback_step_frame(playback, 1);
    carom_playback_step_frame(playback, -1);
    g_assert_cmpfloat(settle(playback)->time, ==, 3.0 / 60);

    static const double directions_and_times[][2] = {{1, 1},  {1, 4},  {1, 5},
                                                     {-1, 4}, {-1, 1}, {-1, 1}};
    for (size_t i = 0; i < G_N_ELEMENTS(directions_and_times); i++) {
        carom_playback_step_impact(playback, (int)directions_and_times[i][0]);
        g_assert_cmpfloat_with_epsilon(settle(playback)->time, directions_and_times[i][1], 1e-12);
    }
    carom_playback_step_impact(playback, 1);
    carom_playback_step_impact(playback, 1);
    g_assert_cmpfloat_with_epsilon(settle(playback)->time, 5, 1e-12);

    carom_playback_step_speed(playback, 1);
    g_assert_cmpfloat(carom_playback_get_speed(playback), ==, 2);
}

static void test_no_impact_to_step_to(void)
{
    g_autoptr(CaromScene) scene = scene_new("<circle x='0' y='0' r='1' vx='1'/>");
    g_autoptr(CaromPlayback) playback = carom_playback_new(scene);
    seek(playback, 40);
    for (int direction = -1; direction <= 1; direction += 2) {
        carom_playback_step_impact(playback, direction);
        g_assert_cmpfloat(settle(playback)->time, ==, 40);
    }
}

static void test_steps_past_a_crowded_moment(void)
{
    g_autoptr(GString) xml = g_string_new("<polyline points='-9,0 9000,0'/>");
    for (int i = 0; i < 1500; i++)
        g_string_append_printf(xml, "<circle x='%d' y='2' r='1' vy='-1'/>", 3 * i);
    g_string_append(xml, "<circle x='-5' y='3' r='1' vy='-1'/>");
    g_autoptr(CaromScene) scene = scene_new(xml->str);
    g_autoptr(CaromPlayback) playback = carom_playback_new(scene);
    carom_playback_set_memory_budget(playback, 1 << 20);
    carom_playback_enable_events(playback, true);
    for (int time = 1; time <= 2; time++) {
        carom_playback_step_impact(playback, 1);
        g_assert_cmpfloat_with_epsilon(catch_up(playback)->time, time, 1e-9);
    }
}

static void test_look_ahead_and_samples(void)
{
    g_autoptr(CaromScene) scene = scene_new_collision();
    g_autoptr(CaromPlayback) playback = carom_playback_new(scene);
    CaromSeries *series = carom_playback_get_series(playback);
    seek(playback, 2);
    catch_up(playback);
    g_assert_cmpfloat(carom_series_get_end(series), ==, 2 + CAROM_LOOK_AHEAD);

    const CaromProbe probes[] = {{.quantity = CAROM_QUANTITY_KINETIC_ENERGY},
                                 {CAROM_QUANTITY_X, carom_subject_of(2)}};
    carom_playback_watch(playback, probes, G_N_ELEMENTS(probes));
    catch_up(playback);
    const CaromSamples *samples = carom_series_lock(series);
    g_assert_cmpuint(carom_samples_count_before(samples, 3), ==, 300);
    for (size_t i = 0; i <= 300; i++) {
        g_assert_cmpfloat_with_epsilon(carom_samples_read(samples, i, 0, 0), 2, 1e-12);
        g_assert_cmpfloat_with_epsilon(carom_samples_read(samples, i, 1, 0),
                                       fmax(samples->at[i].time - 1, 0), 1e-12);
    }
    carom_series_unlock(series);
    double spans[2];
    carom_series_count_impacts(series, 7, spans, 2);
    g_assert_true(spans[0] == 1 && spans[1] == 2);
}

static void test_restart_and_previous_run(void)
{
    g_autoptr(CaromScene) scene = scene_new_collision();
    g_autoptr(CaromPlayback) playback = carom_playback_new(scene);
    carom_playback_set_forecast_request(playback, &(CaromForecastRequest){.impacts = 1});
    settle(playback);
    carom_playback_restart(playback, scene);
    g_assert_cmpuint(carom_playback_get_forecast(playback)->ghost_count, ==, 2);
    g_assert_false(carom_playback_has_previous(playback));

    seek(playback, 1.5);
    CaromChange change = change_gravity(scene, -1);
    carom_playback_apply(playback, &change, 1, CAROM_ORIGIN_DOCUMENT, "gravity");
    uint64_t hash = frame_hash(seek(playback, 3));
    carom_playback_restart(playback, scene);
    g_assert_cmpfloat(carom_playback_get_frame(playback)->time, ==, 0);
    g_assert_cmpfloat(carom_series_get_end(carom_playback_get_previous_series(playback)), >=, 3);
    g_assert_cmphex(frame_hash(seek(playback, 3)), !=, hash);
    carom_playback_restore_previous(playback);
    g_assert_cmphex(frame_hash(settle(playback)), ==, hash);
}

static void test_trails_follow_a_seek(void)
{
    static const double times[] = {3, 2.5, 40, 1.5};
    g_autoptr(CaromScene) scene = scene_new("<circle x='0' y='0' r='1' vx='1'/>");
    g_autoptr(CaromPlayback) playback = carom_playback_new(scene);
    carom_playback_set_trail_length(playback, 1);
    for (size_t i = 0; i < G_N_ELEMENTS(times); i++) {
        seek(playback, times[i]);
        const CaromPath *path = &carom_playback_get_trails(playback)->paths[0];
        g_assert_cmpfloat_with_epsilon(path->points[0].x, times[i] - 1, 1e-9);
        g_assert_cmpfloat_with_epsilon(path->points[path->count - 1].x, times[i], 1e-9);
    }
}

static void test_memory_budget(void)
{
    const size_t budget = 2 << 20;
    g_autoptr(CaromScene) scene = scene_new_room(100, "");
    g_autoptr(CaromPlayback) playback = carom_playback_new(scene);
    carom_playback_set_memory_budget(playback, budget);
    carom_playback_enable_events(playback, true);
    for (int time = 10; time <= 100; time += 10) {
        carom_playback_seek(playback, time);
        while (!carom_playback_is_caught_up(playback)) {
            g_main_context_iteration(NULL, TRUE);
            g_assert_cmpuint(carom_playback_get_memory(playback), <=, budget);
        }
    }
    const CaromSamples *samples = carom_series_lock(carom_playback_get_series(playback));
    for (size_t i = 1; i < samples->count; i++)
        g_assert_cmpfloat(samples->at[i].time - samples->at[i - 1].time, <, 5);
    carom_series_unlock(carom_playback_get_series(playback));
    assert_frame_is_exact(seek(playback, 7.3), carom_playback_get_run(playback));
}

static void test_checkpoints_thin_with_distance(void)
{
    g_autoptr(CaromScene) scene = scene_new_collision();
    g_autoptr(CaromSim) sim = carom_sim_new(scene);
    g_autofree CaromCheckpoints *store = g_new0(CaromCheckpoints, 1);
    size_t limit = 0;
    for (int time = 1; time <= 2000; time++) {
        carom_world_advance(carom_sim_get_world(sim), time, CAROM_UNLIMITED);
        limit = 40 * carom_sim_get_bytes(sim);
        carom_checkpoints_add(store, sim, time, limit);
        g_assert_cmpuint(store->bytes, <=, limit);
    }
    g_assert_cmpfloat(carom_checkpoints_find(store, 1995)->time, >, 1980);
    g_assert_cmpfloat(carom_checkpoints_find(store, 500)->time, >, 300);
    carom_checkpoints_thin(store, 1000, 0);
    g_assert_cmpuint(store->count, ==, 1);
    g_assert_cmpfloat(store->items[0].time, <=, 1000);
    carom_checkpoints_cut(store, 0, 0);
}

static void test_worker_sleeps_when_caught_up(void)
{
    g_autoptr(CaromScene) scene = scene_new_collision();
    g_autoptr(CaromPlayback) playback = carom_playback_new(scene);
    carom_playback_set_forecast_request(playback, &(CaromForecastRequest){.impacts = 3});
    carom_playback_enable_events(playback, true);
    catch_up(playback);
    while (g_main_context_iteration(NULL, FALSE))
        continue;
    g_usleep(200000); /* Not a wait: the time in which nothing may happen. */
    g_assert_false(g_main_context_pending(NULL));
    g_assert_true(carom_playback_is_caught_up(playback));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/play/frames-are-evenly-spaced", test_frames_are_evenly_spaced);
    g_test_add_func("/play/late-frames-slow-the-clock", test_late_frames_slow_the_clock);
    g_test_add_func("/change/stream-keeps-the-clock-going",
                    test_stream_of_changes_keeps_the_clock_going);
    g_test_add_func("/change/shows-at-once", test_change_shows_at_once_and_in_its_place);
    g_test_add_func("/step/frames-and-impacts", test_steps);
    g_test_add_func("/step/no-impact", test_no_impact_to_step_to);
    g_test_add_func("/step/past-a-crowded-moment", test_steps_past_a_crowded_moment);
    g_test_add_func("/history/look-ahead-and-samples", test_look_ahead_and_samples);
    g_test_add_func("/history/previous-run", test_restart_and_previous_run);
    g_test_add_func("/history/trails-follow-a-seek", test_trails_follow_a_seek);
    g_test_add_func("/memory/budget", test_memory_budget);
    g_test_add_func("/memory/checkpoints-thin", test_checkpoints_thin_with_distance);
    g_test_add_func("/worker/sleeps-when-caught-up", test_worker_sleeps_when_caught_up);
    return g_test_run();
}
