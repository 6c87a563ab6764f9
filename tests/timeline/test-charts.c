/* The values in graphs, saved graphs and impact reports. */
#include "playback-fixture.h"
#include "timeline/chart-file.h"
#include "timeline/graph-set.h"
#include "timeline/impact-report.h"

#include <gio/gio.h>
#include <glib/gstdio.h>

typedef struct {
    CaromEditor *editor;
    CaromDocument *document;
    CaromPlayback *playback;
    CaromGraphSet *graphs;
} Bench;

static void bench_clear(Bench *bench)
{
    g_object_unref(bench->graphs);
    g_object_unref(bench->editor);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Bench, bench_clear)

/* Takes the scene, and runs it to `time`. */
static Bench bench_new(CaromScene *scene, double time)
{
    CaromEditor *editor = carom_editor_new();
    Bench bench = {editor, carom_editor_get_document(editor), carom_editor_get_playback(editor),
                   carom_graph_set_new(editor)};
    carom_document_replace(bench.document, scene);
    carom_scene_unref(scene);
    seek(bench.playback, time);
    return bench;
}

static CaromChart *plot(const Bench *bench, size_t index, bool stops_at_playhead, bool for_file)
{
    carom_graph_set_update(bench->graphs);
    catch_up(bench->playback);
    while (!carom_kept_runs_are_ready(carom_graph_set_get_kept_runs(bench->graphs)))
        g_main_context_iteration(NULL, TRUE);
    return carom_graph_set_plot(bench->graphs, index, stops_at_playhead, for_file);
}

/* Makes the first graph one of this quantity, for the whole scene and its first 3 s. */
static CaromChart *chart_new(const Bench *bench, CaromQuantity quantity)
{
    CaromGraphSpec spec = {.y.quantity = quantity, .span = 3, .average = CAROM_AVERAGE_AUTO};
    carom_graph_set_change(bench->graphs, 0, &spec);
    return plot(bench, 0, false, false);
}

static void assert_value(const CaromChart *chart, size_t curve, double key, const char *expected)
{
    char text[CAROM_QUANTITY_SIZE];
    double value = carom_curve_find_point(&chart->curves[curve], key).y;
    g_assert_cmpstr(carom_chart_format_value(&chart->y, value, text), ==, expected);
}

static void test_momentum_and_its_sum(void)
{
    g_auto(Bench) bench = bench_new(scene_new_collision(), 2);
    g_autoptr(CaromChart) chart = chart_new(&bench, CAROM_QUANTITY_MOMENTUM_X);
    g_assert_cmpuint(chart->curve_count, ==, 3);
    static const char *const before[] = {"2.0 kg·m/s", "0 kg·m/s", "2.0 kg·m/s"};
    static const char *const after[] = {"-1.0 kg·m/s", "3.0 kg·m/s", "2.0 kg·m/s"};
    for (size_t i = 0; i < 3; i++) {
        assert_value(chart, i, 0.5, before[i]);
        assert_value(chart, i, NAN, after[i]);
    }
    CaromAxisScale scale = carom_chart_get_scale(chart, &chart->y, 8);
    g_assert_true(scale.low == -1 && scale.high == 3);

    g_autoptr(CaromChart) impacts = chart_new(&bench, CAROM_QUANTITY_IMPACTS);
    assert_value(impacts, 0, 1.2, "2.0 1/s");
    assert_value(impacts, 0, 1.7, "0 1/s");
}

static void test_rounding_is_flat(void)
{
    g_auto(Bench) bench = bench_new(scene_new("<circle x='-1' y='0.1' r='0.3' vx='0.3' mass='7'/>"
                                              "<circle x='1' y='0' r='0.3' vx='-0.7' mass='3'/>"),
                                    2);
    g_autoptr(CaromChart) chart = chart_new(&bench, CAROM_QUANTITY_MOMENTUM_Y);
    assert_value(chart, 2, NAN, "0 kg·m/s");
    g_autoptr(CaromChart) none = chart_new(&bench, CAROM_QUANTITY_POTENTIAL_ENERGY);
    CaromAxisScale scale = carom_chart_get_scale(none, &none->y, 8);
    g_assert_cmpfloat(scale.high - scale.low, >, 1e-7);
}

