/* Runs, frames, forecasts and trails. */
#include "run/blast.h"
#include "scene/kinds/kinds.h"
#include "scenes.h"

static CaromMotion get_motion(const CaromSim *sim, CaromKey key)
{
    CaromBodyState state;
    g_assert_true(carom_sim_get_body(sim, key, &state));
    return state.motion;
}

static void test_friction_changes_midway(void)
{
    g_autoptr(CaromScene) scene =
        scene_new("<world gravity-y='-10' wall-restitution='0'/><polyline points='-5,0 50,0'/>"
                  "<box x='0' y='0.5' width='1' height='1' vx='5'/>");
    const CaromRun *run = carom_run_new(scene);
    CaromChange change = change_gravity(scene, -10);
    change.settings.friction = 0.5;
    run_add(&run, 1, CAROM_ORIGIN_DOCUMENT, change);

    g_autoptr(CaromSim) before = run_replay(run, 0.5, NULL);
    g_assert_cmpfloat(carom_scene_get_settings(carom_sim_get_scene(before))->friction, ==, 0);
    g_autoptr(CaromSim) after = run_replay(run, 2.1, NULL);
    g_assert_cmpfloat(carom_scene_get_settings(carom_sim_get_scene(after))->friction, ==, 0.5);
    g_assert_cmpfloat_with_epsilon(get_motion(after, 2).position.x, 7.5, 0.05);
    g_assert_cmpfloat_with_epsilon(get_motion(after, 2).velocity.x, 0, 1e-6);
    g_assert_cmpfloat(carom_scene_get_settings(scene)->friction, ==, 0);
    carom_run_unref(run);
}

static void test_runs_that_branch_stay_apart(void)
{
    g_autoptr(CaromScene) scene = scene_new_collision();
    const CaromRun *trunk = carom_run_new(scene);
    for (int i = 0; i < 1000; i++)
        run_add(&trunk, i * 0.001, CAROM_ORIGIN_DOCUMENT, change_gravity(scene, i));
    const CaromRun *left = carom_run_ref(trunk), *right = carom_run_ref(trunk);
    run_add(&left, 2, CAROM_ORIGIN_DOCUMENT, change_gravity(scene, 1));
    run_add(&right, 3, CAROM_ORIGIN_DOCUMENT, change_gravity(scene, 2));

    double parting = 0;
    g_assert_cmpuint(carom_run_get_edit_count(trunk), ==, 1000);
    g_assert_cmpfloat(carom_run_get_edit(left, 1000)->time, ==, 2);
    g_assert_cmpfloat(carom_run_get_edit(right, 1000)->time, ==, 3);
    g_assert_cmpuint(carom_run_compare(left, right, &parting), ==, 1000);
    g_assert_cmpfloat(parting, ==, 2);
    carom_run_compare(left, left, &parting);
    g_assert_true(isinf(parting));
    carom_run_unref(trunk);
    carom_run_unref(left);
    carom_run_unref(right);
}

static void test_change_in_the_past(void)
{
    g_autoptr(CaromScene) scene = scene_new_collision();
    const CaromRun *run = carom_run_new(scene);
    run_add(&run, 0.1, CAROM_ORIGIN_GESTURE, (CaromChange){CAROM_CHANGE_GRAB, 2, .target = {0, 0}});
    run_add(&run, 0.3, CAROM_ORIGIN_GESTURE, (CaromChange){.kind = CAROM_CHANGE_RELEASE});
    run_add(&run, 0.4, CAROM_ORIGIN_DOCUMENT, change_gravity(scene, -5));
    run_add(&run, 0.5, CAROM_ORIGIN_GESTURE, (CaromChange){.kind = CAROM_CHANGE_REMOVE, .key = 1});
    run_add(&run, 0.6, CAROM_ORIGIN_DOCUMENT, change_gravity(scene, -1));
    run_add(&run, 0.2, CAROM_ORIGIN_GESTURE,
            (CaromChange){CAROM_CHANGE_MOTION, 1, .motion = {.position = {-3, 0}}});

    g_assert_cmpuint(carom_run_count_edits_until(run, 0.2), ==, carom_run_get_edit_count(run));
    /* Both fall freely from t = 0.2: the removal is gone, and so is the hand. */
    g_autoptr(CaromSim) sim = run_replay(run, 1.2, NULL);
    g_assert_cmpfloat_with_epsilon(get_motion(sim, 1).position.y, -0.5, 1e-9);
    g_assert_cmpfloat_with_epsilon(get_motion(sim, 2).position.y, -0.5, 0.02);
    carom_run_unref(run);
}

