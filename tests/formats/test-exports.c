/* The format table, and what it promises of every export. */
#include "formats/format.h"
#include "scene-support.h"
#include "scene/io/xml.h"

#include <glib/gstdio.h>
#include <string.h>

typedef struct {
    char *folder, *path;
    CaromScene *scene;
    CaromExport job;
    CaromReport report;
} Fixture;

static void set_up(Fixture *fixture, gconstpointer data)
{
    *fixture = (Fixture){.folder = g_dir_make_tmp("carom-XXXXXX", NULL)};
    fixture->path = g_build_filename(fixture->folder, "out", NULL);
    g_assert_true(g_file_set_contents(fixture->path, "old", -1, NULL));
    fixture->scene =
        read_clean(carom_xml_read, "<scene><circle id='=ball' x='0' y='0' r='1' vx='2'/>"
                                   "<polyline id='a,\"b\"' points='5,-9 5,9'/></scene>");
    fixture->job = carom_export_default(fixture->scene, carom_run_new(fixture->scene));
}

/* Removing the folder fails if an export left a file behind. */
static void tear_down(Fixture *fixture, gconstpointer data)
{
    g_remove(fixture->path);
    g_assert_cmpint(g_rmdir(fixture->folder), ==, 0);
    g_free(fixture->path);
    g_free(fixture->folder);
    carom_run_unref(fixture->job.run);
    carom_scene_unref(fixture->scene);
    carom_report_clear(&fixture->report);
}

static void assert_export(Fixture *fixture, const char *format, const char *wanted)
{
    carom_report_clear(&fixture->report);
    bool done = carom_format_write_file(carom_format_find(format), &fixture->job, fixture->path,
                                        &fixture->report);
    g_assert_cmpint(done, ==, wanted != NULL);
    g_assert_cmpint(done, ==, !carom_report_get_error(&fixture->report));
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(fixture->path, &text, NULL, NULL));
    g_assert_cmpstr(text, ==, wanted ? wanted : "old");
}

static void test_tables_follow_live_changes(Fixture *fixture, gconstpointer data)
{
    CaromChange kick = {CAROM_CHANGE_MOTION, 1, .motion = {.position = {2, 0}, .velocity = {4, 0}}};
    const CaromRun *run = fixture->job.run;
    fixture->job.run = carom_run_add_edit(run, &(CaromEdit){1, CAROM_ORIGIN_GESTURE, ""}, &kick, 1);
    carom_run_unref(run);
    fixture->job.options = (CaromExportOptions){.from = 0.5, .to = 2, .every = 0.75};
    assert_export(fixture, "states",
                  "time,id,x,y,vx,vy,angle,spin\n0.5,\"'=ball\",1,0,2,0,0,0\n"
                  "1.25,\"'=ball\",3,0,4,0,0,0\n2,\"'=ball\",2,0,-4,0,0,0\n");
    fixture->job.names_units = true;
    assert_export(fixture, "joints", "time (s),id,position (m or rad),force (N),torque (N·m)\n");
    fixture->job.names_units = false;
    assert_export(fixture, "events",
                  "time,kind,a,b,x,y,impulse\n"
                  "1.5,impact,\"'=ball\",\"a,\"\"b\"\"\",5,0,25.132741228718345\n");
    fixture->job.options.from = 1.75;
    assert_export(fixture, "events", "time,kind,a,b,x,y,impulse\n");
}

static void cancel_halfway(double fraction, void *data)
{
    if (fraction >= 0.5)
        g_cancellable_cancel(data);
}

static void test_cancelling_keeps_the_old_file(Fixture *fixture, gconstpointer data)
{
    fixture->job.options.width = fixture->job.options.height = 64;
    fixture->job.options.to = 0.5;
    for (const CaromFormat *const *format = carom_formats; *format; format++) {
        if (!(*format)->write ||
            ((*format)->get_unavailable_reason && (*format)->get_unavailable_reason()))
            continue;
        g_autoptr(GCancellable) cancellable = g_cancellable_new();
        fixture->job.progress_data = fixture->job.cancellable = cancellable;
        fixture->job.progress = cancel_halfway;
        assert_export(fixture, (*format)->name, NULL);
    }
}

