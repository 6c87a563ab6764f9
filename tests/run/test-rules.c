/* Emitted bodies and attraction in frames, trails and the memory of a sim. */
#include "scenes.h"

static void test_a_fountain_holds_no_more_as_it_runs(void)
{
    g_autoptr(CaromScene) scene = scene_new(
        "<world gravity-y='-10'/><emitter id='tap' x='0' y='0' r='0.01' vx='3' rate='50'/>");
    g_autoptr(CaromSim) sim = carom_sim_new(scene);
    const CaromRun *run = carom_run_new(scene);
    CaromTrails *trails = carom_trails_new(0.1);
    size_t most[2] = {0}; /* In each half of the run. */
    for (int time = 1; time <= 40; time++) {
        while (carom_trails_advance(trails, run, sim, time, CAROM_UNLIMITED) == CAROM_UNFINISHED)
            continue;
        size_t bytes = carom_sim_get_bytes(sim) + carom_trails_get_bytes(trails);
        most[time > 20] = MAX(most[time > 20], bytes);
    }
    g_assert_cmpuint(most[1], <, 1.2 * most[0]);
    const CaromFrame *frame = carom_sim_make_frame(sim, false);
    const CaromFrameBody *last = &frame->bodies[frame->body_count - 1];
    g_assert_cmpstr(last->object->id, ==, "tap-2000");
    g_assert_true(carom_frame_find_body(frame, last->object->key) == last);
    g_assert_cmpuint(carom_frame_get_scene_key(frame, last->object->key), ==, 1);
    const CaromPaths *paths = carom_trails_get_paths(trails, frame);
    g_assert_cmpuint(paths->path_count, >=, frame->body_count - 1);
    carom_paths_unref(paths);
    carom_frame_unref(frame);
    carom_trails_free(trails);
    carom_run_unref(run);
}

/* The last body passes through the middle of the fixed circle. */
static void test_totals_count_attraction(void)
{
    g_autoptr(CaromScene) scene =
        scene_new("<fixed-circle x='0' y='0' r='0.2' attraction='2' layers='2'/>"
                  "<circle x='2' y='0' r='0.1' vy='1' mass='2' attraction='0.3'/>"
                  "<circle x='-3' y='0' r='0.1' vy='-0.7' mass='1' attraction='0.5'/>"
                  "<box x='0' y='1' width='0.2' height='0.1' mass='0.5'/>");
    g_autoptr(CaromSim) sim = carom_sim_new(scene);
    double start = 0;
    for (int step = 0; step < 100; step++) {
        carom_world_advance(carom_sim_get_world(sim), step * 0.13, CAROM_UNLIMITED);
        const CaromFrame *frame = carom_sim_make_frame(sim, false);
        CaromTotals totals = carom_frame_get_totals(frame);
        start = step ? start : totals.kinetic + totals.potential;
        g_assert_cmpfloat_with_epsilon(totals.kinetic + totals.potential, start, 1e-3);
        double shares = 0;
        for (size_t i = 0; i < frame->body_count; i++) {
            CaromAttraction pull = carom_frame_get_attraction(frame, &frame->bodies[i]);
            CaromVec rate;
            carom_world_get_acceleration(carom_sim_get_world(sim),
                                         (CaromId){frame->bodies[i].object->key, 1}, &rate);
            CaromVec force = vec_scale(rate, carom_object_get_mass(frame->bodies[i].object));
            g_assert_true(!step || vec_distance(force, pull.force) < 0.01 * vec_length(force));
            shares += pull.energy;
        }
        g_assert_cmpfloat_with_epsilon(shares, totals.attraction, 1e-12);
        carom_frame_unref(frame);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/rules/a-fountain-holds-no-more", test_a_fountain_holds_no_more_as_it_runs);
    g_test_add_func("/rules/totals-count-attraction", test_totals_count_attraction);
    return g_test_run();
}
