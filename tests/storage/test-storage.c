#include "scenes.h"
#include "storage/storage.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#define ONE_BALL "<scene><circle id='ball' x='0' y='0' r='1'/></scene>"
#define OTHER_BALL "<scene><circle id='other' x='0' y='0' r='2'/></scene>"

typedef struct {
    CaromDocument *document;
    CaromStorage *storage;
    char *path;
    int reloads, conflicts, failures;
} Fixture;

static const char *program;

static void set_up(Fixture *f, const void *data)
{
    g_mkdir_with_parents(g_get_user_data_dir(), 0700);
    f->path = g_build_filename(g_get_user_data_dir(), "scene.xml", NULL);
    f->document = carom_document_new();
    f->storage = carom_storage_new(f->document);
    load_scene(f->document, "<circle id='ball' x='0' y='0' r='1'/>");
    g_assert_true(carom_storage_save(f->storage, f->path, NULL));
    count_signal(f->storage, "reloaded", &f->reloads);
    count_signal(f->storage, "conflict", &f->conflicts);
    count_signal(f->storage, "failed", &f->failures);
}

static void tear_down(Fixture *f, const void *data)
{
    g_object_unref(f->storage);
    g_object_unref(f->document);
    g_free(f->path);
}

static void edit(CaromDocument *document)
{
    CaromObject draft = draft_circle(5, 5, 1);
    g_assert_true(carom_document_add(document, &draft, 1, NULL));
}

static void let_events_arrive(void)
{
    gint64 end = g_get_monotonic_time() + 600 * G_TIME_SPAN_MILLISECOND;
    WAIT_UNTIL(g_get_monotonic_time() > end);
}

/* Whether in use or not. */
static int count_drafts_on_disk(void)
{
    g_autofree char *root = g_build_filename(g_get_user_state_dir(), "carom", "drafts", NULL);
    g_autoptr(GDir) directory = g_dir_open(root, 0, NULL);
    int count = 0;
    for (const char *name; directory && (name = g_dir_read_name(directory));) {
        g_autofree char *path = g_build_filename(root, name, "scene.xml", NULL);
        count += g_file_test(path, G_FILE_TEST_EXISTS);
    }
    return count;
}

static unsigned count_offered_drafts(void)
{
    g_autoptr(GPtrArray) drafts = carom_recovery_files_find();
    return drafts->len;
}

/* The life of a child process. `path` is empty for an untitled scene. */
static int edit_and_die(const char *path)
{
    CaromDocument *document = carom_document_new();
    CaromStorage *storage = carom_storage_new(document);
    carom_storage_load(storage, parse_scene(""), *path ? path : NULL);
    edit(document);
    WAIT_UNTIL(count_drafts_on_disk() == 1);
    return raise(SIGKILL);
}

static GPtrArray *leave_a_draft_behind(const char *path)
{
    g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_NONE);
    g_subprocess_launcher_setenv(launcher, "XDG_STATE_HOME", g_get_user_state_dir(), TRUE);
    g_autoptr(GSubprocess) child =
        g_subprocess_launcher_spawn(launcher, NULL, program, "--edit-and-die", path, NULL);
    g_assert_true(g_subprocess_wait(child, NULL, NULL));
    g_assert_cmpint(g_subprocess_get_term_sig(child), ==, SIGKILL);
    GPtrArray *drafts = carom_recovery_files_find();
    g_assert_cmpuint(drafts->len, ==, 1);
    return drafts;
}

static void test_edits_do_not_postpone_the_draft(Fixture *f, const void *data)
{
    for (int i = 0; count_drafts_on_disk() == 0; i++) {
        g_assert_cmpint(i, <, 600);
        edit(f->document);
        g_usleep(50 * G_TIME_SPAN_MILLISECOND);
        while (g_main_context_iteration(NULL, FALSE))
            continue;
    }
    g_assert_cmpuint(count_offered_drafts(), ==, 0);
    g_assert_true(carom_storage_save(f->storage, f->path, NULL));
    g_assert_cmpint(count_drafts_on_disk(), ==, 0);
}

static void test_restore_after_a_kill(Fixture *f, const void *data)
{
    g_autoptr(GPtrArray) drafts = leave_a_draft_behind(f->path);
    const CaromRecoveryFile *draft = drafts->pdata[0];
    g_assert_cmpstr(draft->name, ==, "scene.xml");
    g_assert_true(carom_storage_restore(f->storage, draft, NULL));
    g_assert_cmpfloat(find_object(f->document, "circle-1")->motion.position.x, ==, 5);
    g_assert_true(carom_document_is_modified(f->document));
    g_assert_cmpstr(carom_storage_get_path(f->storage), ==, f->path);

    /* It stays on the disk for the next crash, but is this editor's now. */
    g_assert_cmpuint(count_offered_drafts(), ==, 0);
    carom_recovery_file_discard(draft);
    g_assert_cmpint(count_drafts_on_disk(), ==, 1);
    g_object_run_dispose(G_OBJECT(f->storage));
    g_assert_cmpint(count_drafts_on_disk(), ==, 0);
}

static void test_discard_an_untitled_draft(Fixture *f, const void *data)
{
    g_autoptr(GPtrArray) drafts = leave_a_draft_behind("");
    const CaromRecoveryFile *draft = drafts->pdata[0];
    g_assert_null(draft->path);
    g_assert_cmpstr(draft->name, ==, "Untitled");
    carom_recovery_file_discard(draft);
    g_assert_cmpint(count_drafts_on_disk(), ==, 0);
}