static void test_paused_drag_is_one_edit(void)
{
    g_autoptr(CaromScene) scene = scene_new_collision();
    const CaromRun *run = carom_run_new(scene);
    for (int i = 0; i < 100; i++)
        run_add(&run, 1, CAROM_ORIGIN_DOCUMENT, change_gravity(scene, -i));
    g_assert_cmpuint(carom_run_get_edit_count(run), ==, 1);
    g_assert_cmpuint(carom_run_get_bytes(run), <, 300);
    g_autoptr(CaromSim) sim = run_replay(run, 1, NULL);
    g_assert_cmpfloat(carom_scene_get_settings(carom_sim_get_scene(sim))->gravity.y, ==, -99);
    carom_run_unref(run);
}

static void put(CaromSim *sim, const CaromObject *draft)
{
    CaromChange change = {CAROM_CHANGE_PUT, .object = carom_object_new(draft)};
    g_assert_cmpint(carom_sim_apply(sim, &change, 1), ==, CAROM_OK);
    carom_object_unref(change.object);
}

static void test_copies_change_alone(void)
{
    g_autoptr(CaromScene) scene = scene_new_collision();
    g_autoptr(CaromSim) sim = carom_sim_new(scene);
    g_autoptr(CaromSim) copy = carom_sim_copy(sim);
    CaromObject spawn = *carom_scene_find(scene, 1);
    spawn.key = 500;
    spawn.motion.position.y = 1.2;
    put(copy, &spawn);
    CaromChange removals[] = {{.kind = CAROM_CHANGE_REMOVE, .key = 1},
                              {.kind = CAROM_CHANGE_REMOVE, .key = 9999}};
    g_assert_cmpint(carom_sim_apply(copy, removals, 2), ==, CAROM_OK);

    const CaromFrame *frame = carom_sim_make_frame(copy, false);
    g_assert_cmpuint(frame->body_count, ==, 2);
    g_assert_null(carom_frame_find_body(frame, 1));
    g_assert_null(carom_frame_find_body(frame, 3));
    g_assert_cmpfloat(carom_frame_find_body(frame, 500)->motion.position.y, ==, 1.2);
    carom_frame_unref(frame);
    g_assert_cmpfloat(get_motion(sim, 1).position.x, ==, -3);
    g_assert_null(carom_scene_find(carom_sim_get_scene(sim), 500));
}

static void test_potted_body_stays_out(void)
{
    g_autoptr(CaromScene) scene = scene_new("<sensor x='2' y='0' r='0.5' action='remove'/>"
                                            "<circle x='0' y='0' r='0.1' vx='2'/>"
                                            "<circle x='0' y='5' r='0.1'/>");
    g_autoptr(CaromSim) sim = carom_sim_new(scene);
    carom_world_advance(carom_sim_get_world(sim), 2, CAROM_UNLIMITED);
    CaromObject larger = *carom_scene_find(scene, 2);
    larger.radius = 0.2;
    put(sim, &larger);
    const CaromFrame *frame = carom_sim_make_frame(sim, false);
    g_assert_false(carom_frame_get_object(frame, 2, &larger));
    g_assert_nonnull(carom_frame_find_body(frame, 3));
    g_assert_cmpuint(frame->sensors[0].entered, ==, 1);
    carom_frame_unref(frame);
}

static void test_colour_changes_no_path(void)
{
    g_autoptr(CaromScene) scene = scene_new_room(30, "gravity-y='-9.81' restitution='0.3'");
    g_autoptr(CaromSim) plain = carom_sim_new(scene);
    carom_world_advance(carom_sim_get_world(plain), 1, CAROM_UNLIMITED);
    g_autoptr(CaromSim) painted = carom_sim_copy(plain);
    CaromObject red = *carom_scene_find(scene, 1);
    red.color = 0xff0000;
    put(painted, &red);
    carom_world_advance(carom_sim_get_world(plain), 2, CAROM_UNLIMITED);
    carom_world_advance(carom_sim_get_world(painted), 2, CAROM_UNLIMITED);
    const CaromFrame *frame = carom_sim_make_frame(painted, false);
    g_assert_cmphex(frame->bodies[0].color, ==, 0xff0000);
    g_assert_cmphex(frame_hash(frame), ==, carom_world_hash(carom_sim_get_world(plain)));
    carom_frame_unref(frame);
}