static void test_maxwell_curve(void)
{
    enum { COUNT = 900 };
    g_auto(Bench) bench = bench_new(scene_new_room(COUNT, ""), 1);
    CaromGraphSpec spec = {.y.quantity = CAROM_QUANTITY_SPEEDS};
    const CaromFrame *frame = carom_playback_get_frame(bench.playback);
    CaromGraphPlan plan =
        carom_graph_plan(&spec, frame->scene, carom_editor_get_scales(bench.editor));
    g_autoptr(CaromChart) chart = carom_graph_plot(&plan, &(CaromGraphData){.frame = frame});
    g_assert_true(g_str_has_prefix(chart->note, "temperature "));
    size_t count;
    const CaromChartPoint *bars = carom_curve_get_points(&chart->curves[0], &count);
    double bodies = 0;
    for (size_t i = 0; i < count; i++) {
        CaromChartPoint law = carom_curve_find_point(&chart->curves[1], bars[i].key);
        g_assert_cmpfloat(law.key, ==, bars[i].key);
        g_assert_cmpfloat_with_epsilon(bars[i].y, law.y, 4 * sqrt(law.y + 1));
        bodies += bars[i].y;
    }
    g_assert_cmpfloat(bodies, ==, COUNT);
}

static size_t count_saved(const Bench *bench)
{
    carom_graph_set_update(bench->graphs);
    return carom_graph_set_is_suggested(bench->graphs) ? 0
                                                       : carom_graph_set_get_count(bench->graphs);
}

static void test_suggestions_become_graphs(void)
{
    g_auto(Bench) bench = bench_new(scene_new_collision(), 0);
    const CaromKey heavy = 2;
    carom_document_select(bench.document, &heavy, 1, CAROM_SELECT_ONLY);
    g_assert_cmpuint(count_saved(&bench), ==, 0);
    g_assert_cmpstr(carom_graph_set_get_plan(bench.graphs, 0)->y.title, ==, "speed of heavy");
    g_assert_false(carom_document_is_modified(bench.document));

    carom_graph_set_remove(bench.graphs, 0);
    g_assert_cmpuint(count_saved(&bench), ==, 2);
    carom_graph_set_add(bench.graphs);
    g_assert_cmpuint(count_saved(&bench), ==, 3);
    g_assert_cmpstr(carom_graph_set_get_plan(bench.graphs, 2)->y.title, ==, "speed of heavy");
    carom_document_remove(bench.document, &heavy, 1);
    g_assert_cmpuint(count_saved(&bench), ==, 0);
    carom_document_undo(bench.document);
    for (size_t left = 3; left > 0; left--) {
        g_assert_cmpuint(count_saved(&bench), ==, left);
        carom_graph_set_remove(bench.graphs, 0);
    }
    carom_graph_set_update(bench.graphs);
    g_assert_cmpuint(carom_graph_set_get_count(bench.graphs), ==, 0);
}

static void test_graphs_leave_the_run_alone(void)
{
    g_auto(Bench) bench = bench_new(scene_new_collision(), 2);
    CaromChange stop = {CAROM_CHANGE_MOTION, .key = 1, .motion.position = {-2, 1}};
    carom_playback_apply(bench.playback, &stop, 1, CAROM_ORIGIN_GESTURE, "stop");
    const CaromRun *run = carom_playback_get_run(bench.playback);
    for (int time = 0; time <= 1; time++) {
        seek(bench.playback, time);
        carom_graph_set_add(bench.graphs);
        g_assert_true(carom_playback_get_run(bench.playback) == run);
    }
    carom_editor_keep_state(bench.editor);
    g_assert_cmpuint(count_saved(&bench), ==, 2);
}