typedef struct {
    int reports_left;
    GCancellable *cancellable;
} Countdown;

static void cancel_after_reports(double fraction, void *data)
{
    Countdown *countdown = data;
    g_assert_cmpfloat(fraction, <, 1);
    if (--countdown->reports_left == 0)
        g_cancellable_cancel(countdown->cancellable);
}

/* Simulating no time at all reports once, so the second report comes from the encoder. */
static void test_cancelling_stops_a_picture_s_encoder(Fixture *fixture, gconstpointer data)
{
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    Countdown countdown = {2, cancellable};
    fixture->job.cancellable = cancellable;
    fixture->job.progress = cancel_after_reports;
    fixture->job.progress_data = &countdown;
    fixture->job.options.to = 0;
    fixture->job.view.grid = false;
    assert_export(fixture, "png", NULL);
    g_assert_cmpstr(carom_report_get_error(&fixture->report)->text, ==, "the export was cancelled");
}

/* So many bodies in one place take very long to simulate for even an instant. */
static void test_cancelling_stops_a_heap(Fixture *fixture, gconstpointer data)
{
    g_autoptr(GString) text = g_string_new("<scene><world gravity-y='-9.81'/>");
    for (int i = 0; i < 1000; i++)
        g_string_append(text, "<circle x='0' y='0' r='1'/>");
    g_autoptr(CaromScene) heap = read_clean(carom_xml_read, g_string_append(text, "</scene>")->str);
    carom_run_unref(fixture->job.run);
    fixture->job = carom_export_default(heap, carom_run_new(heap));
    static const char *const formats[] = {"events", "png"};
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        g_autoptr(GCancellable) cancellable = g_cancellable_new();
        Countdown countdown = {3, cancellable};
        fixture->job.cancellable = cancellable;
        fixture->job.progress = cancel_after_reports;
        fixture->job.progress_data = &countdown;
        assert_export(fixture, formats[i], NULL);
    }
}

static void test_bad_options_are_refused(Fixture *fixture, gconstpointer data)
{
    fixture->job.options.every = 0;
    assert_export(fixture, "states", NULL);
    fixture->job.options.every = 1e-9;
    assert_export(fixture, "states", NULL);
    fixture->job.options.from = 11;
    assert_export(fixture, "events", NULL);
    fixture->job.options.pixels_per_metre = 1e6;
    assert_export(fixture, "tmx", NULL);
}

static void test_table(void)
{
    for (const CaromFormat *const *format = carom_formats; *format; format++) {
        g_assert_true(carom_format_find((*format)->name) == *format);
        for (const char *const *key = (*format)->options; key && *key; key++)
            g_assert_nonnull(carom_property_find(&carom_export_properties, *key));
    }
    g_assert_true(carom_format_find_for_path("a.b/Scene.CAROM") == carom_format_find("xml"));
    g_assert_true(carom_format_find_for_path("a.csv") == carom_format_find("states"));
    g_assert_null(carom_format_find_for_path("a.xml/scene"));
}

static void add(const char *path, void (*test)(Fixture *, gconstpointer))
{
    g_test_add(path, Fixture, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add("/exports/tables-follow-live-changes", test_tables_follow_live_changes);
    add("/exports/cancelling-keeps-the-old-file", test_cancelling_keeps_the_old_file);
    add("/exports/cancelling-stops-an-encoder", test_cancelling_stops_a_picture_s_encoder);
    add("/exports/cancelling-stops-a-heap", test_cancelling_stops_a_heap);
    add("/exports/bad-options-are-refused", test_bad_options_are_refused);
    g_test_add_func("/exports/table", test_table);
    return g_test_run();
}