static CaromVec kick_ball(const CaromBlast *blast, CaromVec position)
{
    CaromObject ball = carom_object_draft(&carom_circle_kind);
    ball.radius = 0.1;
    return carom_blast_get_kick(blast, &ball, (CaromPose){position, 0});
}

static void test_blast(void)
{
    CaromBlast blast = {.speed = 10, .reach = 1};
    g_assert_true(vec_equal(kick_ball(&blast, vec(0, 1)), vec(0, 5)));
    g_assert_true(vec_equal(kick_ball(&blast, vec(-2, 0)), vec(-2, 0)));
    CaromVec sum = {0};
    blast.randomness = 1;
    for (blast.seed = 0; blast.seed < 1000; blast.seed++) {
        CaromVec kick = kick_ball(&blast, vec(0, 0));
        g_assert_cmpfloat_with_epsilon(vec_length(kick), 10, 1e-12);
        sum = vec_add(sum, kick);
        kick = kick_ball(&blast, vec(0, 1));
        g_assert_cmpfloat(kick.y, >=, fabs(kick.x));
    }
    g_assert_cmpfloat(vec_length(sum) / 1000, <, 1);
}

static void test_totals_and_bounds(void)
{
    g_autoptr(CaromScene) scene =
        scene_new("<world gravity-y='-10'/><polyline points='-1,-2 1,-1'/>"
                  "<circle x='5' y='1' r='0.5' mass='2' vx='3' spin='4'/>");
    g_autoptr(CaromSim) sim = carom_sim_new(scene);
    const CaromFrame *frame = carom_frame_new_at_start(scene);
    CaromTotals totals = carom_frame_get_totals(frame);
    g_assert_cmpfloat(totals.kinetic, ==, 9 + 2);
    g_assert_cmpfloat(totals.potential, ==, 60);
    g_assert_cmpfloat(totals.momentum.x, ==, 6);
    g_assert_cmpfloat(carom_frame_get_bounds(frame).max.x, ==, 5.5);
    carom_frame_unref(frame);

    carom_world_advance(carom_sim_get_world(sim), 10, CAROM_UNLIMITED);
    frame = carom_sim_make_frame(sim, false);
    totals = carom_frame_get_totals(frame);
    g_assert_cmpfloat_with_epsilon(totals.kinetic + totals.potential, 71, 1e-9);
    g_assert_cmpfloat(carom_frame_get_bounds(frame).min.y, ==, -2);
    carom_frame_unref(frame);
}

static const CaromPaths *predict(const CaromRun *run, double time, CaromForecastRequest request)
{
    g_autoptr(CaromSim) sim = run_replay(run, time, NULL);
    CaromForecast *forecast = carom_forecast_new(run, sim, &request);
    while (carom_forecast_advance(forecast, 3) == CAROM_UNFINISHED)
        continue;
    const CaromPaths *paths = carom_forecast_get_paths(forecast);
    carom_forecast_free(forecast);
    return paths;
}

static CaromVec get_end(const CaromPath *path)
{
    return path->points[path->count - 1];
}

