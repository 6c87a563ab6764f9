/* The window's actions against each other and against the manual, which promises their names. */
#include "window/actions.h"

#include <string.h>

static void test_no_key_is_bound_twice(void)
{
    g_autoptr(GHashTable) owners = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    CaromActionInfo info;
    for (size_t i = 0; carom_actions_get_info(i, &info); i++) {
        g_auto(GStrv) accels = g_strsplit(info.accel ? info.accel : "", "|", -1);
        for (char **accel = accels; *accel; accel++) {
            guint key;
            GdkModifierType modifiers;
            g_assert_true(gtk_accelerator_parse(*accel, &key, &modifiers));
            char *name = gtk_accelerator_name(key, modifiers);
            g_assert_cmpstr(g_hash_table_lookup(owners, name), ==, NULL);
            g_hash_table_insert(owners, name, (gpointer)info.label);
        }
    }
    g_assert_cmpuint(g_hash_table_size(owners), >, 50);
}

static char *describe(const CaromActionInfo *info)
{
    g_autofree char *accel = carom_actions_get_main_accel(info);
    g_autofree char *keys = NULL;
    guint key;
    GdkModifierType modifiers;
    if (accel && gtk_accelerator_parse(accel, &key, &modifiers)) {
        g_autofree char *label = gtk_accelerator_get_label(key, modifiers);
        keys = g_strdup_printf(" `%s`", label);
    }
    return g_strdup_printf("| %s |%s | `%s%s%s` |", info->label, keys ? keys : "", info->name,
                           info->target ? "::" : "", info->target ? info->target : "");
}

static void test_the_manual_lists_every_action(void)
{
    g_autofree char *path = g_build_filename(g_getenv("CAROM_SOURCE_DIR"), "docs/editor.md", NULL);
    g_autofree char *manual = NULL;
    g_assert_true(g_file_get_contents(path, &manual, NULL, NULL));
    CaromActionInfo info;
    size_t count = 0;
    for (; carom_actions_get_info(count, &info); count++) {
        g_autofree char *row = describe(&info);
        if (!strstr(manual, row)) {
            g_test_message("docs/editor.md lacks: %s", row);
            g_test_fail();
        }
    }
    size_t rows = 0;
    for (const char *at = strstr(manual, "\n## Actions"); (at = strstr(at + 1, "` |\n"));)
        rows++;
    g_assert_cmpuint(rows, ==, count);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/actions/no-key-is-bound-twice", test_no_key_is_bound_twice);
    g_test_add_func("/actions/the-manual-lists-every-action", test_the_manual_lists_every_action);
    return g_test_run();
}
