/* Puts every kind of object through every format, the clipboard, undo and live edits. It names no
 * kind and no property, so a new one is covered as it is. */
#include "../editor/editor-fixture.h"
#include "formats/format.h"
#include "samples.h"
#include "scene/flatten.h"
#include "scene/graph.h"
#include "scene/value.h"

#include <glib/gstdio.h>
#include <string.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromScene, carom_scene_unref)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CaromReport, carom_report_clear)

static const CaromObject *get_last(const CaromScene *scene)
{
    return carom_scene_get_objects(scene)[carom_scene_get_count(scene) - 1];
}

static char *describe_value(const CaromProperty *row, const CaromObject *object,
                            const CaromScene *scene)
{
    CaromBuffer scratch = {0};
    char *text = g_strconcat(row->key, "=", carom_value_format(row, object, scene, &scratch), NULL);
    carom_buffer_clear(&scratch);
    return text;
}

static void assert_same_value(const CaromProperty *row, const CaromObject *a,
                              const CaromScene *scene_a, const CaromObject *b,
                              const CaromScene *scene_b)
{
    g_autofree char *text_a = describe_value(row, a, scene_a);
    g_autofree char *text_b = describe_value(row, b, scene_b);
    g_assert_cmpstr(text_a, ==, text_b);
}

static GBytes *export_scene(const CaromFormat *format, const CaromScene *scene, CaromReport *report)
{
    g_autofree char *folder = g_dir_make_tmp("carom-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(folder, "out", NULL);
    CaromExport job = carom_export_default(scene, carom_run_new(scene));
    job.options.to = 0.04;
    job.options.width = 288;
    job.options.height = 64;
    /* It holds the targets too, as a slider or weld is drawn on its bodies. */
    job.region = (CaromBounds){{-4, -4}, {32, 4}};
    g_assert_true(carom_format_write_file(format, &job, path, report));
    carom_run_unref(job.run);
    char *bytes;
    gsize size;
    g_assert_true(g_file_get_contents(path, &bytes, &size, NULL) && size > 0);
    g_remove(path);
    g_rmdir(folder);
    return g_bytes_new_take(bytes, size);
}

static void assert_warned_of(const CaromReport *report, const char *words)
{
    g_assert_cmpuint(report->count, ==, 1);
    if (!strstr(report->messages[0].text, words))
        g_error("\"%s\" does not mention \"%s\"", report->messages[0].text, words);
}

/* A format may reorder objects and lose their ids, but only the sample lies near the origin. */
static const CaromObject *find_sample(const CaromScene *scene)
{
    const CaromObject *sample = carom_scene_find_id(scene, SAMPLE_ID);
    for (size_t i = 0; i < carom_scene_get_count(scene) && !sample; i++)
        if (carom_object_get_distance(carom_scene_get_objects(scene)[i], vec(0, 0)) < 5)
            sample = carom_scene_get_objects(scene)[i];
    return sample;
}

/* Each thing comes back, or else the export's warning named it. */
static void check_read_back(const CaromCoverage *carries, const CaromScene *scene,
                            const CaromScene *again, const CaromReport *report)
{
    const CaromObject *sample = get_last(scene), *copy = find_sample(again);
    const CaromKindClass *kind = carom_object_get_kind(sample);
    if (carries && !carries->carries_object(sample)) {
        char count[CAROM_COUNT_TEXT_SIZE];
        g_assert_null(copy);
        assert_warned_of(report, carom_kind_format_count(kind->count_one, 1, count));
        return;
    }
    g_assert_nonnull(copy);
    g_assert_cmpstr(carom_object_get_kind(copy)->name, ==, kind->name);
    if (carries && carom_object_is_curved(sample))
        assert_warned_of(report, "fine segments");
    const CaromObject *whole = sample;
    sample = carries ? carom_object_flatten(whole, CAROM_FINE_SEGMENTS) : carom_object_ref(whole);
    const CaromProperty *rows[CAROM_MAX_TABLE_ROWS];
    size_t count = carom_object_list_stated(sample, rows);
    for (size_t i = 0; i < count; i++) {
        if (carries && carries->keys && !g_strv_contains(carries->keys, rows[i]->key))
            assert_warned_of(report, rows[i]->key);
        else
            assert_same_value(rows[i], copy, again, sample, scene);
    }
    if (carries && !carries->customs)
        assert_warned_of(report, "custom properties");
    else
        g_assert_true(copy->custom_count == 1 &&
                      g_str_equal(copy->customs[0].value, sample->customs[0].value));
    carom_object_unref(sample);
}

static void test_formats(const void *sample)
{
    g_autoptr(CaromScene) scene = make_sample_scene(sample, 0);
    for (const CaromFormat *const *entry = carom_formats; *entry; entry++) {
        const CaromFormat *format = *entry;
        if (!format->write || (format->get_unavailable_reason && format->get_unavailable_reason()))
            continue;
        g_test_message("%s", format->name);
        g_auto(CaromReport) report = {0};
        g_autoptr(GBytes) bytes = export_scene(format, scene, &report);
        if (format->kind != CAROM_FORMAT_SCENE || !format->read)
            continue;
        g_auto(CaromReport) reading = {0};
        g_autoptr(CaromScene) again =
            format->read(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), &reading);
        g_assert_cmpstr(reading.count > 0 ? reading.messages[0].text : "", ==, "");
        check_read_back(format->carries, scene, again, &report);
    }
}