static void test_one_quantity_against_another(void)
{
    g_auto(Bench) bench =
        bench_new(scene_new("<circle id='ball' x='0' y='0' r='1' vx='2' mass='1'/>"
                            "<circle id='other' x='0' y='5' r='1' vy='3' mass='1'/>"
                            "<polyline id='wall' points='0,-9 1,-9'/>"
                            "<graph quantity='x' of='ball' against='y' against-of='other'/>"
                            "<graph quantity='pressure' of='wall' against='temperature'/>"
                            "<graph quantity='speed' of='wall'/>"),
                  1);
    g_autoptr(CaromChart) chart = plot(&bench, 0, false, false);
    CaromChartPoint point = carom_curve_find_point(chart->curves, 2);
    g_assert_true(point.x == 11 && point.y == 4);
    g_autoptr(CaromChart) gas = plot(&bench, 1, false, false);
    g_assert_cmpfloat_with_epsilon(gas->curves->now.x, 13 / 8.0, 1e-12);
    g_autoptr(CaromChart) wrong = plot(&bench, 2, false, false);
    g_assert_cmpstr(wrong->note, ==, "wall has no speed");
}

static void test_kept_run_joins_later_graphs(void)
{
    g_auto(Bench) bench = bench_new(scene_new("<circle x='0' y='0' r='1' vx='2' mass='1'/>"), 0);
    carom_graph_set_keep_run(bench.graphs);
    CaromObject faster = *carom_scene_find(carom_document_get_scene(bench.document), 1);
    faster.motion.velocity.x = 5;
    g_assert_true(carom_editor_update(bench.editor, &faster, 1, "velocity"));
    g_autoptr(CaromChart) chart = chart_new(&bench, CAROM_QUANTITY_VX);
    g_assert_cmpstr(chart->curves[1].run, ==, "run 1");
    assert_value(chart, 0, 1, "5.0 m/s");
    assert_value(chart, 1, 1, "2.0 m/s");
}

static char *save(const CaromChart *chart, const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    char *contents = NULL;
    g_assert_true(carom_chart_save(chart, path, NULL));
    g_assert_true(g_file_get_contents(path, &contents, NULL, NULL));
    g_unlink(path);
    return contents;
}

