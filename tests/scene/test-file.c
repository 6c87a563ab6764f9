/* A file that cannot be read is refused with its cause. */
#include "scene-support.h"
#include "scene/io/xml.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

static void assert_refused(const char *path, const char *cause)
{
    g_auto(CaromReport) report = {0};
    g_assert_null(carom_xml_read_file(path, &report));
    g_assert_nonnull(strstr(carom_report_get_error(&report)->text, cause));
}

static void test_unreadable_files(void)
{
    g_autofree char *path = NULL;
    int descriptor = g_file_open_tmp(NULL, &path, NULL);
    g_assert_cmpint(ftruncate(descriptor, (512 << 20) + 1), ==, 0);
    close(descriptor);
    assert_refused(path, "512 MiB");
    g_remove(path);
    assert_refused(path, strerror(ENOENT));
    assert_refused(".", strerror(EISDIR));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/file/unreadable-files", test_unreadable_files);
    return g_test_run();
}