static bool changes_export(const char *format, const CaromScene *scene)
{
    g_autoptr(CaromScene) others = make_scene_without_sample(scene);
    g_autoptr(GBytes) with = export_scene(carom_format_find(format), scene, NULL);
    g_autoptr(GBytes) without = export_scene(carom_format_find(format), others, NULL);
    return !g_bytes_equal(with, without);
}

static void test_is_drawn_and_recorded(const void *sample)
{
    g_autoptr(CaromScene) scene = make_sample_scene(sample, 0);
    CaromRole role = carom_object_get_role(get_last(scene));
    g_assert_true(role == CAROM_ROLE_GROUP || role == CAROM_ROLE_INSTRUMENT ||
                  changes_export("png", scene));
    g_assert_true(role != CAROM_ROLE_BODY || changes_export("states", scene));
    g_assert_true(role != CAROM_ROLE_JOINT || changes_export("joints", scene));
}

static void set_up(Fixture *f, const void *sample)
{
    g_autoptr(CaromScene) scene = make_sample_scene(sample, 0);
    f->editor = carom_editor_new();
    f->document = carom_editor_get_document(f->editor);
    f->playback = carom_editor_get_playback(f->editor);
    carom_document_replace(f->document, scene);
}

static void tear_down(Fixture *f, const void *sample)
{
    g_object_unref(f->editor);
}

static void assert_document_is(Fixture *f, const char *wanted)
{
    g_autofree char *text = write_document(f->document);
    g_assert_cmpstr(text, ==, wanted);
}

static void test_copy_and_paste(Fixture *f, const void *sample)
{
    g_autofree char *before = write_document(f->document);
    size_t count = count_objects(f->document);
    run_command(f, "select-all");
    g_autofree char *text = carom_editor_copy(f->editor);
    g_assert_true(carom_editor_paste(f->editor, text, NULL));
    g_assert_cmpuint(count_objects(f->document), ==, 2 * count);

    /* The copy has an id of its own, and its references name the copies of their targets. */
    const CaromScene *scene = carom_document_get_scene(f->document);
    const CaromObject *original = find_object(f->document, SAMPLE_ID), *copy = get_last(scene);
    g_assert_cmpstr(copy->id, !=, original->id);
    const CaromProperty *rows[CAROM_MAX_TABLE_ROWS];
    size_t row_count = carom_object_list_stated(original, rows);
    for (size_t i = 0; i < row_count; i++) {
        if (rows[i]->type == CAROM_PROPERTY_REFERENCE)
            g_assert_cmpuint(
                carom_scene_get_index(scene, carom_value_get_reference(rows[i], copy)), ==,
                carom_scene_get_index(scene, carom_value_get_reference(rows[i], original)) + count);
        else if (!g_str_equal(rows[i]->key, "id"))
            assert_same_value(rows[i], copy, scene, original, scene);
    }
    carom_document_undo(f->document);
    assert_document_is(f, before);
}