static void test_saving(void)
{
    g_auto(Bench) bench = bench_new(scene_new_collision(), 2);
    carom_chart_free(chart_new(&bench, CAROM_QUANTITY_MOMENTUM_X));
    carom_editor_reset(bench.editor);
    g_autoptr(CaromChart) chart = plot(&bench, 0, false, true);
    g_autofree char *folder = g_dir_make_tmp("carom-XXXXXX", NULL);
    g_autofree char *csv = save(chart, folder, "a.csv");
    g_auto(GStrv) lines = g_strsplit(csv, "\n", -1);
    g_assert_true(g_str_has_prefix(lines[0], "time (s),momentum x: light (kg·m/s),"));
    g_assert_true(g_str_has_suffix(lines[0], "total in last run (kg·m/s)"));
    g_assert_cmpstr(lines[2], ==, "0.01,2,0,2,2,0,2");
    g_assert_cmpstr(lines[301], ==, "3,-1,3,2,-1,3,2");

    g_autofree char *png = save(chart, folder, "a.PNG"), *svg = save(chart, folder, "a.svg");
    g_assert_true(g_str_has_prefix(png, "\x89PNG"));
    g_assert_true(g_str_has_suffix(svg, "</svg>\n"));

    g_autoptr(GError) error = NULL;
    g_autofree char *refused = g_build_filename(folder, "a.gif", NULL);
    g_assert_false(carom_chart_save(chart, refused, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME);
    g_assert_cmpint(g_rmdir(folder), ==, 0);
}

static CaromImpactReport report_first_event(CaromPlayback *playback)
{
    carom_playback_enable_events(playback, true);
    const CaromFrame *frame = catch_up(playback);
    g_autoptr(GArray) events = carom_playback_get_events(playback, 1);
    g_assert_cmpuint(events->len, ==, 1);
    return carom_impact_report_make(&g_array_index(events, CaromLoggedEvent, 0), frame->scene);
}

static void test_impact_report(void)
{
    g_autoptr(CaromScene) scene = scene_new("<circle id='=a' x='-3' y='0' r='1' vx='2' mass='1'/>"
                                            "<circle id='b' x='1' y='0' r='1' mass='3'/>");
    g_autoptr(CaromPlayback) playback = carom_playback_new(scene);
    CaromImpactReport report = report_first_event(playback);
    char *table = carom_impact_report_format(&report);
    g_assert_nonnull(strstr(table, "\n\"'=a\"\tafter\t1\t1\t-1\t0\t-1\t0\t0.5\t0\n"));
    g_assert_nonnull(strstr(table, "\ntogether\tbefore\t1\t4\t0.5\t0\t2\t0\t2\t\n"));
    g_assert_nonnull(strstr(table, "\ntogether\tafter\t1\t4\t0.5\t0\t2\t0\t2\t\n"));
    free(table);
}

static void test_chart_reaches_the_playhead(void)
{
    /* The impact, at 1 s, lies between the playhead and the last sample before it. */
    g_auto(Bench) bench = bench_new(scene_new_collision(), 1.0078125);
    carom_chart_free(chart_new(&bench, CAROM_QUANTITY_MOMENTUM_X));
    g_autoptr(CaromChart) chart = plot(&bench, 0, true, true);
    g_autofree char *folder = g_dir_make_tmp("carom-XXXXXX", NULL);
    g_autofree char *csv = save(chart, folder, "a.csv");
    g_assert_cmpint(g_rmdir(folder), ==, 0);
    g_assert_true(g_str_has_suffix(csv, "\n1,2,0,2\n1.0078125,-1,3,2\n"));
}

static void test_spin_energy_is_that_at_the_impact(void)
{
    g_autoptr(CaromScene) scene = scene_new("<circle x='-3' y='0' r='1' vx='2' spin='4' mass='1'/>"
                                            "<circle x='1' y='0' r='1' mass='3'/>");
    g_autoptr(CaromPlayback) playback = carom_playback_new(scene);
    seek(playback, 2);
    CaromObject draft = *carom_scene_find(scene, 1);
    draft.radius = 0.5;
    CaromChange change = {CAROM_CHANGE_PUT, .object = carom_object_new(&draft)};
    carom_playback_apply(playback, &change, 1, CAROM_ORIGIN_DOCUMENT, "radius");
    carom_object_unref(change.object);

    CaromImpactReport report = report_first_event(playback);
    const CaromBodyReport *spinner = &report.bodies[report.bodies[0].mass == 1 ? 0 : 1];
    g_assert_cmpfloat(spinner->energy[0], ==, 2 + 4);
    g_assert_cmpfloat(spinner->energy[1], ==, 0.5 + 4);
    g_assert_cmpfloat(spinner->spin[1], ==, 4);
}

static void test_the_faster_body_strikes(void)
{
    for (int faster = 0; faster < 2; faster++) {
        g_autofree char *xml = g_strdup_printf("<circle id='a' x='-3' y='0' r='1' vx='%d'/>"
                                               "<circle id='b' x='3' y='0' r='1' vx='-2'/>",
                                               faster ? 1 : 3);
        g_autoptr(CaromScene) scene = scene_new(xml);
        g_autoptr(CaromPlayback) playback = carom_playback_new(scene);
        g_assert_cmpstr(report_first_event(playback).bodies[0].name, ==, faster ? "b" : "a");
        g_autoptr(GArray) events = carom_playback_get_events(playback, 1);
        g_autofree char *text =
            carom_event_describe(&g_array_index(events, CaromLoggedEvent, 0).event, scene);
        g_assert_cmpstr(text, ==, faster ? "b hits a" : "a hits b");
    }
}

static void test_spring_energy(void)
{
    g_auto(Bench) bench =
        bench_new(scene_new("<circle id='bob' x='2' y='0' r='0.1' mass='1'/>"
                            "<spring a='bob' bx='0' by='0' length='1' stiffness='4'/>"),
                  0);
    g_autoptr(CaromChart) chart = chart_new(&bench, CAROM_QUANTITY_ENERGY);
    static const char *const total_kinetic_springs[] = {"2.0 J", "0 J", "2.0 J"};
    for (size_t i = 0; i < 3; i++)
        assert_value(chart, i, NAN, total_kinetic_springs[i]);
}

static void test_break_report(void)
{
    g_autoptr(CaromScene) scene =
        scene_new("<moving-polygon id='tile' points='-1,-1 1,-1 1,1 -1,1' mass='3' spin='1'/>"
                  "<spring id='band' a='tile' bx='0' by='5' length='1' stiffness='1e-6' "
                  "break-force='1e-6'/>");
    g_autoptr(CaromPlayback) playback = carom_playback_new(scene);
    CaromImpactReport report = report_first_event(playback);
    g_assert_cmpfloat_with_epsilon(report.bodies[1].energy[0], 1, 1e-6);
    g_autoptr(GArray) events = carom_playback_get_events(playback, 1);
    g_autofree char *text =
        carom_event_describe(&g_array_index(events, CaromLoggedEvent, 0).event, scene);
    g_assert_cmpstr(text, ==, "band breaks off tile");
}

static void test_position_fills_its_graph(void)
{
    g_auto(Bench) bench = bench_new(scene_new("<circle x='50' y='-7' r='1' vx='0.1'/>"), 2);
    g_autoptr(CaromChart) moving = chart_new(&bench, CAROM_QUANTITY_X);
    CaromAxisScale scale = carom_chart_get_scale(moving, &moving->y, 8);
    g_assert_cmpfloat_with_epsilon(scale.low, 50, 1e-9);
    g_assert_cmpfloat_with_epsilon(scale.high, 50.3, 1e-9);

    g_autoptr(CaromChart) still = chart_new(&bench, CAROM_QUANTITY_Y);
    scale = carom_chart_get_scale(still, &still->y, 8);
    g_assert_true(scale.low < -7.001 && scale.high > -6.999 && scale.high < -6);

    g_autoptr(CaromChart) speed = chart_new(&bench, CAROM_QUANTITY_SPEED);
    g_assert_cmpfloat(carom_chart_get_scale(speed, &speed->y, 8).low, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/charts/momentum-and-its-sum", test_momentum_and_its_sum);
    g_test_add_func("/charts/rounding-is-flat", test_rounding_is_flat);
    g_test_add_func("/charts/saving", test_saving);
    g_test_add_func("/charts/reaches-the-playhead", test_chart_reaches_the_playhead);
    g_test_add_func("/impact-report/table", test_impact_report);
    g_test_add_func("/impact-report/spin-energy", test_spin_energy_is_that_at_the_impact);
    g_test_add_func("/impact-report/break", test_break_report);
    g_test_add_func("/charts/spring-energy", test_spring_energy);
    g_test_add_func("/charts/position-fills-its-graph", test_position_fills_its_graph);
    g_test_add_func("/impact-report/striker", test_the_faster_body_strikes);
    g_test_add_func("/charts/maxwell-curve", test_maxwell_curve);
    g_test_add_func("/graphs/suggestions", test_suggestions_become_graphs);
    g_test_add_func("/graphs/leave-the-run-alone", test_graphs_leave_the_run_alone);
    g_test_add_func("/graphs/against-another", test_one_quantity_against_another);
    g_test_add_func("/graphs/kept-run", test_kept_run_joins_later_graphs);
    return g_test_run();
}
