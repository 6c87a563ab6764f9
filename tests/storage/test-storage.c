/* Loading, saving, changes by other programs, and recovery files. */
#include "document/examples.h"
#include "scenes.h"
#include "storage/storage.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define ONE_BALL "<scene><circle id='ball' x='0' y='0' r='1'/></scene>"
#define OTHER_BALL "<scene><circle id='other' x='0' y='0' r='2'/></scene>"

typedef struct {
    CaromDocument *document;
    CaromStorage *storage;
    char *path;
    int reloads, conflicts, failures;
    GAsyncResult *result;
} Fixture;

static const char *program;

static void keep_result(GObject *source, GAsyncResult *result, void *kept)
{
    *(GAsyncResult **)kept = g_object_ref(result);
}

static CaromLoadedScene *load(const char *path_or_uri)
{
    g_autoptr(GFile) file = g_file_new_for_commandline_arg(path_or_uri);
    g_autoptr(GAsyncResult) result = NULL;
    carom_scene_load_async(file, NULL, NULL, keep_result, &result);
    WAIT_UNTIL(result);
    return carom_scene_load_finish(result);
}

static void start_save(Fixture *f, const char *path, GCancellable *cancellable)
{
    carom_storage_save_async(f->storage, path, cancellable, keep_result, &f->result);
}

/* NULL if the save succeeded. */
static GError *finish_save(Fixture *f)
{
    WAIT_UNTIL(f->result);
    GError *error = NULL;
    carom_storage_save_finish(f->result, &error);
    g_clear_object(&f->result);
    return error;
}

static void save(Fixture *f, const char *path)
{
    start_save(f, path, NULL);
    g_autoptr(GError) error = finish_save(f);
    g_assert_no_error(error);
}

static char *read_file(const char *path)
{
    char *contents = NULL;
    g_assert_true(g_file_get_contents(path, &contents, NULL, NULL));
    return contents;
}

static void assert_save_is_refused(Fixture *f)
{
    g_autofree char *before = read_file(f->path);
    start_save(f, f->path, NULL);
    g_autoptr(GError) error = finish_save(f);
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
    g_autofree char *after = read_file(f->path);
    g_assert_cmpstr(after, ==, before);
    g_assert_true(carom_document_is_modified(f->document));
}

static void restore(Fixture *f, const CaromRecoveryFile *recovery)
{
    g_autoptr(CaromLoadedScene) loaded = load(recovery->scene_path);
    g_assert_true(carom_storage_restore(f->storage, recovery, loaded->scene, NULL));
}

static void set_up(Fixture *f, const void *data)
{
    g_mkdir_with_parents(g_get_user_data_dir(), 0700);
    f->path = g_build_filename(g_get_user_data_dir(), "scene.xml", NULL);
    f->document = carom_document_new();
    f->storage = carom_storage_new(f->document);
    load_scene(f->document, "<circle id='ball' x='0' y='0' r='1'/>");
    save(f, f->path);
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

/* Whether in use or not. */
static int count_recovery_files(void)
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

static unsigned count_offered_files(void)
{
    g_autoptr(GPtrArray) found = carom_recovery_files_find();
    return found->len;
}

/* The life of a child process. `path` is empty for an untitled scene. */
static int edit_and_die(const char *path)
{
    CaromDocument *document = carom_document_new();
    CaromStorage *storage = carom_storage_new(document);
    if (*path)
        carom_storage_load(storage, load(path));
    edit(document);
    WAIT_UNTIL(count_recovery_files() == 1);
    return raise(SIGKILL);
}

static GPtrArray *crash_an_editor(const char *path)
{
    g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_NONE);
    g_subprocess_launcher_setenv(launcher, "XDG_STATE_HOME", g_get_user_state_dir(), TRUE);
    g_autoptr(GSubprocess) child =
        g_subprocess_launcher_spawn(launcher, NULL, program, "--edit-and-die", path, NULL);
    g_assert_true(g_subprocess_wait(child, NULL, NULL));
    g_assert_cmpint(g_subprocess_get_term_sig(child), ==, SIGKILL);
    GPtrArray *found = carom_recovery_files_find();
    g_assert_cmpuint(found->len, ==, 1);
    return found;
}

static void test_edits_do_not_postpone_autosave(Fixture *f, const void *data)
{
    WAIT_UNTIL((edit(f->document), count_recovery_files() == 1));
    g_assert_cmpuint(count_offered_files(), ==, 0);
    save(f, f->path);
    g_assert_cmpint(count_recovery_files(), ==, 0);
}

