/* A save that fails, in any way, leaves the old file whole and nothing beside it. */
#include "files/save-scene.h"
#include "scene/io/xml.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define NOBODY 65534

typedef struct {
    char *folder;
    CaromScene *scene;
    GError *error;
} Fixture;

static void set_up(Fixture *fixture, gconstpointer data)
{
    *fixture = (Fixture){g_dir_make_tmp("carom-XXXXXX", NULL), carom_scene_new(), NULL};
    g_assert_cmpint(g_chdir(fixture->folder), ==, 0);
    g_assert_true(g_file_set_contents("scene.xml", "old", -1, NULL));
}

static int remove_files(void)
{
    int count = 0;
    g_autoptr(GDir) folder = g_dir_open(".", 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));)
        count += g_remove(name) == 0;
    return count;
}

static void tear_down(Fixture *fixture, gconstpointer data)
{
    remove_files();
    g_rmdir(fixture->folder);
    g_free(fixture->folder);
    carom_scene_unref(fixture->scene);
    g_clear_error(&fixture->error);
}

static void assert_starts_with(const char *path, const char *start)
{
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_assert_true(g_str_has_prefix(text, start));
}

static void assert_refused(Fixture *fixture, bool saved, int cause)
{
    g_assert_false(saved);
    g_assert_nonnull(strstr(fixture->error->message, strerror(cause)));
    g_clear_error(&fixture->error);
}

static bool save(Fixture *fixture, const char *path)
{
    return carom_file_save_scene(fixture->scene, path, NULL, NULL, NULL, &fixture->error);
}

static void test_keeps_permissions_and_symlinks(Fixture *fixture, gconstpointer data)
{
    g_chmod("scene.xml", 0662);
    g_assert_cmpint(symlink("scene.xml", "link.xml"), ==, 0);
    g_assert_cmpint(symlink("new.xml", "dangling.xml"), ==, 0);
    umask(027);
    g_assert_true(save(fixture, "link.xml") && save(fixture, "dangling.xml"));
    g_assert_true(g_file_test("link.xml", G_FILE_TEST_IS_SYMLINK));
    assert_starts_with("scene.xml", "<?xml");
    GStatBuf status;
    g_assert_cmpint(g_stat("scene.xml", &status), ==, 0);
    g_assert_cmpuint(status.st_mode & 0777, ==, 0662);
    g_assert_cmpint(g_stat("new.xml", &status), ==, 0);
    g_assert_cmpuint(status.st_mode & 0777, ==, 0640);
    g_assert_cmpint(remove_files(), ==, 4);
}

/* A limit on file size fails a write part-way, as a full disk does. */
static void test_full_disk(Fixture *fixture, gconstpointer data)
{
    g_assert_cmpint(symlink("scene.xml", "symlink.xml"), ==, 0);
    g_assert_cmpint(link("scene.xml", "hard-link.xml"), ==, 0);
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    signal(SIGXFSZ, SIG_IGN);
    static const char *const paths[] = {"scene.xml", "symlink.xml", "hard-link.xml", "new.xml"};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){20, limit.rlim_max});
        bool saved = save(fixture, paths[i]);
        setrlimit(RLIMIT_FSIZE, &limit);
        assert_refused(fixture, saved, EFBIG);
        assert_starts_with("scene.xml", "old");
    }
    g_assert_cmpint(remove_files(), ==, 3);
}

/* Permissions do not bind root, so this saves as another user. */
static void test_read_only(Fixture *fixture, gconstpointer data)
{
    static const mode_t modes[][2] = {{0555, 0666}, {0777, 0444}};
    bool is_root = getuid() == 0;
    for (size_t i = 0; i < G_N_ELEMENTS(modes); i++) {
        g_chmod(".", modes[i][0]);
        g_chmod("scene.xml", modes[i][1]);
        g_assert_true(!is_root || setreuid(NOBODY, 0) == 0);
        g_assert_true(!is_root || seteuid(NOBODY) == 0);
        bool saved = save(fixture, "scene.xml");
        g_assert_true(!is_root || (seteuid(0) == 0 && setreuid(0, 0) == 0));
        assert_refused(fixture, saved, EACCES);
    }
    assert_starts_with("scene.xml", "old");
    g_assert_cmpint(remove_files(), ==, 1);
}

static void test_vanished_folder(Fixture *fixture, gconstpointer data)
{
    assert_refused(fixture, save(fixture, "gone/scene.xml"), ENOENT);
    g_autoptr(CaromOutputFile) file = carom_output_file_open("scene.xml", NULL, NULL);
    remove_files();
    g_rmdir(fixture->folder);
    assert_refused(fixture, carom_output_file_commit(file, NULL, NULL, &fixture->error), ENOENT);
}

static void die(int number)
{
    raise(SIGKILL);
}

