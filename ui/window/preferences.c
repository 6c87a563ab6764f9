#include "preferences.h"

#define MOST_RECENT 10
#define LARGEST_WINDOW 16384

static char *get_path(void)
{
    return g_build_filename(g_get_user_config_dir(), "carom", "settings.ini", NULL);
}

GKeyFile *carom_preferences_load(void)
{
    g_autofree char *path = get_path();
    GKeyFile *preferences = g_key_file_new();
    g_key_file_load_from_file(preferences, path, G_KEY_FILE_NONE, NULL);
    return preferences;
}

void carom_preferences_save(GKeyFile *preferences)
{
    g_autofree char *path = get_path();
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GError) error = NULL;
    g_mkdir_with_parents(folder, 0700);
    if (!g_key_file_save_to_file(preferences, path, &error))
        g_printerr("carom: settings are not remembered: %s\n", error->message);
}

void carom_preferences_get_table(GKeyFile *preferences, const char *group,
                                 const CaromPropertyTable *table, void *values)
{
    for (size_t i = 0; i < table->count; i++) {
        const CaromProperty *property = &table->rows[i];
        g_autofree char *text = g_key_file_get_string(preferences, group, property->key, NULL);
        char reason[CAROM_REASON_SIZE];
        double value;
        if (text && carom_property_parse(property, text, &value, reason))
            carom_property_set(property, values, value);
    }
}

void carom_preferences_set_table(GKeyFile *preferences, const char *group,
                                 const CaromPropertyTable *table, const void *values)
{
    for (size_t i = 0; i < table->count; i++) {
        const CaromProperty *property = &table->rows[i];
        char text[CAROM_VALUE_TEXT_SIZE];
        carom_property_format(property, carom_property_get(property, values), text);
        g_key_file_set_string(preferences, group, property->key, text);
    }
}

void carom_preferences_get_window(GKeyFile *preferences, GtkWindow *window)
{
    int width = g_key_file_get_integer(preferences, "window", "width", NULL);
    int height = g_key_file_get_integer(preferences, "window", "height", NULL);
    if (MIN(width, height) > 0 && MAX(width, height) <= LARGEST_WINDOW)
        gtk_window_set_default_size(window, width, height);
    if (g_key_file_get_boolean(preferences, "window", "maximized", NULL))
        gtk_window_maximize(window);
}

void carom_preferences_set_window(GKeyFile *preferences, GtkWindow *window)
{
    int width, height;
    gtk_window_get_default_size(window, &width, &height);
    g_key_file_set_integer(preferences, "window", "width", width);
    g_key_file_set_integer(preferences, "window", "height", height);
    g_key_file_set_boolean(preferences, "window", "maximized", gtk_window_is_maximized(window));
}

/* They are stored as URIs, as a key file holds UTF-8 and a path need not. */
static GStrv get_recent_uris(GKeyFile *preferences)
{
    GStrv uris = g_key_file_get_string_list(preferences, "files", "recent", NULL, NULL);
    return uris ? uris : g_strsplit("", ";", -1);
}

GStrv carom_preferences_get_recent(void)
{
    g_autoptr(GKeyFile) preferences = carom_preferences_load();
    g_auto(GStrv) uris = get_recent_uris(preferences);
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    for (char **uri = uris; *uri; uri++) {
        g_autofree char *path = g_filename_from_uri(*uri, NULL, NULL);
        if (path && g_file_test(path, G_FILE_TEST_EXISTS))
            g_strv_builder_add(paths, path);
    }
    return g_strv_builder_end(paths);
}

void carom_preferences_add_recent(const char *path)
{
    g_autofree char *newest = g_filename_to_uri(path, NULL, NULL);
    if (!newest)
        return;
    g_autoptr(GKeyFile) preferences = carom_preferences_load();
    g_auto(GStrv) older = get_recent_uris(preferences);
    const char *uris[MOST_RECENT] = {newest};
    size_t count = 1;
    for (char **uri = older; *uri && count < MOST_RECENT; uri++)
        if (!g_str_equal(*uri, newest))
            uris[count++] = *uri;
    g_key_file_set_string_list(preferences, "files", "recent", uris, count);
    carom_preferences_save(preferences);
}