static void test_delete_and_undo(Fixture *f, const void *sample)
{
    g_autofree char *before = write_document(f->document);
    /* A change to a graph never enters a run. */
    bool is_graph = carom_object_is_graph(find_object(f->document, SAMPLE_ID));
    for (int is_live = 0; is_live <= 1; is_live++) {
        seek(f, is_live);
        select_ids(f->document, SAMPLE_ID);
        carom_editor_delete_selection(f->editor);
        g_assert_null(carom_scene_find_id(carom_document_get_scene(f->document), SAMPLE_ID));
        g_assert_true((is_live && is_graph) || !carom_scene_find_id(settle(f)->scene, SAMPLE_ID));
        g_autofree char *after = write_document(f->document);
        carom_document_undo(f->document);
        assert_document_is(f, before);
        carom_document_redo(f->document);
        assert_document_is(f, after);
        carom_document_undo(f->document);
        g_assert_nonnull(carom_scene_find_id(settle(f)->scene, SAMPLE_ID));
    }
}

static void test_live_edits(Fixture *f, const void *sample)
{
    g_autofree char *before = write_document(f->document);
    g_autoptr(CaromScene) other = make_sample_scene(sample, 1);
    const CaromProperty *rows[CAROM_MAX_TABLE_ROWS];
    size_t count = carom_object_list_properties(get_last(other), rows);
    seek(f, 0.5);
    for (size_t i = 0; i < count; i++) {
        CaromObject draft = get_shown(f, SAMPLE_ID);
        char reason[CAROM_REASON_SIZE];
        carom_value_copy(rows[i], &draft, get_last(other));
        if (!carom_object_check(&draft, reason))
            continue;
        g_assert_true(carom_editor_update(f->editor, &draft, 1, "Change"));
        const CaromScene *running = settle(f)->scene;
        CaromObject shown = get_shown(f, SAMPLE_ID);
        /* A joint is stored as it was at the start, and the way there and back rounds. */
        if (carom_object_is_joint(&shown) && rows[i]->type == CAROM_PROPERTY_NUMBER)
            g_assert_cmpfloat_with_epsilon(carom_property_get(rows[i], &shown),
                                           carom_property_get(rows[i], get_last(other)), 1e-12);
        else
            assert_same_value(rows[i], &shown, running, get_last(other), other);
    }
    seek(f, 1);
    while (carom_document_get_undo_label(f->document))
        carom_document_undo(f->document);
    assert_document_is(f, before);
}

static void add_tests(const CaromKindClass *kind, const CaromProperty *variant)
{
    static const struct {
        const char *name;
        GTestDataFunc test;
        void (*editor_test)(Fixture *f, const void *sample);
    } tests[] = {
        {"formats", test_formats, NULL},
        {"is-drawn-and-recorded", test_is_drawn_and_recorded, NULL},
        {"copy-and-paste", NULL, test_copy_and_paste},
        {"delete-and-undo", NULL, test_delete_and_undo},
        {"live-edits", NULL, test_live_edits},
    };
    static Sample samples[CAROM_MAX_KINDS * (CAROM_MAX_TABLE_ROWS + 1)];
    static size_t count;
    Sample *sample = &samples[count++];
    *sample = (Sample){kind, variant};
    for (size_t i = 0; i < G_N_ELEMENTS(tests); i++) {
        g_autofree char *path = g_strdup_printf("/%s%s%s/%s", kind->name, variant ? "-with-" : "",
                                                variant ? variant->key : "", tests[i].name);
        if (tests[i].test)
            g_test_add_data_func(path, sample, tests[i].test);
        else
            g_test_add(path, Fixture, sample, set_up, tests[i].editor_test, tear_down);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (size_t i = 0; i < carom_kind_count; i++) {
        const CaromKindClass *kind = carom_kinds[i];
        Sample plain = {kind, NULL};
        g_autoptr(CaromScene) scene = make_sample_scene(&plain, 0);
        add_tests(kind, NULL);
        for (size_t row = 0; row < kind->property_count; row++)
            if (!carom_property_applies(kind->properties[row].row, get_last(scene)))
                add_tests(kind, kind->properties[row].row);
    }
    return g_test_run();
}