/* A limit on file size signals from inside the write that crosses it. */
static void test_kill_in_mid_save(Fixture *fixture, gconstpointer data)
{
    pid_t child = fork();
    if (child == 0) {
        signal(SIGXFSZ, die);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){20, 20});
        _exit(save(fixture, "scene.xml"));
    }
    int status;
    waitpid(child, &status, 0);
    g_assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    assert_starts_with("scene.xml", "old");
    g_autoptr(GDir) folder = g_dir_open(".", 0, NULL);
    for (const char *name; (name = g_dir_read_name(folder));)
        g_assert_true(g_str_equal(name, "scene.xml") || g_str_has_prefix(name, ".carom-"));
    g_assert_true(save(fixture, "scene.xml"));
    assert_starts_with("scene.xml", "<?xml");
}

static void test_tags(Fixture *fixture, gconstpointer data)
{
    g_autoptr(GFile) location = g_file_new_for_path("scene.xml");
    g_autoptr(GBytes) contents = carom_file_load(location, NULL, NULL);
    g_autofree char *opened = carom_bytes_get_tag(contents);
    g_autofree char *saved = NULL;
    g_assert_true(carom_file_save_scene(fixture->scene, "scene.xml", opened, &saved, NULL, NULL));
    g_autofree char *current = carom_file_get_tag("scene.xml", NULL);
    g_assert_cmpstr(saved, ==, current);
    g_assert_cmpstr(saved, !=, opened);

    /* Another program writes while the save is under way. */
    CaromOutputFile *file = carom_output_file_open("scene.xml", NULL, NULL);
    g_assert_true(g_file_set_contents("scene.xml", "newer", -1, NULL));
    g_assert_false(carom_output_file_commit(file, saved, NULL, &fixture->error));
    g_assert_error(fixture->error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
    carom_output_file_free(file);
    assert_starts_with("scene.xml", "newer");
    g_assert_cmpint(remove_files(), ==, 1);

    /* A file that is gone has nothing to lose. */
    g_assert_null(carom_file_get_tag("scene.xml", NULL));
    g_assert_true(carom_file_save_scene(fixture->scene, "scene.xml", saved, NULL, NULL, NULL));
}

static void test_loading_refusals(Fixture *fixture, gconstpointer data)
{
    g_assert_cmpint(truncate("scene.xml", (512 << 20) + 1), ==, 0);
    const char *const cases[][2] = {{"scene.xml", "512 MiB"}, {"none.xml", strerror(ENOENT)}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GFile) location = g_file_new_for_path(cases[i][0]);
        CaromReport report = {0};
        g_assert_null(carom_file_load(location, NULL, &report));
        g_assert_nonnull(strstr(carom_report_get_error(&report)->text, cases[i][1]));
        carom_report_clear(&report);
    }
}

static void test_cancel(Fixture *fixture, gconstpointer data)
{
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(CaromOutputFile) file = carom_output_file_open("scene.xml", cancellable, NULL);
    g_cancellable_cancel(cancellable);
    assert_starts_with("scene.xml", "old");
    g_assert_cmpint(remove_files(), ==, 1);
    g_assert_false(carom_xml_write(fixture->scene, carom_output_file_get_stream(file)));
    g_assert_false(carom_output_file_commit(file, NULL, NULL, &fixture->error));
    g_assert_error(fixture->error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_assert_null(carom_output_file_open("new.xml", cancellable, NULL));
    g_assert_cmpint(remove_files(), ==, 0);
}

static gpointer cancel_once_readable(gpointer cancellable)
{
    char byte;
    int reader = open("pipe", O_RDONLY);
    g_assert_cmpint(read(reader, &byte, 1), ==, 1);
    g_cancellable_cancel(cancellable);
    return GINT_TO_POINTER(reader);
}

static void test_pipes_and_devices(Fixture *fixture, gconstpointer data)
{
    g_assert_true(save(fixture, "/dev/null"));
    assert_refused(fixture, save(fixture, "/dev/full"), ENOSPC);
    assert_refused(fixture, save(fixture, "."), EISDIR);

    /* The reader stops reading, so only the cancellation can end the writing. */
    g_assert_cmpint(mkfifo("pipe", 0600), ==, 0);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    GThread *thread = g_thread_new("reader", cancel_once_readable, cancellable);
    g_autoptr(CaromOutputFile) file = carom_output_file_open("pipe", cancellable, NULL);
    fprintf(carom_output_file_get_stream(file), "%*s", 1 << 22, "");
    g_assert_false(carom_output_file_commit(file, NULL, NULL, &fixture->error));
    g_assert_error(fixture->error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    close(GPOINTER_TO_INT(g_thread_join(thread)));
    g_assert_null(carom_output_file_open("pipe", cancellable, NULL));
}

static void add(const char *path, void (*test)(Fixture *, gconstpointer))
{
    g_test_add(path, Fixture, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add("/saving/keeps-permissions-and-symlinks", test_keeps_permissions_and_symlinks);
    add("/saving/full-disk", test_full_disk);
    add("/saving/read-only", test_read_only);
    add("/saving/vanished-folder", test_vanished_folder);
    add("/saving/kill-in-mid-save", test_kill_in_mid_save);
    add("/saving/tags", test_tags);
    add("/saving/loading-refusals", test_loading_refusals);
    add("/saving/cancel", test_cancel);
    add("/saving/pipes-and-devices", test_pipes_and_devices);
    return g_test_run();
}