static void test_forecast(void)
{
    g_autoptr(CaromScene) scene = scene_new_collision();
    const CaromRun *run = carom_run_new(scene);
    CaromKey light = 1;
    const CaromPaths *paths =
        predict(run, 0, (CaromForecastRequest){&light, 1, .impacts = 2, .paths = true});
    g_assert_cmpuint(paths->ghost_count, ==, 2);
    g_assert_cmpfloat_with_epsilon(paths->ghosts[0].time, 1, 1e-12);
    g_assert_cmpfloat_with_epsilon(paths->ghosts[0].point.x, -0.5, 1e-12);
    g_assert_cmpfloat_with_epsilon(paths->ghosts[1].time, 4, 1e-12);
    g_assert_cmpuint(paths->path_count, ==, 1);
    g_assert_cmpfloat_with_epsilon(get_end(&paths->paths[0]).x, -4, 1e-12);

    g_autoptr(CaromSim) later = run_replay(run, 2, NULL);
    const CaromFrame *frame = carom_sim_make_frame(later, false);
    const CaromPaths *rest = carom_forecast_trim(paths, frame, 2);
    g_assert_cmpuint(rest->ghost_count, ==, 1);
    g_assert_cmpuint(rest->ghosts[0].order, ==, 1);
    g_assert_cmpfloat_with_epsilon(rest->paths[0].points[0].x, -2, 1e-12);
    carom_paths_unref(rest);
    carom_frame_unref(frame);
    carom_paths_unref(paths);
    carom_run_unref(run);
}

static void test_forecast_of_a_shot(void)
{
    g_autoptr(CaromScene) scene = scene_new_collision();
    const CaromRun *run = carom_run_new(scene);
    CaromChange shot = {CAROM_CHANGE_MOTION, 1, .motion = {{-3, 0}, {1, 0}, 0, 0}};
    run_add(&run, 0.5, CAROM_ORIGIN_GESTURE, shot);
    shot.motion.velocity.x = 4;
    const CaromPaths *paths =
        predict(run, 0.5, (CaromForecastRequest){&shot.key, 1, 1, true, true, &shot, false});
    g_assert_cmpfloat_with_epsilon(paths->ghosts[0].time, 1, 1e-12);
    g_assert_cmpuint(paths->path_count, ==, 2);
    g_assert_cmpfloat_with_epsilon(get_end(&paths->paths[1]).x, 2, 1e-9);
    carom_paths_unref(paths);
    carom_run_unref(run);
}

static void test_trails(void)
{
    g_autoptr(CaromScene) scene = scene_new_collision();
    const CaromRun *run = carom_run_new(scene);
    g_autoptr(CaromSim) sim = carom_sim_new(scene);
    CaromTrails *trails = carom_trails_new(0.777);
    while (carom_trails_advance(trails, run, sim, 1.5, CAROM_UNLIMITED) == CAROM_UNFINISHED)
        continue;
    const CaromFrame *frame = carom_sim_make_frame(sim, false);
    const CaromPaths *paths = carom_trails_get_paths(trails, frame);
    const CaromPath *path = &paths->paths[0];
    double furthest = -INFINITY;
    for (size_t i = 0; i < path->count; i++)
        furthest = fmax(furthest, path->points[i].x);
    g_assert_cmpfloat_with_epsilon(path->points[0].x, -3 + 2 * (1.5 - 0.777), 1e-9);
    g_assert_cmpfloat_with_epsilon(furthest, -1, 1e-12);
    g_assert_cmpfloat_with_epsilon(get_end(path).x, -1.5, 1e-12);

    while (carom_trails_advance(trails, run, sim, 300, CAROM_UNLIMITED) == CAROM_UNFINISHED)
        continue;
    g_assert_cmpuint(carom_trails_get_bytes(trails), <, 50000);
    carom_paths_unref(paths);
    carom_frame_unref(frame);
    carom_trails_free(trails);
    carom_run_unref(run);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/run/friction-changes-midway", test_friction_changes_midway);
    g_test_add_func("/run/branches-stay-apart", test_runs_that_branch_stay_apart);
    g_test_add_func("/run/change-in-the-past", test_change_in_the_past);
    g_test_add_func("/run/paused-drag-is-one-edit", test_paused_drag_is_one_edit);
    g_test_add_func("/sim/copies-change-alone", test_copies_change_alone);
    g_test_add_func("/sim/potted-body-stays-out", test_potted_body_stays_out);
    g_test_add_func("/sim/colour-changes-no-path", test_colour_changes_no_path);
    g_test_add_func("/sim/blast", test_blast);
    g_test_add_func("/frame/totals-and-bounds", test_totals_and_bounds);
    g_test_add_func("/paths/forecast", test_forecast);
    g_test_add_func("/paths/forecast-of-a-shot", test_forecast_of_a_shot);
    g_test_add_func("/paths/trails", test_trails);
    return g_test_run();
}