static void test_restore_after_a_kill(Fixture *f, const void *data)
{
    g_autoptr(GPtrArray) found = crash_an_editor(f->path);
    const CaromRecoveryFile *recovery = found->pdata[0];
    g_assert_cmpstr(recovery->name, ==, "scene.xml");
    restore(f, recovery);
    g_assert_cmpfloat(find_object(f->document, "circle-1")->motion.position.x, ==, 5);
    g_assert_true(carom_document_is_modified(f->document));
    g_assert_cmpstr(carom_storage_get_path(f->storage), ==, f->path);

    /* It stays on the disk for the next crash, but is this editor's now. */
    g_assert_cmpuint(count_offered_files(), ==, 0);
    carom_recovery_file_discard(recovery);
    g_assert_cmpint(count_recovery_files(), ==, 1);
    g_object_run_dispose(G_OBJECT(f->storage));
    g_assert_cmpint(count_recovery_files(), ==, 0);
}

static void test_discard_an_untitled_scene(Fixture *f, const void *data)
{
    g_autoptr(GPtrArray) found = crash_an_editor("");
    const CaromRecoveryFile *recovery = found->pdata[0];
    g_assert_null(recovery->path);
    g_assert_cmpstr(recovery->name, ==, "Untitled");
    carom_recovery_file_discard(recovery);
    g_assert_cmpint(count_recovery_files(), ==, 0);
}

static void test_autosave_failure_is_reported(Fixture *f, const void *data)
{
    g_mkdir_with_parents(g_get_user_state_dir(), 0700);
    g_autofree char *obstacle = g_build_filename(g_get_user_state_dir(), "carom", NULL);
    g_assert_true(g_file_set_contents(obstacle, "", 0, NULL));
    edit(f->document);
    WAIT_UNTIL(f->failures == 1);
    g_unlink(obstacle);
    edit(f->document);
    WAIT_UNTIL(count_recovery_files() == 1);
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
    save(f, link);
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

static void test_same_bytes_are_no_change(Fixture *f, const void *data)
{
    edit(f->document);
    save(f, f->path);
    g_autofree char *same = read_file(f->path);
    g_unlink(f->path);
    WAIT_UNTIL(carom_document_is_modified(f->document));
    g_assert_true(g_file_set_contents(f->path, same, -1, NULL));
    WAIT_UNTIL(!carom_document_is_modified(f->document));
    g_assert_cmpint(f->reloads + f->conflicts + f->failures, ==, 0);
    g_assert_nonnull(carom_document_get_undo_label(f->document));
}

static void test_broken_or_deleted_file_loses_nothing(Fixture *f, const void *data)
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
    start_save(f, nowhere, NULL);
    g_autoptr(GError) error = finish_save(f);
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
    g_assert_true(carom_document_is_modified(f->document));
    g_assert_cmpstr(carom_storage_get_path(f->storage), ==, f->path);
}

static void test_generated_scene_is_untitled(Fixture *f, const void *data)
{
    load_scene(f->document, "");
    g_assert_null(carom_storage_get_path(f->storage));
}

static void test_save_right_after_another_write(Fixture *f, const void *data)
{
    edit(f->document);
    g_assert_true(g_file_set_contents(f->path, OTHER_BALL, -1, NULL));
    assert_save_is_refused(f);
    assert_save_is_refused(f);

    /* Consent covers the contents that the user was asked about, and no later ones. */
    carom_storage_allow_replacing(f->storage, carom_storage_get_disk_tag(f->storage));
    g_assert_true(g_file_set_contents(f->path, ONE_BALL, -1, NULL));
    assert_save_is_refused(f);
    carom_storage_allow_replacing(f->storage, carom_storage_get_disk_tag(f->storage));
    save(f, f->path);
    g_assert_false(carom_document_is_modified(f->document));
}

/* The write goes through a hard link in another folder, and keeps the file's size and time. */
static void test_save_after_an_unseen_write(Fixture *f, const void *data)
{
    g_mkdir_with_parents(g_get_user_cache_dir(), 0700);
    g_autofree char *other_name = g_build_filename(g_get_user_cache_dir(), "link.xml", NULL);
    g_assert_cmpint(link(f->path, other_name), ==, 0);
    struct stat old;
    g_assert_cmpint(stat(f->path, &old), ==, 0);
    g_autofree char *contents = read_file(f->path);
    edit(f->document);

    int descriptor = open(other_name, O_WRONLY);
    g_assert_cmpint(pwrite(descriptor, "w", 1, g_strrstr(contents, "ball") - contents), ==, 1);
    g_assert_cmpint(futimens(descriptor, (struct timespec[]){old.st_atim, old.st_mtim}), ==, 0);
    close(descriptor);
    assert_save_is_refused(f);
}

