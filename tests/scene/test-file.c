/* A save that fails, in any way, leaves the old file whole and nothing beside it. */
#include "scene-support.h"
#include "scene/output.h"
#include "scene/xml.h"

#include <errno.h>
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
    CaromReport report;
} Fixture;

static void set_up(Fixture *fixture, gconstpointer data)
{
    *fixture = (Fixture){g_dir_make_tmp("carom-XXXXXX", NULL), carom_scene_new(), {0}};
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
    carom_report_clear(&fixture->report);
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
    g_assert_nonnull(strstr(carom_report_get_error(&fixture->report)->text, strerror(cause)));
    carom_report_clear(&fixture->report);
}

static bool save(Fixture *fixture, const char *path)
{
    return carom_xml_write_file(fixture->scene, path, &fixture->report);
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
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){20, limit.rlim_max});
    bool saved = save(fixture, "scene.xml");
    setrlimit(RLIMIT_FSIZE, &limit);
    assert_refused(fixture, saved, EFBIG);
    assert_starts_with("scene.xml", "old");
    g_assert_cmpint(remove_files(), ==, 1);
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
    CaromOutput output;
    g_assert_true(carom_output_open(&output, "scene.xml", NULL));
    remove_files();
    g_rmdir(fixture->folder);
    assert_refused(fixture, carom_output_commit(&output, &fixture->report), ENOENT);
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
    g_autofree char *remnant = g_strdup_printf(".carom-%ld-0.xml", (long)child);
    assert_starts_with(remnant, "<?xml");
    g_assert_true(save(fixture, "scene.xml"));
    assert_starts_with("scene.xml", "<?xml");
}

static void test_unreadable_files(Fixture *fixture, gconstpointer data)
{
    assert_refused(fixture, carom_xml_read_file("none.xml", &fixture->report), ENOENT);
    assert_refused(fixture, carom_xml_read_file(".", &fixture->report), EISDIR);
    g_assert_cmpint(truncate("scene.xml", (512 << 20) + 1), ==, 0);
    g_assert_null(carom_xml_read_file("scene.xml", &fixture->report));
    g_assert_nonnull(strstr(carom_report_get_error(&fixture->report)->text, "512 MiB"));
}

static void add(const char *path, void (*test)(Fixture *, gconstpointer))
{
    g_test_add(path, Fixture, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add("/file/keeps-permissions-and-symlinks", test_keeps_permissions_and_symlinks);
    add("/file/full-disk", test_full_disk);
    add("/file/read-only", test_read_only);
    add("/file/vanished-folder", test_vanished_folder);
    add("/file/kill-in-mid-save", test_kill_in_mid_save);
    add("/file/unreadable-files", test_unreadable_files);
    return g_test_run();
}