static void test_draft_failure_is_told(Fixture *f, const void *data)
{
    g_mkdir_with_parents(g_get_user_state_dir(), 0700);
    g_autofree char *obstacle = g_build_filename(g_get_user_state_dir(), "carom", NULL);
    g_assert_true(g_file_set_contents(obstacle, "", 0, NULL));
    edit(f->document);
    WAIT_UNTIL(f->failures == 1);
    g_unlink(obstacle);
    edit(f->document);
    WAIT_UNTIL(count_drafts_on_disk() == 1);
}

static void test_replaced_file_reloads(Fixture *f, const void *data)
{
    g_assert_true(g_file_set_contents(f->path, OTHER_BALL, -1, NULL));
    WAIT_UNTIL(f->reloads == 1);
    g_assert_cmpfloat(find_object(f->document, "other")->radius, ==, 2);
    FILE *in_place = fopen(f->path, "w");
    fputs(ONE_BALL, in_place);
    fclose(in_place);
    WAIT_UNTIL(f->reloads == 2);
    g_assert_false(carom_document_is_modified(f->document));
}

static void test_target_of_a_link_reloads(Fixture *f, const void *data)
{
    g_mkdir_with_parents(g_get_user_cache_dir(), 0700);
    g_autofree char *link = g_build_filename(g_get_user_cache_dir(), "link.xml", NULL);
    g_assert_cmpint(symlink(f->path, link), ==, 0);
    g_assert_true(carom_storage_save(f->storage, link, NULL));
    g_assert_true(g_file_test(link, G_FILE_TEST_IS_SYMLINK));
    g_assert_true(g_file_set_contents(f->path, OTHER_BALL, -1, NULL));
    WAIT_UNTIL(f->reloads == 1);
}

static void test_unsaved_work_conflicts(Fixture *f, const void *data)
{
    edit(f->document);
    g_assert_true(g_file_set_contents(f->path, OTHER_BALL, -1, NULL));
    WAIT_UNTIL(f->conflicts == 1);
    g_assert_cmpuint(count_objects(f->document), ==, 2);
    carom_document_undo(f->document);
    g_assert_true(carom_document_is_modified(f->document));
}

static void test_own_saves_and_touches_are_no_news(Fixture *f, const void *data)
{
    edit(f->document);
    g_assert_true(carom_storage_save(f->storage, f->path, NULL));
    let_events_arrive();
    g_autofree char *same = write_document(f->document);
    g_assert_true(g_file_set_contents(f->path, same, -1, NULL));
    let_events_arrive();
    g_assert_cmpint(f->reloads + f->conflicts + f->failures, ==, 0);
    g_assert_nonnull(carom_document_get_undo_label(f->document));
}

static void test_spoilt_or_deleted_file_loses_nothing(Fixture *f, const void *data)
{
    g_unlink(f->path);
    WAIT_UNTIL(carom_document_is_modified(f->document));
    g_assert_true(g_file_set_contents(f->path, "<scene><circ", -1, NULL));
    WAIT_UNTIL(f->failures == 1);
    g_assert_cmpfloat(find_object(f->document, "ball")->radius, ==, 1);
    g_assert_true(g_file_set_contents(f->path, OTHER_BALL, -1, NULL));
    WAIT_UNTIL(f->reloads == 1);
}

static void test_failed_save_changes_nothing(Fixture *f, const void *data)
{
    edit(f->document);
    g_autofree char *nowhere = g_build_filename(g_get_user_data_dir(), "gone", "scene.xml", NULL);
    CaromReport report = {0};
    g_assert_false(carom_storage_save(f->storage, nowhere, &report));
    g_assert_nonnull(carom_report_get_error(&report));
    carom_report_clear(&report);
    g_assert_true(carom_document_is_modified(f->document));
    g_assert_cmpstr(carom_storage_get_path(f->storage), ==, f->path);
}

static void test_generated_scene_is_untitled(Fixture *f, const void *data)
{
    load_scene(f->document, "");
    g_assert_null(carom_storage_get_path(f->storage));
}

static void add_test(const char *name, void (*test)(Fixture *, const void *))
{
    g_autofree char *path = g_strconcat("/storage/", name, NULL);
    g_test_add(path, Fixture, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv)
{
    g_setenv("GIO_USE_VFS", "local", TRUE);
    if (argc == 3 && g_str_equal(argv[1], "--edit-and-die"))
        return edit_and_die(argv[2]);
    program = argv[0];
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    add_test("edits-do-not-postpone-the-draft", test_edits_do_not_postpone_the_draft);
    add_test("restore-after-a-kill", test_restore_after_a_kill);
    add_test("discard-an-untitled-draft", test_discard_an_untitled_draft);
    add_test("draft-failure-is-told", test_draft_failure_is_told);
    add_test("replaced-file-reloads", test_replaced_file_reloads);
    add_test("target-of-a-link-reloads", test_target_of_a_link_reloads);
    add_test("unsaved-work-conflicts", test_unsaved_work_conflicts);
    add_test("own-saves-and-touches-are-no-news", test_own_saves_and_touches_are_no_news);
    add_test("spoilt-or-deleted-file-loses-nothing", test_spoilt_or_deleted_file_loses_nothing);
    add_test("failed-save-changes-nothing", test_failed_save_changes_nothing);
    add_test("generated-scene-is-untitled", test_generated_scene_is_untitled);
    return g_test_run();
}