static void test_save_after_a_change_and_a_restore(Fixture *f, const void *data)
{
    g_autoptr(GPtrArray) found = crash_an_editor(f->path);
    g_assert_true(g_file_set_contents(f->path, OTHER_BALL, -1, NULL));
    WAIT_UNTIL(f->reloads == 1);
    restore(f, found->pdata[0]);
    assert_save_is_refused(f);
}

static void test_edit_during_a_save_stays_unsaved(Fixture *f, const void *data)
{
    start_save(f, f->path, NULL);
    edit(f->document);
    g_assert_null(finish_save(f));
    g_assert_true(carom_document_is_modified(f->document));
    g_autoptr(CaromLoadedScene) saved = load(f->path);
    g_assert_cmpuint(carom_scene_get_count(saved->scene), ==, 1);
    save(f, f->path);
    g_assert_false(carom_document_is_modified(f->document));
}

static void test_late_save_leaves_a_new_scene_untitled(Fixture *f, const void *data)
{
    start_save(f, f->path, NULL);
    load_scene(f->document, "");
    g_assert_null(finish_save(f));
    g_assert_null(carom_storage_get_path(f->storage));
}

static void test_cancelled_save_changes_nothing(Fixture *f, const void *data)
{
    g_autofree char *before = read_file(f->path);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    edit(f->document);
    g_cancellable_cancel(cancellable);
    start_save(f, f->path, cancellable);
    g_autoptr(GError) error = finish_save(f);
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_autofree char *after = read_file(f->path);
    g_assert_cmpstr(after, ==, before);
    g_assert_true(carom_document_is_modified(f->document));
}

static void test_document_id_follows_the_file(Fixture *f, const void *data)
{
    unsigned first = carom_storage_get_document_id(f->storage);
    save(f, f->path);
    g_assert_true(g_file_set_contents(f->path, OTHER_BALL, -1, NULL));
    WAIT_UNTIL(f->reloads == 1);
    g_assert_cmpuint(carom_storage_get_document_id(f->storage), ==, first);
    g_autofree char *copy = g_strconcat(f->path, ".carom", NULL);
    save(f, copy);
    g_assert_cmpuint(carom_storage_get_document_id(f->storage), !=, first);
}

static void test_uris_are_read_through_gio(Fixture *f, const void *data)
{
    carom_scene_unref(carom_example_load("arena")); /* Links the examples in. */
    g_autoptr(CaromLoadedScene) example = load("resource:///examples/arena.xml");
    g_assert_nonnull(example->scene);
    g_assert_null(example->path);
    g_autofree char *uri = g_filename_to_uri(f->path, NULL, NULL);
    g_autoptr(CaromLoadedScene) local = load(uri);
    g_assert_cmpstr(local->path, ==, f->path);
    g_autoptr(CaromLoadedScene) unknown = load("trash:///a.xml");
    g_assert_nonnull(strstr(carom_report_get_error(&unknown->report)->text, "“trash:”"));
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
    add_test("edits-do-not-postpone-autosave", test_edits_do_not_postpone_autosave);
    add_test("restore-after-a-kill", test_restore_after_a_kill);
    add_test("discard-an-untitled-scene", test_discard_an_untitled_scene);
    add_test("autosave-failure-is-reported", test_autosave_failure_is_reported);
    add_test("replaced-file-reloads", test_replaced_file_reloads);
    add_test("target-of-a-link-reloads", test_target_of_a_link_reloads);
    add_test("unsaved-work-conflicts", test_unsaved_work_conflicts);
    add_test("same-bytes-are-no-change", test_same_bytes_are_no_change);
    add_test("broken-or-deleted-file-loses-nothing", test_broken_or_deleted_file_loses_nothing);
    add_test("failed-save-changes-nothing", test_failed_save_changes_nothing);
    add_test("generated-scene-is-untitled", test_generated_scene_is_untitled);
    add_test("save-right-after-another-write", test_save_right_after_another_write);
    add_test("save-after-an-unseen-write", test_save_after_an_unseen_write);
    add_test("save-after-a-change-and-a-restore", test_save_after_a_change_and_a_restore);
    add_test("edit-during-a-save-stays-unsaved", test_edit_during_a_save_stays_unsaved);
    add_test("late-save-leaves-a-new-scene-untitled", test_late_save_leaves_a_new_scene_untitled);
    add_test("cancelled-save-changes-nothing", test_cancelled_save_changes_nothing);
    add_test("document-id-follows-the-file", test_document_id_follows_the_file);
    add_test("uris-are-read-through-gio", test_uris_are_read_through_gio);
    return g_test_run();
}
