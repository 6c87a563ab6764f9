/* The values in graphs, saved graphs and impact reports. */
#include "playback-fixture.h"
#include "timeline/impact-report.h"
#include "timeline/measures.h"

#include <gio/gio.h>
#include <glib/gstdio.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromChart, carom_chart_free)

/* Both balls are selected, and the run is at `time`. */
static CaromEditor *editor_new(CaromScene *scene, double time)
{
    static const CaromKey balls[] = {1, 2};
    CaromEditor *editor = carom_editor_new();
    carom_document_replace(carom_editor_get_document(editor), scene);
    carom_scene_unref(scene);
    carom_document_select(carom_editor_get_document(editor), balls, 2, CAROM_SELECT_ONLY);
    seek(carom_editor_get_playback(editor), time);
    return editor;
}

static CaromChart *chart_new(CaromEditor *editor, CaromMeasure measure)
{
    catch_up(carom_editor_get_playback(editor));
    CaromChartData chart_data;
    carom_chart_data_init(&chart_data, editor, NULL, 0, 3, G_MAXINT);
    CaromChart *chart = carom_chart_data_plot(&chart_data, measure);
    carom_chart_data_clear(&chart_data);
    return chart;
}

static void assert_value(const CaromChart *chart, guint curve, double x, const char *expected)
{
    char text[CAROM_QUANTITY_SIZE];
    g_assert_cmpstr(carom_chart_format_value(chart, chart->curves->pdata[curve], x, text), ==,
                    expected);
}

static void test_momentum_and_its_sum(void)
{
    g_autoptr(CaromEditor) editor = editor_new(scene_new_collision(), 2);
    g_autoptr(CaromChart) chart = chart_new(editor, CAROM_MEASURE_BODY_MOMENTUM_X);
    g_assert_cmpuint(chart->curves->len, ==, 3);
    static const char *const before[] = {"2.0", "0", "2.0"}, *const after[] = {"-1.0", "3.0",
                                                                               "2.0"};
    for (guint i = 0; i < 3; i++) {
        assert_value(chart, i, 0.5, before[i]);
        assert_value(chart, i, NAN, after[i]);
    }
    CaromAxis axis = carom_chart_get_axis(chart, 8);
    g_assert_true(axis.low == -1 && axis.high == 3);

    g_autoptr(CaromChart) impacts = chart_new(editor, CAROM_MEASURE_IMPACTS);
    assert_value(impacts, 0, 1.2, "2.0");
    assert_value(impacts, 0, 1.7, "0");
    g_autoptr(CaromChart) speeds = chart_new(editor, CAROM_MEASURE_SPEEDS);
    assert_value(speeds, 0, 0.99, "2");
}

static void test_rounding_is_flat(void)
{
    g_autoptr(CaromEditor) editor =
        editor_new(scene_new("<circle x='-1' y='0.1' r='0.3' vx='0.3' mass='7'/>"
                             "<circle x='1' y='0' r='0.3' vx='-0.7' mass='3'/>"),
                   2);
    g_autoptr(CaromChart) chart = chart_new(editor, CAROM_MEASURE_MOMENTUM);
    assert_value(chart, 0, NAN, "0");
    assert_value(chart, 1, NAN, "0");
    CaromAxis axis = carom_chart_get_axis(chart, 8);
    g_assert_cmpfloat(axis.high - axis.low, >, 1e-7);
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
    g_autoptr(CaromEditor) editor = editor_new(scene_new_collision(), 2);
    catch_up(carom_editor_get_playback(editor));
    carom_editor_reset(editor);
    g_autoptr(CaromChart) chart = chart_new(editor, CAROM_MEASURE_BODY_MOMENTUM_X);
    g_autofree char *folder = g_dir_make_tmp("carom-XXXXXX", NULL);
    g_autofree char *csv = save(chart, folder, "a.csv");
    g_auto(GStrv) lines = g_strsplit(csv, "\n", -1);
    g_assert_true(g_str_has_prefix(lines[0], "time (s),momentum x: light (kg·m/s),"));
    g_assert_true(g_str_has_suffix(lines[0], "sum in the previous run (kg·m/s)"));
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
    g_assert_nonnull(strstr(table, "\n\"'=a\"\tafter\t1\t1\t-1\t0\t-1\t0\t0.5\n"));
    g_assert_nonnull(strstr(table, "\ntogether\tbefore\t1\t4\t0.5\t0\t2\t0\t2\n"));
    g_assert_nonnull(strstr(table, "\ntogether\tafter\t1\t4\t0.5\t0\t2\t0\t2\n"));
    free(table);
}

static void test_chart_reaches_the_playhead(void)
{
    /* The impact, at 1 s, lies between the playhead and the last sample before it. */
    g_autoptr(CaromEditor) editor = editor_new(scene_new_collision(), 1.0078125);
    catch_up(carom_editor_get_playback(editor));
    CaromChartData chart_data;
    carom_chart_data_init(&chart_data, editor, NULL, 0, 1.0078125, G_MAXINT);
    g_autoptr(CaromChart) chart = carom_chart_data_plot(&chart_data, CAROM_MEASURE_BODY_MOMENTUM_X);
    carom_chart_data_clear(&chart_data);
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
}

static void test_spring_energy(void)
{
    g_autoptr(CaromEditor) editor =
        editor_new(scene_new("<circle id='bob' x='2' y='0' r='0.1' mass='1'/>"
                             "<spring a='bob' bx='0' by='0' length='1' stiffness='4'/>"),
                   0);
    g_autoptr(CaromChart) chart = chart_new(editor, CAROM_MEASURE_ENERGY);
    static const char *const total_kinetic_potential_springs[] = {"2.0", "0", "0", "2.0"};
    for (guint i = 0; i < 4; i++)
        assert_value(chart, i, NAN, total_kinetic_potential_springs[i]);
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
    g_autoptr(CaromEditor) editor =
        editor_new(scene_new("<circle x='50' y='-7' r='1' vx='0.1'/>"), 2);
    g_autoptr(CaromChart) moving = chart_new(editor, CAROM_MEASURE_BODY_X);
    CaromAxis axis = carom_chart_get_axis(moving, 8);
    g_assert_cmpfloat_with_epsilon(axis.low, 50, 1e-9);
    g_assert_cmpfloat_with_epsilon(axis.high, 50.3, 1e-9);

    g_autoptr(CaromChart) still = chart_new(editor, CAROM_MEASURE_BODY_Y);
    axis = carom_chart_get_axis(still, 8);
    g_assert_true(axis.low < -7.001 && axis.high > -6.999 && axis.high < -6);

    g_autoptr(CaromChart) speed = chart_new(editor, CAROM_MEASURE_BODY_SPEED);
    g_assert_cmpfloat(carom_chart_get_axis(speed, 8).low, ==, 0);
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
    return g_test_run();
}
