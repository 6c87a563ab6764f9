/* The worker's samples, kept runs and sweeps. */
#include "playback-fixture.h"
#include "playback/kept-runs.h"
#include "playback/sweep.h"
#include "scene/parameter.h"

static void assert_same_samples(const CaromSamples *a, const CaromSamples *b, double until)
{
    size_t count = carom_samples_count_before(a, until);
    g_assert_cmpuint(count, ==, carom_samples_count_before(b, until));
    g_assert_cmpuint(count, >, 0);
    for (size_t i = 1; i < count; i++)
        for (size_t column = 0; column < a->watch.count; column++)
            g_assert_cmpfloat(carom_samples_read(a, i, column, 0), ==,
                              carom_samples_read(b, i, column, 0));
}

/* Cursors jump between checkpoints, and none may miss an impact or count it twice. */
static void test_samples_do_not_depend_on_the_way(void)
{
    const CaromProbe probes[] = {{.quantity = CAROM_QUANTITY_PRESSURE},
                                 {.quantity = CAROM_QUANTITY_IMPACTS},
                                 {CAROM_QUANTITY_IMPACTS, carom_subject_of(3)},
                                 {CAROM_QUANTITY_AY, carom_subject_of(3)}};
    g_autoptr(CaromScene) scene = scene_new_room(30, "");
    g_autoptr(CaromPlayback) playback = carom_playback_new(scene);
    carom_playback_watch(playback, probes, 1);
    static const double times[] = {0.503, 1, 0.75, 2.0001};
    for (size_t i = 0; i < G_N_ELEMENTS(times); i++) {
        seek(playback, times[i]);
        CaromChange change = change_gravity(scene, -0.1 * (double)i);
        carom_playback_apply(playback, &change, 1, CAROM_ORIGIN_DOCUMENT, "gravity");
        play_to(playback, times[i] + 0.2, 60);
        carom_playback_set_playing(playback, false);
        carom_playback_watch(playback, probes, i + 1);
    }
    catch_up(playback);

    g_autoptr(CaromKeptRuns) kept = g_object_new(CAROM_TYPE_KEPT_RUNS, NULL);
    g_assert_cmpint(carom_kept_runs_add(kept, carom_playback_get_run(playback), 12), ==, 1);
    carom_kept_runs_watch(kept, carom_playback_get_watch(playback));
    while (!carom_kept_runs_are_ready(kept))
        g_main_context_iteration(NULL, TRUE);
    int number;
    CaromSeries *series = carom_playback_get_series(playback);
    assert_same_samples(carom_series_lock(series), carom_kept_runs_get(kept, 0, &number), 12);
    carom_series_unlock(series);
}

#define THROW                                                                                      \
    "<world gravity-y='-10'/><circle id='ball' x='0' y='0.1' r='0.1' vx='6' vy='8'/>"              \
    "<polyline id='ground' points='-1,0 30,0'/><circle x='20' y='0.11' r='0.1'/>"

static const CaromSweepSpec *make_launches(CaromSweepSpec *spec)
{
    *spec = (CaromSweepSpec){.owner = 1,
                             .row = carom_direction_parameter,
                             .from = 15,
                             .to = 75,
                             .runs = 5,
                             .probe = {CAROM_QUANTITY_DISPLACEMENT, carom_subject_of(1)},
                             .time = 10,
                             .at_event = true,
                             .event = CAROM_EVENT_IMPACT,
                             .witness = 2};
    return spec;
}

static CaromSweep *finish(CaromSweep *sweep)
{
    while (carom_sweep_is_running(sweep))
        g_main_context_iteration(NULL, TRUE);
    return sweep;
}

static void test_range_against_launch_angle(void)
{
    CaromSweepSpec spec;
    g_autoptr(CaromScene) scene = scene_new(THROW);
    g_autoptr(CaromSweep) sweep = finish(carom_sweep_new(scene, make_launches(&spec)));
    size_t count;
    const CaromSweepResult *results = carom_sweep_get_results(sweep, &count);
    g_assert_cmpuint(count, ==, 5);
    for (size_t i = 0; i < count; i++) {
        g_assert_cmpfloat(results[i].value, ==, 15 + 15 * i);
        g_assert_cmpfloat_with_epsilon(results[i].reading, 10 * sin(results[i].value * G_PI / 90),
                                       1e-6);
    }

    /* The flight lasts 2 sin(angle) seconds. */
    spec.probe.quantity = CAROM_QUANTITY_TIME;
    spec.time = 1.2;
    g_autoptr(CaromSweep) brief = finish(carom_sweep_new(scene, &spec));
    results = carom_sweep_get_results(brief, &count);
    g_assert_cmpfloat_with_epsilon(results[1].reading, 1, 1e-6);
    g_assert_true(count == 5 && isnan(results[2].reading));
}

static void test_sweep_at_a_time(void)
{
    g_autoptr(CaromScene) scene = scene_new("<circle x='0' y='0.5' r='0.5' mass='2'/>"
                                            "<polyline points='-1,0 1,0'/>");
    CaromSweepSpec spec = {.row = carom_parameter_find(NULL, "gravity"),
                           .from = 0.3,
                           .to = 0.1,
                           .runs = 3,
                           .probe = {CAROM_QUANTITY_FORCE, carom_subject_of(2)},
                           .average = 0.5,
                           .time = 2};
    g_autoptr(CaromSweep) sweep = finish(carom_sweep_new(scene, &spec));
    size_t count;
    const CaromSweepResult *results = carom_sweep_get_results(sweep, &count);
    g_assert_true(count == 3 && results[1].value == 0.2);
    for (size_t i = 0; i < count; i++)
        g_assert_cmpfloat_with_epsilon(results[i].reading, 2 * results[i].value, 1e-6);
}

static void test_sweep_refusals_and_cancel(void)
{
    CaromSweepSpec spec;
    g_autoptr(CaromScene) scene = scene_new(THROW);
    make_launches(&spec);
    spec.owner = 3;
    g_autoptr(CaromSweep) resting = carom_sweep_new(scene, &spec);
    g_assert_nonnull(strstr(carom_sweep_get_error(resting), "give it a speed"));
    spec.row = carom_parameter_find(carom_scene_find(scene, 3), "restitution");
    spec.from = 0;
    g_autoptr(CaromSweep) beyond = carom_sweep_new(scene, &spec);
    g_assert_nonnull(strstr(carom_sweep_get_error(beyond), "restitution"));
    g_assert_false(carom_sweep_is_running(beyond));

    g_autoptr(CaromSweep) sweep = carom_sweep_new(scene, make_launches(&spec));
    size_t count = 0;
    while (carom_sweep_get_results(sweep, &count), count < 2)
        g_main_context_iteration(NULL, TRUE);
    carom_sweep_cancel(sweep);
    g_autoptr(CaromSweep) later = finish(carom_sweep_new(scene, &spec));
    carom_sweep_get_results(later, &count);
    g_assert_cmpuint(count, ==, 5);
    carom_sweep_get_results(sweep, &count);
    g_assert_cmpuint(count, ==, 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/samples/any-way", test_samples_do_not_depend_on_the_way);
    g_test_add_func("/sweep/range-against-launch-angle", test_range_against_launch_angle);
    g_test_add_func("/sweep/at-a-time", test_sweep_at_a_time);
    g_test_add_func("/sweep/refusals-and-cancel", test_sweep_refusals_and_cancel);
    return g_test_run();
}
