/* Reads and writes the settings' key file. */
#include "preferences.h"

#include <glib/gi18n.h>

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
        g_printerr(_("carom: settings are not remembered: %s\n"), error->message);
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
    if (g_key_file_get_boolean(preferences, "window", "maximized", NULL)) {
        gtk_window_maximize(window);
        /* Under openbox, a request made before the window is mapped has no effect. */
        g_signal_connect_after(window, "map", G_CALLBACK(gtk_window_maximize), NULL);
    }
}

void carom_preferences_set_window(GKeyFile *preferences, GtkWindow *window)
{
    int width, height;
    gtk_window_get_default_size(window, &width, &height);
    g_key_file_set_integer(preferences, "window", "width", width);
    g_key_file_set_integer(preferences, "window", "height", height);
    g_key_file_set_boolean(preferences, "window", "maximized", gtk_window_is_maximized(window));
}
